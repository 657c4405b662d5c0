"""Square 2: [2], [12] and [22]."""

from typing import Final

from tablewright.games.trice.content import Square

OUTCROP: Final = Square(2, "the Outcrop", "windy-stripes", "#7b7f6a")
