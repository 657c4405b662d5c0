"""Making a table and playing at it."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from tablewright.bots import check_players
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.screen import nobody_responds, responds
from tablewright.engine.seating import PAUSE_AT_DICE
from tablewright.engine.sitting import Sitting
from tablewright.engine.views import Json, json_view
from tablewright.engine.words import count
from tablewright.server import keys
from tablewright.server.deps import AllTables, Bearer, Key, players_at
from tablewright.server.errors import Forbidden, Missing, Stale
from tablewright.server.opening import Opened, open_table, seating_for
from tablewright.server.tables import seats_of

router = APIRouter(prefix="/api/tables")


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Body):
    game: str
    players: list[str]
    options: dict[str, Any] | None = None
    names: list[str | None] | None = None
    real_dice: bool = False
    covered: bool = False


class Answer(Body):
    question: int
    choice: str


class Roll(Body):
    roll: int
    dice: list[int]


class Setting(Body):
    id: str
    on: bool


class Response(Body):
    moment: str
    seat: int | None


@router.post("", status_code=201)
def create(body: NewTable, tables: AllTables, key: Key) -> Opened:
    game = find_game(body.game)
    players = check_players(game, body.players)
    seating = seating_for(game, players, body.options, body.names, PAUSE_AT_DICE if body.real_dice else "")
    sitting = Sitting(seating, tables.new_luck())
    sitting.run()
    return open_table(tables, sitting, key, body.covered)


@router.get("/{table_id}")
def view(table_id: str, tables: AllTables, bearer: Bearer = None) -> Json:
    with tables.reading(table_id) as table:
        seats = seats_of(table, bearer)
        return json_view(table.sitting, seats[0] if seats else None)


@router.delete("/{table_id}", status_code=204)
def remove(table_id: str, tables: AllTables, key: Key) -> None:
    if not tables.storage.remove(table_id, keys.hashed(key)):
        raise Missing("This browser has no such table.")


@router.post("/{table_id}/answers")
def answer(table_id: str, body: Answer, tables: AllTables, bearer: Bearer = None) -> Json:
    with tables.reading(table_id) as table:
        seat = players_at(table, bearer)[0]
    try:
        with tables.changing(table_id) as table:
            ask = table.sitting.ask
            if ask is None or ask.seat != seat or table.sitting.questions[seat] != body.question:
                raise Stale(f"Question {body.question} is not open for your seat.")
            table.sitting.answer(body.choice)
    except Stale:
        with tables.reading(table_id) as table:
            if not table.sitting.has_answered(seat, body.question, body.choice):
                raise
    return view(table_id, tables, bearer)


@router.post("/{table_id}/rolls")
def roll(table_id: str, body: Roll, tables: AllTables, bearer: Bearer = None) -> Json:
    with tables.changing(table_id) as table:
        players_at(table, bearer)
        chance = table.sitting.chance
        if chance is None or table.sitting.journal.dice != body.roll:
            raise Stale("The table is not waiting for that roll.")
        if len(body.dice) != chance.dice:
            raise IllegalChoice(f"This roll is of {count(chance.dice, 'die', 'dice')}, not {len(body.dice)}.")
        table.sitting.resolve([str(face) for face in body.dice])
    return view(table_id, tables, bearer)


@router.post("/{table_id}/undo")
def undo(table_id: str, tables: AllTables, bearer: Bearer = None) -> Json:
    with tables.changing(table_id) as table:
        table.sitting.undo(players_at(table, bearer)[0])
    return view(table_id, tables, bearer)


@router.post("/{table_id}/preferences")
def prefer(table_id: str, body: Setting, tables: AllTables, bearer: Bearer = None) -> Json:
    with tables.changing(table_id) as table:
        table.sitting.prefer(players_at(table, bearer)[0], body.id, body.on)
    return view(table_id, tables, bearer)


@router.post("/{table_id}/responses", include_in_schema=False)
def respond(table_id: str, body: Response, tables: AllTables, bearer: Bearer = None) -> Json:
    """The room's reply to "Anyone respond?": a seat that speaks up, or null for nobody."""
    with tables.changing(table_id) as table:
        seats, sitting = players_at(table, bearer), table.sitting
        if body.moment != moment(sitting):
            raise Stale("That chance to respond has passed.")
        if body.seat is None:
            nobody_responds(sitting, seats)
        elif body.seat not in seats:
            raise Forbidden("That seat is not at this screen.")
        return {"responds": body.seat is not None and responds(sitting, seats, body.seat)}


def moment(sitting: Sitting) -> str:
    """Names the open window by what is public, so that a late click does not pass on a later one."""
    return f"{sitting.journal.public_lines}.{sitting.journal.dice}"
