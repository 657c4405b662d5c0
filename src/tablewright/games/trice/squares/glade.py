"""Square 5: [5], [15] and [25]."""

from typing import Final

from tablewright.games.trice.content import Square

GLADE: Final = Square(5, "the Flower Glade", "flowers", "#5f8f45")
