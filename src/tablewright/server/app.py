"""The application: its routes, its static client, and how failures are worded."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tablewright.engine.errors import TablewrightError, quoted
from tablewright.server import game_routes, hint_routes, live, pages, play_routes, record_routes, screen_routes
from tablewright.server.database import open_database
from tablewright.server.errors import Refusal
from tablewright.server.guard import Guard
from tablewright.server.storage import Storage
from tablewright.server.tables import Tables

_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}


def create_app(database: str, local_only: bool = True, seed: int | None = None) -> FastAPI:
    bells = live.Bells()
    tables = Tables(Storage(open_database(database)), bells.ring, seed)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        tables.close()

    # FastAPI's documentation pages are off because they load scripts from another site.
    app = FastAPI(title="Tablewright", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.tables, app.state.bells = tables, bells
    for routes in (play_routes, record_routes, screen_routes, hint_routes, game_routes, live, pages):
        app.include_router(routes.router)
    app.mount("/static", _Client(directory=Path(__file__).with_name("static")))
    app.add_middleware(Guard, local_only=local_only)
    for failure in (TablewrightError, RequestValidationError, HTTPException, DBAPIError, Exception):
        app.add_exception_handler(failure, _explain)

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        tables.storage.ping()
        return {"status": "ok"}

    return app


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
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": message}, status, headers)
    return pages.page("error.html", status, message=message)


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
        case DBAPIError():
            logging.getLogger("tablewright").error("The database failed: %s", error.orig)
            return 503, f"The game could not be stored or read ({error.orig}). Nothing has changed."
    return 500, "Something went wrong in Tablewright itself. The game is as it was before this move."
