"""Pig's rules of thumb."""

from typing import Final

from tablewright.engine import Ask, Luck
from tablewright.games.pig.state import Move, Pig

_END_RACE: Final = 71


def sensible(pig: Pig, ask: Ask, luck: Luck) -> Move:
    """Hold at 21, a little sooner when ahead and later when behind; once anyone is near the goal, go for it."""
    if max(pig.scores) >= _END_RACE:
        return Move.ROLL
    rival = max([score for seat, score in enumerate(pig.scores) if seat != ask.seat])
    return Move.HOLD if 8 * pig.pot >= 8 * 21 + rival - pig.scores[ask.seat] else Move.ROLL


def plausible(pig: Pig, ask: Ask, move: Move) -> bool:
    """A beginner is too timid or too greedy, but banks something and does not risk a fortune."""
    return not ((move is Move.HOLD and pig.pot < 8) or (move is Move.ROLL and pig.pot >= 35))
