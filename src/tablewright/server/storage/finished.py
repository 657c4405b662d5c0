"""Reading a database's finished games for the lab, while servers go on running. Nothing is written or migrated."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tablewright.engine.errors import BadRecord
from tablewright.engine.play.session import Session
from tablewright.engine.records.game_log import whole_record
from tablewright.engine.records.restoring import restore
from tablewright.server.storage import listings, schema
from tablewright.server.storage.database import engine_for, failing_as, is_postgres, revision_of, sqlite_file
from tablewright.server.storage.files import beside
from tablewright.server.storage.listings import TableListing

_tables, _entries = schema.tables.c, schema.entries.c


def is_finished(table: TableListing, member: str | None = None) -> bool:
    """With a member, whether it also has a seat there. A damaged table is not known to be finished."""
    return table.summary.outcome is not None and (member is None or bool(table.room.seats_of(member)))


class FinishedGames:
    def __init__(self, db: sa.Connection) -> None:
        self._db = db

    def tables(self, game: str) -> list[TableListing]:
        """All of a game's, latest first. Only their rows' summaries are read."""
        query = listings.QUERY.where(_tables.game == game).order_by(_tables.updated.desc())
        return list(map(listings.listing_of, self._db.execute(query)))

    def open(self, table_id: str) -> Session:
        """A game that is still going has secrets, so its record is not even fetched."""
        row = self._db.execute(listings.QUERY.where(_tables.id == table_id)).first()
        if row is None:
            raise BadRecord("It has been removed.")
        if not is_finished(listing := listings.listing_of(row)):
            raise BadRecord(listing.summary.about if listing.damaged else "It is not finished.")
        head = self._db.scalar(sa.select(schema.as_declared(_tables.head)).where(_tables.id == table_id))
        entries = sa.select(schema.as_declared(_entries.body)).where(_entries.table_id == table_id)
        try:
            record = whole_record(head or b"", list(self._db.scalars(entries.order_by(_entries.version))))
        except schema.UNREADABLE:
            raise BadRecord("It is damaged in the database.") from None
        return restore(record)


@contextmanager
def finished_games(database: str) -> Iterator[FinishedGames]:
    """Each statement stands alone, so no transaction is held open while games are studied."""
    file = sqlite_file(database)
    engine = sa.create_engine("sqlite://", creator=lambda: _read_only(file)) if file else engine_for(database)
    try:
        with failing_as("Cannot read the database"), engine.connect() as connection:
            db = connection.execution_options(isolation_level="AUTOCOMMIT")
            if is_postgres(db):
                db.exec_driver_sql("SET default_transaction_read_only = on")
            revision_of(db, "It")
            yield FinishedGames(db)
    finally:
        engine.dispose()


def _read_only(file: Path) -> Any:
    """With no log beside the file, only a connection that could write clears away the empty one that it makes."""
    if beside(file, "-wal").exists():
        how = "mode=ro"
    else:
        how = "mode=rw" if os.access(file, os.W_OK) and os.access(file.parent, os.W_OK) else "immutable=1"
    connection = sqlite3.connect(f"{file.as_uri()}?{how}", uri=True, timeout=10)
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA query_only = ON")
    return connection
