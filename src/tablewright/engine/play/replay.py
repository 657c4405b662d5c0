"""Running a step again from its recorded inputs."""

from collections.abc import Sequence
from typing import Any, TypeVar

from tablewright.engine.core.choices import Ask, place_of
from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import redeal
from tablewright.engine.core.table import Table
from tablewright.engine.errors import RulesError
from tablewright.engine.play.journal import ANSWER, AUTOMATIC, DIE, DRAW, NO_DICE, REDEAL, Input

T = TypeVar("T")


class Paused(Exception):
    """The step needs an input that is not there yet."""


class Diverged(RulesError):
    """The rules no longer ask for the inputs that were recorded."""


class ReplayTable(Table):
    """Feeds inputs from `cursor` on. When they run out, a subclass may add one; otherwise the step pauses."""

    def __init__(self, state: Any, inputs: list[Input], cursor: int) -> None:
        super().__init__(True)
        self.state = state
        self.inputs = inputs
        self.cursor = cursor
        self.fallen: list[tuple[int, int, int]] = []

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        while self.cursor < len(self.inputs) and self.inputs[self.cursor].kind == REDEAL:
            entry = self.inputs[self.cursor]
            redeal(piles_in(self.state), entry.seat, Luck(int(entry.value)))
            self.cursor += 1
        if self.cursor == len(self.inputs):
            self.need_answer(Ask(seat, rule, choices, about, window))
        entry = self._next(rule)
        if entry.seat != seat or (entry.kind != ANSWER and entry.kind != AUTOMATIC):
            raise Diverged(f"{rule} asks seat {seat}, but it did not the first time.")
        return _named(choices, entry)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        if self.cursor == len(self.inputs):
            self.need_die(sides, low, left, rule, why, by)
        entry = self._next(rule)
        face = int(entry.value) if entry.kind == DIE else low - 1
        if not low <= face < low + sides:
            raise Diverged(f"{rule} rolls a die that it did not roll the first time.")
        self.fallen.append((face, low, low + sides - 1))
        return face

    def select(self, things: Sequence[T], rule: str) -> T:
        if self.cursor == len(self.inputs):
            self.need_draw(things, rule)
        entry = self._next(rule)
        if entry.kind != DRAW:
            raise Diverged(f"{rule} draws, but it did not the first time.")
        return _named(things, entry)

    def dice_for(self, audience: Sequence[int] | None) -> list[tuple[int, int, int]]:
        """The dice that go with a line: for a public one, all that have fallen since the last."""
        if audience is not None or not self.fallen:
            return NO_DICE
        dice, self.fallen = self.fallen, []
        return dice

    def need_answer(self, ask: Ask) -> None:
        raise Paused

    def need_die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> None:
        raise Paused

    def need_draw(self, things: Sequence[object], rule: str) -> None:
        raise Paused

    def _next(self, rule: str) -> Input:
        entry = self.inputs[self.cursor]
        if entry.rule != rule:
            raise Diverged(f"The step has come to {rule}, where the first time it came to {entry.rule}.")
        self.cursor += 1
        return entry


def seats_in(audience: Sequence[int] | None) -> list[int] | None:
    """An audience as an event keeps it."""
    return None if audience is None else sorted(set(audience))


def _named(things: Sequence[T], entry: Input) -> T:
    at = place_of(things, entry.value)
    if at < 0:
        raise Diverged(f"{entry.rule} no longer offers '{entry.value}'.")
    return things[at]
