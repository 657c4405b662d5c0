"""Making a table and playing at it."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Response

from tablewright.bots import check_players
from tablewright.engine.core.text import count
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play import shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, PAUSE_AT_DICE
from tablewright.engine.play.views import Json
from tablewright.server.errors import Forbidden, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, Shown, TheCaller
from tablewright.server.tables import campaigns
from tablewright.server.tables.access import acting_seat, is_covered, may_roll_for, players_at, seats_of
from tablewright.server.tables.deadline import deadline
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.opening import FRIEND, Opened, open_lobby, open_table, setup_for

router = APIRouter(prefix="/api/tables")

Prefer = Annotated[str, Header()]


class NewTable(Body):
    game: str
    players: list[str]
    options: dict[str, Any] | None = None
    names: list[str | None] | None = None
    real_dice: bool = False
    covered: bool = False
    usual_preferences: bool = False
    roster: dict[str, str] | None = None
    lobby: bool = False


class Answer(Body):
    question: int
    choice: str


class Undoing(Body):
    question: int | None = None


class Roll(Body):
    roll: int
    dice: list[int]


class Setting(Body):
    id: str
    on: bool


class Reply(Body):
    moment: str
    seat: int | None
    choice: str | None = None


@router.post("", status_code=201)
def create(body: NewTable, tables: AllTables, caller: TheCaller) -> Opened:
    caller.admit_new_table()
    game = find_game(body.game)
    friends = [seat for seat, player in enumerate(body.players) if player.strip().lower() == FRIEND]
    game.check_seats(len(body.players))
    players = check_players(game, [HUMAN if seat in friends else each for seat, each in enumerate(body.players)])
    brought = campaigns.chosen(tables.store, caller.owner, game, body.roster or {})
    options = (body.options or {}) | brought.options
    setup = setup_for(game, players, options, body.names, PAUSE_AT_DICE if body.real_dice else "")
    session = Session(setup, tables.new_luck())
    if body.usual_preferences:
        session.prefer_as_usual()
    if body.lobby:
        return open_lobby(tables, session, caller.key, body.covered, friends, brought.departures)
    here = [seat for seat in setup.humans() if seat not in friends]
    shared_screen.set_covers(session, here, body.covered and shared_screen.needs_covers(session, here))
    with deadline():
        session.run()
    return open_table(tables, session, caller.key, body.covered, friends, departures=brought.departures)


@router.get("/{table_id}")
def view(table_id: str, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.read(table_id) as table:
        seats = seats_of(table, bearer)
        return Response(table.view(seats[0] if seats else None), media_type="application/json")


@router.post("/{table_id}/answers")
def answer(
    table_id: str, body: Answer, tables: AllTables, bearer: Bearer = None, prefer: Prefer = "", shown: Shown = None
) -> Response:
    """Succeeds once the answer is on disk, and again for an exact repeat, which changes nothing.

    While others are still choosing at the same time, another choice replaces the seat's pick.
    """
    with tables.edit_game(table_id, shown) as table:
        seat, session = acting_seat(table, bearer), table.session
        if session.answerable(seat) is not None and session.questions[seat] == body.question:
            shared_screen.set_covers(session, [seat], False)  # A covered screen answers through /responses.
            session.answer(body.choice, seat)
        elif not session.has_answered(seat, body.question, body.choice):
            raise Stale(f"Question {body.question} is not open for your seat.")
    return Response(status_code=204) if "return=minimal" in prefer else view(table_id, tables, bearer)


@router.post("/{table_id}/rolls")
def roll(table_id: str, body: Roll, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.edit_game(table_id) as table:
        seats, chance = players_at(table, bearer), table.session.chance
        if chance is None or table.session.dice_rolled != body.roll:
            raise Stale("The table is not waiting for that roll.")
        _check_roller(table, seats, chance.seat)
        if len(body.dice) != chance.dice:
            raise IllegalChoice(f"This roll is of {count(chance.dice, 'die', 'dice')}, not {len(body.dice)}.")
        table.session.resolve([str(face) for face in body.dice])
    return view(table_id, tables, bearer)


@router.post("/{table_id}/undo")
def undo(table_id: str, tables: AllTables, body: Undoing | None = None, bearer: Bearer = None) -> Response:
    """With a `question`, only a pick for that question is taken back."""
    with tables.edit_game(table_id) as table:
        seat, told = acting_seat(table, bearer), table.session.lines(None)
        pending = table.session.questions[seat] if seat in table.session.picks else None
        if body and body.question not in (None, pending):
            raise Stale(f"Your seat has no pick for question {body.question} that can still be changed.")
        table.session.undo(seat)
        if table.room.shared and table.session.lines(None) < told:  # An answer that nobody saw may be a secret.
            table.say(f"{table.name_of(seat)} took back a move.")
    return view(table_id, tables, bearer)


@router.post("/{table_id}/preferences")
def prefer(table_id: str, body: Setting, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.edit_game(table_id) as table:
        table.session.prefer(acting_seat(table, bearer), body.id, body.on)
    return view(table_id, tables, bearer)


@router.post("/{table_id}/rolls/undo", status_code=204)
def undo_roll(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """Take back the last real dice, to type them again."""
    with tables.edit_game(table_id) as table:
        seats = players_at(table, bearer)
        _check_roller(table, seats, table.session.last_roller)
        table.session.undo_roll(seats)
        if table.room.shared:
            table.say(f"{table.name_of(seats[0])} is correcting a roll.")


def _check_roller(table: HostedTable, seats: list[int], roller: int | None) -> None:
    if roller is not None and not may_roll_for(table, seats, roller):
        raise Forbidden(f"That roll is {table.name_of(roller)}'s.")


@router.post("/{table_id}/responses", include_in_schema=False)
def respond(table_id: str, body: Reply, tables: AllTables, bearer: Bearer = None, shown: Shown = None) -> Json:
    """What is done at a covered screen: a seat uncovers it, or gives its choice, or with no seat nobody responds."""
    with tables.edit_game(table_id, shown) as table:
        seats, session = players_at(table, bearer), table.session
        if not is_covered(table, seats) or body.seat not in (None, *seats):
            raise Forbidden("That seat is not at a covered screen of yours.")
        if body.moment != shared_screen.moment(session):
            raise Stale("Play has moved on.")
        if body.seat is None:
            shared_screen.nobody_responds(session, seats)
            return {"holder": None}
        if body.choice is None:
            return {"holder": shared_screen.uncover(session, seats, body.seat)}
        return {"holder": shared_screen.answer_uncovered(session, seats, body.seat, body.choice)}
