"""Requests to be given a seat: who decides them, and what approval does."""

from collections.abc import Collection

from msgspec.structs import replace

from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR, Claim, Room


def judges(room: Room, seat: int, present: Collection[int]) -> set[int]:
    """The seats that must all approve a claim to this one: the host's if it is here, or else all that are."""
    holder = room.grant_at(seat)
    here = {each.seat for each in room.grants if each.seat in present and not (holder and holder.member == each.member)}
    return here & {room.host, *room.seats_of(room.host_member() or "")} or here


def honour(table: HostedTable, claim: Claim) -> None:
    """Whoever has lost their only seat has lost the creator's token with it, so the seat becomes the host's."""
    room, seat = table.room, claim.grant.seat
    old, creator = room.grant_at(seat), room.grant_at(CREATOR)
    if old and creator and creator.member == old.member and room.seats_of(old.member) == [seat]:
        room.revoke([CREATOR])
        room.host = seat if room.host == CREATOR else room.host
    room.seat(replace(claim.grant, named_at=old.named_at if old else 0.0))
    room.take_from_bot(seat)
    room.shared = True
    table.say(f"{table.name_of(seat)}'s seat has gone to the device that asked for it. Any other only watches.")
