"""TV1: the 37 hexes, numbered by q and then r."""

from typing import Final

from tablewright.engine import hexes
from tablewright.engine.hexes import Hex

HEXES: Final = tuple(hexes.within(hexes.ORIGIN, 3))
ZONE: Final = HEXES.index(hexes.ORIGIN)
RING: Final = tuple([hexes.distance(place, hexes.ORIGIN) for place in HEXES])

_CORNERS: Final = (Hex(3, 0), Hex(3, -3), Hex(0, -3), Hex(-3, 0), Hex(-3, 3), Hex(0, 3))
_CORNERS_USED: Final[dict[int, list[int]]] = {2: [0, 3], 3: [0, 2, 4], 4: [0, 1, 3, 4]}
SHARED_HOME: Final = HEXES.index(Hex(2, -1))  # TV72.


def around(at: int, radius: int) -> list[int]:
    """The other hexes at most `radius` away."""
    return [other for other, place in enumerate(HEXES) if 0 < hexes.distance(place, HEXES[at]) <= radius]


ADJACENT: Final = tuple([around(at, 1) for at in range(len(HEXES))])
APART: Final = tuple([[hexes.distance(place, other) for other in HEXES] for place in HEXES])


def homes(seats: int) -> list[int]:
    return [HEXES.index(_CORNERS[corner]) for corner in _CORNERS_USED.get(seats, list(range(seats)))]
