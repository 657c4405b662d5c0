"""Getting each request to the public URL: under its path, and over its HTTPS."""

import re
from urllib.parse import quote

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tablewright.server.security import keys
from tablewright.server.security.site import Site

_ROUTES = re.compile(r"/?|/(?:api|static|games|tables|runs)/.+|/healthz|/icons\.svg|/openapi\.json")
_PAGES = re.compile(r"/|/(?:games|tables|runs)/.*")
_MARK = "secure"
_MARK_COOKIE = "tablewright_secure"


class Mounting:
    """A proxy may pass the public URL's path on or strip it, so both are served."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        root, path = self._site.root, scope["path"]
        if root and path.startswith(root) and _ROUTES.fullmatch(path[len(root) :]):
            path = path[len(root) :] or "/"
        scope = {**scope, "root_path": root, "path": root + path}
        is_page = scope.get("method") == "GET" and _PAGES.fullmatch(path)
        redirect = self._to_https(HTTPConnection(scope), path) if is_page else None
        return await (redirect or self._app)(scope, receive, send)

    def _to_https(self, request: HTTPConnection, path: str) -> Response | None:
        """A browser on plain HTTP would drop the cookie that keeps its seats.

        A proxy may be silent or wrong about how it was reached, so the redirect leaves a mark that ends any loop.
        """
        said, host = request.headers.get("x-forwarded-proto"), request.headers.get("host", "")
        if not self._site.is_secure or request.scope["scheme"] == "https":
            return None
        query = request.scope["query_string"].decode("latin-1")
        if said == "http" and _MARK_COOKIE not in request.cookies:
            response = RedirectResponse(f"{self._site.public_url}{quote(path)}{query and '?'}{query}")
            response.set_cookie(_MARK_COOKIE, "1", secure=True, httponly=True)
            return response
        has_arrived = said or _MARK in request.query_params or keys.COOKIE in request.cookies
        if has_arrived or not self._site.is_public_name(host):
            return None
        return RedirectResponse(f"{self._site.public_url}{quote(path)}?{query}{query and '&'}{_MARK}=1")


def route_of(scope: Scope) -> str:
    """The request's path as it would be with no public URL."""
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))
