"""The HTML pages."""

import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.core.text import count
from tablewright.engine.discovery import find_game, installed_games
from tablewright.render.rulebook import rulebook_html
from tablewright.server.errors import Forbidden, NeedsPassword
from tablewright.server.routes.catalogue import describe, quick_start
from tablewright.server.routes.dependencies import AllTables, Body, NamedGame, TheCaller, Visitor
from tablewright.server.security import keys
from tablewright.server.security.site import Site
from tablewright.server.storage.listings import TableListing
from tablewright.server.tables.identities import identity_of
from tablewright.server.tables.opening import opened
from tablewright.server.tables.seating import what_leaving_does
from tablewright.server.tables.shelf import shelf_of

router = APIRouter(include_in_schema=False)
password_router = APIRouter()


class OwnKey(Body):
    key: str


class Password(Body):
    password: str


def _ago(then: float) -> str:
    seconds = time.time() - then
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"


def _leaving(listing: TableListing, member: str) -> str:
    room = listing.room
    held = [grant.seat for grant in room.grants if grant.member == member]
    return what_leaving_does(room, held, listing.summary.outcome is not None or room.ended)


_templates = Environment(
    loader=PackageLoader("tablewright.server"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["ago"] = _ago
_templates.filters["leaving"] = _leaving
_templates.filters["quick_start"] = quick_start


def page(template: str, site: Site, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values, root=site.root, has_lab=site.has_lab), status)


@router.get("/")
def shelf(tables: AllTables, caller: Visitor) -> Response:
    games, problems = installed_games()
    listings = shelf_of(tables, caller.owner)
    return caller.with_page(
        page(
            "shelf.html",
            caller.site,
            games=games,
            problems=problems,
            listings=listings,
            member=caller.owner,
            cookie=caller.has_key,
            known=bool(listings) or identity_of(tables.store, caller.key).has_any,
        )
    )


@router.post("/api/key")
def take_key(body: OwnKey, tables: AllTables, caller: TheCaller) -> Response:
    """The browser that `serve` opens takes the key of whoever runs it, and brings along its own tables.

    No other key is taken unasked, or a link from a stranger could hand that stranger this browser's seats.
    """
    if not caller.site.own_key or not keys.same(body.key, caller.site.own_key):
        raise Forbidden("That is not the key of whoever runs this server.")
    if caller.key != body.key:
        tables.adopt(caller.key, body.key)
    return caller.with_new_key(Response(status_code=204), body.key)


@password_router.post("/api/password", status_code=204)
def give_password(body: Password, caller: TheCaller) -> Response:
    """Sets the cookies with which a server that has a password lets the caller start tables."""
    password = caller.site.password or ""
    caller.limits.passwords.take(caller.address)
    if password and not keys.same(body.password.strip(), password):
        raise NeedsPassword("That is not this server's password.")
    response = caller.with_key(Response(status_code=204))
    return caller.with_cookie(response, keys.PASS_COOKIE, keys.derived(password, caller.key))


@router.get("/games/{game}")
def form(game: NamedGame, caller: Visitor) -> Response:
    reachable = caller.site.url is not None
    return caller.with_page(page("form.html", caller.site, game=game, description=describe(game), reachable=reachable))


@router.get("/games/{game}/rules")
def rules(game: NamedGame, caller: TheCaller) -> Response:
    return page("rules.html", caller.site, game=game, rulebook=rulebook_html(game))


@router.get("/tables/{table_id}")
def table(table_id: str, tables: AllTables, caller: Visitor) -> Response:
    with tables.read(table_id) as stored:
        held, shared = stored.room.tokens_for(caller.key), stored.room.shared
        setup = stored.setup if stored.log or stored.room.lobby else None
        how_to_play = setup.game.introduction(len(setup.names), setup.options) if setup else ()
        template = "lobby.html" if stored.room.lobby else "table.html"
        mine = opened(table_id, len(stored.summary.names), held)
    about = {"id": table_id, "game": stored.game, "tokens": mine.tokens, "host": mine.host, "shared": shared}
    about["name"] = "" if held else identity_of(tables.store, caller.key).name
    about["cookie"] = caller.has_key
    game, copied_at = find_game(stored.game), stored.room.copied_at
    return caller.with_page(
        page(template, caller.site, game=game, about=about, how_to_play=how_to_play, copied_at=copied_at)
    )
