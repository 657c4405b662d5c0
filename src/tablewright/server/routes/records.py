"""Saved games going out and coming in, and new tables made from old ones."""

import zlib
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool

from tablewright.bots import bot_names, check_players
from tablewright.engine.errors import BadOption, BadRecord
from tablewright.engine.game import AnyGame
from tablewright.engine.play import history
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, PAUSE_AT_ALL, Setup
from tablewright.engine.records import saved_game
from tablewright.server.errors import Forbidden, Stale, TooLarge
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, Caller, TheCaller
from tablewright.server.security.guard import too_large
from tablewright.server.tables import campaigns, crashes
from tablewright.server.tables.access import may_see_all, member_at, seats_of
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.opening import Opened, given_names, open_table, opened, with_bots_named
from tablewright.server.tables.registry import TableRegistry
from tablewright.server.tables.room import CREATOR, Room

router = APIRouter(prefix="/api")

_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


class Rematch(Body):
    rotate: bool = False
    carry: bool = False


class Branch(Body):
    checkpoint: int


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
    return await run_in_threadpool(_open_record, await request.body(), tables, caller)


@router.post("/tables/{table_id}/rematch", status_code=201)
def rematch(table_id: str, body: Rematch, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Opened:
    """The same game again; with `rotate`, everyone moves up a seat. At a shared table, everyone keeps their token.

    With `carry`, it starts with what this game carries over, such as a party.
    """
    with tables.read(table_id) as table:
        held = member_at(table, bearer) if table.room.shared or not table.over else {}
        old, room = table.session.setup, table.room
        preferences = table.session.lasting_preferences()
        if room.shared and not table.over:
            raise Stale("A shared table can have a rematch once its game is over.")
        made, company = room.rematch, room.members() if room.shared else [caller.owner]
        brought = campaigns.for_sequel(tables.store, table, company) if body.carry else campaigns.Brought()
    if made is None:
        caller.admit_new_table()
        session = _again(old, old.options.values | brought.options, preferences, body.rotate, tables)
        if not room.shared:
            return open_table(tables, session, caller.key, room.covered, departures=brought.departures)
        made = tables.add(session, _same_company(room, len(old.names), body.rotate), brought.departures)
        with tables.edit_room(table_id) as table:
            spare, table.room.rematch = table.room.rematch and made, table.room.rematch or made
            made = table.room.rematch
        if spare:  # Somebody else asked at the same moment.
            with tables.edit_room(spare) as table:
                table.room.grants = []
    with tables.read(made) as table:
        return opened(made, len(old.names), table.room.held_by(f"Bearer {','.join(held.values())}"))


@router.post("/tables/{table_id}/branches", status_code=201)
def branch(table_id: str, body: Branch, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Opened:
    """Play on from a checkpoint, at a new table of the caller's own. This one stays as it is."""
    with tables.read(table_id) as table:
        _check_may_see_all(table, bearer)
        caller.admit_new_table()
        old = table.session.setup
        setup = Setup(old.game, old.players, old.options.values, old.names, old.pause)
        session = history.branch(table.session, body.checkpoint, setup, tables.new_luck())
    departures = campaigns.for_copy(tables.store, table_id, caller.owner)
    return open_table(tables, session, caller.key, table.room.covered, copied_at=session.turn, departures=departures)


def _check_may_see_all(table: HostedTable, bearer: str | None) -> None:
    if not may_see_all(table, seats_of(table, bearer)):
        raise Forbidden("The full record is only for those who may see all of the game, until it ends.")


def _again(
    old: Setup, options: dict[str, Any], preferences: list[list[str]], rotate: bool, tables: TableRegistry
) -> Session:
    players, names, shift = old.players, given_names(old), -rotate
    players, names = players[shift:] + players[:shift], names[shift:] + names[:shift]
    setup = with_bots_named(Setup(old.game, players, options, names, old.pause))
    session = Session(setup, tables.new_luck())
    session.preferences = preferences[shift:] + preferences[:shift]
    session.run()
    return session


def _same_company(old: Room, seats: int, rotate: bool) -> Room:
    def moved(seat: int) -> int:
        return seat if seat == CREATOR else (seat + rotate) % seats

    return Room(
        people=sorted(map(moved, old.people)),
        covered=old.covered,
        shared=True,
        grants=[replace(grant, seat=moved(grant.seat)) for grant in old.grants],
        host=moved(old.host),
        invitations=list(old.invitations),
        stand_ins={moved(seat): bot for seat, bot in old.stand_ins.items()},
        window_seconds=old.window_seconds,
        hints=old.hints,
    )


def _open_record(content: bytes, tables: TableRegistry, caller: Caller) -> Opened:
    most = caller.limits.record_bytes
    if _unzipped_size(content, most + 1) > most:
        raise TooLarge(f"{too_large(most)} A zipped file counts as unzipped.")
    session = saved_game.loads(content)
    if session.setup.pause == PAUSE_AT_ALL:
        raise BadRecord("This game was saved by a program that supplies every draw, so only Python can open it.")
    seats = session.seats
    session.setup.players = [_safe(session.game, seats, player) for player in session.setup.players]
    session.luck = tables.new_luck()
    return open_table(tables, session, caller.key, covered=True)


def _unzipped_size(content: bytes, most: int) -> int:
    try:
        return len(zlib.decompressobj(wbits=31).decompress(content, most))
    except zlib.error:
        return len(content)


def _safe(game: AnyGame, seats: int, player: str) -> str:
    """A player whom a request could not name, such as code to import, gives way to the usual bot."""
    try:
        return check_players(game, [player] + [HUMAN] * (seats - 1))[0]
    except BadOption:
        return bot_names(game)[0]
