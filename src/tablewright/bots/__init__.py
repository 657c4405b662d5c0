"""Players by name."""

from collections.abc import Sequence

from tablewright.bots.simple import RandomBot, SensibleBot
from tablewright.engine.bot import Bot
from tablewright.engine.errors import BadOption, quoted, suggestion
from tablewright.engine.game import AnyGame
from tablewright.engine.luck import child_seed, luck_from
from tablewright.engine.seating import HUMAN

_BOTS: dict[str, type[Bot]] = {"sensible": SensibleBot, "random": RandomBot}


def bot(name: str, seed: int | None = None, **settings: object) -> Bot:
    """A bot whose `choose(match)` gives a choice id. With a seed, it always chooses the same way."""
    kind = _BOTS[_known(name, list(_BOTS), "bot")]
    if settings:
        raise BadOption(f"The bot {quoted(name)} has no setting {quoted(next(iter(settings)))}.")
    return kind(luck_from(seed, stream=1))


def bot_names(game: AnyGame) -> list[str]:
    """The bots that can play a game, best first."""
    return [name for name in _BOTS if name != "sensible" or game.sensible]


def check_players(game: AnyGame, players: Sequence[str], humans: bool = True) -> list[str]:
    """The players' proper names."""
    game.check_seats(len(players))
    known = [HUMAN] * humans + bot_names(game)
    return [_known(player, known, "player" if humans else "bot") for player in players]


def seat_bot(name: str, seat: int, seed: int | None) -> Bot:
    """The bot for one seat of the game with this seed."""
    return bot(name, None if seed is None else child_seed(seed, seat))


def _known(name: str, known: list[str], what: str) -> str:
    clean = str(name).strip().lower()
    if clean not in known:
        raise BadOption(f"Unknown {what} {quoted(name)}. {suggestion(clean, known)}")
    return clean
