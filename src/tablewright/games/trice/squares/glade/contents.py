"""Square 5, and everything that it brings to the game."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import narrate, reaction
from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.glade.bats import AMORPHISM, BAT_SWARM, CLOUD_OF_BATS, SPURS, SWOOP
from tablewright.games.trice.squares.glade.creatures import BERSERKER, BOWER, MATTOCK
from tablewright.games.trice.squares.glade.entries import Bowered, Byre
from tablewright.games.trice.squares.glade.fay import FAY, WAND_WAVE, WAVE
from tablewright.games.trice.squares.glade.ground import FLOWERS, TRAMPLED
from tablewright.games.trice.squares.glade.items import (
    ABANDON_RING,
    GYMMAL_RING,
    HALF_WORN,
    RING_LEVEL,
    WEAR_RING,
    WHOLE_WORN,
)
from tablewright.games.trice.squares.glade.kine import (
    BLUFF_FRONT,
    LONGHORN,
    PAW,
    PLANTARE,
    SALT_STATUE,
    SYLVAN_KINE,
    TENDRILS,
)
from tablewright.games.trice.state import Trice


class Glade(Square):
    def diverts(self, trice: Trice, table: Table) -> int:
        """T5.1 and TR4."""
        why = "whether the heart of the ring turns you away, on −2, 0 or 2"
        if reaction(trice, table, "+D", "T5.1", why) not in (-2, 0, 2):
            return self.number
        why = "where you are whisked"
        square = table.roll(4, "T5.1", why) + 5 * (table.roll(2, "T5.1", why) - 1)
        narrate(trice, table, "T5.1", f"You glimpse a glade of flowers, and are whisked away to square {square}.")
        return square


GLADE: Final = Glade(
    5,
    "the Flower Glade",
    "flowers",
    "#5f8f45",
    first=Bowered(),
    marked=Byre(),
    contents=Contents(
        creatures=[BAT_SWARM, PLANTARE, SALT_STATUE, SYLVAN_KINE, BOWER, BERSERKER, FAY],
        gear=[SPURS, AMORPHISM, GYMMAL_RING, LONGHORN, BLUFF_FRONT, MATTOCK, WAND_WAVE],
        terrain=[TENDRILS, FLOWERS, TRAMPLED],
        effects=[CLOUD_OF_BATS, HALF_WORN, WHOLE_WORN],
        deeds=[SWOOP, PAW, WAVE],
        errands=[WEAR_RING, RING_LEVEL, ABANDON_RING],
    ),
)
