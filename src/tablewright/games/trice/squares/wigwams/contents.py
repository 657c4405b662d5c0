"""Square 7, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.wigwams.entries import Grove, TrailMarker

WIGWAMS: Final = Square(7, "the Wigwams", "tipi", "#8c8046", Grove(), TrailMarker())
