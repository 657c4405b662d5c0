"""The bots that do not look ahead."""

from contextlib import suppress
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
    """The rules of thumb, with a beginner's mistakes: it overlooks an offer, or takes the next best choice."""

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        if game.sensible is None:
            return self.luck.below(len(ask.choices))
        usual = super().index(game, state, ask)
        if self.luck.below(_CHOICES_PER_SLIP) != 0:
            return usual
        slip = 0 if ask.passable() and usual != 0 else self._next_best(game, state, ask, usual)
        return slip if game.plausible is None or game.plausible(state, ask, ask.choices[slip]) else usual

    def _next_best(self, game: AnyGame, state: Any, ask: Ask, usual: int) -> int:
        """What the rules of thumb take when their own choice is not there. If they cannot say, one like it."""
        if len(ask.choices) == 2:
            return 1 - usual
        others = [at for at in range(len(ask.choices)) if at != usual]
        without = Ask(ask.seat, ask.rule, [ask.choices[at] for at in others], ask.about, ask.window)
        with suppress(Exception):  # They were not written for a question that the rules never ask.
            return others[super().index(game, state, without)]
        kinds = [_kind(choice) for choice in ask.ids()]
        return self.luck.choice([at for at in others if kinds[at] == kinds[usual]] or [usual])


def _kind(choice: str) -> str:
    """The first part of an id. All numbers are of one kind."""
    return choice.partition(":")[0].strip("-0123456789")
