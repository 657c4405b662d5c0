"""The scripted table, for testing one rule at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.table import GameOver, Result, Table

S = TypeVar("S")
T = TypeVar("T")


class Script(Table):
    """Feeds given dice, draws and answers. Afterwards it holds what was asked and told, and any result.

    Draws and answers are choices or their ids. A question with one choice takes no answer. Seats that choose at the
    same time answer in seat order.
    """

    def __init__(self, dice: Iterable[int] = (), answers: Iterable[object] = (), draws: Iterable[object] = ()) -> None:
        super().__init__(True)
        self._dice = deque(dice)
        self._answers = deque(map(choice_id, answers))
        self._draws = deque(map(choice_id, draws))
        self.asked: list[Ask] = []  # Questions that took an answer.
        self.windows: list[Ask] = []  # Every window, even one that answered itself.
        self.told: list[tuple[str, str]] = []  # Each line's rule and text, whispers too.
        self.result: Result | None = None
        self.returned: Any = None

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        ask = Ask(seat, rule, list(choices), about, window)
        if window:
            self.windows.append(ask)
        if len(choices) == 1:
            return choices[0]
        self.asked.append(ask)
        return _take(self._answers, choices, f"{rule} asks seat {seat}")

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        if len(choices) == 1:
            return choices[0]
        self.asked.append(Ask(seat, rule, list(choices), about, secret=True))
        return _take(self._answers, choices, f"{rule} asks seat {seat}")

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        if not self._dice:
            raise AssertionError(f"{rule} rolls a die, but the script has none left.")
        if not low <= self._dice[0] < low + sides:
            raise AssertionError(f"{rule} rolls a die from {low} to {low + sides - 1}, not {self._dice[0]}.")
        return self._dice.popleft()

    def select(self, things: Sequence[T], rule: str) -> T:
        return _take(self._draws, things, f"{rule} draws")

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        self.told.append((rule, line(*facts)))

    def finish(self) -> None:
        for name, left in (("dice", self._dice), ("answers", self._answers), ("draws", self._draws)):
            if left:
                raise AssertionError(f"The script has {name} left over: {list(left)}.")


def play(
    rule: Callable[..., object],
    state: S,
    *arguments: object,
    dice: Iterable[int] = (),
    answers: Iterable[object] = (),
    draws: Iterable[object] = (),
) -> Script:
    """Run `rule(state, table, *arguments)`, and fail on any input that is missing, illegal or left over."""
    script = Script(dice, answers, draws)
    try:
        script.returned = rule(state, script, *arguments)
    except GameOver as over:
        script.result = over.args[0]
    script.finish()
    return script


def _take(queue: deque[str], things: Sequence[T], what: str) -> T:
    by_id = {choice_id(thing): thing for thing in things}
    if not queue or queue[0] not in by_id:
        has = f"'{queue[0]}'" if queue else "nothing left"
        raise AssertionError(f"{what} for one of {list(by_id)}, but the script has {has}.")
    return by_id[queue.popleft()]
