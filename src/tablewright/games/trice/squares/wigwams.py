"""Square 7: [7], [17] and [27]."""

from typing import Final

from tablewright.games.trice.content import Square

WIGWAMS: Final = Square(7, "the Wigwams", "tipi", "#8c8046")
