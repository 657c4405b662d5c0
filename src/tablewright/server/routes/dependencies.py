"""What routes are handed: the server's parts, the caller's tokens and key, and a game named in the path."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header, Response
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection, cookie_parser

from tablewright.engine.discovery import UnknownGame, find_game
from tablewright.engine.game import AnyGame
from tablewright.server.errors import Missing, NeedsPassword
from tablewright.server.realtime.hub import Hub
from tablewright.server.security import keys
from tablewright.server.security.limits import Limits, client_of
from tablewright.server.security.site import Site
from tablewright.server.tables.registry import TableRegistry

_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Each visit renews the key's.


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Caller:
    """The browser or program behind a request."""

    def __init__(self, connection: HTTPConnection) -> None:
        cookies = _cookies(connection)
        sent = (cookies.get(name, "") for name in (keys.COOKIE, keys.SPARE_COOKIE))
        self._usual, self.spare = (each if keys.is_key(each) else None for each in sent)
        self.has_key = bool(self._usual or self.spare)
        self.key = self._usual or self.spare or keys.new_key()
        self.address = client_of(connection.scope)
        self.site: Site = connection.app.state.site
        self.limits: Limits = connection.app.state.limits
        self._connection = connection
        self._admitted = False

    @property
    def owner(self) -> str:
        """What the database knows this browser by."""
        return keys.hashed(self.key)

    @property
    def base_url(self) -> str:
        return self.site.url or str(self._connection.base_url).rstrip("/")

    @property
    def runs_the_server(self) -> bool:
        return bool(self.site.own_key and keys.same(self.key, self.site.own_key))

    def check_password(self, doing: str) -> None:
        password, shown = self.site.password, _cookies(self._connection).get(keys.PASS_COOKIE)
        if password and not self.runs_the_server:
            right = keys.same(shown or "", keys.derived(password, self.key))
            self.limits.passwords.take(self.address, spend=bool(shown) and not right)
            if not right:
                raise NeedsPassword(f"{doing} on this server needs its password.")

    def admit_new_table(self, invited: bool = False) -> None:
        """Whoever was `invited` to one table needs no password for its rematch."""
        if not invited:
            self.check_password("Starting a table")
        self.limits.tables.take(self.address)
        self._admitted = True

    def note_refusal(self) -> None:
        """A request that made no table does not count against the allowance."""
        if self._admitted:
            self.limits.tables.give_back(self.address)

    def with_key(self, response: Response) -> Response:
        """A browser that sent no key may only have withheld it, so a new one goes in a cookie of its own."""
        return self.with_cookie(response, keys.COOKIE if self.has_key else keys.SPARE_COOKIE, self.key)

    def with_page(self, page: Response) -> Response:
        """For a `Visitor`, whose spare key has nothing left."""
        return self.with_new_key(page, self.key) if self.has_key else self.with_key(page)

    def with_new_key(self, response: Response, key: str) -> Response:
        if self.spare:
            response.delete_cookie(keys.SPARE_COOKIE, self._cookie_path)
        return self.with_cookie(response, keys.COOKIE, key)

    def with_cookie(self, response: Response, name: str, value: str) -> Response:
        url, path = self._connection.url, self._cookie_path
        secure = url.scheme == "https" or self.site.origin == f"https://{url.netloc}"
        response.set_cookie(name, value, _COOKIE_SECONDS, path=path, httponly=True, samesite="lax", secure=secure)
        return response

    @property
    def _cookie_path(self) -> str:
        """The rest of a site that Tablewright shares is not sent its keys."""
        return (self.site.is_public_name(self._connection.url.netloc) and self.site.root) or "/"


def _cookies(connection: HTTPConnection) -> dict[str, str]:
    """Of two with one name, the first is the one for the longer path, and so this server's own."""
    return cookie_parser(";".join(reversed(connection.headers.get("cookie", "").split(";"))))


async def _tables(connection: HTTPConnection) -> TableRegistry:
    tables: TableRegistry = connection.app.state.tables
    return tables


async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def _caller(connection: HTTPConnection, response: Response) -> AsyncIterator[Caller]:
    """A page that sends no key is given one, or a seat that it took would be nobody's. A spare that returns is kept."""
    caller = Caller(connection)
    if caller.spare == caller.key or (not caller.has_key and "origin" in connection.headers):
        caller.with_key(response)
    try:
        yield caller
    except Exception:
        caller.note_refusal()
        raise


def _visitor(caller: "TheCaller", tables: "AllTables") -> Caller:
    """Whatever a browser did while it withheld its key joins the rest, as a page loads."""
    if caller.spare and caller.spare != caller.key:
        tables.adopt(caller.spare, caller.key)
    return caller


def _game(game: str) -> AnyGame:
    try:
        return find_game(game)
    except UnknownGame as error:
        raise Missing(str(error)) from None


AllTables = Annotated[TableRegistry, Depends(_tables)]
TheHub = Annotated[Hub, Depends(_hub)]
TheCaller = Annotated[Caller, Depends(_caller)]
Visitor = Annotated[Caller, Depends(_visitor)]
NamedGame = Annotated[AnyGame, Depends(_game)]
Bearer = Annotated[str | None, Header(alias="Authorization")]
Shown = Annotated[int | None, Header(alias="Tablewright-Shown", ge=0, le=2**53, include_in_schema=False)]
