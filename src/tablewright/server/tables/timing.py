"""Noting how long people take at a table, for the lab. Nothing here changes what any seat is sent."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.engine.records.timing import hint_now, timed, timings_of
from tablewright.server.tables.hosted_table import HostedTable


@contextmanager
def timing_people(table: HostedTable, shown: int | None) -> Iterator[None]:
    """`shown` is how many ms the question has been on screen, which leaves out watching the moves before it."""
    if table.log is None or table.set_aside:
        yield
        return
    room, session = table.room, table.log.session
    asked_at = room.paused_at if shown is None else max(room.paused_at, time.time() - shown / 1000)
    noted = len(timings_of(session))
    with timed(session, asked_at, room.hinted):
        yield
    if len(timings_of(session)) > noted:
        room.hinted = []


def note_hint(table: HostedTable, seat: int, question: int) -> None:
    """It waits in the room for the next move, since the shelf shows others when a game last changed."""
    ask = table.session.ask_of(seat)
    if ask and table.session.questions[seat] == question and all(each.seat != seat for each in table.room.hinted):
        table.room.hinted.append(hint_now(seat, ask.rule))
