from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.tactics.choose_square import best_way
from tests.games.trice.helpers.positions import marked


def test_the_sensible_party_heads_for_the_square_that_makes_a_line():
    trice = marked("O.. ... ..O")
    trice.square = 2
    assert best_way(trice) is Edge.RIGHT
