"""Which dice a game needs, from what its rules roll in a few games of random choices."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver, Table
from tablewright.engine.play.setup import Setup

T = TypeVar("T")

_GAMES, _INPUTS = 20, 2000


def dice_of(setup: Setup) -> list[str]:
    """Such as "2 dice (d6)"."""
    most = Counter[int]()
    for seed in range(_GAMES):
        state, table = setup.game.start(len(setup.names), setup.options), _Roller(seed, most)
        with suppress(GameOver):
            setup.game.setup(state, table)
            for _ in range(_INPUTS):
                setup.game.step(state, table)
    return [_named(sides, count) for sides, count in sorted(most.items())]


def _named(sides: int, count: int) -> str:
    if sides == 2:
        return "a coin" if count == 1 else f"{count} coins"
    if sides == 100:
        return "percentile dice"
    return f"a die (d{sides})" if count == 1 else f"{count} dice (d{sides})"


class _Roller(Table):
    """Notes the most dice of each size that are rolled together, and cuts a long game short."""

    def __init__(self, seed: int, most: Counter[int]) -> None:
        super().__init__(False)
        self.luck, self.most, self.inputs = Luck(seed), most, 0

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        return self.select(choices, rule)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self.most[sides] = max(self.most[sides], left)
        return self.select(range(low, low + sides), rule)

    def select(self, things: Sequence[T], rule: str) -> T:
        self.inputs += 1
        if self.inputs > _INPUTS:
            self.end((), "")
        return self.luck.choice(things)
