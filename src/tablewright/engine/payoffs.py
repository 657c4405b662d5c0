"""Games that are played for a number, such as chips or points, and not only to win."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose, isfinite

from tablewright.engine.errors import RulesError


@dataclass(frozen=True)
class Payoffs:
    """The range of a seat's payoff, and the `total` of all the seats' if that never varies: 0 in a zero-sum game."""

    least: float
    most: float
    total: float | None = None

    def __post_init__(self) -> None:
        if not (isfinite(self.least) and isfinite(self.most) and self.least < self.most):
            raise RulesError(f"Payoffs run from a least to a greater most, not from {self.least} to {self.most}.")

    def share(self, payoff: float) -> float:
        """Where a payoff lies in the range, from 0 to 1."""
        return (payoff - self.least) / (self.most - self.least)

    def at(self, share: float) -> float:
        return self.least + share * (self.most - self.least)

    def fault(self, payoffs: Sequence[float] | None, seats: int) -> str:
        """What is wrong with a result's payoffs, if anything."""
        if payoffs is None:
            return "The game declares `payoffs`, but `table.end` was given none."
        if len(payoffs) != seats:
            return f"The payoffs {list(payoffs)} are not one for each of the {seats} seats."
        if not all(self.least <= payoff <= self.most for payoff in payoffs):
            return f"The payoffs {list(payoffs)} are not all from {self.least:g} to {self.most:g}, as declared."
        if self.total is not None and not isclose(sum(payoffs), self.total, abs_tol=1e-9):
            return f"The payoffs {list(payoffs)} do not add up to {self.total:g}, as declared."
        return ""
