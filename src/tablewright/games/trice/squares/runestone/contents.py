"""Square 3, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.runestone.entries import Flarefield, StoneCircle

RUNESTONE: Final = Square(3, "the Runestone", "rune-stone", "#56705f", StoneCircle(), Flarefield())
