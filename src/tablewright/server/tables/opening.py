"""Opening a table, whether its game is new, uploaded, a rematch or a branch."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.server.tables.carrying import Departure
from tablewright.server.tables.registry import TableRegistry
from tablewright.server.tables.room import CREATOR, Room, invitation_from

FRIEND = "friend"  # In place of a player: a seat that is left free for whoever has the invitation.


class Opened(BaseModel):
    id: str
    tokens: list[str | None]
    host: str | None
    invitation: str | None


def open_table(
    tables: TableRegistry,
    session: Session,
    key: str,
    covered: bool,
    friends: Sequence[int] = (),
    copied_at: int | None = None,
    departures: Sequence[Departure] = (),
) -> Opened:
    people = session.setup.humans()
    if session.setup.pause and not people:
        raise BadOption("Real dice need someone to roll them. Give one seat to a person.")
    room = Room(people, covered, shared=bool(friends), copied_at=copied_at)
    held = {seat: room.grant(seat, key) for seat in (CREATOR, *people) if seat not in friends}
    return opened(tables.add(session, room, departures), session.seats, held)


def opened(table_id: str, seats: int, held: Mapping[int, str]) -> Opened:
    """A table as it is for whoever holds these tokens."""
    tokens, invitation = [held.get(seat) for seat in range(seats)], invitation_from(held[min(held)]) if held else None
    return Opened(id=table_id, tokens=tokens, host=held.get(CREATOR), invitation=invitation)


def setup_for(
    game: AnyGame,
    players: Sequence[str],
    options: Mapping[str, object] | None,
    names: Sequence[str | None] | None,
    pause: str,
) -> Setup:
    """For a new table, whose names must differ."""
    setup = with_bots_named(Setup(game, players, options, names, pause))
    setup.check_names([seat for seat, name in enumerate(given_names(setup)) if name])
    return setup


def with_bots_named(setup: Setup) -> Setup:
    """A bot that was given no name is shown to be a bot."""
    for seat, name in enumerate(setup.names):
        if name == setup.game.default_name(seat):
            setup.names[seat] = _unnamed(setup.game, seat, setup.players[seat])
    return setup


def given_names(setup: Setup) -> list[str]:
    """The names that somebody chose, with a blank for each of the rest."""
    seats = enumerate(zip(setup.names, setup.players, strict=True))
    return ["" if name == _unnamed(setup.game, seat, player) else name for seat, (name, player) in seats]


def _unnamed(game: AnyGame, seat: int, player: str) -> str:
    if player == HUMAN:
        return game.default_name(seat)
    return f"{game.roles[seat][:18]} (bot)" if seat < len(game.roles) else f"Bot {seat + 1}"
