import pytest

from tablewright.games.trice.adventure.examples import WOLF
from tablewright.games.trice.combat import harm
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.state import Plan
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds, lined_up
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, add, foe, position, put


@pytest.mark.rule("B31")
def test_a_grapple(trice, aldith):
    enemy = foe(trice, AHEAD, gear="Dagger; Small Shield", st=10)
    aldith.st = 13
    act(trice, aldith, "grapple", enemy, dice=[1, 2, 2, 3, 2])
    assert aldith.place == MIDDLE
    act(trice, aldith, "grapple", enemy, dice=[1, 2, 2, 3, 3])
    assert (aldith.place, aldith.grappling, enemy.grappling) == (AHEAD, True, True)
    assert deeds(trice, aldith) == {"strike", "break-free", "draw", "stow", "move"}
    sword, dagger = lined_up(trice, aldith, "strike", enemy), lined_up(trice, enemy, "strike", aldith)
    assert (sword.jab, sword.score(), dagger.jab, len(sword.layers)) == (True, 14, False, 1)
    act(trice, aldith, "break-free", dice=[3, 3, 3, 3])
    assert aldith.grappling
    act(trice, aldith, "break-free", dice=[3, 3, 3, 2], answers=[("go", at(8, 5)), ("face", SOUTH)])
    assert (aldith.place, aldith.facing, aldith.grappling, enemy.grappling) == (at(8, 5), SOUTH, False, False)


@pytest.mark.rule("B31")
def test_grappling_from_behind_and_piling_on():
    trice = position(2)
    aldith, borr = trice.figures
    enemy = foe(trice, AHEAD, NORTH)
    act(trice, aldith, "grapple", enemy, dice=[3, 3, 3, 3, 1])
    act(trice, put(trice, borr, MIDDLE), "grapple", enemy)
    assert borr.place == AHEAD
    play(harm.wound, trice, enemy, "B35", 0, 12)
    assert (aldith.grappling, borr.grappling) == (False, False)
    assert len({aldith.place, borr.place}) == 2


@pytest.mark.rule("T0.18", "T0.24")
def test_a_creature_does_full_damage_in_a_grapple_only_with_hh(trice, aldith):
    wolf = add(trice, WOLF, AHEAD)
    aldith.prone = True
    act(trice, wolf, "grapple", aldith)
    assert (wolf.st, wolf.ma, lined_up(trice, wolf, "strike", aldith).jab) == (5, 12, False)
    assert lined_up(trice, put(trice, wolf, MIDDLE, gear="Longhorn"), "strike", aldith).jab


@pytest.mark.rule("B31")
def test_the_chance_of_breaking_free():
    """Strength 6 holds with 2 dice. Dexterity 11 is ample, but 8 or more always fails: 6 rolls in 36."""
    trice = position()
    aldith = put(trice, trice.figures[0], MIDDLE, grappling=True)
    foe(trice, MIDDLE, st=6, grappling=True)
    assert BREAK_FREE.chance(trice, aldith, Plan(BREAK_FREE.key), 3) == pytest.approx(30 / 36)
