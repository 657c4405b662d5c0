"""Pushing a seat's view over a WebSocket, whenever that seat's bytes change and at no other time."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from tablewright.engine.errors import TablewrightError
from tablewright.engine.views import json_view
from tablewright.server.deps import AllTables
from tablewright.server.tables import Tables, seats_of

router = APIRouter()

_PROTOCOL = "tablewright"
_POLICY_VIOLATION = 1008


class Bells:
    """Wakes the sockets of a table, from any thread."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._bells: dict[str, set[asyncio.Event]] = defaultdict(set)

    def ring(self, table_id: str) -> None:
        if self._loop is not None and table_id in self._bells:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._ring, table_id)

    @contextmanager
    def listening(self, table_id: str) -> Iterator[asyncio.Event]:
        self._loop, bell = asyncio.get_running_loop(), asyncio.Event()
        self._bells[table_id].add(bell)
        try:
            yield bell
        finally:
            self._bells[table_id].discard(bell)
            if not self._bells[table_id]:
                del self._bells[table_id]

    def _ring(self, table_id: str) -> None:
        for bell in self._bells.get(table_id, ()):
            bell.set()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, tables: AllTables) -> None:
    """A browser cannot set headers here, so it offers the subprotocols "tablewright" and then its tokens."""
    offered = socket.scope.get("subprotocols", [])
    tokens = ",".join(each for each in offered if each != _PROTOCOL)
    bearer = f"Bearer {tokens}" if tokens else socket.headers.get("authorization")
    with socket.app.state.bells.listening(table_id) as bell:
        try:
            views = await run_in_threadpool(_views, tables, table_id, bearer)
        except TablewrightError:
            return await socket.close(_POLICY_VIOLATION)
        await socket.accept(_PROTOCOL if _PROTOCOL in offered else None)
        leaving = asyncio.create_task(_until_gone(socket))
        leaving.add_done_callback(lambda _: bell.set())
        sent = None
        try:
            while not leaving.done():
                if views != sent:
                    await socket.send_text(views[0])
                    sent = views
                await bell.wait()
                bell.clear()
                if not leaving.done():
                    views = await run_in_threadpool(_views, tables, table_id, bearer)
        except (TablewrightError, WebSocketDisconnect):
            pass
        finally:
            leaving.cancel()


async def _until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


def _views(tables: Tables, table_id: str, bearer: str | None) -> list[str]:
    with tables.reading(table_id) as table:
        seats: list[int | None] = [*seats_of(table, bearer)]
        views = [msgspec.json.encode(json_view(table.sitting, seat)).decode() for seat in seats or [None]]
        return views + ["stuck"] * (table_id in tables.stuck)
