"""One player's tables as the shelf lists them."""

from contextlib import suppress
from dataclasses import dataclass

from tablewright.engine.errors import TablewrightError
from tablewright.server.storage.listings import TableListing
from tablewright.server.tables import waits
from tablewright.server.tables.registry import TableRegistry

_LOOKED_INTO = 30  # Only so many of the latest shared tables cost a further query.


@dataclass(frozen=True)
class Shelved(TableListing):
    your_turn: bool  # And others are waiting: in a game on one screen it is always your turn.
    offered: bool  # It is a rematch that this player has yet to accept.
    stood_in: bool  # A bot is playing for this player.
    heard: list[int]  # The numbers of other people's messages. The browser knows how far it has read.


def shelf_of(tables: TableRegistry, member: str) -> list[Shelved]:
    """Those that wait for this player first, and then the latest."""
    listings = tables.store.tables_of(member)
    recent = [listing.id for listing in listings if listing.room.shared][:_LOOKED_INTO]
    shelf = [_shelved(tables, listing, member, listing.id in recent) for listing in listings]
    return sorted(shelf, key=lambda each: not each.your_turn)


def _shelved(tables: TableRegistry, listing: TableListing, member: str, recent: bool) -> Shelved:
    room = listing.room
    seats = {grant.seat for grant in room.grants if grant.member == member}
    awaited = [wait.seat for wait in room.open_waits()]
    if recent and not room.waits and listing.summary.outcome is None:  # Older releases stored no wait.
        with suppress(TablewrightError), tables.read(listing.id) as table:
            awaited = waits.awaited(table)
    messages = tables.store.messages(listing.id, 0) if recent and room.said else []
    heard = [message.number for message in messages if message.name and message.seat not in seats]
    stood_in = listing.summary.outcome is None and not seats.isdisjoint(room.stand_ins)
    offered = room.lobby is not None and not seats.isdisjoint(room.lobby.awaited)
    your_turn = room.shared and not seats.isdisjoint(awaited)
    return Shelved(**vars(listing), your_turn=your_turn, offered=offered, stood_in=stood_in, heard=heard)
