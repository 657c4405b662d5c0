"""What a caller's tokens entitle it to at a table."""

from tablewright.engine.play.shared_screen import needs_covers
from tablewright.server.errors import Forbidden, NoToken
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR


def seats_of(table: HostedTable, bearer: str | None) -> list[int]:
    return [seat for seat in table.room.held_by(bearer) if seat != CREATOR]


def players_at(table: HostedTable, bearer: str | None) -> list[int]:
    """The caller's seats, of which there must be one."""
    seats = seats_of(table, bearer)
    if not seats:
        raise NoToken("This needs a seat's token. Send 'Authorization: Bearer TOKEN'.")
    return seats


def acting_seat(table: HostedTable, bearer: str | None) -> int:
    """The first of the caller's seats, which must still be theirs to play."""
    seat = players_at(table, bearer)[0]
    if seat in table.room.resigned and not table.over:
        raise Forbidden("That seat has resigned, so a bot plays it to the end.")
    return seat


def member_at(table: HostedTable, bearer: str | None) -> dict[int, str]:
    """The caller's tokens by seat, the creator's among them. There must be one."""
    held = table.room.held_by(bearer)
    if not held:
        raise NoToken("This needs a token of the table. Send 'Authorization: Bearer TOKEN'.")
    return held


def check_host(table: HostedTable, bearer: str | None) -> None:
    if table.room.host not in member_at(table, bearer):
        raise Forbidden("Only the table's host can do that.")


def may_roll_for(table: HostedTable, seats: list[int], roller: int | None) -> bool:
    """At a shared table, a person's real dice are their own. Anyone rolls for a bot or an empty seat."""
    room = table.room
    is_played = (
        roller in room.people and roller not in room.stand_ins and roller is not None and not room.is_free(roller)
    )
    return bool(seats) and (roller in seats or not room.shared or not is_played)


def is_covered(table: HostedTable, seats: list[int]) -> bool:
    return table.room.covered and needs_covers(table.session, seats)


def may_see_all(table: HostedTable, seats: list[int]) -> bool:
    if table.over:
        return True
    if table.room.shared or set(seats) != set(table.room.people) or table.log is None:
        return False
    return len(seats) == len(table.summary.names) or not table.session.has_secrets()
