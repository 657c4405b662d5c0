import pytest

from tablewright.games.trice.combat import harm, rounds
from tablewright.games.trice.combat.scores import dexterity, enemies
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.games.trice.state import Side
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, lined_up, plans
from tests.games.trice.helpers.moves import walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, add, foe, position, put
from tests.games.trice.helpers.rounds import next_round


@pytest.mark.rule("B34", "TR10")
def test_falling_and_dying(trice, aldith):
    enemy, other = foe(trice, AHEAD, gear=r"Mace \ Dagger"), foe(trice, at(0, 0))
    play(harm.wound, trice, enemy, "B35", 0, 14)
    play(harm.wound, trice, other, "B35", 0, 15)
    assert (enemy.down, enemy.dead, other.dead) == (True, False, True)
    assert [item.kind for item in trice.fight.ground] == ["mace"]
    act(trice, aldith, "strike", enemy)
    assert enemy.dead
    walk(trice, aldith, AHEAD)
    assert aldith.place == AHEAD


@pytest.mark.rule("B35", "B36")
@pytest.mark.parametrize(
    ("gear", "level", "hit", "after"), [("Mace", 1, (3, 4), 2), ("Mattock", 1, (5, 2), 4), ("Mace", 5, (3, 4), 0)]
)
def test_fatigue_injury_and_recovery(trice, aldith, gear, level, hit, after):
    enemy = foe(trice, AHEAD, st=30, level=level)
    damage = [4, 2] if gear == "Mace" else [4, 3]
    act(trice, put(trice, aldith, MIDDLE, gear=gear), "strike", enemy, bid=4, dice=[1, 1, 1, 1, *damage])
    assert (enemy.fatigue, enemy.injury) == hit
    play(rounds.end_round, trice)
    next_round(trice)
    play(harm.wound, trice, enemy, "B35", 1)
    play(rounds.end_round, trice)
    assert enemy.fatigue == after + 1


@pytest.mark.rule("B37")
@pytest.mark.parametrize(("wounds", "dx", "felled"), [(4, 12, False), (5, 10, False), (7, 10, True), (8, 7, True)])
def test_duress(trice, wounds, dx, felled):
    enemy = foe(trice, AHEAD, st=10)
    play(harm.wound, trice, enemy, "B35", 2)
    play(harm.wound, trice, enemy, "B35", 0, wounds - 2)
    assert (dexterity(trice, enemy), enemy.prone, enemy.turn.acted) == (dx, felled, felled)
    next_round(trice)
    assert dexterity(trice, enemy) == dx
    next_round(trice)
    assert dexterity(trice, enemy) == (9 if wounds == 8 else 12)


@pytest.mark.rule("B8")
def test_experience_stops_at_helplessness_and_at_basic_strength(trice, aldith):
    enemy = foe(trice, AHEAD, injury=8)
    act(trice, aldith, "strike", enemy, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert (aldith.ep, enemy.strength()) == (16, -2)
    healed = foe(trice, at(9, 6), yielded=11)
    act(trice, aldith, "strike", healed, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert aldith.ep == 20


@pytest.mark.rule("B38", "T0.11", "T0.13", "B5")
def test_the_ring_protects_adventurers():
    trice = position(2)
    aldith, borr = trice.figures
    enemy = foe(trice, AHEAD, gear="Broadsword")
    put(trice, aldith, MIDDLE, gear="Mace", injury=8)
    act(trice, enemy, "strike", aldith, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert (aldith.fatigue, aldith.injury, aldith.down, aldith.dead, len(aldith.held())) == (2, 10, True, False, 1)
    assert not plans(trice, enemy, "strike", aldith)
    play(harm.wound, trice, borr, "B35", 0, 13)
    assert not borr.down
    play(harm.wound, trice, borr, "B35", 0, 13)
    assert (borr.strength(), borr.down) == (-2, True)
    harm.heal(trice, aldith, fatigue=1)
    assert not aldith.down


@pytest.mark.rule("T0.7", "TR44")
def test_an_attacked_friend_becomes_everyones_enemy(trice, aldith):
    friend, raider = foe(trice, AHEAD, side=Side.FRIEND), foe(trice, at(0, 0))
    assert (enemies(friend, aldith), enemies(friend, raider)) == (False, True)
    act(trice, aldith, "strike", friend, dice=[5, 5, 5])
    assert (enemies(friend, aldith), enemies(friend, raider)) == (True, True)


@pytest.mark.rule("TR45")
def test_an_object_gives_no_bonus_and_no_experience(trice, aldith):
    statue = add(trice, SALT_STATUE, AHEAD, NORTH)
    assert lined_up(trice, aldith, "strike", statue).score() == 12
    act(trice, aldith, "strike", statue, dice=[1, 1, 1, 5])
    assert (aldith.ep, statue.down) == (0, False)


@pytest.mark.parametrize(("deed", "dice"), [("strike", [5, 5, 5]), ("grapple", [1, 1, 1, 1])])
def test_even_a_failed_attack_by_the_party_is_remembered_as_saves_hold_it(trice, aldith, enemy, deed, dice):
    assert not enemy.was_attacked()
    act(trice, aldith, deed, enemy, dice=dice)
    act(trice, enemy, "strike", aldith, dice=[5, 5, 5])
    assert (enemy.was_attacked(), enemy.memo, aldith.was_attacked()) == (True, {"attacked": 1}, False)


@pytest.mark.rule("B34")
def test_a_figure_falls_only_once_and_the_dead_stay_dead(trice):
    enemy = foe(trice, AHEAD)
    lines = [len(play(harm.collapse, trice, enemy, dead).told) for dead in (False, False, True, False)]
    assert (lines, enemy.dead) == ([1, 0, 1, 0], True)
