from collections import Counter
from itertools import product

import pytest

import tablewright as tw
from tablewright.games.trice.adventure import camp, steps
from tablewright.games.trice.adventure.encounter import award
from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import bidding, harm, kit, movement, rounds
from tablewright.games.trice.combat.scores import dexterity, enemies, engagers, level, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, OFF, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.rules.questions import Moving
from tablewright.games.trice.squares.glade import items
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.glade.contents import GLADE
from tablewright.games.trice.squares.glade.creatures import BERSERKER, BOWER
from tablewright.games.trice.squares.glade.fay import FAY
from tablewright.games.trice.squares.glade.ground import FLOWERS, TRAMPLED
from tablewright.games.trice.squares.glade.items import GYMMAL_RING, WEAR_RING
from tablewright.games.trice.squares.glade.kine import PLANTARE, SALT_STATUE, SYLVAN_KINE, TENDRILS
from tablewright.games.trice.state import Mark, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, routes, take_turn, walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome


@pytest.fixture
def trice():
    return position(entry=5)


@pytest.mark.rule("T5.1", "TR4")
def test_the_whisk():
    trice = party()
    for rx, faces in zip(range(-8, 4), (0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1, 0), strict=True):
        trice.rx = rx
        whisks = [face for face in range(6) if rx + face in (-2, 0, 2)]
        squares = [play(GLADE.diverts, trice, dice=[face] + [1, 1] * (face in whisks)).returned for face in range(6)]
        assert squares.count(1) == faces
    trice.rx, trice.marks = 0, {5: Mark.FAIRIES}
    squares = Counter(play(GLADE.diverts, trice, dice=[0, *dice]).returned for dice in product((1, 2, 3, 4), (1, 2)))
    assert squares == dict.fromkeys((1, 2, 3, 4, 6, 7, 8, 9), 1)


@pytest.mark.rule("T5.2", "T5.3", "T5.6", "T5.12", "T5.17", "B44")
def test_the_first_visit():
    trice = party()
    arrive(trice, 5, [2, 0, 1, 2, 0, 0, 0, 2, 0, 0])
    form_up(trice)
    places = [first_of(trice, kind).place for kind in (BERSERKER, BOWER, FAY, BAT_SWARM)]
    assert [trice.figures[0].place, *places] == [NUMBERED[number] for number in (1, 2, 6, 6, 3)]
    assert (len(of_kind(trice, BERSERKER)), len(FLOWERS.places(trice))) == (2, 26)


@pytest.mark.rule("T5.3", "T5.4", "T5.5")
def test_flowers(trice, aldith):
    FLOWERS.lay(trice, [AHEAD, at(8, 5), at(8, 4)])
    far = foe(trice, at(8, 4), NORTH)
    assert lined_up(trice, put(trice, aldith, MIDDLE, gear="Longbow"), "fire", far).score() == 10
    walk(trice, aldith, AHEAD)
    walk(trice, add(trice, BAT_SWARM, at(9, 5), 5), at(8, 5))
    assert (aldith.turn.spent, trice.figures[2].turn.spent, TRAMPLED.places(trice)) == (2, 1, {AHEAD})
    assert FLOWERS.places(trice) == {at(8, 5), at(8, 4)}


@pytest.mark.rule("T5.7", "T5.10")
def test_a_berserkers_wits_drift(trice):
    goblin = add(trice, BERSERKER, at(0, 0))
    seen = [(wits(trice, goblin), dexterity(trice, goblin))]
    for face in (3, 3, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1):
        happen(trice, Moment.RECOVERED, dice=[face])
        seen.append((wits(trice, goblin), dexterity(trice, goblin)))
    assert [each for each, _ in seen] == [7, 8, 9, 9, 9, 8, 7, 6, 5, 4, 3, 2, 2]
    assert [each for _, each in seen[-6:]] == [10, 9, 8, 7, 6, 6]


@pytest.mark.rule("T5.8")
@pytest.mark.parametrize(("drift", "frenzied"), [(1, True), (2, False)])
def test_the_advantages_of_frenzy(trice, aldith, drift, frenzied):
    goblin = add(trice, BERSERKER, at(8, 2), NORTH, memo={"drift": drift})
    walk(trice, goblin, at(8, 3), at(8, 4), at(8, 5), AHEAD)
    assert (goblin.turn.spent, "strike" in deeds(trice, goblin)) == (5, frenzied)
    next_round(trice)
    assert play(bidding.ranking, trice, [aldith, goblin], True).returned[0] is (goblin if frenzied else aldith)
    act(trice, goblin, "strike", aldith, bid=3, dice=[1, 2, 2] + ([5, 0, 0] if frenzied else [0]))


@pytest.mark.rule("T5.9")
@pytest.mark.parametrize(("drift", "able"), [(1, False), (2, True)])
def test_the_disadvantages_of_frenzy(trice, aldith, drift, able):
    goblin = add(trice, BERSERKER, AHEAD, memo={"drift": drift})
    goblin.last.hurt = (aldith.id,)
    can = ("defend" in deeds(trice, goblin), at(8, 5) in routes(trice, goblin), bool(movement.pushable(trice, goblin)))
    assert (*can, movement.most_turns(trice, goblin, 0) > 0) == (able,) * 4


@pytest.mark.rule("T5.11", "TR25", "TR45", "B42")
def test_berserkers_smash_the_bower_unless_engaged(trice, aldith):
    bower, goblin = add(trice, BOWER, NUMBERED[6]), add(trice, BERSERKER, at(12, 7))
    foe(trice, NUMBERED[6], side=Side.NEUTRAL)
    auto_move(trice, goblin)
    assert choose_action.best_plan(trice, goblin, plans(trice, goblin)).target == bower.id
    put(trice, aldith, at(11, 11), 1)
    assert choose_action.best_plan(trice, goblin, plans(trice, goblin)).target == aldith.id
    act(trice, goblin, "strike", bower, dice=[3, 3, 3, 2])
    assert bower.dead


@pytest.mark.rule("T5.12", "B21")
def test_the_fay_is_hard_to_hit_and_slow_to_line_up_on(trice):
    fay, enemy = add(trice, FAY, at(2, 2)), foe(trice, at(2, 3), NORTH, "Mace")
    assert lined_up(trice, enemy, "strike", fay).score() == 10
    assert bidding.precedence(trice, enemy, plans(trice, enemy, "strike")[0]) == 10


@pytest.mark.rule("T5.13", "TR43")
def test_the_wave_ring(trice):
    fay, enemy = add(trice, FAY, at(2, 2), st=20), foe(trice, at(2, 3), NORTH, "Mace")
    assert [(plan.deed, plan.low, plan.high) for plan in plans(trice, fay, item="wand-wave")] == [
        ("wave-the-wand", 3, 7)
    ]
    act(trice, fay, "wave-the-wand", enemy, dice=[5, 5, 5])
    act(trice, enemy, "strike", fay, bid=4, dice=[2, 2, 1, 1, 5, 3, 5])
    assert fay.suffered == 9 - 4 - 1
    next_round(trice)
    assert len(lined_up(trice, enemy, "strike", fay).layers) == 1


@pytest.mark.rule("T5.14", "TR26")
@pytest.mark.parametrize(
    ("strength", "save", "wounds", "acted", "held"),
    [
        (40, [3, 3, 3, 3], 2, False, 1),
        (12, [3, 3, 3, 2], 4, False, 1),
        (40, [3, 3, 3, 4], 4, False, 1),
        (40, [4, 4, 4, 3], 4, True, 1),
        (40, [4, 4, 4, 5], 4, True, 0),
    ],
)
def test_the_wand_rocks_its_victim(trice, strength, save, wounds, acted, held):
    fay, enemy = add(trice, FAY, at(2, 2)), foe(trice, at(2, 3), NORTH, "Mace", st=strength)
    act(trice, fay, "wave-the-wand", enemy, bid=5, dice=[1] * 5 + [1, 1] + save + [2] * (wounds > 2))
    assert (enemy.suffered, enemy.turn.acted, len(enemy.held())) == (wounds, acted, held)


@pytest.mark.rule("T5.15")
def test_the_fay_flits(trice):
    FLOWERS.lay(trice, [NUMBERED[5], at(4, 3)])
    fay = add(trice, FAY, NUMBERED[6])
    assert routes(trice, fay)[at(12, 11)].spent == 1
    walk(trice, fay, NUMBERED[5], at(4, 3))
    assert (fay.place, fay.turn.spent, TRAMPLED.places(trice)) == (at(4, 3), 2, set())
    assert routes(trice, fay)[NUMBERED[3]].spent == 4


@pytest.mark.rule("T5.16", "TR25", "TR44", "T15.3", "T15.4")
def test_the_fay_rides_off_with_the_bats(trice, aldith):
    fay, bats = add(trice, FAY, at(2, 2)), add(trice, BAT_SWARM, at(2, 3))
    act(trice, bats, "swoop", fay, bid=6, dice=[4] + [5] * 6)
    act(trice, bats, "swoop", fay, bid=6, dice=[3])
    assert (fay.place, enemies(bats, aldith)) == (OFF, False)
    outcome(trice)
    assert (trice.mark(5), potion.bottles(trice)) == (Mark.FAIRIES, [])


@pytest.mark.rule("T5.17")
def test_the_swarm_flies_half_its_movement_and_spares_goblins(trice, aldith):
    bats, goblin = add(trice, BAT_SWARM, at(0, 7)), add(trice, BERSERKER, at(1, 7))
    auto_move(trice, bats)
    assert grid.distance(bats.place, aldith.place) == 4
    assert (plans(trice, bats, target=goblin), len(plans(trice, bats, target=aldith))) == ([], 1)


@pytest.mark.rule("T5.18", "TR50")
def test_whom_the_swarm_attacks():
    trice = position(4, entry=5)
    bats = add(trice, BAT_SWARM, at(7, 7))
    happen(trice, Moment.MOVED, draws=[2])
    plan, _ = play(choose_action.declaration, trice, bats, plans(trice, bats)).returned
    assert ([each.target for each in plans(trice, bats, "swoop")], plan.target) == ([0, 1, 2], 2)
    trice.figures[2].facing = 5
    attack = lined_up(trice, bats, "swoop", trice.figures[2])
    assert (attack.score(), attack.jab) == (10, False)
    walk(trice, bats, MIDDLE)
    assert (bats.place, bats.flying, [each.target for each in plans(trice, bats, "swoop")]) == (MIDDLE, True, [0])
    play(harm.wound, trice, bats, "B35", 0, 8)
    assert (bats.prone, "grapple" in deeds(trice, put(trice, trice.figures[1], at(8, 8)))) == (False, False)


@pytest.mark.rule("T5.19")
def test_striking_the_swarm_from_afar(trice, aldith):
    bats = add(trice, BAT_SWARM, at(8, 12))
    sword = lined_up(trice, aldith, "strike", bats)
    assert (sword.score(), sword.jab) == (10, False)
    assert lined_up(trice, put(trice, aldith, MIDDLE, gear="Dagger"), "strike", bats).jab
    happen(trice, Moment.MOVED)
    assert not lined_up(trice, aldith, "strike", bats).jab
    assert not plans(trice, put(trice, aldith, AHEAD), "strike")


@pytest.mark.rule("T5.20")
def test_the_swarms_dice(trice, aldith):
    bats = add(trice, BAT_SWARM, AHEAD)
    act(trice, put(trice, aldith, MIDDLE, gear="Small Shield"), "defend")
    # Eight dice total 6, and half their Guard is 4: a margin of 2, which is not under half the shield's 3.
    act(trice, bats, "swoop", aldith, bid=6, dice=[0, 0, 1, 1, 1, 1, 0, 2, 1, 1, 1, 1])
    assert aldith.suffered == 6 - 2


@pytest.mark.rule("T15.1", "T15.2", "TR12")
@pytest.mark.parametrize(("smashed", "fled", "ep"), [(False, False, 0), (True, False, -10), (False, True, -10)])
def test_the_bats_and_the_bower(trice, aldith, smashed, fled, ep):
    add(trice, BOWER, NUMBERED[6], down=smashed)
    add(trice, BERSERKER, at(0, 0), down=not fled)
    add(trice, BAT_SWARM, at(0, 1), down=smashed)
    outcome(trice, fled, dice=[1])
    assert (aldith.ep, trice.rx) == (ep, int(smashed))


@pytest.mark.rule("T15.3", "T15.4", "TR12")
@pytest.mark.parametrize(
    ("fate", "fled", "mark", "doses"),
    [({}, False, "O", [5]), ({"suffered": 1}, False, "O", []), ({}, True, "O", []), ({"down": True}, False, "", [])],
)
def test_the_fays_thanks(trice, fate, fled, mark, doses):
    add(trice, FAY, NUMBERED[6], **fate)
    outcome(trice, fled, dice=[] if mark else [1])
    assert (trice.mark(5), [bottle.plus for _, bottle in potion.bottles(trice)]) == (mark, doses)


@pytest.mark.rule("T15.5")
@pytest.mark.parametrize(("face", "mark", "rx"), [(4, "X", -1), (5, "", 0), (1, "", 0)])
def test_trampled_flowers(trice, face, mark, rx):
    TRAMPLED.lay(trice, [AHEAD])
    outcome(trice, dice=[face])
    assert (trice.mark(5), trice.rx) == (mark, rx)


def moves_and_declares(trice, figure):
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
    assert (moves_and_declares(trice, kine).deed, kine.turn.steps()) == ("paw-the-earth", 3)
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
    plan, target = moves_and_declares(trice, kine), aldith if spared else statue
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


@pytest.mark.parametrize("seed", range(4))
def test_following_every_suggestion_treads_on_no_flowers(seed):
    match, player = tw.new("trice", seed=seed, options={"skirmish": "5"}), tw.bot("sensible", seed=seed)
    while match.result is None:
        trice = match._session.state
        stands = FLOWERS.places(trice)
        ask, choice = match._session.ask, player.choose(match)
        if isinstance(ask.about, Moving) and choice.startswith("go"):
            assert stands.isdisjoint(ask.about.routes[ask.choices[ask.ids().index(choice)][1]].path[1:])
        match.answer(choice)


@pytest.mark.rule("T25.12")
def test_the_ring_cannot_be_put_on_twice():
    trice = position(entry=25)
    aldith = trice.figures[0]
    kit.give(aldith, GYMMAL_RING.make())
    assert WEAR_RING in camp.errands(trice, aldith)
    play(WEAR_RING.perform, trice, aldith)
    assert WEAR_RING not in camp.errands(trice, aldith)


@pytest.mark.rule("T25.13", "B8")
@pytest.mark.parametrize(("ep", "offered"), [(99, False), (100, True)])
def test_the_rings_experience_buys_a_level_at_the_usual_price(ep, offered):
    trice, aldith = ringed(ep)
    assert (items.RING_LEVEL in camp.errands(trice, aldith)) == offered
