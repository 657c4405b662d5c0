from collections import Counter
from itertools import product

import pytest

from tablewright.games.trice.adventure import potion
from tablewright.games.trice.adventure.encounter import first_of, of_kind
from tablewright.games.trice.combat import bidding, harm, movement
from tablewright.games.trice.combat.scores import dexterity, enemies, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, OFF, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.glade.contents import GLADE
from tablewright.games.trice.squares.glade.creatures import BERSERKER, BOWER
from tablewright.games.trice.squares.glade.fay import FAY
from tablewright.games.trice.squares.glade.ground import FLOWERS, TRAMPLED
from tablewright.games.trice.state import Mark, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers import (
    MIDDLE,
    NORTH,
    act,
    add,
    arrive,
    auto_move,
    deeds,
    foe,
    form_up,
    happen,
    lined_up,
    next_round,
    outcome,
    party,
    plans,
    position,
    put,
    routes,
    walk,
)

AHEAD = at(8, 6)


@pytest.fixture
def trice():
    return position(entry=5)


@pytest.fixture
def aldith(trice):
    return trice.figures[0]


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
    plan = play(choose_action.declaration, trice, bats, plans(trice, bats)).returned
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
