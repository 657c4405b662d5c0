"""The HTML pages."""

import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.discovery import installed_games
from tablewright.engine.errors import TablewrightError
from tablewright.engine.words import count
from tablewright.render.rulebook import rulebook_html
from tablewright.server import keys
from tablewright.server.deps import AllTables, Key, NamedGame
from tablewright.server.play_routes import Body
from tablewright.server.shelf import describe
from tablewright.server.tables import tokens_for

router = APIRouter(include_in_schema=False)

_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Each visit to the shelf renews it.


class OwnKey(Body):
    key: str


def _ago(then: float) -> str:
    seconds = time.time() - then
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"


_templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_templates.filters["ago"] = _ago


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values), status)


def _with_key(response: Response, key: str) -> Response:
    response.set_cookie(keys.COOKIE, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


@router.get("/")
def shelf(tables: AllTables, key: Key) -> Response:
    games, problems = installed_games()
    listings = tables.storage.owned_by(keys.hashed(key))
    return _with_key(page("shelf.html", games=games, problems=problems, listings=listings), key)


@router.post("/api/key")
def take_key(body: OwnKey, tables: AllTables, key: Key) -> Response:
    """The browser that `serve` opens takes the key of whoever runs it, and brings along its own tables."""
    if not keys.is_key(body.key):
        raise TablewrightError("That is not a key.")
    if key != body.key:
        tables.adopt(key, body.key)
    return _with_key(Response(status_code=204), body.key)


@router.get("/games/{game}")
def form(game: NamedGame, key: Key) -> Response:
    return _with_key(page("form.html", game=game, description=describe(game)), key)


@router.get("/games/{game}/rules")
def rules(game: NamedGame) -> Response:
    return page("rules.html", game=game, rulebook=rulebook_html(game))


@router.get("/tables/{table_id}")
def table(table_id: str, tables: AllTables, key: Key) -> Response:
    with tables.reading(table_id) as stored:
        sitting = stored.sitting
        own = stored.owner == keys.hashed(key)
    tokens = tokens_for(key, table_id, sitting) if own else []
    about = {"id": table_id, "game": sitting.game.name, "tokens": tokens}
    return _with_key(page("table.html", game=sitting.game, about=about), key)
