"""Requests to be given a seat: who decides them, and what approval does."""

from collections.abc import Collection

from msgspec.structs import replace

from tablewright.engine.errors import BadOption
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR, Claim, Room
from tablewright.server.tables.seating import sit


def judges(room: Room, seat: int, present: Collection[int]) -> set[int]:
    """The seats that must all approve a claim to this one: the host's if it is here, or else all that are."""
    holder = room.grant_at(seat)
    here = {each.seat for each in room.grants if each.seat in present and not (holder and holder.member == each.member)}
    return here & {room.host, *room.seats_of(room.host_member() or "")} or here


def lost_with(room: Room, seat: int) -> list[int]:
    """Whoever has lost their only seat has lost the creator's token too, if they had it."""
    old, creator = room.grant_at(seat), room.grant_at(CREATOR)
    both = old and creator and creator.member == old.member and room.seats_of(old.member) == [seat]
    return [seat, CREATOR] if both else [seat]


def honour(table: HostedTable, claim: Claim) -> None:
    room, seat = table.room, claim.grant.seat
    old, lost = room.grant_at(seat), lost_with(room, seat)
    room.revoke(lost)
    room.host = seat if room.host in lost else room.host
    grant = replace(claim.grant, named_at=old.named_at if old else 0.0)
    try:
        table.setup.check_name(seat, claim.name)
    except BadOption:  # Somebody has taken that name since.
        claim.name = ""
    sit(table, grant, claim.name)
    room.shared = True
    name = table.name_of(seat)
    table.say(f"{name} is back on a new device, and the old one only watches." if old else f"{name} has taken a seat.")
