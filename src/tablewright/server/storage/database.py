"""Opening the database, SQLite or PostgreSQL, and bringing its schema up to date."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from tablewright.engine.errors import TablewrightError

FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)

_FORMS = "Use sqlite:///FILE or postgresql://USER@HOST/NAME."
_MIGRATION_LOCK = 0x7461626C65  # Servers that start together take turns by this advisory lock.
_POSTGRES_WAITS = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 3, "tcp_user_timeout": 20_000}


def database_url(where: str) -> sa.URL:
    """`where` is a URL or the path of an SQLite file. A message never quotes a URL, which may hold a password."""
    try:
        url = sa.make_url(where) if "://" in where else sa.URL.create("sqlite", database=where)
    except (sa.exc.ArgumentError, ValueError):
        raise TablewrightError(f"That is not a database URL. {_FORMS}") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if find_spec("psycopg") is None:
            raise TablewrightError('PostgreSQL needs its driver. In the checkout, run: pip install ".[postgres]"')
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise TablewrightError(f"The database must be an SQLite file or PostgreSQL. {_FORMS}")
    return url


def open_database(where: str) -> sa.Engine:
    url = database_url(where)
    engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
    try:
        _migrate(engine)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise TablewrightError(f"Cannot open the database {url.database}: {cause(error)}.") from None
    except CommandError:
        engine.dispose()
        raise TablewrightError(f"The database {url.database} is from a newer Tablewright. Upgrade to use it.") from None
    return engine


def is_postgres(engine: sa.Engine | sa.Connection) -> bool:
    return engine.dialect.name == "postgresql"


def cause(error: Exception) -> str:
    """What the database said, without the statement or its values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def _sqlite(url: sa.URL) -> sa.Engine:
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # Writers say BEGIN themselves, so that it covers schema changes too.
        for pragma in ("busy_timeout = 10000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.

    engine = sa.create_engine(url, pool_size=8, max_overflow=-1, hide_parameters=True)
    sa.event.listen(engine, "connect", prepare)
    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    def prepare(connection: Any, _record: object) -> None:
        connection.execute("SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'")
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    waits = {name: value for name, value in _POSTGRES_WAITS.items() if name not in url.query}
    engine = sa.create_engine(url, pool_size=10, pool_pre_ping=True, hide_parameters=True, connect_args=waits)
    sa.event.listen(engine, "connect", prepare)
    return engine


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as db:
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})" if is_postgres(db) else "BEGIN IMMEDIATE")
        config.attributes["connection"] = db
        command.upgrade(config, "head")
