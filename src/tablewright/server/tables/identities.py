"""What is known of the player behind a browser's key. It is all read from their tables and their roster."""

from dataclasses import dataclass

from tablewright.server.security import keys
from tablewright.server.storage.table_store import TableStore


@dataclass(frozen=True)
class Identity:
    name: str  # The last that they gave themselves, or blank.
    tables: int
    entries: int  # In their roster.

    @property
    def has_any(self) -> bool:
        return bool(self.tables or self.entries)


def identity_of(store: TableStore, key: str) -> Identity:
    member = keys.hashed(key)
    listings = store.tables_of(member)
    names = [
        (grant.named_at, listing.summary.names[grant.seat])
        for listing in listings
        for grant in listing.room.grants
        if grant.member == member and grant.named_at
    ]
    with store.roster(member) as roster:
        return Identity(max(names, default=(0, ""))[1], len(listings), len(roster.entries()))
