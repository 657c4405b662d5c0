"""Saved games going out and coming in, and copies that play on from an earlier turn."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from tablewright.bots import bot_names, check_players
from tablewright.engine.errors import BadOption, BadRecord, IllegalChoice
from tablewright.engine.game import AnyGame
from tablewright.engine.play import history, past_questions
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, PAUSE_AT_ALL, Setup
from tablewright.server.errors import Forbidden
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, Caller, TheCaller
from tablewright.server.tables import campaigns, crashes
from tablewright.server.tables.access import may_see_all, seats_of
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.opening import Opened, open_table
from tablewright.server.tables.registry import TableRegistry

router = APIRouter(prefix="/api")

_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


class Branch(Body):
    checkpoint: int | None = None
    decision: int | None = None


@router.get("/tables/{table_id}/record")
def download(table_id: str, tables: AllTables, bearer: Bearer = None) -> Response:
    """The saved game. After a crash it also holds the report."""
    with tables.read(table_id) as table:
        _check_may_see_all(table, bearer)
        content = crashes.report(tables.store.record(table), table.room.crash)
    disposition = {"Content-Disposition": f'attachment; filename="{table.game}-turn-{table.summary.turn}.json"'}
    return Response(content, media_type="application/json", headers=disposition)


@router.post("/records", status_code=201, openapi_extra=_FILE)
async def upload(request: Request, tables: AllTables, caller: TheCaller) -> Opened:
    """The body is a saved game. It goes on with fresh luck, since whoever has the file could foresee its own."""
    caller.admit_new_table()
    caller.limits.uploads.take(caller.address)
    return await run_in_threadpool(_open_upload, await request.body(), tables, caller)


@router.post("/tables/{table_id}/branches", status_code=201)
def branch(table_id: str, body: Branch, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Opened:
    """Play on from a checkpoint or a decision, at a new table of the caller's own. This one stays as it is."""
    with tables.read(table_id) as table:
        _check_may_see_all(table, bearer)
        caller.admit_new_table()
        old = table.session.setup
        setup = Setup(old.game, old.players, old.options.values, old.names, old.pause)
        if body.decision is None and body.checkpoint is not None:
            session = history.branch(table.session, body.checkpoint, setup, tables.new_luck())
        elif body.checkpoint is None and body.decision is not None:
            session = past_questions.retry(table.session, body.decision, setup, tables.new_luck())
        else:
            raise IllegalChoice("Give either a 'checkpoint' or a 'decision' to play on from.")
    departures = campaigns.for_copy(tables.store, table_id, caller.owner)
    return open_table(tables, session, caller.key, table.room.covered, copied_at=session.turn, departures=departures)


def _check_may_see_all(table: HostedTable, bearer: str | None) -> None:
    if not may_see_all(table, seats_of(table, bearer)):
        raise Forbidden("The full record is only for those who may see all of the game, until it ends.")


def _open_upload(content: bytes, tables: TableRegistry, caller: Caller) -> Opened:
    return open_saved(tables.uploads.open(content, caller.limits.record_bytes), tables, caller)


def open_saved(session: Session, tables: TableRegistry, caller: Caller) -> Opened:
    if session.setup.pause == PAUSE_AT_ALL:
        raise BadRecord("This game was saved by a program that supplies every draw, so only Python can open it.")
    seats = session.seats
    session.setup.players = [_safe(session.game, seats, player) for player in session.setup.players]
    session.luck = tables.new_luck()
    return open_table(tables, session, caller.key, covered=True)


def _safe(game: AnyGame, seats: int, player: str) -> str:
    """A player whom a request could not name, such as code to import, gives way to the usual bot."""
    try:
        return check_players(game, [player] + [HUMAN] * (seats - 1))[0]
    except BadOption:
        return bot_names(game)[0]
