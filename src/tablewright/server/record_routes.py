"""Saved games going out and coming in, and new tables made from old ones."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from tablewright.bots import bot_names
from tablewright.engine import history, record
from tablewright.engine.errors import BadRecord
from tablewright.engine.seating import HUMAN, PAUSE_AT_ALL
from tablewright.engine.sitting import Sitting
from tablewright.server.deps import AllTables, Bearer, Key
from tablewright.server.errors import Forbidden
from tablewright.server.opening import Opened, given_names, open_table, seating_for
from tablewright.server.play_routes import Body
from tablewright.server.storage import Stored
from tablewright.server.tables import Tables, seats_of

router = APIRouter(prefix="/api")


class Rematch(Body):
    rotate: bool = False


class Branch(Body):
    checkpoint: int


def may_see_all(sitting: Sitting, seats: list[int]) -> bool:
    if sitting.result is not None:
        return True
    return len(seats) == len(sitting.seating.names) if sitting.has_secrets() else bool(seats)


@router.get("/tables/{table_id}/record")
def download(table_id: str, tables: AllTables, bearer: Bearer = None) -> Response:
    with tables.reading(table_id) as table:
        sitting = _whole_game(table, bearer)
        name = f"{sitting.game.name}-turn-{sitting.journal.steps[-1].turn}.json"
        disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(record.dumps(sitting), media_type="application/json", headers=disposition)


@router.post("/records", status_code=201)
async def upload(request: Request, tables: AllTables, key: Key) -> Opened:
    """The body is a saved game. It goes on with fresh luck, since whoever has the file could foresee its own."""
    return await run_in_threadpool(_open_record, await request.body(), tables, key)


@router.post("/tables/{table_id}/rematch", status_code=201)
def rematch(table_id: str, body: Rematch, tables: AllTables, key: Key) -> Opened:
    """The same game again; with `rotate`, everyone moves up a seat."""
    with tables.reading(table_id) as table:
        old, covered = table.sitting.seating, table.covered
    players, names, shift = old.players, given_names(old), -body.rotate
    players, names = players[shift:] + players[:shift], names[shift:] + names[:shift]
    sitting = Sitting(seating_for(old.game, players, old.options.values, names, old.pause), tables.new_luck())
    sitting.run()
    return open_table(tables, sitting, key, covered)


@router.post("/tables/{table_id}/branches", status_code=201)
def branch(table_id: str, body: Branch, tables: AllTables, key: Key, bearer: Bearer = None) -> Opened:
    """Play on from a checkpoint, at a new table. This one stays as it is."""
    with tables.reading(table_id) as table:
        old = _whole_game(table, bearer)
        sitting = history.branch(old, body.checkpoint, old.seating, tables.new_luck())
    return open_table(tables, sitting, key, table.covered)


def _whole_game(table: Stored, bearer: str | None) -> Sitting:
    if not may_see_all(table.sitting, seats_of(table, bearer)):
        raise Forbidden("The full record is only for those who may see all of the game, until it ends.")
    return table.sitting


def _open_record(content: bytes, tables: Tables, key: str) -> Opened:
    sitting = record.loads(content)
    if sitting.seating.pause == PAUSE_AT_ALL:
        raise BadRecord("This game was saved by a program that supplies every draw, so only Python can open it.")
    bots = bot_names(sitting.game)
    sitting.seating.players = [each if each in (HUMAN, *bots) else bots[0] for each in sitting.seating.players]
    sitting.luck = tables.new_luck()
    return open_table(tables, sitting, key, covered=True)
