"""Square 9, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.terraces.creatures import BACK_KICK, FAUN, KICK, PRANCE, ROCLAW, SHORTHORN, VOLDJIN
from tablewright.games.trice.squares.terraces.entries import Gleaners, Sowing
from tablewright.games.trice.squares.terraces.ground import GROWTH, TERRACE
from tablewright.games.trice.squares.terraces.items import FLECHETTE, WICKETTE
from tablewright.games.trice.squares.terraces.laggards import JUGGLING, LAGGARD, POISE, TOSS

TERRACES: Final = Square(
    9,
    "the Terraces",
    "seedling",
    "#6a7a3c",
    first=Sowing(),
    marked=Gleaners(),
    contents=Contents(
        creatures=[LAGGARD, ROCLAW, FAUN, VOLDJIN],
        gear=[FLECHETTE, WICKETTE, SHORTHORN, KICK],
        terrain=[TERRACE, GROWTH],
        effects=[JUGGLING],
        deeds=[POISE, TOSS, BACK_KICK, PRANCE],
    ),
)
