"""Where the figures that people are shown come from, and how far they may be out."""

from math import hypot, inf, sqrt
from typing import Final

from tablewright.bots.search.judging import Judge

PLAYED_OUT: Final = "playouts"  # Bots played each imagined game to its end.
EVALUATED: Final = "evaluation"  # They played a little way, and the game's evaluation judged the position.
UNFITTED: Final = "unfitted"  # The same, but the evaluation was fitted for other seats or options.


def source_of(judge: Judge) -> str:
    return PLAYED_OUT if judge.chances is None else EVALUATED if judge.is_trusted else UNFITTED


def wary(error: float, samples: int, judge: Judge) -> float:
    """A standard error that allows for a surprise still to come, so that a few samples that agree do not look certain.

    A game that is played out is won or lost, so its surprises are larger than an evaluation's.
    """
    return hypot(error, (1.0 if judge.chances is None else 0.1) / samples) if samples else inf


class Tally:
    """The mean of some samples."""

    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    def error(self) -> float:
        """A lone sample may be out by as much as itself."""
        if self.count < 2:
            return abs(self.total)
        return sqrt(max(self.squares - self.total * self.mean(), 0.0) / (self.count * (self.count - 1)))
