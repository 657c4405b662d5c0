"""The bots that do not look ahead."""

from typing import Any, Final

from tablewright.engine.core.choices import Ask
from tablewright.engine.errors import BadOption, RulesError
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot

_CHOICES_PER_SLIP: Final = 4


class RandomBot(Bot):
    """Uniform over the choices."""

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        return self.luck.below(len(ask.choices))


class SensibleBot(Bot):
    """The game's own rules of thumb."""

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        if game.sensible is None:
            raise BadOption(f"{game.title} has no sensible bot. Use 'random'.")
        choice = game.sensible(state, ask, self.luck)
        for at, offered in enumerate(ask.choices):
            if offered is choice or (type(offered) is type(choice) and offered == choice):
                return at
        raise RulesError(f"The sensible bot of {game.title} chose {choice!r}, which {ask.rule} does not offer.")


class EasyBot(SensibleBot):
    """The rules of thumb, with a slip now and then."""

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        if game.sensible is None or self.luck.below(_CHOICES_PER_SLIP) == 0:
            return self.luck.below(len(ask.choices))
        return super().index(game, state, ask)
