"""Checks on every request before any route sees it, and headers on every response."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablewright.engine.record import MAX_BYTES
from tablewright.server.errors import Forbidden, Refusal, TooLarge

MAX_BODY = 1024 * 1024

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, local_only: bool) -> None:
        """A `local_only` server answers to loopback names alone, so that no web page can rebind its name to it."""
        self._app = app
        self._local_only = local_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        limit, received = MAX_BYTES if scope["path"] == "/api/records" else MAX_BODY, 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(TooLarge.status, _too_large(limit))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._check(Headers(scope=scope), limit)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await JSONResponse({"detail": str(refusal)}, refusal.status)(scope, receive, send_with_headers)
        return await self._app(scope, receive_within_limit, send_with_headers)

    def _check(self, headers: Headers, limit: int) -> None:
        host, origin, length = headers.get("host", ""), headers.get("origin"), headers.get("content-length", "")
        if self._local_only and not _is_loopback(host):
            raise Forbidden("This server answers only on this computer, as localhost or 127.0.0.1.")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            raise Forbidden("Another site's page may not use this server.")
        if length.isdecimal() and int(length) > limit:
            raise TooLarge(_too_large(limit))


def _too_large(limit: int) -> str:
    return f"That is over the limit of {limit // 2**20} MB."


def _is_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False
