"""What routes are handed: the tables, the caller's tokens and key, and a game named in the path."""

from typing import Annotated

from fastapi import Cookie, Depends, Header
from starlette.requests import HTTPConnection

from tablewright.engine.discovery import UnknownGame, find_game
from tablewright.engine.game import AnyGame
from tablewright.server import keys
from tablewright.server.errors import Missing, NoToken
from tablewright.server.storage import Stored
from tablewright.server.tables import Tables, seats_of


async def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def _key(cookie: Annotated[str, Cookie(alias=keys.COOKIE, include_in_schema=False)] = "") -> str:
    return cookie if keys.is_key(cookie) else keys.new_key()


def _game(game: str) -> AnyGame:
    try:
        return find_game(game)
    except UnknownGame as error:
        raise Missing(str(error)) from None


AllTables = Annotated[Tables, Depends(_tables)]
Key = Annotated[str, Depends(_key)]
NamedGame = Annotated[AnyGame, Depends(_game)]
Bearer = Annotated[str | None, Header(alias="Authorization")]


def players_at(table: Stored, bearer: str | None) -> list[int]:
    """The caller's seats, of which there must be one."""
    seats = seats_of(table, bearer)
    if not seats:
        raise NoToken("This needs a seat's token. Send 'Authorization: Bearer TOKEN'.")
    return seats
