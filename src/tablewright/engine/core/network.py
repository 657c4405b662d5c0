"""A trained network, run in plain Python: one hidden layer, from the seats' features to each seat's chance."""

from collections.abc import Mapping, Sequence
from itertools import compress
from math import exp, tanh
from operator import mul
from typing import Final

OWN: Final = "own"
RIVALS: Final = ("mean", "least", "most")  # What a seat is told of each feature of the other seats.

Column = tuple[str, str]
"""One input of the network: `OWN` or one of `RIVALS`, and a feature's name."""


class Network:
    """Each unit is its weights for its inputs, and then its bias. With `one_winner`, the chances add up to 1."""

    def __init__(self, columns: Sequence[Column], hidden: list[list[float]], output: list[float], one_winner: bool):
        self.names = sorted({name for _, name in columns})
        self.reads_rivals = any(part != OWN for part, _ in columns)
        parts, place = (OWN, *RIVALS), {name: at for at, name in enumerate(self.names)}
        self.places = [parts.index(part) * len(self.names) + place[name] for part, name in columns]
        self.by_input = list(zip(*hidden, strict=True))  # Each input's weight in every unit.
        self.output = output
        self.one_winner = one_winner

    def chances(self, features: Sequence[Mapping[str, float]]) -> list[float]:
        rows = [[found.get(name, 0.0) for name in self.names] for found in features]
        chances = [self._chance(self._inputs(rows, seat)) for seat in range(len(rows))]
        total = sum(chances) if self.one_winner else 1.0
        return [chance / total for chance in chances]

    def _inputs(self, rows: list[list[float]], seat: int) -> list[float]:
        everything = list(rows[seat])
        rivals = rows[:seat] + rows[seat + 1 :] or rows  # Alone, a seat is its own rival.
        if self.reads_rivals and len(rivals) == 1:
            everything += rivals[0] * len(RIVALS)
        elif self.reads_rivals:
            by_name = list(zip(*rivals, strict=True))
            everything += [sum(values) / len(rivals) for values in by_name]
            everything += map(min, by_name)
            everything += map(max, by_name)
        return [*[everything[place] for place in self.places], 1.0]

    def _chance(self, inputs: list[float]) -> float:
        values, weights = list(filter(None, inputs)), compress(self.by_input, inputs)  # Most inputs are 0.
        units = [tanh(sum(map(mul, unit, values))) for unit in zip(*weights, strict=True)]
        return 1 / (1 + exp(-max(sum(map(mul, self.output, [*units, 1.0])), -30.0)))
