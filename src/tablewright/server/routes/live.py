"""Pushing a seat's view over a WebSocket, whenever that seat's bytes change and at no other time."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from tablewright.server.errors import Busy, Refusal
from tablewright.server.realtime.hub import Listener
from tablewright.server.routes.dependencies import AllTables, TheHub
from tablewright.server.storage.database import FAILURES
from tablewright.server.tables.deadline import abandonable
from tablewright.server.tables.registry import TableRegistry

router = APIRouter()

_PROTOCOL = "tablewright"
_CLOSED = 4000  # Plus the HTTP status. A browser cannot read why a handshake was refused, but it can read this.
_QUIET_SECONDS = 0.1  # After each message, so that a flood of them costs little.


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, tables: AllTables, hub: TheHub, room: bool = False) -> None:
    """A browser cannot set headers here, so it offers the subprotocols "tablewright" and then its tokens."""
    offered = socket.scope.get("subprotocols", [])
    tokens = ",".join(each for each in offered if each != _PROTOCOL)
    bearer = f"Bearer {tokens}" if tokens else socket.headers.get("authorization")
    with suppress(WebSocketDisconnect):
        await socket.accept(_PROTOCOL if _PROTOCOL in offered else None)
        try:
            async with abandonable():
                listener = Listener(bearer, await run_in_threadpool(_held, tables, table_id, bearer), room)
        except (Refusal, *FAILURES) as error:
            await socket.close(_CLOSED + getattr(error, "status", Busy.status))
            return
        with hub.listening(table_id, listener):
            await _push(socket, listener)


async def _push(socket: WebSocket, listener: Listener) -> None:
    leaving = asyncio.create_task(_until_gone(socket))
    leaving.add_done_callback(lambda _: listener.wake.set())
    try:
        while await listener.wake.wait() and not leaving.done():
            listener.wake.clear()
            if isinstance(listener.latest, int):
                return await socket.close(_CLOSED + listener.latest)
            await socket.send_text(listener.latest[0].decode())
    finally:
        leaving.cancel()


async def _until_gone(socket: WebSocket) -> None:
    """A page cannot see the protocol's own pings, so it sends "ping" to learn that the line is alive."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text") == "ping":
                await socket.send_text("pong")
            await asyncio.sleep(_QUIET_SECONDS)


def _held(tables: TableRegistry, table_id: str, bearer: str | None) -> list[int]:
    with tables.read(table_id) as table:
        return list(table.room.held_by(bearer))
