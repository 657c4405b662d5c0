from tablewright.games.trice.adventure.ring import OUTSIDE, beyond
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.squares.glade.fay import FAY
from tablewright.games.trice.tactics.choose_square import best_way, gain, hopeless
from tests.games.trice.helpers.positions import marked


def test_the_sensible_party_heads_for_the_square_that_makes_a_line():
    trice = marked("O.. ... ..O")
    trice.square = 2
    assert best_way(trice) is Edge.RIGHT


def test_it_gives_up_a_square_that_can_no_longer_be_won():
    """Only a Fay can win square 5, and one that has been seen never comes again."""
    trice = marked("O.. ... ..O")
    trice.square, trice.seen = 2, [FAY.key]
    assert (gain(trice, 5), best_way(trice)) == (0, Edge.BOTTOM)


def test_it_goes_round_a_square_that_may_end_the_adventure():
    """From 3 to 5 it can pass the Reptuls in 6, who often send the party to Silenus, or the Zumbes in 2."""
    trice = marked("XXO X.X OXO")
    trice.square = 3
    assert best_way(trice) is Edge.TOP


def test_with_no_line_left_to_win_it_leaves_the_ring():
    trice = marked("X.O OXX .XO")
    trice.square = 1
    assert hopeless(trice)
    assert beyond(1, best_way(trice)) == OUTSIDE
