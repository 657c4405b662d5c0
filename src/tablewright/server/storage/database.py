"""Opening the database, SQLite or PostgreSQL, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from tablewright.engine.errors import TablewrightError
from tablewright.server.storage import schema

FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)

_FORMS = "Use sqlite:///FILE or postgresql://USER@HOST/NAME."
_MIGRATIONS = Path(__file__).with_name("migrations")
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


def sqlite_file(where: str) -> Path | None:
    """None for PostgreSQL."""
    url = database_url(where)
    return Path(str(url.database)).resolve() if url.drivername == "sqlite" else None


def engine_for(where: str) -> sa.Engine:
    """The database as it is: connecting changes nothing in it."""
    url = database_url(where)
    return _sqlite(url) if url.drivername == "sqlite" else _postgres(url)


def open_database(where: str, revision: str = "head") -> sa.Engine:
    """Make it, or bring its schema up to a revision."""
    engine = engine_for(where)
    url = engine.url
    try:
        _migrate(engine, revision)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise TablewrightError(f"Cannot open the database {url.database}: {cause(error)}.") from None
    except CommandError:
        engine.dispose()
        raise _too_new(url.database) from None
    return engine


def revision_of(db: sa.Connection, name: object) -> str:
    """That of its schema. A database that this release cannot use is refused."""
    ours = all(sa.inspect(db).has_table(table.name) for table in (schema.tables, schema.members, schema.entries))
    revision = MigrationContext.configure(db).get_current_revision() if ours else None
    if revision is None:
        raise TablewrightError(f"{name} is not a database of Tablewright's.")
    if all(revision != each.revision for each in ScriptDirectory(str(_MIGRATIONS)).walk_revisions()):
        raise _too_new(name)
    return revision


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """For a command: a failure of the disk or the database in the block becomes a message that starts so."""
    try:
        yield
    except OSError as error:
        raise TablewrightError(f"{what}: {error.strerror or error}.") from None
    except (*FAILURES, sqlite3.Error) as error:
        raise TablewrightError(f"{what}: {cause(error)}.") from None


def is_postgres(engine: sa.Engine | sa.Connection) -> bool:
    return engine.dialect.name == "postgresql"


def cause(error: Exception) -> str:
    """What the database said, without the statement or its values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def _too_new(name: object) -> TablewrightError:
    return TablewrightError(f"The database {name} is from a newer Tablewright. Upgrade to use it.")


def _sqlite(url: sa.URL) -> sa.Engine:
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # Writers say BEGIN themselves, so that it covers schema changes too.
        connection.text_factory = lambda text: text.decode(errors="replace")  # One damaged row must not fail a query.
        for pragma in ("busy_timeout = 10000", "synchronous = FULL", "foreign_keys = ON"):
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

    settings: dict[str, object] = {name: value for name, value in _POSTGRES_WAITS.items() if name not in url.query}
    settings["client_encoding"] = "utf8"  # A database made under LANG=C has no encoding, and would give text as bytes.
    engine = sa.create_engine(url, pool_size=10, pool_pre_ping=True, hide_parameters=True, connect_args=settings)
    sa.event.listen(engine, "connect", prepare)
    return engine


def _migrate(engine: sa.Engine, revision: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as db:
        if not is_postgres(db):
            db.exec_driver_sql("PRAGMA journal_mode = WAL").close()  # The file remembers it.
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})" if is_postgres(db) else "BEGIN IMMEDIATE")
        config.attributes["connection"] = db
        command.upgrade(config, revision)
