"""Which people a table is waiting for, and the turn clock that limits each wait.

In a window that is a secret, so only the awaited seat may be told of a wait unless `is_public`.
"""

import time

from msgspec.structs import replace

from tablewright.bots import bot_names
from tablewright.engine.core.text import count
from tablewright.engine.play.views import game_view, surroundings
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import Wait

_RETURN_SECONDS = 120  # After the server starts, players have so long to come back before a clock runs out.


def awaited(table: HostedTable) -> list[int]:
    """The seats whose own players must answer, or roll real dice, now. Nobody is awaited at a free seat or a bot's."""
    return [seat for seat in _asked(table) if seat not in table.session.picks]


def is_public(table: HostedTable) -> bool:
    """Whether a spectator is told whom the table is waiting for."""
    seen = surroundings(table.session, game_view(table.session, None))
    wanted = seen["waiting"] or seen["roll"]
    return wanted is not None and wanted["seat"] is not None


def note_waits(table: HostedTable) -> list[int]:
    """Bring the room's waits up to date, before it is stored. Gives the seats at which one has begun or ended."""
    room, now = table.room, time.time()
    before = {wait.seat: wait for wait in room.open_waits()}
    ongoing = {(wait.seat, wait.member): wait for wait in room.waits if _goes_on(table, wait, now)}
    room.waits = []
    for seat in _asked(table):
        grant, picked = room.grant_at(seat), seat in table.session.picks
        assert grant is not None
        wait = ongoing.get((seat, grant.member)) or Wait(seat, grant.member, now, room.pause, now, picked)
        room.waits.append(wait if wait.picked == picked else replace(wait, began=now, picked=picked))
    after = {wait.seat: wait for wait in room.open_waits()}
    return [seat for seat in sorted({*before, *after}) if before.get(seat) is not after.get(seat)]


def set_clock(table: HostedTable, seconds: int | None) -> None:
    if seconds == table.room.turn_seconds:
        return
    table.room.turn_seconds = seconds
    for wait in table.room.waits:
        wait.asked_at = time.time()
    table.say(f"A bot now plays for anyone who takes over {_span(seconds)}." if seconds else "The turn clock is off.")


def clocks(table: HostedTable) -> dict[int, float]:
    """When each running clock ends, by seat.

    The last person at the table has none: they keep nobody waiting, and would come back to a finished game.
    """
    room, seconds = table.room, table.room.turn_seconds
    playing = [seat for seat in room.contenders() if seat not in room.stand_ins]
    if not seconds or len(playing) < 2:
        return {}
    timed = [wait for wait in room.open_waits() if wait.pause == room.pause and wait.seat in playing]
    return {wait.seat: wait.asked_at + seconds for wait in timed}


def out_of_time(table: HostedTable, server_started: float) -> int | None:
    """The first seat whose clock has run out."""
    now, earliest = time.time(), server_started + _RETURN_SECONDS
    return next((seat for seat, ends in clocks(table).items() if now >= max(ends, earliest)), None)


def hand_to_bot(table: HostedTable, seat: int) -> None:
    """This names the awaited seat to everyone."""
    table.room.stand_ins[seat] = bot_names(table.session.game)[0]
    table.say(f"The turn clock ran out. A bot is playing for {table.name_of(seat)}.")


def _asked(table: HostedTable) -> list[int]:
    """The awaited seats, and those whose players have picked while others think."""
    if table.log is None or table.over:
        return []
    room, session = table.room, table.log.session
    seats = [each.seat for each in session.together or (session.ask, session.chance) if each and each.seat is not None]
    return [seat for seat in seats if seat in room.people and seat not in room.stand_ins and not room.is_free(seat)]


def _goes_on(table: HostedTable, wait: Wait, now: float) -> bool:
    """Whether it lasts if its seat is still asked. If play has moved, this notes how, and starts its clock afresh."""
    room = table.room
    if wait.pause == room.pause:  # It is also the same when the picks lead to real dice.
        return not wait.picked or (table.log is not None and bool(table.log.session.together))
    timed_out = not wait.picked and table.due is not None and table.due <= now
    room.timed_out = [seat for seat in room.timed_out if seat != wait.seat] + [wait.seat] * timed_out
    wait.pause, wait.asked_at = room.pause, now
    return not timed_out


def _span(seconds: int) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    unit, length = next(each for each in units if seconds % each[1] == 0)
    return count(seconds // length, unit)
