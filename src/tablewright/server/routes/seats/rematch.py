"""The same game again. At a shared table, the company, the chat and the score come too."""

from collections.abc import Collection
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter
from msgspec.structs import replace

from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.server.errors import Missing, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, TheCaller
from tablewright.server.tables import campaigns
from tablewright.server.tables.access import member_at
from tablewright.server.tables.deadline import deadline
from tablewright.server.tables.hosted_table import Message
from tablewright.server.tables.lobby import lobby_for
from tablewright.server.tables.opening import Opened, given_names, open_table, opened, with_bots_named
from tablewright.server.tables.registry import TableRegistry
from tablewright.server.tables.room import CREATOR, Room

router = APIRouter(prefix="/api")

T = TypeVar("T")


class Rematch(Body):
    rotate: bool = False
    carry: bool = False
    offer: bool = False


@router.post("/tables/{table_id}/rematch", status_code=201)
def rematch(table_id: str, body: Rematch, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Opened:
    """The same game again; with `rotate`, everyone moves up a seat. At a shared table, everyone keeps their token.

    With `carry`, it starts with what this game carries over, such as a party. With `offer`, a shared table's waits
    in a lobby until the others accept.
    """
    with tables.read(table_id) as table:
        held = member_at(table, bearer) if table.room.shared or not table.over else {}
        old, room, score = table.session.setup, table.room, table.score
        preferences = table.session.lasting_preferences()
        if room.shared and not table.over:
            raise Stale("A shared table can have a rematch once its game is over.")
        known, company = room.rematch, room.members() if room.shared else [caller.owner]
        brought = campaigns.for_sequel(tables.store, table, company) if body.carry else campaigns.Brought()
    if known:
        with suppress(Missing):  # If everyone has left that one, there can be another.
            return _seats_at(tables, known, held.values())
    caller.admit_new_table(invited=room.shared)
    players, names = _rotated(old.players, body.rotate), _rotated(given_names(old), body.rotate)
    setup = with_bots_named(Setup(old.game, players, old.options.values | brought.options, names, old.pause))
    session = Session(setup, tables.new_luck())
    session.preferences = _rotated(preferences, body.rotate)
    if not room.shared:
        with deadline():
            session.run()
        return open_table(tables, session, caller.key, room.covered, departures=brought.departures)

    sequel, chat = _same_company(room, score, body.rotate, tables.store.messages(table_id, 0))
    own = [(seat + body.rotate) % len(score) for seat in held if seat != CREATOR]
    awaited = [seat for seat in sequel.contenders() if seat not in own]
    if body.offer and (awaited or any(map(sequel.is_free, sequel.people))):
        sequel.lobby, sequel.stand_ins = replace(lobby_for(setup, session.preferences), awaited=awaited), {}
    else:
        with deadline():
            session.run()
        sequel.guarded |= session.has_secrets()
    made = tables.add(setup if sequel.lobby else session, sequel, brought.departures, chat)
    with tables.edit_room(table_id) as table:
        if table.room.rematch == known:
            table.room.rematch, table.room.offered_by = made, max(held) if sequel.lobby else None
        chosen = table.room.rematch or made
    if chosen != made:  # Somebody else asked at the same moment.
        with tables.edit_room(made) as table:
            table.room.grants = []
    return _seats_at(tables, chosen, held.values())


def _seats_at(tables: TableRegistry, table_id: str, tokens: Collection[str]) -> Opened:
    with tables.read(table_id) as table:
        return opened(table_id, len(table.summary.names), table.room.held_by(f"Bearer {','.join(tokens)}"))


def _rotated(values: list[T], rotate: bool) -> list[T]:
    return values[-rotate:] + values[:-rotate]


def _same_company(old: Room, score: list[int], rotate: bool, chat: list[Message]) -> tuple[Room, list[Message]]:
    """People play their own seats again. Bots keep only those that were left, and never all of them."""

    def moved(seat: int) -> int:
        return seat if seat == CREATOR else (seat + rotate) % len(score)

    left = {seat: bot for seat, bot in old.stand_ins.items() if old.is_free(seat)}
    room = Room(
        people=sorted(map(moved, old.people)),
        covered=old.covered,
        shared=True,
        grants=[replace(grant, seat=moved(grant.seat)) for grant in old.grants],
        host=moved(old.host),
        invitations=list(old.invitations),
        stand_ins={moved(seat): bot for seat, bot in left.items()} if len(left) < len(old.people) else {},
        barred=list(old.barred),
        guarded=bool(old.barred),
        wins=_rotated(score, rotate),
        said=chat[-1].number if chat else 0,
        window_seconds=old.window_seconds,
        turn_seconds=old.turn_seconds,
        hints=old.hints,
    )
    return room, [replace(each, seat=None if each.seat is None else moved(each.seat)) for each in chat]
