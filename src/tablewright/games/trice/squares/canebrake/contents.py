"""Square 6, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.canebrake.entries import Rustlings, TallCane

CANEBRAKE: Final = Square(6, "the Canebrake", "reed", "#6f8442", TallCane(), Rustlings())
