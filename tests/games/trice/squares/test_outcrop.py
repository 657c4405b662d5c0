import pytest

from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import bidding, kit, rounds
from tablewright.games.trice.rules.grid import NUMBERED, Edge, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.outcrop.creatures import BLOODSCOUT, CRONE, FOO_DOG, LODESTONE, POISONED_RAPIER
from tablewright.games.trice.squares.outcrop.zumbes import ZUMBE
from tablewright.games.trice.state import Mark, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, declared, deeds, lined_up, plans
from tests.games.trice.helpers.moves import walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, outcome


def ambush(initiative, surprise, heroes=1):
    trice = party(heroes)
    arrive(trice, 2, [6, 6])
    form_up(trice)
    answers = ["last"] if initiative[0] > initiative[1] else []
    play(rounds.begin_round, trice, dice=[*initiative, 3, 1, 0, 0, surprise], answers=answers)
    return trice


@pytest.mark.rule("T2.1", "T2.2", "T2.8", "T12.2")
@pytest.mark.parametrize(
    ("initiative", "surprise", "moves", "rx"), [((0, 5), 2, False, 0), ((0, 5), 3, True, 0), ((5, 0), 2, True, 1)]
)
def test_the_scout_appears_after_initiative_and_may_surprise(initiative, surprise, moves, rx):
    trice = ambush(initiative, surprise)
    assert (trice.figures[0].place, first_of(trice, BLOODSCOUT).place) == (NUMBERED[5], NUMBERED[4])
    assert (0 in trice.fight.queue) == moves
    outcome(trice)
    assert (trice.rx, trice.marks) == (rx, {})


@pytest.mark.rule("T2.9", "T2.10", "T2.11")
def test_the_dog_is_never_surprised_and_the_crone_hunts_the_party():
    trice = party()
    arrive(trice, 2, [2, 0, 0, 1, 3, 0, 0, 0])
    form_up(trice)
    dog, crone = first_of(trice, FOO_DOG), first_of(trice, CRONE)
    assert (dog.place, dog.st, dog.side, crone.place, crone.st) == (NUMBERED[6], 10, Side.FRIEND, NUMBERED[1], 7)
    play(rounds.begin_round, trice, dice=[0, 5, 1, 1, 0, 0, 0])
    assert (dog.id in trice.fight.queue, 0 in trice.fight.queue) == (True, False)
    assert choose_action.goal_of(trice, crone).quarry is trice.figures[0]


@pytest.mark.rule("T2.3", "T2.6")
def test_the_scout_hurls_four_dice_at_a_staff_and_has_its_sword_ready():
    trice = position(2)
    put(trice, trice.figures[1], at(10, 9), gear="Staff")
    scout = add(trice, BLOODSCOUT, AHEAD)
    plan = declared(trice, scout)
    assert (plan.deed, plan.target, plan.item, plan.low, plan.high) == ("hurl", 1, LODESTONE.key, 4, 4)
    assert plans(trice, scout, "strike", item="shortsword")


@pytest.mark.rule("T2.4", "T2.5", "T2.7")
def test_the_lodestone_slips_through_armour_and_wastes_a_potion():
    trice = position()
    hero = put(trice, trice.figures[0], MIDDLE, gear="Leather")
    scout = add(trice, BLOODSCOUT, at(8, 5))
    # Score 11, margin 2: RT 3 would work, but RT 2 does not. The die of 5 counts 4, less PR 1.
    act(trice, scout, "hurl", hero, LODESTONE.key, 4, dice=[2, 2, 2, 3, 5, 1])
    assert hero.strength() == 9
    assert choose_action.goal_of(trice, scout).runs
    play(potion.drink, trice, hero, 1)
    assert hero.strength() == 9
    play(potion.drink, trice, hero, 1, dice=[1, 1])
    assert hero.strength() == 10


@pytest.mark.rule("T2.5")
def test_a_top_die_of_nothing_breaks_the_lodestone():
    trice = position()
    hero, scout = put(trice, trice.figures[0], MIDDLE, gear=""), add(trice, BLOODSCOUT, at(8, 5))
    act(trice, scout, "hurl", hero, LODESTONE.key, 4, dice=[2, 2, 2, 3, 1])
    assert (hero.effects, trice.fight.ground, kit.carrying(scout, LODESTONE)) == ({}, [], None)


@pytest.mark.rule("T2.12")
@pytest.mark.parametrize(("save", "strength"), [([2, 2, 3, 3], 10), ([2, 3, 3, 3, 3], 7)])
def test_the_crones_poison(save, strength):
    trice = position()
    hero = put(trice, trice.figures[0], MIDDLE, gear="")
    act(trice, add(trice, CRONE, AHEAD), "strike", hero, dice=[1, 1, 1, 2, *save])
    assert hero.strength() == strength


@pytest.mark.rule("T12.1")
@pytest.mark.parametrize(
    ("number", "fled", "mark"), [(1, None, Mark.FAIRIES), (2, None, Mark.NONE), (1, Edge.TOP, Mark.RAIDERS)]
)
def test_the_scout_must_be_engaged_at_once_and_kept(number, fled, mark):
    trice = position(entry=2)
    trice.fight.round = number
    scout = add(trice, BLOODSCOUT, AHEAD)
    happen(trice, Moment.MOVED)
    scout.fled = fled
    outcome(trice)
    assert trice.mark(2) is mark


@pytest.mark.rule("T12.3", "T12.5", "TR22")
@pytest.mark.parametrize(
    ("dice", "answers", "ep", "rx"),
    [([3, 3], [], [0, 0], 0), ([0, 1], [False], [0, 20], 0), ([1, 1], [("hero", 0)], [0, 0], -1)],
)
def test_only_the_crones_race_is_tempted(dice, answers, ep, rx):
    trice = position(2, entry=2)
    add(trice, CRONE, AHEAD, down=True)
    outcome(trice, dice=dice, answers=answers)
    assert ([hero.ep for hero in trice.heroes()], trice.rx) == (ep, rx)


@pytest.mark.rule("T12.4")
def test_the_poison_lasts_for_the_encounter_in_which_it_is_drawn():
    trice = position(entry=2)
    hero = trice.figures[0]
    add(trice, CRONE, at(2, 2), down=True)
    outcome(trice, dice=[1, 1], answers=[("hero", 0)])
    happen(trice, Moment.OVER)
    act(trice, hero, "draw", item=POISONED_RAPIER.key, dice=[1, 1, 1])
    victim = foe(trice, AHEAD)
    act(trice, hero, "strike", victim, POISONED_RAPIER.key, dice=[1, 1, 1, 2, 5, 5, 5, 5, 3])
    happen(trice, Moment.OVER)
    assert (victim.strength(), hero.items[-1].kind) == (7, "rapier")


@pytest.mark.rule("T12.6")
@pytest.mark.parametrize(
    ("dice", "place", "guard"), [([2, 3], at(8, 3), 2), ([2, 3], at(9, 3), 0), ([2, 2], at(8, 3), 0)]
)
def test_the_dogs_fortune_guards_against_straight_shots(dice, place, guard):
    trice = position(entry=2)
    add(trice, FOO_DOG, at(2, 2))
    outcome(trice, dice=dice)
    play(rounds.end_fight, trice)
    assert lined_up(trice, foe(trice, place, gear="Longbow"), "fire", trice.figures[0]).guard == guard


@pytest.mark.rule("T22.1")
def test_zumbes_start_in_the_first_column():
    trice = party()
    arrive(trice, 22, [3, 0, 1])
    assert sorted(zumbe.place for zumbe in of_kind(trice, ZUMBE)) == [at(0, 6), at(0, 7), at(0, 8)]


@pytest.mark.rule("T22.2", "T22.3")
def test_the_shadow_thins_with_each_step():
    trice = position()
    hero, zumbe = put(trice, trice.figures[0], MIDDLE, gear="Sling; Dagger"), add(trice, ZUMBE, at(8, 4))
    shot = lined_up(trice, hero, "fire", zumbe)
    assert (shot.score(), shot.guard) == (8, 2)
    walk(trice, zumbe, at(8, 5), AHEAD)
    throw = lined_up(trice, hero, "hurl", zumbe)
    assert (throw.score(), throw.guard) == (11, 0)
    put(trice, hero, AHEAD, grappling=True)
    zumbe.grappling = True
    assert lined_up(trice, hero, "strike", zumbe).score() == 15


@pytest.mark.rule("T22.4")
@pytest.mark.parametrize(
    ("others", "dice", "wounds"),
    [([at(8, 5)], [2, 2], 2), ([at(8, 5)], [3, 2, 2], 4), ([at(8, 5), at(9, 5)], [3, 2], 2)],
)
def test_zumbes_together_may_halve_a_hit(others, dice, wounds):
    trice = position()
    zumbe = add(trice, ZUMBE, AHEAD)
    for place in others:
        add(trice, ZUMBE, place)
    act(trice, trice.figures[0], "strike", zumbe, bid=4, dice=[1, 1, 1, 1, *dice])
    assert zumbe.suffered == wounds


@pytest.mark.rule("T22.5", "T22.6")
def test_a_miss_lets_the_zumbe_clutch_the_weapon():
    trice = position()
    hero, zumbe = trice.figures[0], add(trice, ZUMBE, AHEAD)
    act(trice, hero, "strike", zumbe, dice=[3, 4, 4])
    assert (
        bidding.precedence(trice, zumbe, declared(trice, zumbe)) == lined_up(trice, zumbe, "strike", hero).score() == 12
    )
    act(trice, zumbe, "strike", hero, bid=4, dice=[2, 2, 2, 2, 5])
    assert [(item.kind, item.place) for item in trice.fight.ground] == [("broadsword", AHEAD)]


@pytest.mark.rule("T22.7")
@pytest.mark.parametrize(("mark", "open_"), [(Mark.FAIRIES, (False, True)), (Mark.RAIDERS, (True, False))])
def test_the_mark_decides_how_zumbes_wrestle(mark, open_):
    trice = position(entry=22, mark=mark)
    hero, zumbe = trice.figures[0], add(trice, ZUMBE, AHEAD)
    grapples = "grapple" in deeds(trice, zumbe)
    zumbe.place, zumbe.grappling, hero.grappling = MIDDLE, True, True
    assert (grapples, "break-free" in deeds(trice, hero)) == open_


@pytest.mark.rule("T22.8", "T22.9")
@pytest.mark.parametrize(("mark", "doses"), [(Mark.FAIRIES, 4), (Mark.RAIDERS, 2)])
def test_one_potion_and_a_running_count_of_zumbes(mark, doses):
    trice = position(entry=22, mark=mark)
    for place in (AHEAD, at(8, 5)):
        add(trice, ZUMBE, place, down=True)
    outcome(trice, dice=[5])
    assert trice.next_entry == 0
    trice.trail.append(22)
    outcome(trice, dice=[4])
    assert ([bottle.plus for _, bottle in potion.bottles(trice)], trice.next_entry) == ([doses], 20)
