import pytest

from tablewright.games.trice.adventure import potion
from tablewright.games.trice.combat import kit
from tablewright.testing import play
from tests.games.trice.helpers import party


@pytest.mark.rule("T30.1", "TR42")
@pytest.mark.parametrize(("doses", "left"), [(1, [4]), (3, [1, 1])])
def test_between_encounters_a_draught_can_come_from_any_bottle(doses, left):
    trice = party(2)
    aldith, borr = trice.figures
    aldith.injury = 9
    kit.give(aldith, potion.HEALING_POTION.make(1))
    kit.give(borr, potion.HEALING_POTION.make(4))
    script = play(potion.DOSE.perform, trice, aldith, answers=[doses], dice=[1] * 2 * doses)
    assert list(script.asked[0].choices) == [1, 2, 3, 4]
    assert [bottle.plus for _, bottle in potion.bottles(trice)] == left
