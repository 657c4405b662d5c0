"""Square 8, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.squares.creek.entries import SentryPost, WaterHoist
from tablewright.games.trice.squares.creek.ground import ALWAYS_WADE, JUMP, WADE

CREEK: Final = Square(8, "the Creek", "river", "#4f7d5c", WaterHoist(), SentryPost(), (WADE, JUMP, ALWAYS_WADE))
