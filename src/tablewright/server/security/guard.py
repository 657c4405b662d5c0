"""Checks on every request before any route sees it, and headers on every response."""

import re
from itertools import accumulate

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablewright.server.errors import Forbidden, Refusal, TooLarge
from tablewright.server.security.limits import MAX_BODY, MAX_NESTING, Limits, client_of
from tablewright.server.security.mounting import route_of
from tablewright.server.security.site import Site
from tablewright.server.tables.deadline import abandonable

POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FILES = re.compile(r"/api/records|/api/games/[^/]+/options/[^/]+")  # Routes whose own readers check the body.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class Guard:
    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        most = self._limits.record_bytes if route_of(scope) == "/api/records" else MAX_BODY
        try:
            self._check(Headers(scope=scope), most)
            self._limits.requests.take(client_of(scope))
            if scope["type"] == "websocket":
                with self._limits.socket(client_of(scope)):
                    return await self._app(scope, receive, send)
            is_json = not _FILES.fullmatch(route_of(scope))
            async with abandonable():
                return await self._app(scope, _within_limits(receive, most, is_json), send_with_headers)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await _refuse_socket(refusal, receive, send)
            response = JSONResponse({"detail": str(refusal)}, refusal.status, getattr(refusal, "headers", None))
            return await response(scope, receive, send_with_headers)

    def _check(self, headers: Headers, most: int) -> None:
        host, origin, length = headers.get("host", ""), headers.get("origin"), headers.get("content-length", "")
        if not self._site.answers_to(host):
            raise Forbidden("This server does not answer to that name. Its host can allow one with --public-url.")
        if self._site.is_secure and origin and origin.startswith("http://") and self._site.is_public_name(origin[7:]):
            raise Forbidden(f"This page is not secure, so it could not keep your seat. Open {self._site.public_url}.")
        if origin not in (None, self._site.origin) and str(origin).partition("://")[2].lower() != host.lower():
            raise Forbidden("Another site's page may not use this server.")
        if length.isdecimal() and int(length[:20]) > most:
            raise TooLarge(too_large(most))


def too_large(most: int) -> str:
    return f"That is over the limit of {most // 2**20} MB."


def _within_limits(receive: Receive, most: int, is_json: bool) -> Receive:
    received, chunks = 0, []

    async def checked() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise HTTPException(TooLarge.status, too_large(most))
        if is_json and message["type"] == "http.request":
            chunks.append(message.get("body", b""))
            if not message.get("more_body") and _too_deep(b"".join(chunks)):
                raise HTTPException(Refusal.status, f"The JSON is nested over the limit of {MAX_NESTING} levels.")
        return message

    return checked


def _too_deep(body: bytes) -> bool:
    brackets = _STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
    return any(depth > MAX_NESTING for depth in accumulate(1 if each in b"[{" else -1 for each in brackets))


async def _refuse_socket(refusal: Refusal, receive: Receive, send: Send) -> None:
    """Another site's page gets no handshake. A rate-limited client is accepted and then closed, since a browser can
    read only the close code.
    """
    if not isinstance(refusal, Forbidden):
        await receive()
        await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": 4000 + refusal.status})
