import pytest

from tablewright.games.trice.adventure import steps
from tablewright.games.trice.adventure.encounter import award
from tablewright.games.trice.combat import kit, movement
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, at
from tablewright.games.trice.squares.glade.ground import FLOWERS, TRAMPLED
from tablewright.games.trice.squares.glade.items import GYMMAL_RING, WEAR_RING
from tablewright.games.trice.squares.glade.kine import SALT_STATUE, SYLVAN_KINE
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers import MIDDLE, act, add, auto_move, foe, next_round, plans, position, put

AHEAD = at(8, 6)


def declared(trice, figure):
    auto_move(trice, figure)
    return choose_action.best_plan(trice, figure, plans(trice, figure))


@pytest.mark.rule("T5.5")
def test_a_figure_driven_into_flowers_tramples_them():
    trice = position(entry=5)
    FLOWERS.lay(trice, [at(8, 5), at(8, 4)])
    play(movement.push, trice, trice.figures[0], foe(trice, AHEAD), at(8, 5))
    assert (TRAMPLED.places(trice), FLOWERS.places(trice)) == ({at(8, 5)}, {at(8, 4)})


@pytest.mark.rule("T5.5")
def test_a_figure_that_breaks_free_into_flowers_tramples_them():
    trice = position(entry=5)
    FLOWERS.lay(trice, [AHEAD])
    foe(trice, MIDDLE, grappling=True)
    aldith = put(trice, trice.figures[0], MIDDLE, grappling=True)
    act(trice, aldith, "break-free", dice=[1] * 4, answers=[("go", AHEAD), ("face", 0)])
    assert TRAMPLED.places(trice) == {AHEAD}


@pytest.mark.rule("T25.7")
def test_the_kine_paws_the_earth_on_its_way_and_then_charges():
    trice = position(entry=25)
    put(trice, trice.figures[0], at(12, 14))
    kine = add(trice, SYLVAN_KINE, NUMBERED[2])
    assert (declared(trice, kine).deed, kine.turn.steps()) == ("paw-the-earth", 3)
    act(trice, kine, "paw-the-earth", dice=[1, 1, 1])
    next_round(trice)
    auto_move(trice, kine)
    assert kine.turn.steps() == 6


@pytest.mark.rule("T25.5", "B42")
@pytest.mark.parametrize(("row", "spared"), [(14, False), (4, True)])
def test_the_kine_turns_aside_for_a_statue_only_when_nobody_is_in_reach(row, spared):
    trice = position(entry=25)
    aldith = put(trice, trice.figures[0], at(11, row))
    statue, kine = add(trice, SALT_STATUE, MIDDLE), add(trice, SYLVAN_KINE, at(8, 4), memo={"charged": 1})
    plan, target = declared(trice, kine), aldith if spared else statue
    assert (plan.deed, plan.target, grid.distance(kine.place, target.place)) == ("strike", target.id, 1)


@pytest.mark.rule("T25.15")
def test_the_rings_experience_is_counted_when_the_adventure_ends():
    trice = position(entry=25)
    aldith = trice.figures[0]
    aldith.ep = 7
    kit.give(aldith, GYMMAL_RING.make())
    play(WEAR_RING.perform, trice, aldith)
    play(award, trice, 30, "T20.8", "Well done.")
    ending = play(steps.finish, trice, "silenus")
    assert (aldith.ep, ending.result.details["ep"]) == (37, 37)
