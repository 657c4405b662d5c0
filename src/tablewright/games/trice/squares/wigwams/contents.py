"""Square 7, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.wigwams.creatures import CHURL, CURSED, QUESTOR, SLAVER
from tablewright.games.trice.squares.wigwams.entries import Grove, TrailMarker
from tablewright.games.trice.squares.wigwams.ground import BLAZES, WIGWAM
from tablewright.games.trice.squares.wigwams.items import FIRE_PRIMAL, MAN_CHIT, MISFIRE, PRIMAL_POINTS
from tablewright.games.trice.squares.wigwams.shirrif import CASTER, GUIDED, JAZERAN_VEST, SHIRRIF

WIGWAMS: Final = Square(
    7,
    "the Wigwams",
    "tipi",
    "#8c8046",
    first=Grove(),
    marked=TrailMarker(),
    contents=Contents(
        creatures=[SLAVER, QUESTOR, CHURL, SHIRRIF],
        gear=[MAN_CHIT, PRIMAL_POINTS, CASTER, JAZERAN_VEST],
        terrain=[WIGWAM, BLAZES],
        effects=[CURSED, MISFIRE, GUIDED],
        deeds=[FIRE_PRIMAL],
    ),
)
