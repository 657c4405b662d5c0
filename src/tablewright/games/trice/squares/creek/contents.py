"""Square 8, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.creek.creatures import (
    CAW,
    CRUSTED_WOOLEN,
    FEATHERED_CLOAK,
    GAZE,
    GLARE,
    GRIPE,
    SMOULDER,
    STORMCROW,
    VISUVI,
)
from tablewright.games.trice.squares.creek.entries import PROPHECY, SentryPost, WaterHoist
from tablewright.games.trice.squares.creek.ghulstrakes import (
    APPETITE,
    FIRE_TOGETHER,
    GHULSTRAKE,
    JOINT_CROSSBOW,
    NEXUS,
    PROSTHETICS,
    SPAN_TOGETHER,
)
from tablewright.games.trice.squares.creek.ground import ALWAYS_WADE, DITCH, HAIL, JUMP, WADE, WATER
from tablewright.games.trice.squares.creek.sentry import ARCHERS, ARROW, SHELL_SHIELD, SOUND_HORN, SWIG, TORTOISESHELL

CREEK: Final = Square(
    8,
    "the Creek",
    "river",
    "#4f7d5c",
    first=WaterHoist(),
    marked=SentryPost(),
    contents=Contents(
        creatures=[STORMCROW, VISUVI, NEXUS, GHULSTRAKE, ARCHERS, TORTOISESHELL],
        gear=[GRIPE, FEATHERED_CLOAK, GLARE, CRUSTED_WOOLEN, JOINT_CROSSBOW, PROSTHETICS, SHELL_SHIELD, ARROW],
        terrain=[WATER, DITCH, HAIL],
        effects=[APPETITE, PROPHECY],
        deeds=[CAW, GAZE, SMOULDER, SPAN_TOGETHER, FIRE_TOGETHER, SWIG, SOUND_HORN],
    ),
    words=(WADE, JUMP, ALWAYS_WADE),
)
