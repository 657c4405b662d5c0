"""Square 9: [9], [19] and [29]."""

from typing import Final

from tablewright.games.trice.content import Square

TERRACES: Final = Square(9, "the Terraces", "seedling", "#6a7a3c")
