"""Which person a table is waiting for, and the turn clock that limits the wait.

In a window that is a secret, so only the awaited seat may be told of a wait unless `is_public`.
"""

import time

from tablewright.bots import bot_names
from tablewright.engine.core.text import count
from tablewright.engine.play.views import game_view, surroundings
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import Wait

_RETURN_SECONDS = 120  # After the server starts, players have so long to come back before a clock runs out.


def awaited(table: HostedTable) -> int | None:
    """The seat whose own player must answer, or roll real dice, now. Nobody is awaited at a free seat or a bot's."""
    room, wanted = table.room, table.log and (table.log.session.ask or table.log.session.chance)
    seat = wanted.seat if wanted and not table.over else None
    if seat is None or seat not in room.people or seat in room.stand_ins or room.is_free(seat):
        return None
    return seat


def is_public(table: HostedTable) -> bool:
    """Whether a spectator is told whom the table is waiting for."""
    seen = surroundings(table.session, game_view(table.session, None))
    wanted = seen["waiting"] or seen["roll"]
    return wanted is not None and wanted["seat"] is not None


def note_wait(table: HostedTable) -> bool:
    """Bring the room's wait up to date, before it is stored. Gives whether one has begun or ended."""
    room, now, seat = table.room, time.time(), awaited(table)
    old, member = room.wait, next((grant.member for grant in room.grants if grant.seat == seat), None)
    timed_out = False
    if old and old.pause != room.pause:
        timed_out = table.due is not None and table.due <= now
        room.timed_out = [each for each in room.timed_out if each != old.seat] + [old.seat] * timed_out
        old.pause, old.asked_at = room.pause, now
    if old and (old.seat, old.member) == (seat, member) and not timed_out:
        return False
    room.wait = None if seat is None or member is None else Wait(seat, member, now, room.pause, now)
    return room.wait is not old


def set_clock(table: HostedTable, seconds: int | None) -> None:
    if seconds == table.room.turn_seconds:
        return
    table.room.turn_seconds = seconds
    if table.room.wait:
        table.room.wait.asked_at = time.time()
    table.say(f"A bot now plays for anyone who takes over {_span(seconds)}." if seconds else "The turn clock is off.")


def clock_ends(table: HostedTable) -> float | None:
    """The last person at the table keeps nobody waiting, and would come back to a finished game."""
    room, wait, seconds = table.room, table.room.wait, table.room.turn_seconds
    if not wait or not seconds or wait.pause != room.pause:
        return None
    others = [seat for seat in room.contenders() if seat != wait.seat and seat not in room.stand_ins]
    return wait.asked_at + seconds if others else None


def has_run_out(table: HostedTable, server_started: float) -> bool:
    ends = clock_ends(table)
    return ends is not None and time.time() >= max(ends, server_started + _RETURN_SECONDS)


def hand_to_bot(table: HostedTable) -> None:
    """This names the awaited seat to everyone."""
    assert table.room.wait is not None
    seat = table.room.wait.seat
    table.room.stand_ins[seat] = bot_names(table.session.game)[0]
    table.say(f"The turn clock ran out. A bot is playing for {table.name_of(seat)}.")


def _span(seconds: int) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    unit, length = next(each for each in units if seconds % each[1] == 0)
    return count(seconds // length, unit)
