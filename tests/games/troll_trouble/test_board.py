import pytest

from tablewright.games.troll_trouble.components.board import ADJOINING, DISTANCE, EDGES, NEIGHBOURS, PLACES, is_gate
from tablewright.games.troll_trouble.rules.plays import random_place
from tablewright.testing import Script


@pytest.mark.rule("TT1")
def test_the_mine_has_54_places_and_54_edges():
    assert (len(set(PLACES)), len(set(map(frozenset, EDGES)))) == (54, 54)
    assert set(NEIGHBOURS["A12"]) == {"A11", "C2U", "C2L"}
    assert set(NEIGHBOURS["C3"]) == {"U12", "L12", "D1"}
    assert (NEIGHBOURS["E"], NEIGHBOURS["G"]) == (["C1"], ["D12"])
    assert (DISTANCE["E"]["G"], DISTANCE["U1"]["L1"], DISTANCE["U11"]["L12"]) == (40, 4, 3)


@pytest.mark.rule("TT2")
def test_there_are_four_gates():
    gates = {edge for edge in EDGES if is_gate(*edge)}
    assert gates == {("A12", "C2U"), ("A12", "C2L"), ("U12", "C3"), ("L12", "C3")}


@pytest.mark.rule("TT3")
@pytest.mark.parametrize(
    ("where", "chambers"),
    [
        ("A1 A7 A12", "C1 C2U C2L"),
        ("U1 U12", "C2U C3"),
        ("L1 L12", "C2L C3"),
        ("D1 D12 G", "C3"),
        ("E", "C1"),
        ("C1 C3", "C2U C2L"),
        ("C2U", "C1 C2L C3"),
        ("C2L", "C1 C2U C3"),
    ],
)
def test_adjoining_chambers(where, chambers):
    assert {ADJOINING[place] for place in where.split()} == {tuple(chambers.split())}


@pytest.mark.rule("TT4")
@pytest.mark.parametrize(
    ("dice", "place"),
    [
        ((4, 2, 5), "L11"),
        ((1, 6, 3), "A3"),
        ((2, 3, 1), "U7"),
        ((3, 4, 6), "U6"),
        ((5, 1, 6), "L12"),
        ((6, 5, 1), "D1"),
    ],
)
def test_example_1_random_locations(dice, place):
    assert random_place(Script(dice)) == place
