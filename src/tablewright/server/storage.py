"""Tables in the database: each change appends one entry and replaces the head, however long the game is."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
import sqlalchemy as sa

from tablewright.engine.record import Record, StoredEvent, StoredInput, StoredMark, record_of, restore
from tablewright.engine.sitting import Sitting
from tablewright.engine.views import result_json
from tablewright.server import schema
from tablewright.server.errors import Missing, Stale


class Entry(msgspec.Struct):
    kept: tuple[int, int, int]  # How many earlier inputs, events and checkpoints stand. Undo keeps fewer than all.
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[StoredMark]


@dataclass
class Stored:
    """A table, and how much of its game the database has."""

    id: str
    sitting: Sitting
    owner: str
    covered: bool
    tokens: dict[str, int]  # Each token's hash, and its seat.
    version: int = 0
    written: tuple[list[Any], list[Any], list[Any]] = field(default_factory=lambda: ([], [], []))

    def lists(self) -> tuple[list[Any], list[Any], list[Any]]:
        journal = self.sitting.journal
        return journal.inputs, journal.events, journal.checkpoints


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    updated: float
    summary: dict[str, Any]


class Storage:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def write(self, table: Stored) -> None:
        """Store what has changed. When this returns, it is on disk."""
        inputs, events, checkpoints = map(_shared_length, table.written, table.lists())
        kept = (inputs, events, checkpoints)
        record = record_of(table.sitting, since=kept)
        entry = msgspec.json.encode(Entry(kept, record.inputs, record.events, record.checkpoints))
        version = table.version + 1
        row = {"version": version, "updated": time.time(), "summary": _summary(table.sitting), "head": _head(record)}
        with self._engine.begin() as db:
            if table.version == 0:
                row |= {"id": table.id, "game": record.game, "owner": table.owner, "covered": table.covered}
                db.execute(schema.tables.insert(), row)
                _add_tokens(db, table.id, table.tokens)
            else:
                unchanged = (schema.tables.c.id == table.id) & (schema.tables.c.version == table.version)
                if not db.execute(schema.tables.update().where(unchanged), row).rowcount:
                    raise Stale("The table has just changed elsewhere. Look at it again.")
            db.execute(schema.entries.insert(), {"table_id": table.id, "version": version, "body": entry})
        table.version = version
        for written, now, length in zip(table.written, table.lists(), kept, strict=True):
            written[length:] = now[length:]

    def read(self, table_id: str) -> Stored:
        entries, seats = schema.entries.c, schema.seats.c
        with self._engine.begin() as db:
            row = db.execute(sa.select(schema.tables).where(schema.tables.c.id == table_id)).first()
            bodies = db.scalars(sa.select(entries.body).where(entries.table_id == table_id).order_by(entries.version))
            added = [msgspec.json.decode(body, type=Entry) for body in bodies]
            tokens = db.execute(sa.select(seats.token, seats.seat).where(seats.table_id == table_id)).all()
        if row is None:
            raise Missing("There is no such table. It may have been removed.")
        record = msgspec.json.decode(row.head, type=Record)
        for entry in added:
            record.inputs[entry.kept[0] :] = entry.inputs
            record.events[entry.kept[1] :] = entry.events
            record.checkpoints[entry.kept[2] :] = entry.checkpoints
        hashes = {each.token: each.seat for each in tokens}
        table = Stored(table_id, restore(record), row.owner, row.covered, hashes, row.version)
        inputs, events, checkpoints = table.lists()
        if _head(record_of(table.sitting, since=(len(inputs), len(events), len(checkpoints)))) == row.head:
            table.written = (list(inputs), list(events), list(checkpoints))
        else:
            self.write(table)  # Newer rules have started its step again.
        return table

    def version(self, table_id: str) -> int | None:
        with self._engine.connect() as db:
            version: int | None = db.scalar(sa.select(schema.tables.c.version).where(schema.tables.c.id == table_id))
        return version

    def owned_by(self, owner: str) -> list[Listing]:
        """Latest first."""
        tables = schema.tables.c
        query = sa.select(tables.id, tables.game, tables.updated, tables.summary).where(tables.owner == owner)
        with self._engine.connect() as db:
            return [Listing(*row) for row in db.execute(query.order_by(tables.updated.desc()))]

    def hand_over(self, table_id: str, owner: str, tokens: dict[str, int]) -> None:
        """Give a table to another key. Its old tokens still work."""
        with self._engine.begin() as db:
            db.execute(schema.tables.update().where(schema.tables.c.id == table_id), {"owner": owner})
            _add_tokens(db, table_id, tokens)

    def remove(self, table_id: str, owner: str) -> bool:
        tables = schema.tables.c
        with self._engine.begin() as db:
            return bool(db.execute(schema.tables.delete().where(tables.id == table_id, tables.owner == owner)).rowcount)

    def ping(self) -> None:
        self.version("")

    def close(self) -> None:
        self._engine.dispose()


def _add_tokens(db: sa.Connection, table_id: str, tokens: dict[str, int]) -> None:
    for token, seat in tokens.items():
        db.execute(schema.seats.insert(), {"table_id": table_id, "token": token, "seat": seat})


def _shared_length(written: Sequence[object], now: Sequence[object]) -> int:
    length = min(len(written), len(now))
    while length and written[length - 1] is not now[length - 1]:
        length -= 1
    return length


def _head(record: Record) -> bytes:
    return msgspec.json.encode(msgspec.structs.replace(record, inputs=[], events=[], checkpoints=[]))


def _summary(sitting: Sitting) -> dict[str, Any]:
    names, result = sitting.seating.names, sitting.result
    outcome = None if result is None else result_json(sitting.game, result, names)["headline"]
    return {"title": sitting.game.title, "names": names, "turn": sitting.journal.steps[-1].turn, "outcome": outcome}
