"""A table before its game: people arrive and pick seats, and nothing is dealt until it starts."""

from collections.abc import Sequence

from tablewright.engine.core.luck import Luck
from tablewright.engine.play import shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.game_log import GameLog
from tablewright.server.errors import Stale
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import Lobby
from tablewright.server.tables.seating import hand_to_bot


def lobby_for(setup: Setup, preferences: Sequence[list[str]]) -> Lobby:
    return Lobby(list(setup.players), setup.options.values, setup.pause, list(preferences))


def lobby_of(table: HostedTable) -> Lobby:
    if table.room.lobby is None:
        raise Stale("This game has already started.")
    return table.room.lobby


def start(table: HostedTable, luck: Luck) -> None:
    """Deal. A bot plays each seat that is still free."""
    room, lobby = table.room, lobby_of(table)
    free = [seat for seat in room.people if room.is_free(seat)]
    if free == room.people:
        raise Stale("Nobody has taken a seat yet.")
    session = Session(table.setup, luck)
    session.preferences = [list(keys) for keys in lobby.preferences]
    for seats in map(room.seats_of, room.members()):
        shared_screen.set_covers(session, seats, room.covered and shared_screen.needs_covers(session, seats))
    session.run()
    table.log, room.lobby, room.guarded = GameLog(session), None, room.guarded or session.has_secrets()
    room.pause = -1  # So that the clocks start now.
    hand_to_bot(table, free)
    table.say("The game has started.")


def accept(table: HostedTable, seats: Sequence[int], luck: Luck) -> None:
    """These seats agree to a rematch. It starts when all have, unless a seat has come free."""
    room, lobby = table.room, lobby_of(table)
    if not set(seats) & set(lobby.awaited):
        return
    lobby.awaited = [seat for seat in lobby.awaited if seat not in seats]
    if not lobby.awaited and not any(map(room.is_free, room.people)):
        start(table, luck)
