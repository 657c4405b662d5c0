"""Opening a table, whether its game is new, uploaded, a rematch or a branch."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.seating import HUMAN, Seating
from tablewright.engine.sitting import Sitting
from tablewright.server.tables import Tables


class Opened(BaseModel):
    id: str
    tokens: list[str | None]


def open_table(tables: Tables, sitting: Sitting, key: str, covered: bool) -> Opened:
    if sitting.seating.pause and not sitting.seating.humans():
        raise BadOption("Real dice need someone to roll them. Give one seat to a person.")
    table_id, tokens = tables.add(sitting, key, covered)
    return Opened(id=table_id, tokens=tokens)


def seating_for(
    game: AnyGame,
    players: Sequence[str],
    options: Mapping[str, object] | None,
    names: Sequence[str | None] | None,
    pause: str,
) -> Seating:
    """A bot that was given no name is shown to be a bot."""
    seating = Seating(game, players, options, names, pause)
    for seat, name in enumerate(seating.names):
        if name == game.default_name(seat):
            seating.names[seat] = _unnamed(game, seat, players[seat])
    return seating


def given_names(seating: Seating) -> list[str]:
    """The names that somebody chose, with a blank for each of the rest."""
    seats = enumerate(zip(seating.names, seating.players, strict=True))
    return ["" if name == _unnamed(seating.game, seat, player) else name for seat, (name, player) in seats]


def _unnamed(game: AnyGame, seat: int, player: str) -> str:
    if player == HUMAN:
        return game.default_name(seat)
    return f"{game.roles[seat][:18]} (bot)" if seat < len(game.roles) else f"Bot {seat + 1}"
