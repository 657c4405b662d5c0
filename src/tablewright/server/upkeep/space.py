"""Giving the disk back the space that removed tables held, in steps that need almost none."""

from pathlib import Path

import sqlalchemy as sa

from tablewright.server.storage import schema
from tablewright.server.storage.database import is_postgres
from tablewright.server.storage.files import beside, free_bytes

_INCREMENTAL = 2  # The `auto_vacuum` under which a file can shrink a page at a time.
_SHORT = 32 * 2**20
_PAGES_AT_ONCE = 64


def write_sparingly(db: sa.Connection) -> None:
    """Wiping deleted pages would take as much room in the log as they held. `_empty_log` does the checkpoints."""
    db.exec_driver_sql("PRAGMA secure_delete = FAST")
    db.exec_driver_sql("PRAGMA wal_autocheckpoint = 0")


def size_on_disk(db: sa.Connection) -> int:
    if is_postgres(db):
        return int(db.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())
    return sum(path.stat().st_size for path in (_file(db), beside(_file(db), "-wal")) if path.exists())


def give_back(db: sa.Connection, rewrite: bool = False) -> bool:
    """`rewrite` also allows ways that hold up play meanwhile. Gives False if only such a way would shrink the file."""
    if is_postgres(db):
        names = [name for name in sa.inspect(db).get_table_names() if name in schema.metadata.tables]
        db.exec_driver_sql(f"VACUUM {'FULL ' if rewrite else ''}{', '.join(names)}")
        return True
    if rewrite:
        make_shrinkable(db)
    shrinkable = _pragma(db, "auto_vacuum") == _INCREMENTAL
    for _ in range(0, _pragma(db, "freelist_count") if shrinkable else 0, _PAGES_AT_ONCE):
        # Each step of the statement frees one page, and only a script is sure to be run to its end.
        db.connection.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
        empty_log_if_short(db)
    _empty_log(db)
    return shrinkable


def make_shrinkable(db: sa.Connection) -> None:
    """Once in an SQLite file's life. It is written afresh, so this waits for a time when there is room."""
    used = (_pragma(db, "page_count") - _pragma(db, "freelist_count")) * _pragma(db, "page_size")
    if _pragma(db, "auto_vacuum") != _INCREMENTAL and free_bytes(_file(db)) > 1.2 * used:
        db.exec_driver_sql(f"PRAGMA auto_vacuum = {_INCREMENTAL}")
        db.exec_driver_sql("VACUUM")
        _empty_log(db)


def empty_log_if_short(db: sa.Connection) -> None:
    if free_bytes(_file(db)) < _SHORT or beside(_file(db), "-wal").stat().st_size > _SHORT:
        _empty_log(db)


def _empty_log(db: sa.Connection) -> None:
    """Not if the file lacks room to grow by what the log holds: the attempt would use up what room there is."""
    file = _file(db)
    if _pragma(db, "page_count") * _pragma(db, "page_size") - file.stat().st_size <= free_bytes(file):
        patience = _pragma(db, "busy_timeout")
        db.exec_driver_sql("PRAGMA busy_timeout = 250")  # Moves wait while this does, as for a backup to finish.
        db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
        db.exec_driver_sql(f"PRAGMA busy_timeout = {patience}")


def _pragma(db: sa.Connection, name: str) -> int:
    return int(db.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def _file(db: sa.Connection) -> Path:
    return Path(str(db.engine.url.database)).resolve()
