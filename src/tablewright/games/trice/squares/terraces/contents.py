"""Square 9, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.terraces.entries import Gleaners, Sowing

TERRACES: Final = Square(9, "the Terraces", "seedling", "#6a7a3c", Sowing(), Gleaners())
