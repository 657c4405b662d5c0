"""The hot path: a whole game between bots, with no text, labels, copies or log."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from mypy_extensions import i64

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver, Result, Table
from tablewright.engine.errors import RulesError
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup

T = TypeVar("T")

MAX_STEPS: Final = 1_000_000
MAX_INPUTS: Final = 100_000  # Answers, dice and draws in one step.

Listener = Callable[[str, str, Any], None]
"""Is given each event's rule, kind (the name of its line) and facts."""


class Playout(Table):
    """Plays one game. With the same seed and bots, a match plays the same one."""

    def __init__(
        self,
        game: AnyGame,
        options: Options,
        bots: Sequence[Bot],
        seed: int,
        listener: Listener | None = None,
        state: Any = None,
    ) -> None:
        """`state` is a fresh start state, if the caller has one."""
        super().__init__(listener is not None)
        self.game = game
        self.bots = list(bots)
        self.luck = Luck(seed)
        self.listener = listener
        self.state = game.start(len(self.bots), options) if state is None else state
        self.open = Ask(0, "", ())
        self.inputs: i64 = 0
        self.match: Session | None = None  # The same game, kept in step, if a bot needs more than the state.
        for bot in self.bots:
            if bot.needs_match and self.match is None:
                self.match = Session(Setup(game, [HUMAN] * len(self.bots), options.values), Luck(seed))

    def play(self, max_steps: int = MAX_STEPS) -> Result | None:
        """The result, or None if the game is still going after `max_steps`."""
        state, step = self.state, self.game.step
        if self.match is not None:
            self.match.run()
        try:
            self.game.setup(state, self)
            for _step in range(max_steps):  # mypyc would box a counter named `_`.
                self.inputs = 0
                step(state, self)
        except GameOver as over:
            result: Result = over.args[0]
            return result
        return None

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        self._count(rule)
        if window and len(choices) == 1:
            return choices[0]
        if self.match is not None:
            return self._answer_in(self.match, seat, choices)
        ask = self.open
        ask.seat, ask.rule, ask.choices, ask.about, ask.window = seat, rule, choices, about, window
        return choices[self.bots[seat].index(self.game, self.state, ask)]

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        if len(choices) == 1 and self.match is None:
            self._count(rule)
            return choices[0]
        return self.answer(seat, rule, choices, about, False)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self._count(rule)
        return low + self.luck.below(sides)

    def select(self, things: Sequence[T], rule: str) -> T:
        self._count(rule)
        return self.luck.choice(things)

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        if self.listener is not None:
            self.listener(rule, line.__name__, facts)

    def _answer_in(self, match: Session, seat: int, choices: Sequence[T]) -> T:
        chosen = self.bots[seat].decide(match)
        match.answer(chosen)
        return choices[[choice_id(choice) for choice in choices].index(chosen)]

    def _count(self, rule: str) -> None:
        self.inputs += 1
        if self.inputs > MAX_INPUTS:
            raise RulesError(f"One step is still going, at {rule}, after {MAX_INPUTS} answers, dice and draws.")
