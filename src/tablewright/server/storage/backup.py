"""Backups. A backup is an SQLite database, whichever kind it was taken from or is restored to."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tablewright.engine.errors import TablewrightError
from tablewright.server.storage import schema
from tablewright.server.storage.database import FAILURES, cause, database_url, is_postgres, open_database

_SQLITE = b"SQLite format 3\0"
_ROWS_AT_ONCE = 500


def back_up(database: str, file: Path) -> int:
    """Copy every table as of one moment, while servers go on running. Gives how many there are."""
    url = database_url(database)
    if url.drivername == "sqlite" and not Path(str(url.database)).is_file():
        raise TablewrightError(f"There is no database at {url.database}.")
    if os.path.lexists(file):
        raise TablewrightError(f"{file} already exists. Give the backup a new name.")
    with _failing_as(f"Cannot back up to {file}"), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup.sqlite3")
        draft.touch(0o600)
        count = _copy(database, str(draft))
        draft.replace(file)
    return count


def restore(file: Path, database: str) -> int:
    """Fill a database that has no games or roster. The backup itself is not changed, even by migrations."""
    with _failing_as(f"Cannot restore {file}"), tempfile.TemporaryDirectory() as folder:
        with file.open("rb") as opened:
            if opened.read(len(_SQLITE)) != _SQLITE:
                raise TablewrightError(f"{file} is not a backup.")
        copy = shutil.copyfile(file, Path(folder, file.name))
        engine = sa.create_engine(database_url(str(copy)), poolclass=sa.NullPool)
        if not sa.inspect(engine).has_table(schema.entries.name):
            raise TablewrightError(f"{file} is not a backup of Tablewright's.")
        return _copy(str(copy), database)


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TablewrightError(f"{what}: {error.strerror or error}.") from None
    except FAILURES as error:
        raise TablewrightError(f"{what}: {cause(error)}.") from None


@contextmanager
def _transaction(database: str) -> Iterator[sa.Connection]:
    engine = open_database(database)
    try:
        with engine.begin() as db:
            db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if is_postgres(db) else "BEGIN")
            yield db
    finally:
        engine.dispose()


def _copy(source: str, target: str) -> int:
    count = sa.select(sa.func.count()).select_from(schema.tables)
    with _transaction(source) as old, _transaction(target) as new:
        if new.scalar(count) or new.scalar(sa.select(schema.roster.c.id).limit(1)):
            raise TablewrightError(
                "That database already has games or a roster. Restore into a new one, named with --db."
            )
        for table in schema.metadata.sorted_tables:
            for rows in old.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in rows])
        return new.execute(count).scalar_one()
