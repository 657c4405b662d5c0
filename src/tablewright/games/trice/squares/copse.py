"""Square 4: [4], [14] and [24]."""

from typing import Final

from tablewright.games.trice.content import Square

COPSE: Final = Square(4, "the Dark Copse", "dead-wood", "#39463a")
