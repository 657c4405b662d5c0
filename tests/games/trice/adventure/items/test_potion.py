import pytest

from tablewright.games.trice.adventure import camp
from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import wits
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds
from tests.games.trice.helpers.positions import MIDDLE, camped, foe, party, position, put
from tests.games.trice.helpers.rounds import happen, told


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


def dosed(doses=5, **wounds):
    trice = camped()
    aldith = put(trice, trice.figures[0], -1, st=20, **wounds)
    kit.give(aldith, potion.HEALING_POTION.make(doses))
    return trice, aldith


@pytest.mark.rule("T30.1", "T30.5")
def test_doses_heal_injury_first_and_the_rest_keep():
    trice, aldith = dosed(injury=2, fatigue=6)
    play(potion.DOSE.perform, trice, aldith, answers=[2], dice=[4, 3, 5, 4])
    assert (aldith.injury, aldith.fatigue, potion.bottles(trice)[0][1].plus) == (0, 2, 3)


@pytest.mark.rule("T30.6")
@pytest.mark.parametrize(
    ("save", "doses", "healed"), [([1, 1, 1], [5, 5, 0], 8), ([0, 1, 1], [0, 1, 1], 10), ([0, 0, 1], [0, 0, 0], 15)]
)
def test_repeats_and_zeroes(save, doses, healed):
    trice, aldith = dosed(3, injury=19)
    play(potion.DOSE.perform, trice, aldith, answers=[3], dice=save + doses)
    assert (19 - aldith.injury, potion.bottles(trice)) == (healed, [])


@pytest.mark.rule("T30.2", "T30.3", "T30.4", "TR42")
def test_a_tainted_potion():
    trice, aldith = dosed(injury=10)
    play(potion.DOSE.perform, trice, aldith, answers=[2, 2], dice=[4, 4])
    assert (aldith.injury, wits(trice, aldith)) == (8, 7)
    assert potion.DOSE not in camp.errands(trice, aldith)
    play(camp.rest, trice)
    happen(trice, Moment.OVER)
    aldith.earned = 4
    happen(trice, Moment.OVER, dice=[3, 3, 2])
    assert (aldith.injury, wits(trice, aldith)) == (8, 7)
    happen(trice, Moment.OVER, dice=[3, 3, 1])
    happen(trice, Moment.OVER, dice=[3, 3, 2])
    assert (aldith.injury, wits(trice, aldith), potion.can_benefit(trice, aldith)) == (6, 9, True)


@pytest.mark.rule("T30.7", "TR42", "B38")
def test_a_neighbour_revives_the_fallen_but_not_the_dead():
    trice = position(2)
    aldith, borr = trice.figures
    put(trice, aldith, MIDDLE, gear="+1 Healing Potion")
    put(trice, borr, MIDDLE, gear="+1 Healing Potion", down=True, injury=14)
    assert "drink" not in deeds(trice, borr)
    act(trice, aldith, "drink", borr, dice=[1, 4])
    assert (borr.strength(), borr.down, borr.place != aldith.place) == (2, False, True)
    corpse = foe(trice, at(0, 0), down=True, dead=True, injury=15)
    assert "does no good" in told(play(potion.drink, trice, corpse, 1, dice=[1]))
