import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, at


@pytest.mark.rule("B43")
def test_the_grid():
    assert grid.PLACES == 17 * 15
    assert grid.NEIGHBOURS[at(8, 7)] == [at(8, 6), at(9, 6), at(9, 7), at(8, 8), at(7, 7), at(7, 6)]
    assert grid.NEIGHBOURS[at(7, 7)] == [at(7, 6), at(8, 7), at(8, 8), at(7, 8), at(6, 8), at(6, 7)]
    assert grid.around(at(0, 0)) == [at(1, 0), at(0, 1)]
    assert grid.radial(at(0, 6), 1)[-1] == NUMBERED[2]


@pytest.mark.rule("B44", "B32")
def test_the_numbered_hexes_and_the_lines_between_them():
    assert [grid.name(NUMBERED[number]) for number in range(1, 7)] == ["E15", "M1", "A8", "I8", "E3", "M13"]
    assert grid.distance(NUMBERED[6], NUMBERED[4]) == 7
    assert [len(grid.line(NUMBERED[a], NUMBERED[b])) for a, b in ((1, 4), (2, 3), (5, 6))] == [10, 14, 15]
    assert grid.line(at(8, 7), at(10, 7)) == [at(8, 7), at(9, 6), at(10, 7)]
    assert grid.line(at(8, 7), at(9, 5)) == [at(8, 7), at(8, 6), at(9, 5)]
    assert grid.toward(NUMBERED[3], NUMBERED[4]) == 1


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(0, grid.PLACES - 1), st.integers(0, grid.PLACES - 1))
def test_a_line_is_a_chain_of_neighbours(a, b):
    line = grid.line(a, b)
    assert (line[0], line[-1], len(line)) == (a, b, grid.distance(a, b) + 1)
    assert all(line[at] in grid.NEIGHBOURS[line[at - 1]] for at in range(1, len(line)))
