"""Backups. A backup is an SQLite database, whichever kind it was taken from or is restored to."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from tablewright.engine.errors import TablewrightError
from tablewright.server.storage import schema
from tablewright.server.storage.database import (
    database_url,
    engine_for,
    failing_as,
    is_postgres,
    open_database,
    revision_of,
    sqlite_file,
)
from tablewright.server.storage.files import beside, give_to_folders_owner

_SQLITE = b"SQLite format 3\0"
_JOURNALS = ("-wal", "-journal")  # Until a server stops cleanly, its latest changes are only in such a file.
_ROWS_AT_ONCE = 500


def back_up(database: str, file: Path) -> int:
    """Copy every table as of one moment, while servers go on running. Gives how many there are.

    The database is only read, so the backup has its schema, however old that is.
    """
    source = sqlite_file(database)
    if source and not source.is_file():
        raise TablewrightError(f"There is no database at {source}.")
    for taken in (file, *(beside(file, ending) for ending in _JOURNALS)):
        if os.path.lexists(taken):
            raise TablewrightError(f"{taken} already exists. Give the backup a new name.")
    with failing_as(f"Cannot back up to {file}"), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup.sqlite3")
        draft.touch(0o600)
        if source:
            _copy_file(source, draft)
        else:
            _copy_postgres(database, draft)
        with _transaction(engine_for(str(draft))) as db:
            revision_of(db, database_url(database).database)
            count = _count(db)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")  # So that reading it needs no other file.
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return count


def restore(file: Path, database: str) -> int:
    """Fill a database that has no games or roster. The backup itself is not changed, even by migrations."""
    with failing_as(f"Cannot restore {file}"), tempfile.TemporaryDirectory() as folder:
        with file.open("rb") as opened:
            if opened.read(len(_SQLITE)) != _SQLITE:
                raise TablewrightError(f"{file} is not a backup.")
        copy = Path(folder, "backup.sqlite3")
        _copy_file(file.resolve(), copy)
        with _transaction(engine_for(str(copy))) as db:
            if not sa.inspect(db).has_table(schema.entries.name):
                raise TablewrightError(f"{file} is not a backup of Tablewright's.")
            revision_of(db, file)
        target = sqlite_file(database)
        if target and not target.exists():
            target.touch(0o600)
            give_to_folders_owner(target)
        with _transaction(open_database(str(copy))) as old, _transaction(open_database(database)) as new:
            _check_empty(new)
            new.execute(schema.server_keys.delete())  # Nobody has subscribed with its own.
            _copy_rows(schema.metadata.sorted_tables, old, new)
            return _count(new)


def _copy_file(source: Path, target: Path) -> None:
    """With whatever is in its journal, which a writable connection would fold into the source.

    With no journal the connection is writable, since only such a one clears away the empty files that it makes.
    """
    journals = [ending for ending in _JOURNALS if beside(source, ending).exists()]
    uri = f"{source.as_uri()}?mode={'ro' if journals else 'rw'}"
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=10)) as db:
            db.execute("PRAGMA schema_version")
            db.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.OperationalError as error:
        # In a folder that is read-only or full, SQLite cannot make the index that any running server would have made.
        if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR_SHM")):
            raise
        with suppress(FileNotFoundError):
            if beside(source, "-shm").stat().st_size >= 2**15:
                raise
        for ending in ("", *journals):
            shutil.copyfile(beside(source, ending), beside(target, ending))


def _copy_postgres(database: str, target: Path) -> None:
    with _transaction(engine_for(database)) as old:
        old.exec_driver_sql("SET TRANSACTION READ ONLY")
        with _transaction(open_database(str(target), revision_of(old, old.engine.url.database))) as new:
            then = sa.MetaData()
            then.reflect(new, only=lambda name, _: name != "alembic_version")
            _copy_rows(then.sorted_tables, old, new)


@contextmanager
def _transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.begin() as db:
            db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if is_postgres(db) else "BEGIN")
            yield db
    finally:
        engine.dispose()


def _check_empty(db: sa.Connection) -> None:
    if _count(db) or db.scalar(sa.select(schema.roster.c.id).limit(1)):
        raise TablewrightError("That database already has games or a roster. Restore into a new one, named with --db.")
    if db.scalar(sa.select(schema.addresses.c.id).limit(1)):
        raise TablewrightError("That database already has players' addresses for notices. Restore into a new one.")


def _copy_rows(tables: list[sa.Table], old: sa.Connection, new: sa.Connection) -> None:
    for table in tables:
        query = sa.select(*map(schema.as_declared, table.c)).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in old.execute(query).mappings().partitions():
            new.execute(table.insert(), [dict(row) for row in rows])


def _count(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(schema.tables)).scalar_one()
