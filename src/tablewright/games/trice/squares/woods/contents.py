"""Square 1, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.woods.entries import Crosstrails, TrampledTrail
from tablewright.games.trice.squares.woods.items import LIFTS

WOODS: Final = Square(1, "the Crosstrails", "forest", "#3f6b3c", Crosstrails(), TrampledTrail(), LIFTS)
