"""Square 3, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.runestone.blades import BENT, HEAVIER, RUNED
from tablewright.games.trice.squares.runestone.creatures import (
    FLUSTERED,
    SKIRMISHER,
    SMOG,
    SMUDGEPOT,
    TOTEM_BLADE,
    TRASHY_ASSEMBLAGE,
    UNTOUCHABLE,
    WITCHDOCTOR,
)
from tablewright.games.trice.squares.runestone.devisors import DEVISOR, DOWSE
from tablewright.games.trice.squares.runestone.entries import Flarefield, StoneCircle
from tablewright.games.trice.squares.runestone.flares import DAZZLED, FLARE
from tablewright.games.trice.squares.runestone.items import (
    AVAUNT,
    AVAUNT_WAND,
    DOWSING_STICK,
    GOGGLES,
    REPELLED,
    WAND_TOUCH,
)
from tablewright.games.trice.squares.runestone.stone import STONE

RUNESTONE: Final = Square(
    3,
    "the Runestone",
    "rune-stone",
    "#56705f",
    first=StoneCircle(),
    marked=Flarefield(),
    contents=Contents(
        creatures=[STONE, DEVISOR, SKIRMISHER, UNTOUCHABLE, WITCHDOCTOR],
        gear=[GOGGLES, WAND_TOUCH, AVAUNT_WAND, DOWSING_STICK, TRASHY_ASSEMBLAGE, TOTEM_BLADE, SMUDGEPOT],
        terrain=[FLARE, SMOG],
        effects=[BENT, RUNED, HEAVIER, DAZZLED, REPELLED, FLUSTERED],
        deeds=[AVAUNT, DOWSE],
    ),
)
