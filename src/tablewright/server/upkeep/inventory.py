"""Listing and removing stored tables, whatever state their rows are in, while servers go on running."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from tablewright.engine.errors import TablewrightError, quoted
from tablewright.server.realtime import relay
from tablewright.server.storage import listings, schema
from tablewright.server.storage.database import engine_for, failing_as, is_postgres, revision_of, sqlite_file
from tablewright.server.storage.files import reserve_released
from tablewright.server.storage.listings import TableListing
from tablewright.server.upkeep import space

DAY = 86400
_SHORTEST_ID = 8  # As in the name of a crash report.

_tables, _entries = schema.tables.c, schema.entries.c


@dataclass(frozen=True)
class Selection:
    """The tables that meet all of these. An id may be cut short."""

    ids: Sequence[str] = ()
    older_than: float | None = None  # Days since the last move.
    finished: bool = False
    game: str | None = None


@contextmanager
def maintaining(database: str) -> Iterator[sa.Connection]:
    """A connection on which each statement commits. Nothing is migrated, since an older server may be running."""
    file, engine = sqlite_file(database), engine_for(database)
    if file and not file.is_file():
        raise TablewrightError(f"There is no database at {file}.")
    with failing_as(f"Cannot work on the database {engine.url.database}"), ExitStack() as stack:
        stack.enter_context(reserve_released(file))
        stack.callback(engine.dispose)
        db = stack.enter_context(engine.connect().execution_options(isolation_level="AUTOCOMMIT"))
        revision_of(db, engine.url.database)
        if file:
            space.write_sparingly(db)
        yield db


def find_tables(db: sa.Connection, selection: Selection) -> list[TableListing]:
    """Oldest first."""
    found = sorted(map(listings.listing_of, db.execute(listings.QUERY)), key=lambda each: each.updated)
    if selection.ids:
        named = {_named(found, start) for start in selection.ids}
        found = [each for each in found if each.id in named]
    if selection.older_than is not None:
        found = [each for each in found if each.updated < time.time() - selection.older_than * DAY]
    if selection.finished:
        found = [each for each in found if each.summary.outcome is not None or each.room.ended]
    return [each for each in found if selection.game in (None, each.game)]


def stored_bytes(db: sa.Connection, table_id: str) -> int:
    head = db.scalar(sa.select(sa.func.length(_tables.head)).where(_tables.id == table_id))
    past = db.scalar(sa.select(sa.func.sum(sa.func.length(_entries.body))).where(_entries.table_id == table_id))
    return int(head or 0) + int(past or 0)


def remove_tables(db: sa.Connection, selection: Selection) -> int:
    """Gives how many went. One that is chosen for its age is spared if somebody moves there meanwhile."""
    removed = 0
    for table in find_tables(db, selection):
        removal = schema.tables.delete().where(_tables.id == table.id)
        if selection.older_than is not None and table.updated:
            removal = removal.where(_tables.updated <= table.updated)
        removed += db.execute(removal).rowcount
        if is_postgres(db):
            relay.announce_change(db, "upkeep", table.id)
        else:
            space.empty_log_if_short(db)
    return removed


def retry_tables(db: sa.Connection, selection: Selection) -> int:
    """Let servers run the rules again at tables that were set aside. Gives how many there were."""
    retried = 0
    for table in find_tables(db, selection):
        if table.room.crash and table.room.crash.set_aside and not table.room.ended:
            room = msgspec.json.encode(msgspec.structs.replace(table.room, crash=None))
            change = schema.tables.update().where(_tables.id == table.id, _tables.version == table.version)
            retried += db.execute(change.values(room=room, version=table.version + 1, due=time.time())).rowcount
    return retried


def _named(tables: Sequence[TableListing], start: str) -> str:
    ids = [each.id for each in tables if each.id == start or (len(start) >= _SHORTEST_ID and each.id.startswith(start))]
    if len(ids) != 1:
        raise TablewrightError(
            f"{'Several tables have' if ids else 'No table has'} the id {quoted(start)}. "
            f"Give one from the list, or at least its first {_SHORTEST_ID} characters."
        )
    return ids[0]
