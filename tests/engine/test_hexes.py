import math

import pytest

from tablewright.engine import hexes
from tablewright.engine.hexes import ORIGIN, Hex


@pytest.mark.parametrize(("flat", "first"), [(True, 0), (False, -30)])
def test_directions_run_clockwise_and_neighbours_touch(flat, first):
    for direction, place in enumerate(hexes.neighbours(ORIGIN)):
        angle = math.radians(first + 60 * direction)
        apart = 10 * math.sqrt(3)
        assert hexes.centre(place, 10, flat) == pytest.approx((apart * math.sin(angle), -apart * math.cos(angle)))


def test_directions_wrap_round():
    assert hexes.neighbour(Hex(2, 2), -1) == hexes.neighbour(Hex(2, 2), 11) == Hex(1, 2)


def test_distance_is_the_fewest_steps():
    start = Hex(2, -5)
    reached = {start}
    for steps, size in enumerate([1, 7, 19, 37]):
        assert sorted(reached) == hexes.within(start, steps)
        assert len(reached) == size
        ring = {near for place in reached for near in hexes.neighbours(place)} - reached
        assert {hexes.distance(start, place) for place in ring} == {steps + 1}
        reached |= ring


def test_odd_columns_sit_half_a_hex_lower():
    for column in range(-3, 4):
        for row in range(-2, 3):
            place = hexes.from_offset(column, row)
            assert hexes.to_offset(place) == (column, row)
            assert hexes.centre(place, 1) == pytest.approx((1.5 * column, math.sqrt(3) * (row + column % 2 / 2)))
