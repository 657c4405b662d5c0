"""Square 4, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.copse.entries import CHOICES, FOR_FAIRIES, FOR_RAIDERS, Ambush, BlackPool

COPSE: Final = Square(
    4, "the Dark Copse", "dead-wood", "#39463a", Ambush(), BlackPool(), (FOR_FAIRIES, FOR_RAIDERS, *CHOICES)
)
