"""What a browser tells a shared table besides its moves. These routes are its own, and may change with it."""

import time
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tablewright.server.routes.dependencies import AllTables, Bearer, Body, TheCaller
from tablewright.server.tables.access import players_at

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)

MOST_DELAY = 30.0  # Seconds for which a screen's animations may hold back the time to respond.

Coordinate = Annotated[float, Field(ge=-1e5, le=1e5)]


class Showing(Body):
    moves: bool


class Point(Body):
    x: Coordinate
    y: Coordinate


@router.post("/showing", status_code=204)
def showing(table_id: str, body: Showing, tables: AllTables, bearer: Bearer = None) -> None:
    """The time to respond runs from when the question can be seen. From a seat that is not asked, this does nothing."""
    with tables.edit_room(table_id) as table:
        seats, room, ask = players_at(table, bearer), table.room, table.session.ask
        if ask is not None and ask.seat in seats and table.window_closes() and not room.clock_started:
            latest = room.paused_at + MOST_DELAY
            room.clock_from, room.clock_started = latest if body.moves else min(time.time(), latest), not body.moves


@router.post("/points", status_code=204)
def point(table_id: str, body: Point, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> None:
    """Mark a place on everybody's board for a moment."""
    with tables.edit_room(table_id) as table:
        seat, room = players_at(table, bearer)[0], table.room
        caller.limits.messages.take(f"{table_id}/{seat}")
        room.pointed = (room.pointed[0] + 1 if room.pointed else 1, seat, body.x, body.y)
