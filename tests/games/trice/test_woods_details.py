import pytest

from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.woods.creatures import BROWNIE
from tablewright.games.trice.squares.woods.items import TOUCHSTONE
from tests.games.trice.helpers import MIDDLE, SOUTH, act, add, position, put


@pytest.mark.rule("T1.8", "T1.9")
@pytest.mark.parametrize(("draw", "left"), [(0, TOUCHSTONE.key), (1, "dagger")])
def test_only_the_orcs_touchstone_carries_the_brownie_off(draw, left):
    trice = position(entry=1)
    aldith, brownie = put(trice, trice.figures[0], MIDDLE, SOUTH, gear=r"\ Dagger"), add(trice, BROWNIE, at(8, 6))
    kit.give(aldith, TOUCHSTONE.make())
    act(trice, brownie, "pick-a-pocket", aldith, dice=[1] * 5, draws=[draw])
    assert (brownie.place, [item.kind for item in aldith.items]) == (at(8, 6), [left])
