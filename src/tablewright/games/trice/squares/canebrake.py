"""Square 6: [6], [16] and [26]."""

from typing import Final

from tablewright.games.trice.content import Square

CANEBRAKE: Final = Square(6, "the Canebrake", "reed", "#6f8442")
