import pytest

from tablewright.games.trice.adventure import camp
from tablewright.games.trice.adventure.encounter import first_of, of_kind
from tablewright.games.trice.combat import harm, kit, movement, rounds
from tablewright.games.trice.combat.scores import engagers, level
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.glade import items
from tablewright.games.trice.squares.glade.ground import FLOWERS
from tablewright.games.trice.squares.glade.items import GYMMAL_RING
from tablewright.games.trice.squares.glade.kine import PLANTARE, SALT_STATUE, SYLVAN_KINE, TENDRILS
from tablewright.games.trice.state import Mark
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers import (
    MIDDLE,
    NORTH,
    SOUTH,
    act,
    add,
    arrive,
    form_up,
    happen,
    next_round,
    outcome,
    party,
    plans,
    position,
    put,
    routes,
    take_turn,
    walk,
)

AHEAD = at(8, 6)


def pasture(mark=Mark.FAIRIES):
    trice = position(entry=25, mark=mark)
    return trice, trice.figures[0]


@pytest.mark.rule("T25.1", "TR38")
@pytest.mark.parametrize(
    ("mark", "dice", "row"), [("O", [1, 2], 5), ("O", [2, 2], 4), ("X", [0, 0], 7), ("O", [2, 3], None)]
)
def test_a_plantare_springs_up(mark, dice, row):
    trice, aldith = pasture(Mark(mark))
    take_turn(trice, aldith, answers=["stay", ("face", NORTH)])
    next_round(trice)
    answers = [("go", at(8, 4)), ("face", NORTH)] + [("face", NORTH)] * (row in (5, 7))
    take_turn(trice, aldith, answers=answers, dice=dice, draws=[at(8, row - 1)] if row else [])
    assert aldith.place == at(8, row or 4)
    assert [plantare.place for plantare in of_kind(trice, PLANTARE)] == ([at(8, row - 1)] if row else [])


@pytest.mark.rule("T25.2", "T25.5")
def test_plantares_halt_all_but_the_kine():
    trice, aldith = pasture()
    add(trice, PLANTARE, at(9, 4))
    TENDRILS.lay(trice, grid.within(at(9, 4), 1))
    kine = add(trice, SYLVAN_KINE, at(10, 2))
    walk(trice, aldith, AHEAD, at(8, 5), at(7, 4))
    walk(trice, kine, at(10, 3), at(10, 4), at(10, 5), at(10, 6))
    assert (aldith.place, engagers(trice, aldith), kine.place) == (at(8, 5), [], at(10, 6))


@pytest.mark.rule("T25.3", "TR11")
def test_a_plantare_lashes_less_for_each_die_that_cut_it():
    trice, aldith = pasture()
    plantare = add(trice, PLANTARE, AHEAD)
    add(trice, SYLVAN_KINE, at(8, 5))
    act(trice, aldith, "strike", plantare, bid=4, dice=[1, 1, 1, 1, 5, 5])
    happen(trice, Moment.ACTED, dice=[5])
    assert (aldith.fatigue, aldith.injury) == (5 - 2 - 1, 0)
    play(rounds.end_round, trice, dice=[5])
    assert aldith.fatigue == 2 + 4


@pytest.mark.rule("T25.4", "T25.5", "T25.10", "TR14", "B42")
def test_the_statues():
    trice = party(3)
    arrive(trice, 25, [0, 1])
    form_up(trice)
    kine, statue, sael = first_of(trice, SYLVAN_KINE), first_of(trice, SALT_STATUE), trice.figures[2]
    assert (kine.place, [each.place for each in of_kind(trice, SALT_STATUE)]) == (
        NUMBERED[2],
        [NUMBERED[n] for n in (4, 5, 6)],
    )
    assert not FLOWERS.places(trice)
    put(trice, kine, AHEAD, SOUTH)
    assert (plans(trice, put(trice, sael, at(8, 9)), "fire"), MIDDLE in routes(trice, sael)) == ([], False)
    assert choose_action.best_plan(trice, kine, plans(trice, kine)).target == statue.id
    put(trice, sael, at(9, 6))
    assert choose_action.best_plan(trice, kine, plans(trice, kine)).target == sael.id
    act(trice, kine, "strike", statue, dice=[1, 1, 1, 1])
    arrive(trice, 25, [0, 1])
    assert [each.place for each in of_kind(trice, SALT_STATUE)] == [NUMBERED[5], NUMBERED[6]]


@pytest.mark.rule("T25.6", "T25.8", "TR53")
@pytest.mark.parametrize(("facing", "fatigue", "injury"), [(SOUTH, 4, 2), (NORTH, 3, 4)])
def test_the_kines_bluff_front(facing, fatigue, injury):
    trice, aldith = pasture()
    kine = add(trice, SYLVAN_KINE, AHEAD, facing)
    act(trice, aldith, "strike", kine, bid=4, dice=[1, 1, 1, 1, 4, 2])
    assert (kine.fatigue, kine.injury) == (fatigue, injury)
    play(rounds.end_round, trice)
    assert (kine.fatigue, kine.injury) == (0, injury)


@pytest.mark.rule("T25.7")
def test_the_tremor_charge_lasts_until_it_hits():
    trice, aldith = pasture()
    kine = add(trice, SYLVAN_KINE, AHEAD)
    put(trice, aldith, MIDDLE, gear="", st=40)
    act(trice, kine, "paw-the-earth", dice=[1, 1, 1])
    act(trice, kine, "strike", aldith, dice=[5, 5, 5])
    act(trice, kine, "strike", aldith, dice=[1, 1, 1, 5, 5])
    act(trice, kine, "strike", aldith, dice=[1, 1, 1, 5])
    assert aldith.suffered == 10 + 4


@pytest.mark.rule("T25.9", "TR10")
@pytest.mark.parametrize(("dice", "beaten"), [([4, 3, 3], False), ([4, 4, 3], True)])
def test_a_weak_kine_can_be_cowed(dice, beaten):
    trice, aldith = pasture()
    kine = add(trice, SYLVAN_KINE, AHEAD, injury=10)
    aldith.last.hurt = (kine.id,)
    assert not movement.pushable(trice, aldith)
    kine.injury = 11
    take_turn(trice, aldith, answers=[("push", kine.id), ("go", at(8, 5))], dice=dice)
    assert (kine.down, kine.dead) == (beaten, False)


@pytest.mark.rule("T25.11", "TR38", "TR12")
def test_finding_the_ring():
    trice, aldith = pasture()
    add(trice, SYLVAN_KINE, AHEAD, down=True)
    trice.memo["statue 5 toppled"] = 1
    outcome(trice, fled=True)
    for dice in ([1, 1], [3, 3], [2, 2]):
        outcome(trice, dice=dice)
    assert not kit.carrying(aldith, GYMMAL_RING)
    outcome(trice, dice=[1, 2])
    outcome(trice)
    assert (bool(kit.carrying(aldith, GYMMAL_RING)), aldith.ep) == (True, 10)


def ringed(ep):
    trice, aldith = pasture()
    aldith.ep = 7
    kit.give(aldith, GYMMAL_RING.make())
    play(items.WEAR_RING.perform, trice, aldith)
    harm.earn(trice, aldith, ep)
    return trice, aldith


@pytest.mark.rule("T25.12", "T25.15")
def test_the_ring_keeps_experience_apart_until_it_is_abandoned():
    trice, aldith = ringed(99)
    assert (level(trice, aldith), aldith.ep, items.RING_LEVEL in camp.errands(trice, aldith)) == (2, 7, False)
    play(items.ABANDON_RING.perform, trice, aldith)
    assert (level(trice, aldith), aldith.ep) == (1, 106)


@pytest.mark.rule("T25.13")
@pytest.mark.parametrize(
    ("score", "dice", "ep", "effects"),
    [("wits", [2], 77, {}), ("wits", [3], 7, {"whole-gymmal-ring": 50}), ("strength", [], 7, {"half-gymmal-ring": 10})],
)
def test_a_level_by_the_half_ring(score, dice, ep, effects):
    trice, aldith = ringed(110)
    play(items.RING_LEVEL.perform, trice, aldith, answers=[score], dice=dice)
    assert (aldith.level, aldith.ep, aldith.effects) == (2, ep, effects)


@pytest.mark.rule("T25.14")
@pytest.mark.parametrize(("face", "price"), [(0, 0), (3, 67), (4, 134)])
def test_a_level_by_the_whole_ring(face, price):
    trice, aldith = ringed(300)
    play(items.RING_LEVEL.perform, trice, aldith, answers=["wits"], dice=[5])
    play(items.RING_LEVEL.perform, trice, aldith, answers=["wits"], dice=[face])
    assert (aldith.level, aldith.iq, aldith.ep, aldith.effects) == (3, 11, 207 - price, {})


@pytest.mark.rule("T25.16")
@pytest.mark.parametrize(("dead", "dice", "entry"), [(True, [2, 3], 20), (True, [3, 3], 0), (False, [], 0)])
def test_killing_the_kine_may_bring_silenus(dead, dice, entry):
    trice, _ = pasture()
    add(trice, SYLVAN_KINE, AHEAD, down=True, dead=dead)
    outcome(trice, dice=[1, 1, *dice])
    assert trice.next_entry == entry


@pytest.mark.rule("T25.1", "B17")
def test_a_figure_that_is_put_back_pivots_from_its_new_facing():
    trice, aldith = pasture()
    aldith.ma = 3
    walk(trice, aldith, AHEAD, at(9, 5))
    answers = [("go", at(10, 6)), ("face", 3), ("face", 5)]
    script = take_turn(trice, aldith, answers=answers, dice=[1, 1], draws=[at(9, 5)])
    assert (aldith.place, sorted(script.asked[2].choices)) == (AHEAD, [("face", 0), ("face", 1), ("face", 5)])


def test_objects_of_one_kind_can_be_told_apart():
    trice, _ = pasture()
    plantares = [add(trice, PLANTARE, place) for place in (AHEAD, at(9, 6))]
    assert [each.name for each in plantares] == ["Plantare 1", "Plantare 2"]
