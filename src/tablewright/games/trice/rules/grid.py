"""B43 and B44: the encounter map. A place is a number, so that geometry is a look-up in a list.

What is worked out from places alone is kept, which the size of the map bounds.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Final

from tablewright.engine import hexes

COLUMNS: Final = 17
ROWS: Final = 15
PLACES: Final = COLUMNS * ROWS
OFF: Final = -1

NORTH: Final = 0
SOUTH: Final = 3
COMPASS: Final = ("north", "north-east", "south-east", "south", "south-west", "north-west")


class Edge(StrEnum):
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


def at(column: int, row: int) -> int:
    return column * ROWS + row if 0 <= column < COLUMNS and 0 <= row < ROWS else OFF


def column_of(place: int) -> int:
    return place // ROWS


def row_of(place: int) -> int:
    return place % ROWS


def depth(place: int) -> int:
    """How far down the map a hex's centre is, in half hexes."""
    return 2 * row_of(place) + column_of(place) % 2


def name(place: int) -> str:
    """What players call a hex: A1 is the top left, and Q15 the bottom right."""
    return f"{chr(ord('A') + column_of(place))}{row_of(place) + 1}"


HEXES: Final = [hexes.from_offset(column_of(place), row_of(place)) for place in range(PLACES)]
NEIGHBOURS: Final = [[at(*hexes.to_offset(other)) for other in hexes.neighbours(each)] for each in HEXES]
NUMBERED: Final = {1: at(4, 14), 2: at(12, 0), 3: at(0, 7), 4: at(8, 7), 5: at(4, 2), 6: at(12, 12)}

_BEARINGS: Final = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_DISTANCES: Final[list[list[int]]] = [[] for _ in range(PLACES)]
_LINES: Final[dict[int, list[int]]] = {}


def distances(place: int) -> list[int]:
    """How far every hex is from this one."""
    if not _DISTANCES[place]:
        _DISTANCES[place] = [hexes.distance(HEXES[place], other) for other in HEXES]
    return _DISTANCES[place]


def distances_from(places: list[int]) -> list[int]:
    """How far every hex is from the nearest of these."""
    return list(map(min, zip([PLACES] * PLACES, *[distances(place) for place in places], strict=True)))


def distance(a: int, b: int) -> int:
    return (_DISTANCES[a] or distances(a))[b]


def around(place: int) -> list[int]:
    """The neighbours that are on the map, clockwise from north."""
    return [other for other in NEIGHBOURS[place] if other != OFF]


@cache
def within(place: int, radius: int) -> list[int]:
    """The list is shared: do not change it."""
    return [other for other, far in enumerate(distances(place)) if far <= radius]


def by_nearness(place: int) -> list[int]:
    """Every hex, starting with this one."""
    far = distances(place)
    return sorted(range(PLACES), key=lambda other: far[other])


def radial(place: int, direction: int) -> list[int]:
    """The hexes from the next one in a direction to the edge of the map."""
    path = []
    while (place := NEIGHBOURS[place][direction]) != OFF:
        path.append(place)
    return path


def turns(a: int, b: int) -> int:
    """Hexsides between two directions. B12: from a facing, 0 and 1 are the front, 2 a side and 3 the rear."""
    apart = (a - b) % 6
    return apart if apart <= 3 else 6 - apart


TURNS: Final = [[turns(a, b) for b in range(6)] for a in range(6)]
BY_TURNS: Final = [sorted(range(6), key=row.__getitem__) for row in TURNS]  # From each facing, the least turn first.


@cache
def toward(a: int, b: int) -> int:
    """The direction that points most nearly from one hex to another; the lower of two that tie."""
    across, down = column_of(b) - column_of(a), depth(b) - depth(a)
    agreement = [3 * across * x + down * y for x, y in _BEARINGS]
    return agreement.index(max(agreement))


def line(a: int, b: int) -> list[int]:
    """B32: the hexes from one to another, both included. The list is shared: do not change it."""
    key = a * PLACES + b
    if key not in _LINES:
        length = distance(a, b)
        _LINES[key] = [a] + [_on_line(a, b, done, length) for done in range(1, length + 1)]
    return _LINES[key]


def bearing(a: int, b: int) -> int:
    """The direction in which the line from one hex sets out for another."""
    return toward(a, line(a, b)[1])


def _on_line(a: int, b: int, done: int, length: int) -> int:
    """Coordinates are multiplied by the length, so that ties are exact."""
    x = column_of(a) * (length - done) + column_of(b) * done
    y = depth(a) * (length - done) + depth(b) * done
    column, row = x // length, y // (2 * length)
    near = [at(column + right, row + down) for right in (0, 1) for down in (-1, 0, 1)]
    return min(
        (3 * (column_of(place) * length - x) ** 2 + (depth(place) * length - y) ** 2, row_of(place), place)
        for place in near
        if place != OFF
    )[2]


@cache
def edges_of(place: int) -> tuple[Edge, ...]:
    column, row = column_of(place), row_of(place)
    touches = (row == 0, column == COLUMNS - 1, row == ROWS - 1, column == 0)
    return tuple([edge for edge, touched in zip(Edge, touches, strict=True) if touched])


EDGES: Final = {edge: [place for place in range(PLACES) if edge in edges_of(place)] for edge in Edge}


@cache
def ways_off(place: int, edge: Edge) -> tuple[int, ...]:
    """The directions in which a step from an edge hex crosses that edge."""
    ways = {Edge.TOP: (0, 1, 5), Edge.RIGHT: (1, 2), Edge.BOTTOM: (3, 2, 4), Edge.LEFT: (4, 5)}[edge]
    return tuple([way for way in ways if NEIGHBOURS[place][way] == OFF])


def nearest(place: int, others: Iterable[int]) -> int:
    far = distances(place)
    return min(others, key=lambda other: far[other])
