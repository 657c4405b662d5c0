"""Square 8: [8], [18] and [28]."""

from typing import Final

from tablewright.games.trice.content import Square

CREEK: Final = Square(8, "the Creek", "river", "#4f7d5c")
