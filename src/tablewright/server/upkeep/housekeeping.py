"""What a server does to its database by itself, as it starts and then every hour."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.engine.core.text import count
from tablewright.engine.errors import TablewrightError
from tablewright.server.storage.database import sqlite_file
from tablewright.server.storage.files import keep_reserve
from tablewright.server.upkeep import space
from tablewright.server.upkeep.inventory import Selection, maintaining, remove_tables

_EVERY = 3600

_log = logging.getLogger("tablewright")


@contextmanager
def housekeeping(database: str, keep_days: int | None) -> Iterator[None]:
    """The first round is over before the block begins."""
    stopping = threading.Event()

    def keep_house() -> None:
        while not stopping.wait(_EVERY):
            _tidy(database, keep_days, starting=False)

    _tidy(database, keep_days, starting=True)
    threading.Thread(target=keep_house, name="housekeeping", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _tidy(database: str, keep_days: int | None, starting: bool) -> None:
    file = sqlite_file(database)
    if not file and keep_days is None:
        return  # PostgreSQL vacuums itself.
    try:
        with maintaining(database) as db:
            if keep_days is not None and (removed := remove_tables(db, Selection(older_than=keep_days))):
                _log.warning("Removed %s with no move for %s.", count(removed, "table"), count(keep_days, "day"))
            if file:
                space.give_back(db, rewrite=starting)
    except TablewrightError as error:
        _log.error("%s Housekeeping will be tried again in an hour.", error)
    if file:
        keep_reserve(file)
