import pytest

from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.wigwams.creatures import QUESTOR
from tablewright.games.trice.squares.wigwams.ground import BLAZES
from tests.games.trice.helpers import MIDDLE, NORTH, SOUTH_EAST, act, add, foe, happen, position, put


@pytest.mark.rule("T7.11")
def test_the_braced_lance_follows_the_players_own_tables():
    trice = position()
    questor, raider = add(trice, QUESTOR, at(2, 2), SOUTH_EAST), foe(trice, at(2, 3), NORTH, "Broadsword", st=14)
    questor.held()[0].code = "Hafts DG -1T+0>0 HN 2hd JB RQ 9"
    act(trice, questor, "defend")
    act(trice, raider, "strike", questor, dice=[3, 3, 2, 1, 5, 2])
    assert raider.suffered == 5 + 2


@pytest.mark.rule("T27.3")
@pytest.mark.parametrize("gear", ["Flechette", "Wickette", "Boding Draughts", "Sackcloth", "Wood Bark"])
def test_wood_and_cloth_from_other_squares_burn_too(gear):
    trice = position()
    aldith = put(trice, trice.figures[0], MIDDLE, gear=gear)
    BLAZES.lay(trice, [MIDDLE])
    happen(trice, Moment.ROUND_END, dice=[4, 3])
    assert aldith.items == []
