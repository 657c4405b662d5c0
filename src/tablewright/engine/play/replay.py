"""Running a step again from its recorded inputs."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from tablewright.engine.core.choices import Ask, place_of
from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.redealing import redeal
from tablewright.engine.core.table import Table
from tablewright.engine.errors import RulesError
from tablewright.engine.play.journal import ANSWER, AUTOMATIC, DIE, DRAW, NO_DICE, REDEAL, Input

T = TypeVar("T")

AT_THE_QUESTION: Final = 0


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
        self.stage = 0  # Counts the step's start, and each input and change to the cards since.

    def next_stage(self) -> None:
        self.stage += 1
        if self.cursor < len(self.inputs) and self.inputs[self.cursor].kind == REDEAL:
            self._redeal_at(self.stage)

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        if self._needs_an_answer() and not self.find_answer(Ask(seat, rule, choices, about, window)):
            raise Paused  # From here, and no deeper: when compiled, a pause pays dearly for each call that it leaves.
        return self._answered(seat, rule, choices)

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        if self._needs_an_answer() and not self.find_answer(Ask(seat, rule, choices, about, False, True)):
            raise Paused
        return self._answered(seat, rule, choices)

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        if self.cursor == len(self.inputs):
            self.need_answers([Ask(seat, rule, offered, about, False, True) for seat, offered in choices.items()])
        if self.cursor + len(choices) > len(self.inputs):
            raise Diverged(f"{rule} asks more seats at once than it did the first time.")
        chosen = {seat: self._recorded(seat, rule, offered) for seat, offered in choices.items()}
        self.revealed()
        self.next_stage()
        return chosen

    def cards_changed(self) -> None:
        self.revealed()
        self.next_stage()

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        if self.cursor == len(self.inputs):
            self.need_die(sides, low, left, rule, why, by)
        entry = self._next(rule)
        face = int(entry.value) if entry.kind == DIE else low - 1
        if not low <= face < low + sides:
            raise Diverged(f"{rule} rolls a die that it did not roll the first time.")
        self.fallen.append((face, low, low + sides - 1))
        self.next_stage()
        return face

    def select(self, things: Sequence[T], rule: str) -> T:
        if self.cursor == len(self.inputs):
            self.need_draw(things, rule)
        entry = self._next(rule)
        if entry.kind != DRAW:
            raise Diverged(f"{rule} draws, but it did not the first time.")
        thing = _named(things, entry)
        self.next_stage()
        return thing

    def dice_for(self, audience: Sequence[int] | None) -> list[tuple[int, int, int]]:
        """The dice that go with a line: for a public one, all that have fallen since the last."""
        if audience is not None or not self.fallen:
            return NO_DICE
        dice, self.fallen = self.fallen, []
        return dice

    def find_answer(self, ask: Ask) -> bool:
        """Add an answer to the inputs, if there is one to be had."""
        return False

    def need_answers(self, asks: list[Ask]) -> None:
        raise Paused

    def need_die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> None:
        raise Paused

    def need_draw(self, things: Sequence[object], rule: str) -> None:
        raise Paused

    def _needs_an_answer(self) -> bool:
        if self.cursor < len(self.inputs) and self.inputs[self.cursor].kind == REDEAL:
            self._redeal_at(AT_THE_QUESTION)
        return self.cursor == len(self.inputs)

    def _answered(self, seat: int, rule: str, choices: Sequence[T]) -> T:
        chosen = self._recorded(seat, rule, choices)
        self.next_stage()
        return chosen

    def _recorded(self, seat: int, rule: str, choices: Sequence[T]) -> T:
        entry = self._next(rule)
        if entry.seat != seat or (entry.kind != ANSWER and entry.kind != AUTOMATIC):
            raise Diverged(f"{rule} asks seat {seat}, but it did not the first time.")
        return _named(choices, entry)

    def _redeal_at(self, stage: int) -> None:
        while self.cursor < len(self.inputs):
            entry = self.inputs[self.cursor]
            if entry.kind != REDEAL or entry.question != stage:
                return
            redeal(piles_in(self.state), entry.seat, Luck(int(entry.value)))
            self.cursor += 1

    def _next(self, rule: str) -> Input:
        entry = self.inputs[self.cursor]
        if entry.rule != rule:
            raise Diverged(f"The step has come to {rule}, where the first time it came to {entry.rule}.")
        self.cursor += 1
        return entry


class UnheardTable(ReplayTable):
    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        """Only the position matters."""


def redeal_input(seat: int, seed: int, stage: int) -> Input:
    """Has the table deal afresh what a seat has not seen, either `AT_THE_QUESTION` or at a stage of the step.

    The rules read the other seats' hands to make the choices of an `ask_all`. So its redeal must come before they do:
    at the last stage before it.
    """
    return Input(REDEAL, "", str(seed), seat, stage)


def seats_in(audience: Sequence[int] | None) -> list[int] | None:
    """An audience as an event keeps it."""
    return None if audience is None else sorted(set(audience))


def _named(things: Sequence[T], entry: Input) -> T:
    at = place_of(things, entry.value)
    if at < 0:
        raise Diverged(f"{entry.rule} no longer offers '{entry.value}'.")
    return things[at]
