"""Square 2, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.outcrop.entries import DeadCalm, Tableland

OUTCROP: Final = Square(2, "the Outcrop", "windy-stripes", "#7b7f6a", Tableland(), DeadCalm())
