"""A view as a vector of fixed length. The layout comes from the types of the view's fields, so it suits any game."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any

import numpy as np

from tablewright.engine.game import View
from tablewright.envs.layout import CODES, LIMIT, Codes, Layout, Vector, digest

_ABOUT = 12
_LOWEST, _HIGHEST = np.array(-LIMIT, np.float32), np.array(LIMIT, np.float32)  # NumPy is slower with plain numbers.


class Features:
    def __init__(
        self,
        kind: Any,
        seats: int,
        rules: Sequence[str],
        words: Iterable[str],
        capacities: Mapping[str, Sequence[int]],
        cards: Sequence[str] = (),
        form: str = CODES,
    ) -> None:
        """`kind` is the type of the game's view of its state. `words` are the strings that have numbers."""
        self.words = {word: number for number, word in enumerate(dict.fromkeys(words), 1)}
        self._codes = Codes(self.words)
        self._rules = {rule: at for at, rule in enumerate(rules)}
        layout = Layout(self._codes, capacities, cards, form)
        self._seat = layout.add("seat", (seats,), "One-hot: the seat that sees this.")
        self._winners = layout.add("winners", (seats,), "1 for each winner, once the game is over.")
        self._rule = layout.add("question.rule", (len(rules),), "One-hot, in rulebook order. Zeros when not asked.")
        self._about = layout.add("question.about", (_ABOUT,), "The first values of `about`; an enum counts from 1.")
        self._about_digest = layout.add("question.digest", (), "A digest of all of `about`.")
        self._write_state = layout.writer(kind, "state")
        self.table, self.size = layout.table, layout.size

    def encode(self, view: View[Any]) -> Vector:
        vector = np.zeros(self.size, np.float32)
        cells: Any = vector.data  # Much quicker than the array, for one number at a time.
        if view.seat is not None:
            cells[self._seat + view.seat] = 1
        if view.result is not None:
            for winner in view.result.winners:
                cells[self._winners + winner] = 1
        ask = view.ask
        if ask is not None:
            if ask.rule in self._rules:
                cells[self._rule + self._rules[ask.rule]] = 1
            if ask.about is not None:
                for at, number in zip(range(_ABOUT), self._numbers(ask.about), strict=False):
                    cells[self._about + at] = number
                cells[self._about_digest] = digest(ask.about)
        self._write_state(view.state, cells)
        np.maximum(vector, _LOWEST, out=vector)
        np.minimum(vector, _HIGHEST, out=vector)
        return vector

    def _numbers(self, value: Any) -> Iterable[float]:
        if isinstance(value, Enum):
            yield list(type(value)).index(value) + 1
        elif isinstance(value, str):
            yield self._codes[value]
        elif isinstance(value, (int, float)):
            yield value
        elif isinstance(value, (list, tuple)):
            for part in value:
                yield from self._numbers(part)
        elif dataclasses.is_dataclass(value):
            for field in dataclasses.fields(value):
                yield from self._numbers(getattr(value, field.name))
