"""Before a game: choosing seats and names, and starting."""

from fastapi import APIRouter
from msgspec.structs import replace

from tablewright.server.errors import Forbidden, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body
from tablewright.server.tables import lobby, seating
from tablewright.server.tables.access import check_host, players_at

router = APIRouter(prefix="/api/tables/{table_id}")


class Seat(Body):
    seat: int


class Name(Body):
    name: str


@router.post("/start", status_code=204)
def start(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """For the host. Asking again changes nothing."""
    with tables.edit_game(table_id) as table:
        check_host(table, bearer)
        if table.room.lobby:
            lobby.start(table, tables.new_luck())


@router.post("/accept", status_code=204)
def accept(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """Agree to the rematch that this table is. The last to agree starts it."""
    with tables.edit_game(table_id) as table:
        seats = players_at(table, bearer)
        if table.room.lobby:
            lobby.accept(table, seats, tables.new_luck())


@router.post("/seat", status_code=204)
def change_seat(table_id: str, body: Seat, tables: AllTables, bearer: Bearer = None) -> None:
    """In the lobby, go to a free seat. The token stays the same."""
    with tables.edit_room(table_id) as table:
        room, old, new, plan = table.room, players_at(table, bearer)[0], body.seat, lobby.lobby_of(table)
        if new == old:
            return
        if not room.is_free(new) or new in room.reserved:
            raise Stale("That seat is not free.")
        names, usual = table.summary.names, table.setup.game.default_name
        if names[old] != usual(old):
            names[new], names[old] = names[old], usual(old)
        plan.preferences[old], plan.preferences[new] = plan.preferences[new], plan.preferences[old]
        if room.wins:
            room.wins[old], room.wins[new] = room.wins[new], room.wins[old]
        room.grants = [replace(grant, seat=new) if grant.seat == old else grant for grant in room.grants]
        room.host = new if room.host == old else room.host
        room.claims = [claim for claim in room.claims if claim.grant.seat not in (old, new)]
        plan.awaited = [new if seat == old else seat for seat in plan.awaited if seat != new]


@router.post("/name", status_code=204)
def rename(table_id: str, body: Name, tables: AllTables, bearer: Bearer = None) -> None:
    """Change the name of the token's seat, in the lobby or in play."""
    with tables.edit_game(table_id) as table:
        seat = players_at(table, bearer)[0]
        if table.over:
            raise Forbidden("A finished game keeps its names.")
        before = table.name_of(seat)
        seating.rename(table, seat, body.name)
        if table.name_of(seat) != before:
            table.say(f"{before} is now called {table.name_of(seat)}.")
