"""The application: its routes, its static client, and how failures are worded."""

import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from platformdirs import user_data_path
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tablewright.engine.errors import TablewrightError, quoted
from tablewright.server.errors import Refusal
from tablewright.server.lab.runs import Runs
from tablewright.server.notices.notifier import Notifier
from tablewright.server.realtime.hub import Hub
from tablewright.server.routes import (
    company,
    form,
    games,
    hints,
    lab,
    live,
    notices,
    orders,
    pages,
    pictures,
    play,
    records,
    room,
    roster,
    screen,
)
from tablewright.server.routes.seats import conceding, identity, links, lobby, recovery, rematch
from tablewright.server.security.guard import Guard
from tablewright.server.security.limits import Limits
from tablewright.server.security.mounting import Mounting, route_of
from tablewright.server.security.site import Site
from tablewright.server.storage.database import FAILURES, cause, is_postgres, open_database
from tablewright.server.storage.health import Health
from tablewright.server.storage.table_store import TableStore
from tablewright.server.tables.cache import TableCache
from tablewright.server.tables.registry import TableRegistry

_ROUTES = (play, orders, company, room, records, roster, notices, screen, hints, games, pictures, form, live, pages)
_SEATING = (lobby, links, recovery, conceding, rematch, identity)
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def create_app(database: str, site: Site | None = None, seed: int | None = None) -> FastAPI:
    site, server, engine = site or Site(), secrets.token_hex(8), open_database(database)
    hub, limits = Hub(server), Limits(hosting=site.url is not None)
    tables = TableRegistry(
        TableCache(TableStore(engine, server), hub.broadcast, _reports_folder(engine)), seed, hub.presence
    )
    notifier, health = Notifier(tables, hub.presence, site), Health(engine)
    runs = Runs(database, site.root)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hub.running(tables, engine):
            tables.autoplay.start()
            notifier.start()
            yield
        runs.close()
        notifier.close()
        tables.close()

    # FastAPI's documentation pages are off because they load scripts from another site.
    app = FastAPI(title="Tablewright", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.tables, app.state.hub, app.state.site, app.state.limits = tables, hub, site, limits
    app.state.notifier, app.state.runs = notifier, runs
    for router in (*(routes.router for routes in (*_ROUTES, *_SEATING)), pages.password_router, lab.router):
        app.include_router(router)
    app.mount("/static", GZipMiddleware(_Client(directory=Path(__file__).with_name("static")), compresslevel=5))
    app.add_middleware(Guard, site=site, limits=limits)
    if site.public_url:
        app.add_middleware(Mounting, site=site)
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(site.proxies))
    for failure in (TablewrightError, RequestValidationError, HTTPException, ClientDisconnect, *FAILURES, Exception):
        app.add_exception_handler(failure, _explain)

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        health.check()
        return {"status": "ok"}

    return app


def _reports_folder(engine: sa.Engine) -> Path:
    if is_postgres(engine):
        return user_data_path("tablewright", appauthor=False) / "crashes"
    return Path(str(engine.url.database)).resolve().with_name("crashes")


class _Client(StaticFiles):
    """Names each file's type itself: some Windows systems call .js plain text, which browsers will not run."""

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Content-Type"] = _TYPES.get(Path(full_path).suffix, "application/octet-stream")
        response.headers["Cache-Control"] = "no-cache"
        return response


async def _explain(request: Request, error: Exception) -> Response:
    status, message = _status_and_message(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else getattr(error, "headers", None)
    if route_of(request.scope).startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": message}, status, headers)
    return pages.page("error.html", request.app.state.site, status, message=message)


def _status_and_message(error: Exception) -> tuple[int, str]:
    match error:
        case Refusal():
            return error.status, str(error)
        case TablewrightError():
            return 422, str(error)
        case RequestValidationError():
            first = error.errors()[0]
            if first["type"] == "json_invalid" or first["loc"] == ("body",):
                return 422, "The body must be a JSON object, sent as application/json."
            return 422, f"{quoted('.'.join(map(str, first['loc'][1:])))}: {first['msg']}."
        case HTTPException(status_code=400):
            return 422, "The body cannot be read as JSON."
        case HTTPException():
            return error.status_code, "There is nothing here." if error.status_code == 404 else error.detail
        case ClientDisconnect():
            return 422, "The body was cut short."
        case sa.exc.DBAPIError() | sa.exc.TimeoutError():
            logging.getLogger("tablewright").error("The database failed: %s.", cause(error))
            full = "full" in cause(error) or "No space left" in cause(error)
            trouble = "The server's disk is full" if full else "The server cannot use its database"
            if "readonly" in cause(error) or "read-only" in cause(error):
                trouble = "The server's database is read-only"
            return 503, f"{trouble}. No move has been half made: try again when that is mended."
    return 500, "Something went wrong in Tablewright itself. The game is as it was before this move."
