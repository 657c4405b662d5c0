"""Square 5, and everything that it brings to the game."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import narrate, reaction
from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.glade.entries import Bowered, Byre
from tablewright.games.trice.state import Trice


class Glade(Square):
    def diverts(self, trice: Trice, table: Table) -> int:
        """T5.1 and TR4."""
        if reaction(trice, table, "+D", "T5.1", "whether the heart of the ring turns you away, on −2, 0 or 2") not in (
            -2,
            0,
            2,
        ):
            return self.number
        square = table.roll(4, "T5.1", "where you are whisked") + 5 * (
            table.roll(2, "T5.1", "where you are whisked") - 1
        )
        narrate(trice, table, "T5.1", f"You glimpse a glade of flowers, and are whisked away to square {square}.")
        return square


GLADE: Final = Glade(5, "the Flower Glade", "flowers", "#5f8f45", Bowered(), Byre())
