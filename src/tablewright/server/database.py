"""Opening the database and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from tablewright.engine.errors import TablewrightError, quoted


def open_database(where: str) -> sa.Engine:
    """`where` is a `sqlite:///` URL or the path of a file."""
    try:
        url = sa.make_url(where) if "://" in where else sa.URL.create("sqlite", database=where)
    except (sa.exc.ArgumentError, ValueError):
        raise TablewrightError(f"{quoted(where)} is not a database URL. Use sqlite:///FILE.") from None
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise TablewrightError("The database must be an SQLite file: use sqlite:///FILE.")
    engine = sa.create_engine(url)
    sa.event.listen(engine, "connect", _prepare)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except sa.exc.DBAPIError as error:
        raise TablewrightError(f"Cannot open the database {url.database}: {error.orig}.") from None
    except CommandError:
        raise TablewrightError(f"The database {url.database} is from a newer Tablewright. Upgrade to use it.") from None
    return engine


def _prepare(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # We begin transactions ourselves, so that they cover schema changes too.
    for pragma in ("busy_timeout = 10000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
