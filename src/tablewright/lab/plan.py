"""What a run plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tablewright.bots import check_players, seat_bot
from tablewright.engine.core.luck import checked_seed, child_seed
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadOption, quoted, whole
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options, find_option
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import MAX_STEPS

MOST_GAMES = 10**9
_QUICK_GAME_SECONDS = 60
_THINKING_GAME_SECONDS = 3600


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. Game `i` depends only on this and `i`."""

    game: str
    players: Sequence[str]
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)
    max_steps: int = MAX_STEPS
    max_seconds: float | None = None  # For one game. By default a minute, or an hour if a bot searches.

    def checked(self) -> "Plan":
        """The same plan with every name spelt the proper way, or an error."""
        if not isinstance(self.game, str):
            raise BadOption(f"Workers find a game by its installed name, so it cannot be {quoted(self.game)}.")
        if not isinstance(self.players, (list, tuple)):
            raise BadOption(f"Players are a list with a bot for each seat, not {quoted(self.players)}.")
        game = find_game(self.game)
        players = check_players(game, self.players, humans=False, trusted=True)
        values = game.configure(len(players), self.options).values
        names = [find_option(game.name, game.options, name).name for name in self.options]
        steps = counted(self.max_steps, "A game's limit", "steps", 10**12)
        if self.max_seconds is not None and not (isinstance(self.max_seconds, (int, float)) and self.max_seconds > 0):
            raise BadOption(f"A game's time limit is a number of seconds above 0, not {quoted(self.max_seconds)}.")
        options = {name: values[name] for name in names}
        seed = checked_seed(self.seed)
        return replace(self, game=game.name, players=players, seed=seed, options=options, max_steps=steps)

    def rules(self) -> tuple[AnyGame, Options]:
        game = find_game(self.game)
        return game, game.configure(len(self.players), self.options)

    def seed_of(self, number: int) -> int:
        """Plays the same game again in a match."""
        return child_seed(self.seed, number)

    def bots(self, seed: int) -> list[Bot]:
        return [seat_bot(name, seat, seed) for seat, name in enumerate(self.players)]

    def patience(self) -> float:
        if self.max_seconds is not None:
            return self.max_seconds
        return _THINKING_GAME_SECONDS if any(bot.needs_match for bot in self.bots(0)) else _QUICK_GAME_SECONDS

    def branch(self, number: int) -> "Plan":
        """A plan whose luck is independent of this one's, and of its other branches'."""
        return replace(self, seed=child_seed(self.seed, MOST_GAMES + number))

    def with_options(self, options: Mapping[str, object]) -> "Plan":
        return replace(self, options={**self.options, **options}).checked()


def counted(given: object, what: str, things: str, most: int, least: int = 1) -> int:
    number = whole(given)
    if number is None or not least <= number <= most:
        raise BadOption(f"{what} has from {least} to {most:,} {things}, not {quoted(given)}.")
    return number
