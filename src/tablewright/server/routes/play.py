"""Making a table and playing at it."""

from typing import Any

from fastapi import APIRouter, Response

from tablewright.bots import check_players
from tablewright.engine.core.text import count
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, PAUSE_AT_DICE
from tablewright.engine.play.shared_screen import nobody_responds, responds
from tablewright.engine.play.views import Json
from tablewright.server.errors import Forbidden, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, TheCaller
from tablewright.server.tables.access import players_at, seats_of
from tablewright.server.tables.opening import FRIEND, Opened, open_table, setup_for

router = APIRouter(prefix="/api/tables")


class NewTable(Body):
    game: str
    players: list[str]
    options: dict[str, Any] | None = None
    names: list[str | None] | None = None
    real_dice: bool = False
    covered: bool = False
    usual_preferences: bool = False


class Answer(Body):
    question: int
    choice: str


class Roll(Body):
    roll: int
    dice: list[int]


class Setting(Body):
    id: str
    on: bool


class Reply(Body):
    moment: str
    seat: int | None


@router.post("", status_code=201)
def create(body: NewTable, tables: AllTables, caller: TheCaller) -> Opened:
    caller.admit_new_table()
    game = find_game(body.game)
    friends = [seat for seat, player in enumerate(body.players) if player.strip().lower() == FRIEND]
    game.check_seats(len(body.players))
    players = check_players(game, [HUMAN if seat in friends else each for seat, each in enumerate(body.players)])
    setup = setup_for(game, players, body.options, body.names, PAUSE_AT_DICE if body.real_dice else "")
    session = Session(setup, tables.new_luck())
    if body.usual_preferences:
        session.prefer_as_usual()
    session.run()
    return open_table(tables, session, caller.key, body.covered, friends)


@router.get("/{table_id}")
def view(table_id: str, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.read(table_id) as table:
        seats = seats_of(table, bearer)
        return Response(table.view(seats[0] if seats else None), media_type="application/json")


@router.post("/{table_id}/answers")
def answer(table_id: str, body: Answer, tables: AllTables, bearer: Bearer = None) -> Response:
    """Succeeds once the answer is on disk, and again for an exact repeat, which changes nothing."""
    with tables.edit_game(table_id) as table:
        seat, session = players_at(table, bearer)[0], table.session
        if session.ask is not None and session.ask.seat == seat and session.questions[seat] == body.question:
            session.answer(body.choice)
        elif not session.has_answered(seat, body.question, body.choice):
            raise Stale(f"Question {body.question} is not open for your seat.")
    return view(table_id, tables, bearer)


@router.post("/{table_id}/rolls")
def roll(table_id: str, body: Roll, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.edit_game(table_id) as table:
        players_at(table, bearer)
        chance = table.session.chance
        if chance is None or table.session.dice_rolled != body.roll:
            raise Stale("The table is not waiting for that roll.")
        if len(body.dice) != chance.dice:
            raise IllegalChoice(f"This roll is of {count(chance.dice, 'die', 'dice')}, not {len(body.dice)}.")
        table.session.resolve([str(face) for face in body.dice])
    return view(table_id, tables, bearer)


@router.post("/{table_id}/undo")
def undo(table_id: str, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.edit_game(table_id) as table:
        table.session.undo(players_at(table, bearer)[0])
    return view(table_id, tables, bearer)


@router.post("/{table_id}/preferences")
def prefer(table_id: str, body: Setting, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.edit_game(table_id) as table:
        table.session.prefer(players_at(table, bearer)[0], body.id, body.on)
    return view(table_id, tables, bearer)


@router.post("/{table_id}/responses", include_in_schema=False)
def respond(table_id: str, body: Reply, tables: AllTables, bearer: Bearer = None) -> Json:
    """The room's reply to "Anyone respond?": a seat that speaks up, or null for nobody."""
    with tables.edit_game(table_id) as table:
        seats, session = players_at(table, bearer), table.session
        if body.moment != moment(session):
            raise Stale("That chance to respond has passed.")
        if body.seat is None:
            nobody_responds(session, seats)
        elif body.seat not in seats:
            raise Forbidden("That seat is not at this screen.")
        return {"responds": body.seat is not None and responds(session, seats, body.seat)}


def moment(session: Session) -> str:
    """Names the open window by what is public, so that a late click does not pass on a later one."""
    return f"{session.lines(None)}.{session.dice_rolled}"
