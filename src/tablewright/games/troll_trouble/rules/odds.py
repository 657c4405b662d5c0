"""Exact chances. Prompts and the bot both read these."""

from itertools import product
from typing import Final

from tablewright.games.troll_trouble.components.board import Route, gates_on
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.state import Attempt, Mine

_TOTALS: Final[list[int]] = [sum(dice) for dice in product(range(1, 7), repeat=3)]
_AT_MOST: Final[list[float]] = [len([total for total in _TOTALS if total <= most]) / 216 for most in range(19)]


def at_most(needs: int) -> float:
    """The chance that three dice show this or less."""
    return _AT_MOST[max(0, min(needs, 18))]


def success(attempt: Attempt, rolls: int = 1) -> float:
    """The chance of at least one success."""
    chance = at_most(attempt.needs())
    return chance if rolls == 1 else chance * (2 - chance)


def gates_to_roll(mine: Mine, seat: int, hand: list[Card], route: Route) -> list[tuple[str, str]]:
    """The gates on a route for which this hand has no card."""
    return [gate for gate in gates_on(route) if mine.gate_card(seat, gate[0], gate[1]) not in hand]
