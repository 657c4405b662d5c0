"""Hex geometry in axial coordinates. Directions 0 to 5 run clockwise; on flat-topped hexes 0 is north."""

import math
from typing import Final, NamedTuple


class Hex(NamedTuple):
    q: int
    r: int


ORIGIN: Final = Hex(0, 0)
DIRECTIONS: Final = (Hex(0, -1), Hex(1, -1), Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0))


def neighbour(place: Hex, direction: int) -> Hex:
    step = DIRECTIONS[direction % 6]
    return Hex(place.q + step.q, place.r + step.r)


def neighbours(place: Hex) -> list[Hex]:
    return [neighbour(place, direction) for direction in range(6)]


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a.q - b.q, a.r - b.r
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(centre: Hex, radius: int) -> list[Hex]:
    """Every hex at most `radius` away, by q and then r."""
    span = range(-radius, radius + 1)
    return [Hex(centre.q + q, centre.r + r) for q in span for r in span if abs(q + r) <= radius]


def from_offset(column: int, row: int) -> Hex:
    """The hex in a map of flat-topped columns whose odd ones sit half a hex lower."""
    return Hex(column, row - column // 2)


def to_offset(place: Hex) -> tuple[int, int]:
    return place.q, place.r + place.q // 2


def centre(place: Hex, size: float, flat: bool = True) -> tuple[float, float]:
    """Where to draw a hex whose corners are `size` from its middle."""
    if flat:
        return 1.5 * size * place.q, math.sqrt(3) * size * (place.r + place.q / 2)
    return math.sqrt(3) * size * (place.q + place.r / 2), 1.5 * size * place.r
