"""Square 2, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.outcrop.creatures import (
    BLOODSCOUT,
    CRONE,
    DRYING_POISON,
    FOO_DOG,
    FORTUNE,
    LODESTONE,
    MAGNETISED,
    MANE,
    MAUL,
    POISONED_RAPIER,
)
from tablewright.games.trice.squares.outcrop.entries import DeadCalm, Tableland
from tablewright.games.trice.squares.outcrop.zumbes import NECROSIS, SHADOW, ZUMBE

OUTCROP: Final = Square(
    2,
    "the Outcrop",
    "windy-stripes",
    "#7b7f6a",
    first=Tableland(),
    marked=DeadCalm(),
    contents=Contents(
        creatures=[ZUMBE, BLOODSCOUT, FOO_DOG, CRONE],
        gear=[NECROSIS, LODESTONE, MAUL, MANE, POISONED_RAPIER],
        terrain=[SHADOW],
        effects=[MAGNETISED, FORTUNE, DRYING_POISON],
    ),
)
