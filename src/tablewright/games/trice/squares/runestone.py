"""Square 3: [3], [13] and [23]."""

from typing import Final

from tablewright.games.trice.content import Square

RUNESTONE: Final = Square(3, "the Runestone", "rune-stone", "#56705f")
