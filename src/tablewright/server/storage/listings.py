"""What a table's row says of it without its game being opened, even if the row is damaged."""

import math
from dataclasses import dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from tablewright.server.errors import Damaged
from tablewright.server.storage import schema
from tablewright.server.tables.hosted_table import Summary
from tablewright.server.tables.room import CREATOR, Room

_tables = schema.tables.c
QUERY = sa.select(
    _tables.id,
    _tables.game,
    _tables.version,
    _tables.updated,
    *map(schema.as_declared, (_tables.summary, _tables.room)),
)


@dataclass(frozen=True)
class TableListing:
    id: str
    game: str
    version: int
    updated: float
    summary: Summary
    room: Room
    damaged: bool  # If so, the summary and the room only stand in for its own.


def listing_of(row: Any) -> TableListing:
    """From a row of `QUERY`."""
    game = str(row.game)
    updated = row.updated if isinstance(row.updated, float) and math.isfinite(row.updated) else 0.0
    try:
        return TableListing(row.id, game, row.version, updated, *described(row), damaged=False)
    except Damaged:
        summary = Summary(game, [], 0, None, "This table is damaged, and cannot be opened.")
        return TableListing(row.id, game, 0, updated, summary, Room([], covered=False), damaged=True)


def described(row: Any) -> tuple[Summary, Room]:
    try:
        summary, room = msgspec.json.decode(row.summary, type=Summary), msgspec.json.decode(row.room, type=Room)
    except schema.UNREADABLE:
        raise Damaged from None
    seats = (room.host, *room.people, *room.stand_ins, *(grant.seat for grant in room.grants))
    if not room.grants or not all(CREATOR <= seat < len(summary.names) for seat in seats):
        raise Damaged
    return summary, room
