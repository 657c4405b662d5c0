"""News between servers that share a PostgreSQL, by LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from tablewright.server.storage.database import FAILURES, cause

_CHANNEL = "tablewright"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("news")))


# Servers of two releases may share a database, so the tags and the field names are fixed.
class Changed(msgspec.Struct, tag="Changed"):
    server: str
    table: str


class Company(msgspec.Struct, tag="Company", frozen=True):
    """Who is connected to a table through one server."""

    server: str
    table: str
    seats: frozenset[int] = frozenset()
    watchers: int = 0


class Hello(msgspec.Struct, tag="Hello"):
    """A server has started listening, and has missed whatever came before."""

    server: str


News = Changed | Company | Hello


def announce_change(db: sa.Connection, server: str, table_id: str) -> None:
    """Others hear of it when the transaction commits."""
    db.execute(_NOTIFY, {"news": msgspec.json.encode(Changed(server, table_id)).decode()})


class Relay:
    """`hear` is given all news, this server's own too."""

    def __init__(self, engine: sa.Engine, server: str, hear: Callable[[News], None]) -> None:
        self._engine = engine
        self._server = server
        self._hear = hear
        self._stopping = threading.Event()
        self._sender = ThreadPoolExecutor(1, thread_name_prefix="relay")
        self._listener = threading.Thread(target=self._keep_listening, name="listener", daemon=True)
        self._listener.start()

    def send(self, *news: News) -> None:
        with suppress(RuntimeError):  # The server is stopping.
            self._sender.submit(self._send, news)

    def close(self) -> None:
        self._stopping.set()
        self._sender.shutdown()
        self._listener.join()

    def _send(self, news: tuple[News, ...]) -> None:
        with suppress(*FAILURES), self._engine.begin() as db:  # Everything is said again after a `Hello`.
            for each in news:
                db.execute(_NOTIFY, {"news": msgspec.json.encode(each).decode()})

    def _keep_listening(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except Exception as error:
                logging.getLogger("tablewright").warning("Cannot listen to the database: %s.", cause(error))
                self._stopping.wait(1)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            self.send(Hello(self._server))
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=0.2):
                    with suppress(msgspec.DecodeError):  # It is from another version of Tablewright.
                        self._hear(msgspec.json.decode(notice.payload, type=News))
