"""The scores, the pot and whose turn it is. Nothing is hidden."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

GOAL: Final = 100


class Move(StrEnum):
    ROLL = "roll"
    HOLD = "hold"


MOVES: Final[tuple[Move, ...]] = (Move.ROLL, Move.HOLD)


@dataclass
class Pig:
    scores: list[int]
    seat: int = 0
    pot: int = 0
    turn: int = 1


def check(pig: Pig) -> None:
    assert all(0 <= score < GOAL for score in pig.scores), "a winning score ends the game"
    assert 0 <= pig.pot < GOAL + 6, "the pot stops growing once it would win"
    assert 0 <= pig.seat < len(pig.scores)
