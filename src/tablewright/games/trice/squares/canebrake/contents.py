"""Square 6, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.canebrake.creatures import MAIN_GAUCHE, OUTGRAB, REPTUL, SURPENTUX, WRITHING
from tablewright.games.trice.squares.canebrake.dryad import (
    CORPSE_LIGHT,
    DRYAD,
    ENCASING_MATTER,
    GOLEM,
    IN_THE_WAY,
    PROJECTION,
    RAISE_MIASMA,
    SQUELCH,
    TENDRIL,
)
from tablewright.games.trice.squares.canebrake.entries import Rustlings, TallCane
from tablewright.games.trice.squares.canebrake.ground import CANE, POOL

CANEBRAKE: Final = Square(
    6,
    "the Canebrake",
    "reed",
    "#6f8442",
    first=TallCane(),
    marked=Rustlings(),
    contents=Contents(
        creatures=[SURPENTUX, PROJECTION, DRYAD, GOLEM, REPTUL],
        gear=[OUTGRAB, WRITHING, TENDRIL, SQUELCH, ENCASING_MATTER, MAIN_GAUCHE],
        terrain=[CANE, POOL],
        effects=[IN_THE_WAY, CORPSE_LIGHT],
        deeds=[RAISE_MIASMA],
    ),
)
