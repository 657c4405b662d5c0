"""What a run adds up. Totals are whole numbers, so that no way of sharing out the games can change them."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from tablewright.lab.plan import Plan

MOST_NAMED = 10

Row = dict[str, Any]


class Unfinished(NamedTuple):
    number: int
    seed: int  # Plays the same game again in a match.
    problem: str


@dataclass
class Totals:
    """A kind of run fills in `play`, and adds fields that are numbers or counters, or says in `joined` how they add."""

    games: int = 0
    unfinished: int = 0
    first_unfinished: list[Unfinished] = field(default_factory=list)
    seconds: float = field(default=0.0, compare=False)  # From the start of the first game to the end of the last.

    @classmethod
    def empty(cls, plan: Plan) -> Self:
        return cls()

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        """Play these games, and add a row for each to `rows`, if this kind of run has any."""
        raise NotImplementedError

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    def give_up(self, plan: Plan, number: int, problem: str, rows: list[Row] | None = None) -> None:
        self.unfinished += 1
        if len(self.first_unfinished) < MOST_NAMED:
            self.first_unfinished.append(Unfinished(number, plan.seed_of(number), problem))
        if rows is not None:
            rows.append({"game": number, "seed": plan.seed_of(number), "problem": problem})

    def joined(self, later: Self) -> dict[str, Any]:
        """The fields of a sum that `+` would get wrong."""
        return {"first_unfinished": (self.first_unfinished + later.first_unfinished)[:MOST_NAMED]}

    def __add__(self, later: Self) -> Self:
        joined = self.joined(later)
        names = [each.name for each in fields(self) if each.name not in joined]
        return type(self)(**joined, **{name: getattr(self, name) + getattr(later, name) for name in names})
