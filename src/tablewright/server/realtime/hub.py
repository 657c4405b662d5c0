"""Works out what each connection should be sent when its table changes: once a table, off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

import msgspec
import sqlalchemy as sa
from starlette.concurrency import run_in_threadpool

from tablewright.engine.errors import TablewrightError
from tablewright.server.errors import Missing, NoToken, Stale
from tablewright.server.realtime.presence import HEARTBEAT, Presence
from tablewright.server.realtime.relay import Changed, Company, Hello, News, Relay
from tablewright.server.realtime.room_view import room_view
from tablewright.server.storage.database import FAILURES, is_postgres
from tablewright.server.tables.deadline import abandonable
from tablewright.server.tables.hosted_table import HostedTable, digest_of
from tablewright.server.tables.registry import TableRegistry

Latest = tuple[bytes, ...] | int  # The first is to be sent if any has changed. A number is a status to close with.


@dataclass(eq=False)
class Listener:
    """Only the latest message waits here, so a slow connection holds up nobody and piles up nothing."""

    bearer: str | None
    held: list[int]
    wants_room: bool
    latest: Latest = ()
    wake: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    def __init__(self, server: str) -> None:
        self.presence = Presence()
        self._server = server
        self._loop: asyncio.AbstractEventLoop | None = None
        self._relay: Relay | None = None
        self._listeners: dict[str, set[Listener]] = {}
        self._stale: set[str] = set()
        self._refreshing: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self, tables: TableRegistry, engine: sa.Engine) -> AsyncIterator[None]:
        self._loop, self._tables = asyncio.get_running_loop(), tables
        if is_postgres(engine):
            self._relay = Relay(engine, self._server, lambda news: self._call(lambda: self._hear(news)))
        beating = asyncio.create_task(self._beat())
        yield
        for task in (beating, *self._refreshing.values()):
            task.cancel()
        if self._relay:
            await run_in_threadpool(self._relay.close)

    def broadcast(self, table: HostedTable) -> None:
        """From the thread that has just changed a table, and still holds it."""
        try:
            self._publish(table, with_views=not table.set_aside)
        except Exception:  # The change stands. Reading the table again meets the crash, and reports it.
            self._call(lambda: self._refresh_soon(table.id))

    @contextmanager
    def listening(self, table_id: str, listener: Listener) -> Iterator[None]:
        self._listeners.setdefault(table_id, set()).add(listener)
        self._announce(table_id)
        self._refresh_soon(table_id)
        try:
            yield
        finally:
            self._listeners[table_id].discard(listener)
            if not self._listeners[table_id]:
                del self._listeners[table_id]
            self._announce(table_id)
            self._refresh_soon(table_id)

    def _call(self, work: Callable[[], None]) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(work)

    def _hear(self, news: News) -> None:
        match news:
            case Hello():
                self._announce(*self._listeners)
                for table_id in self._listeners if news.server == self._server else ():
                    self._refresh_soon(table_id)
            case Changed() if news.server != self._server:
                self._refresh_soon(news.table)
            case Company() if news.server != self._server and self.presence.note(news):
                self._refresh_soon(news.table)

    def _announce(self, *table_ids: str) -> None:
        companies = []
        for table_id in table_ids:
            listeners = self._listeners.get(table_id, ())
            seats = frozenset(seat for each in listeners for seat in each.held)
            companies.append(Company(self._server, table_id, seats, sum(not each.held for each in listeners)))
            self.presence.note(companies[-1])
        if self._relay and companies:
            self._relay.send(*companies)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            self._announce(*self._listeners)
            for company in self.presence.lapsed():
                self._hear(company)

    def _refresh_soon(self, table_id: str) -> None:
        if table_id in self._listeners:
            self._stale.add(table_id)
            if table_id not in self._refreshing:
                self._refreshing[table_id] = asyncio.create_task(self._refresh(table_id))

    async def _refresh(self, table_id: str) -> None:
        try:
            while table_id in self._stale:
                self._stale.discard(table_id)
                try:
                    async with abandonable():
                        await run_in_threadpool(self._read_and_publish, table_id)
                except (TablewrightError, *FAILURES):
                    await asyncio.sleep(1)
                    self._refresh_soon(table_id)
        finally:
            del self._refreshing[table_id]

    def _read_and_publish(self, table_id: str) -> None:
        try:
            with self._tables.read(table_id) as table:
                self._publish(table, with_views=True)
        except Missing:
            self._call(lambda: _deliver(dict.fromkeys(self._listeners.get(table_id, ()), Missing.status)))
        except TablewrightError:  # The game has crashed, but the room goes on.
            with self._tables.read(table_id) as table:
                self._publish(table, with_views=False)

    def _publish(self, table: HostedTable, with_views: bool) -> None:
        """The table's lock is held, so messages reach the loop in order."""
        listeners = list(self._listeners.get(table.id, ()))
        messages = {
            each: self._message(table, each, table.views_for(each.held) if with_views else ()) for each in listeners
        }
        if messages:
            self._call(lambda: _deliver(messages))

    def _message(self, table: HostedTable, listener: Listener, views: tuple[bytes, ...]) -> Latest:
        if not table.room.grants:
            return Missing.status
        try:
            held = list(table.room.held_by(listener.bearer))
        except NoToken:
            return NoToken.status
        if held != listener.held:  # It has changed seats in the lobby. Connecting again says where it is now.
            return Stale.status
        if not listener.wants_room:
            return views
        return (msgspec.json.encode(room_view(table, listener.held, self.presence) | {"view": digest_of(views)}),)


def _deliver(messages: dict[Listener, Latest]) -> None:
    for listener, latest in messages.items():
        if latest and latest != listener.latest:
            listener.latest = latest
            listener.wake.set()
