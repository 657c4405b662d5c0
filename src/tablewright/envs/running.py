"""A game whose rules wait at each question, in a greenlet, and go on from there.

A session gets past a question by copying the state and running the step again, and it keeps a log. An agent in every
seat needs neither. The same seed and answers give the same game as a session's.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from greenlet import getcurrent, greenlet

from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import Luck, restore_luck
from tablewright.engine.core.table import GameOver, Result, Table
from tablewright.engine.errors import RulesError
from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.session import MAX_SILENT_STEPS
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.pickling import PickledState

T = TypeVar("T")

_ANSWERS_PER_COPY = 32


class _Start(NamedTuple):
    """The start of a recent step. A greenlet cannot be pickled or moved to another thread, but can be begun again."""

    state: Any
    luck: list[int] | None
    is_setup: bool


class RunningGame:
    """`asks` holds the open questions, in seat order. Only the first can be answered, and none has a single choice."""

    def __init__(self, setup: Setup, start: _Start, answers: Sequence[int] = ()) -> None:
        self.setup = setup
        self.asks: list[Ask] = []
        self._begin(start, answers)

    @classmethod
    def new(cls, setup: Setup, seed: int) -> "RunningGame":
        return cls(setup, _Start(setup.game.start(len(setup.names), setup.options), Luck(seed).save(), True))

    def __reduce__(self) -> tuple[Any, ...]:
        start = self._table.start
        state = PickledState(self.setup.game, start.state)
        return RunningGame, (self.setup, start._replace(state=state), self._table.answers)

    @property
    def result(self) -> Result | None:
        return self._table.result

    def view(self, seat: int | None) -> View[Any]:
        table, asked = self._table, None
        for ask in self.asks:
            if ask.seat == seat:
                asked = ask
        return View(table.game.view(table.state, seat), seat, self.setup.names, asked, table.result)

    def answer(self, at: int) -> None:
        """Take the choice at this place in the first question. After an error, the game is as it was."""
        start, answers = self._table.start, self._table.answers
        given = len(answers)
        if self._rules.parent is not getcurrent():
            self._begin(start, answers)
        try:
            self.asks = self._rules.switch(at)
        except BaseException:
            self._begin(start, answers[:given])
            raise

    def _begin(self, start: _Start, answers: Sequence[int]) -> None:
        self._table = _WaitingTable(self.setup.game, start)
        self._rules: Any = greenlet(self._table.play)
        self.asks = self._rules.switch()
        for at in answers:
            self.asks = self._rules.switch(at)


class _WaitingTable(Table):
    """It must not refer to its greenlet, since the garbage collector cannot see a cycle through a waiting one."""

    def __init__(self, game: AnyGame, start: _Start) -> None:
        super().__init__(False)
        self.game = game
        self.start = start
        self.answers: list[int] = []  # Since `start`.
        self.state = game.copy(start.state)
        self.luck = restore_luck(start.luck)
        self.result: Result | None = None
        self._wait: Callable[[list[Ask]], int] = getcurrent().switch
        self._silent_steps = 0

    def play(self) -> list[Ask]:
        game, state = self.game, self.state
        try:
            if self.start.is_setup:
                game.setup(state, self)
            while self._silent_steps < MAX_SILENT_STEPS:
                if len(self.answers) >= _ANSWERS_PER_COPY:
                    self.start, self.answers = _Start(game.copy(state), self.luck.save(), False), []
                self._silent_steps += 1
                game.step(state, self)
        except GameOver as over:
            self.result = over.args[0]
            return []
        raise RulesError(f"{game.title} went {MAX_SILENT_STEPS} steps without asking a question or ending.")

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        return choices[self._chosen([Ask(seat, rule, choices, about, window)]) if len(choices) > 1 else 0]

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return choices[self._chosen([Ask(seat, rule, choices, about, False, True)]) if len(choices) > 1 else 0]

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        asks = [Ask(seat, rule, offered, about, False, True) for seat, offered in choices.items() if len(offered) > 1]
        picks = {ask.seat: self._chosen(asks[at:]) for at, ask in enumerate(asks)}
        return {seat: offered[picks.get(seat, 0)] for seat, offered in choices.items()}

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        return low + self.luck.below(sides)

    def select(self, things: Sequence[T], rule: str) -> T:
        return self.luck.choice(things)

    def _chosen(self, asks: list[Ask]) -> int:
        at = self._wait(asks)
        self.answers.append(at)
        self._silent_steps = 0
        return at
