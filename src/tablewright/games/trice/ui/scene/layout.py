"""Where the map's hexes are drawn, on the screen and in a terminal."""

import math
from collections.abc import Collection, Iterable
from typing import Final

from tablewright.engine import art, hexes
from tablewright.games.trice.rules import grid

RADIUS: Final = 36.0
ACROSS: Final = 1.5 * RADIUS  # From one column to the next.
DOWN: Final = math.sqrt(3) * RADIUS  # From one row to the next.

# The margins are a whole column and a whole half-row, so that every hex falls on its own character cell.
WIDTH: Final = ACROSS * (grid.COLUMNS + 2)
HEIGHT: Final = DOWN / 2 * (2 * grid.ROWS + 4)
TERMINAL: Final = (4 * (grid.COLUMNS + 2), 2 * grid.ROWS + 4)
WHOLE: Final = (0.0, 0.0, WIDTH, HEIGHT)

_LEFT: Final = 1.5 * ACROSS + 1
_TOP: Final = 1.1 * DOWN
_CLOSEST: Final = 7.5 * DOWN
_ROOM: Final = 4.5 * DOWN

CENTRES: Final = [(_LEFT + x, _TOP + y) for x, y in (hexes.centre(each, RADIUS) for each in grid.HEXES)]
NAMES: Final = [grid.name(place) for place in range(grid.PLACES)]


def level(depth: int) -> float:
    """How far down the board this many half-rows are."""
    return _TOP + depth * DOWN / 2


def beside(place: int, direction: int, far: float = 1.0) -> art.Point:
    """The point so many hexes out from a hex's centre, whether or not the map goes there."""
    return art.polar(*CENTRES[place], far * DOWN, 60 * direction)


def corners(x: float = 0, y: float = 0, radius: float = RADIUS) -> list[art.Point]:
    """Clockwise, so that hexside `n` runs from corner `n` to the next."""
    return [art.polar(x, y, radius, 60 * corner - 30) for corner in range(6)]


def hexside(direction: int, x: float = 0, y: float = 0, radius: float = RADIUS) -> str:
    """As path data."""
    (x1, y1), (x2, y2) = (art.polar(x, y, radius, 60 * direction + turn) for turn in (-30, 30))
    return f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"


_OUTLINES: Final = ["M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners(*centre)) + "Z" for centre in CENTRES]
_SIDES: Final = [[hexside(way, *centre) for way in range(6)] for centre in CENTRES]


def area(places: Iterable[int]) -> str:
    """Path data that fills these hexes."""
    return "".join(_OUTLINES[place] for place in sorted(places))


def border(places: Collection[int], ignoring: Collection[int] = ()) -> str:
    """Path data that runs round them, but not past the hexes that it is `ignoring`."""
    return "".join(
        _SIDES[place][way]
        for place in sorted(places)
        for way, other in enumerate(grid.NEIGHBOURS[place])
        if other not in places and other not in ignoring
    )


def window(places: Collection[int]) -> tuple[float, float, float, float]:
    """A square that shows these hexes with room around them."""
    if not places:
        return WHOLE
    xs, ys = zip(*(CENTRES[place] for place in places), strict=True)
    side = max(_CLOSEST, max(xs) - min(xs) + _ROOM, max(ys) - min(ys) + _ROOM)
    return round((min(xs) + max(xs) - side) / 2), round((min(ys) + max(ys) - side) / 2), round(side), round(side)
