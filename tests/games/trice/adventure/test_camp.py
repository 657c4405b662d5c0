import pytest

from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import camp, steps
from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.squares.creek.ghulstrakes import JOINT_CROSSBOW
from tablewright.games.trice.squares.wigwams.shirrif import CASTER
from tablewright.games.trice.state import Slot
from tablewright.testing import play
from tests.games.trice.helpers.positions import camped


@pytest.mark.rule("T10.7")
@pytest.mark.parametrize(("face", "left"), [(0, (6, 6)), (1, (5, 6)), (3, (5, 6)), (4, (5, 5)), (5, (6, 5))])
def test_resting(face, left):
    trice = camped(2)
    aldith = trice.figures[0]
    aldith.fatigue, aldith.injury, aldith.down = 6, 6, True
    play(steps.step, trice, answers=["rest"], dice=[face])
    assert (aldith.fatigue, aldith.injury, aldith.down) == (*left, face == 0)
    assert "rest" not in play(steps.step, trice, answers=["top"]).asked[0].choices


@pytest.mark.rule("T10.8", "T10.7", "TR7")
def test_a_party_that_fled_runs_on_without_resting():
    trice = camped(fled=Edge.RIGHT)
    trice.figures[0].injury = 3
    asked = play(steps.step, trice, answers=["right"]).asked[0]
    assert ([choice for choice in asked.choices if isinstance(choice, str)], trice.square) == (["right"], 8)


@pytest.mark.rule("T0.1")
def test_each_seat_sees_to_its_own_before_the_first_chooses_the_way():
    trice = camped(2, seats=2)
    theirs = play(steps.step, trice, answers=["done"]).asked[0]
    ours = play(steps.step, trice, answers=["top"]).asked[0]
    assert [(ask.seat, {c[1] for c in ask.choices if isinstance(c, tuple)}) for ask in (theirs, ours)] == [
        (1, {1}),
        (0, {0}),
    ]


@pytest.mark.rule("B8")
def test_levels_cost_more_each_time():
    trice = camped()
    aldith = trice.figures[0]
    aldith.ep = 299
    play(steps.step, trice, answers=[("gain-a-level", 0), "dexterity"])
    assert (aldith.level, aldith.dx, aldith.ep) == (2, 13, 199)
    assert camp.LEVEL_UP not in camp.errands(trice, aldith)


@pytest.mark.rule("B40", "TR42")
def test_changing_and_handing_over_gear():
    trice = camped(3, fled=Edge.TOP)
    aldith, _, sael = trice.figures
    play(steps.step, trice, answers=[("hand-something-over", 0), ("item", "cloth"), ("hero", 2)])
    assert (dexterity(trice, aldith), dexterity(trice, sael)) == (12, 12)

    play(steps.step, trice, answers=[("change-gear", 2), ("item", "cloth")])
    assert dexterity(trice, sael) == 11


@pytest.mark.parametrize("errand", [camp.EQUIP, camp.GIVE])
@pytest.mark.parametrize("number", range(4))
def test_nobody_is_advised_to_part_with_a_main_weapon(errand, number):
    trice = camped(4)
    hero = trice.figures[number]
    hero.items += [JOINT_CROSSBOW.make(), CASTER.make()]
    before = GAME.copy(trice)
    asked = play(errand.perform, trice, hero, answers=["done"]).asked[0]
    assert (asked.about.suggested, errand.advisable(trice, hero), trice) == ("done", False, before)


def test_a_slung_main_weapon_is_advised():
    trice = camped()
    aldith = trice.figures[0]
    aldith.items[0].slot = Slot.SLUNG
    asked = play(camp.EQUIP.perform, trice, aldith, answers=[("item", "broadsword")]).asked[0]
    assert (asked.about.suggested, aldith.items[0].slot) == (("item", "broadsword"), Slot.HELD)


@pytest.mark.parametrize(("fled", "group"), [(None, "Leave the ring"), (Edge.TOP, "")])
def test_leaving_the_ring_is_out_of_the_way_unless_it_is_the_only_way(fled, group):
    asked = play(camp.one_choice, camped(square=1, fled=fled), answers=["top"]).asked[0]
    assert [offer.group for offer in asked.about.offers if offer.choice == "top"] == [group]


@pytest.mark.parametrize(("dx", "advised"), [(14, "dexterity"), (15, "strength")])
def test_a_new_level_is_advised_in_dexterity_until_that_is_well_ahead_of_strength(dx, advised):
    trice = camped()
    trice.figures[0].ep, trice.figures[0].dx = 100, dx
    assert play(camp.LEVEL_UP.perform, trice, trice.figures[0], answers=["wits"]).asked[0].about.suggested == advised


@pytest.mark.rule("B40")
def test_an_item_that_is_put_away_is_slung():
    trice = camped()
    aldith = trice.figures[0]
    play(camp.EQUIP.perform, trice, aldith, answers=[("item", "cloth")])
    assert ([item.kind for item in aldith.slung()], dexterity(trice, aldith)) == (["cloth", "dagger"], 12)
