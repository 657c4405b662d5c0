"""What a position is worth to each seat, as features for `tablewright train`."""

from math import log

from tablewright.games.pig.state import GOAL, Pig


def features(pig: Pig) -> list[dict[str, float]] | None:
    """Between turns only."""
    if pig.pot:
        return None
    seats = len(pig.scores)
    return [
        {
            "needs": GOAL - score,
            "log needs": log(GOAL - score),
            "turns to wait": (seat - pig.seat) % seats,
            "seats": seats,
        }
        for seat, score in enumerate(pig.scores)
    ]
