"""What routes are handed: the server's parts, the caller's tokens and key, and a game named in the path."""

from typing import Annotated

from fastapi import Depends, Header, Response
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection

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
        cookie = connection.cookies.get(keys.COOKIE, "")
        self.key = cookie if keys.is_key(cookie) else keys.new_key()
        self.address = client_of(connection.scope)
        self.site: Site = connection.app.state.site
        self.limits: Limits = connection.app.state.limits
        self._connection = connection

    @property
    def owner(self) -> str:
        """What the database knows this browser by."""
        return keys.hashed(self.key)

    @property
    def base_url(self) -> str:
        return self.site.url or str(self._connection.base_url).rstrip("/")

    def admit_new_table(self) -> None:
        password, shown = self.site.password, self._connection.cookies.get(keys.PASS_COOKIE)
        if password and not (self.site.own_key and keys.same(self.key, self.site.own_key)):
            right = keys.same(shown or "", keys.derived(password, self.key))
            self.limits.passwords.take(self.address, spend=bool(shown) and not right)
            if not right:
                raise NeedsPassword("Starting a table on this server needs its password.")
        self.limits.tables.take(self.address)

    def with_key(self, response: Response) -> Response:
        return self.with_cookie(response, keys.COOKIE, self.key)

    def with_cookie(self, response: Response, name: str, value: str) -> Response:
        url, public = self._connection.url, self.site.public_url or ""
        secure = url.scheme == "https" or public == f"https://{url.netloc}"
        response.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
        return response


async def _tables(connection: HTTPConnection) -> TableRegistry:
    tables: TableRegistry = connection.app.state.tables
    return tables


async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


def _game(game: str) -> AnyGame:
    try:
        return find_game(game)
    except UnknownGame as error:
        raise Missing(str(error)) from None


AllTables = Annotated[TableRegistry, Depends(_tables)]
TheHub = Annotated[Hub, Depends(_hub)]
TheCaller = Annotated[Caller, Depends(_caller)]
NamedGame = Annotated[AnyGame, Depends(_game)]
Bearer = Annotated[str | None, Header(alias="Authorization")]
