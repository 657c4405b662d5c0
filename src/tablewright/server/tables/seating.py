"""Who sits where: taking a seat, handing it to another browser, and giving it up."""

import time
from collections.abc import Collection

from msgspec.structs import replace

from tablewright.bots import bot_names
from tablewright.engine.core.text import listed
from tablewright.server.errors import Forbidden
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR, Grant, Room


def hides_hands(table: HostedTable) -> bool:
    """Whether sitting in a seat would show something that the rules hide from the others."""
    return table.log is not None and not table.over and table.session.has_secrets()


def check_may_sit(table: HostedTable, seat: int, member: str) -> None:
    room = table.room
    if member in room.barred:
        raise Forbidden("The host has removed you from this table.")
    known = {*room.seats_of(member), *room.former.get(member, ())}
    if known - {seat} and hides_hands(table):
        raise Forbidden("You have seen another seat's cards in this game, so you cannot take this one.")


def rename(table: HostedTable, seat: int, name: str) -> None:
    """A blank changes nothing. Any other is remembered as this player's own, unless they have several seats."""
    setup, room = table.setup, table.room
    setup.rename(seat, name)
    table.summary.names = list(setup.names)
    grant = room.grant_at(seat)
    if grant and name.strip() and room.seats_of(grant.member) == [seat]:
        room.grants[room.grants.index(grant)] = replace(grant, named_at=time.time())


def sit(table: HostedTable, grant: Grant, name: str) -> None:
    """Whoever sits down in a rematch's lobby has accepted it."""
    room = table.room
    room.seat(grant)
    rename(table, grant.seat, name)
    room.take_from_bot(grant.seat)
    if room.lobby and grant.seat in room.lobby.awaited:
        room.lobby.awaited.remove(grant.seat)


def hand_to_bot(table: HostedTable, seats: Collection[int]) -> None:
    if table.log and not table.over:
        table.room.stand_ins |= dict.fromkeys(seats, bot_names(table.session.game)[0])


def vacate(table: HostedTable, held: Collection[int]) -> None:
    """In a lobby the seats are as new. In play a bot takes them, and the invitation alone does not show their hands."""
    room, seats = table.room, [seat for seat in held if seat != CREATOR]
    room.revoke(held)
    room.shared = True
    hand_to_bot(table, seats)
    room.reserved |= dict.fromkeys(seats if hides_hands(table) else (), "")
    for seat in seats if room.lobby else ():
        table.summary.names[seat] = table.setup.game.default_name(seat)
        room.wins = [0 if at == seat else wins for at, wins in enumerate(room.wins)]


def leave(table: HostedTable, held: Collection[int]) -> None:
    room, seats = table.room, [seat for seat in held if seat != CREATOR]
    table.say(f"{listed(map(table.name_of, seats or [CREATOR]))} left the table.")
    vacate(table, held)
    if room.host in held and room.grants:
        room.host = room.grants[0].seat
        table.say(f"{table.name_of(room.host)} is now the host.")


def what_leaving_does(room: Room, held: Collection[int], over: bool) -> str:
    """To ask the holder of these seats before they go."""
    if all(grant.seat in held for grant in room.grants):
        return "Nobody else is at this table, so it will be deleted, with its game. Delete it for good?"
    if over:
        return "Take this finished game off your shelf? The others keep it."
    seats = [seat for seat in held if seat != CREATOR]
    noun = "seats" if len(seats) > 1 else "seat"
    effects = [f"Your {noun} will be free." if room.lobby else f"A bot will play your {noun}."] if seats else []
    effects += ["Another player will be the host."] if room.host in held else []
    return " ".join(["Leave this table for good?", *effects, "To come back later, just close the page."])
