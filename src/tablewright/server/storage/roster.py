"""One player's roster: what their games have carried over, such as parties, kept by name."""

import itertools
import secrets
import time
import unicodedata
from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa

from tablewright.engine.core.text import has_control_characters
from tablewright.engine.errors import quoted
from tablewright.server.errors import Missing, Refusal
from tablewright.server.storage import schema
from tablewright.server.storage.database import is_postgres

MOST_ENTRIES = 50
MOST_BYTES = 64 * 1024
LONGEST_NAME = 40
GAMES_KEPT = 50

_roster = schema.roster.c


class PastGame(msgspec.Struct):
    """Stored as JSON under its fields' names."""

    at: float
    version: int  # Of the entry as it set out.
    headline: str
    text: str


class RosterEntry(msgspec.Struct):
    id: str
    owner: str  # The hash of a browser's key.
    game: str
    option: str
    name: str
    version: int  # Rises whenever the value changes.
    updated: float
    source: str | None  # The table whose game left this value.
    value: Any
    history: list[PastGame]


class NoRoom(Refusal):
    """Raised before anything is written."""


class PlayerRoster:
    """Works within the caller's transaction, and reaches only the owner's entries."""

    def __init__(self, db: sa.Connection, owner: str) -> None:
        self.db = db
        self.owner = owner

    def lock(self) -> None:
        """Until the transaction ends. SQLite has only one writer anyway."""
        if is_postgres(self.db):
            self.db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(self.owner))))

    def entries(self, *conditions: sa.ColumnElement[bool]) -> list[RosterEntry]:
        """Latest first, less any whose row is damaged."""
        query = sa.select(*map(schema.as_declared, _roster)).where(_roster.owner == self.owner, *conditions)
        rows = self.db.execute(query.order_by(_roster.updated.desc())).mappings()
        return [entry for entry in map(_entry, rows) if entry]

    def find(self, entry_id: str | None) -> RosterEntry | None:
        plausible = entry_id and entry_id.isascii() and entry_id.isalnum()
        return next(iter(self.entries(_roster.id == entry_id)), None) if plausible else None

    def get(self, entry_id: str | None) -> RosterEntry:
        entry = self.find(entry_id)
        if entry is None:
            raise Missing("That is not in your roster. It may have been removed.")
        return entry

    def add(
        self, game: str, option: str, name: str, value: Any, source: str | None = None, history: Sequence[PastGame] = ()
    ) -> RosterEntry:
        """A name that is taken gets a number."""
        names = self._names()
        if len(names) >= MOST_ENTRIES:
            raise NoRoom(f"Your roster is full: it holds {MOST_ENTRIES}. Remove one to make room.")
        numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in itertools.count(2))
        name = next(each for each in itertools.chain([name[:LONGEST_NAME]], numbered) if each.casefold() not in names)
        entry = RosterEntry(
            secrets.token_hex(12), self.owner, game, option, name, 1, time.time(), source, value, list(history)
        )
        self.db.execute(schema.roster.insert(), _row(entry))
        return entry

    def save(self, entry: RosterEntry) -> None:
        self.db.execute(schema.roster.update().where(_roster.id == entry.id, _roster.owner == self.owner), _row(entry))

    def change(self, entry: RosterEntry, value: Any) -> None:
        entry.value, entry.version, entry.updated = value, entry.version + 1, time.time()
        self.save(entry)

    def rename(self, entry: RosterEntry, typed: str) -> None:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not 1 <= len(name) <= LONGEST_NAME or has_control_characters(name):
            raise Refusal(f"A name has 1 to {LONGEST_NAME} ordinary characters.")
        if name.casefold() != entry.name.casefold() and name.casefold() in self._names():
            raise Refusal(f"Your roster already has {quoted(name)}. Choose another name.")
        entry.name = name
        self.save(entry)

    def remove(self, entry: RosterEntry) -> None:
        self.db.execute(schema.roster.delete().where(_roster.id == entry.id, _roster.owner == self.owner))

    def hand_over(self, heir: str) -> None:
        """Nothing is dropped, even if the heir is left with more than `MOST_ENTRIES`."""
        outings = schema.outings.c
        self.db.execute(schema.roster.update().where(_roster.owner == self.owner).values(owner=heir))
        shared = list(self.db.scalars(sa.select(outings.table_id).where(outings.owner == heir)))
        mine = (outings.owner == self.owner) & outings.table_id.not_in(shared)
        self.db.execute(schema.outings.update().where(mine).values(owner=heir))

    def _names(self) -> list[str]:
        return [name.casefold() for name in self.db.scalars(sa.select(_roster.name).where(_roster.owner == self.owner))]


def _entry(row: sa.RowMapping) -> RosterEntry | None:
    try:
        value, history = msgspec.json.decode(row["value"]), msgspec.json.decode(row["history"], type=list[PastGame])
    except schema.UNREADABLE:
        return None
    fields: dict[str, Any] = dict(row) | {"value": value, "history": history}
    return RosterEntry(**fields)


def _row(entry: RosterEntry) -> dict[str, Any]:
    value, history = msgspec.json.encode(entry.value), msgspec.json.encode(entry.history[-GAMES_KEPT:])
    if len(value) > MOST_BYTES:
        raise NoRoom(f"That is over the roster's limit of {MOST_BYTES // 1024} KB for each {entry.option}.")
    return msgspec.structs.asdict(entry) | {"value": value, "history": history}
