import pytest

from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import bidding, kit, movement, rolls, rounds
from tablewright.games.trice.combat.attack import shortfall_dice
from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.runestone.creatures import SKIRMISHER, SMOG, UNTOUCHABLE, WITCHDOCTOR
from tablewright.games.trice.squares.runestone.devisors import DEVISOR
from tablewright.games.trice.squares.runestone.flares import FLARE
from tablewright.games.trice.squares.runestone.items import AVAUNT_WAND
from tablewright.games.trice.squares.runestone.stone import STONE
from tablewright.games.trice.state import Mark
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, declared, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, routes, walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome

MIDWAY = at(4, 7)


def at_the_stone(place=MIDWAY):
    trice = position(entry=3)
    stone = add(trice, STONE, place, NORTH)
    stone.memo["power"] = 9
    return trice, stone


@pytest.mark.rule("T3.1", "T3.2", "T3.4", "T3.5", "T3.10", "T3.14")
def test_the_set_up():
    trice = party()
    arrive(trice, 3, [1, 2, 3, 2, 1, 1, 0, 2, 0, 0, 0, 3, 1, 0, 0])
    form_up(trice)
    stone, hermit = first_of(trice, STONE), first_of(trice, UNTOUCHABLE)
    assert (stone.place, stone.facing, stone.memo) == (at(4, 7), NORTH, {"limit": 1, "power": 6})
    assert [grid.distance(goblin.place, NUMBERED[4]) for goblin in of_kind(trice, SKIRMISHER)] == [0, 1]
    assert [each.place for each in (trice.figures[0], hermit, first_of(trice, WITCHDOCTOR))] == [
        NUMBERED[n] for n in (1, 6, 5)
    ]
    assert lined_up(trice, put(trice, hermit, hermit.place), "strike", foe(trice, at(12, 11))).score() == 15
    archer = put(trice, trice.figures[0], at(4, 9), gear="Sling")
    assert not plans(trice, archer, "fire", first_of(trice, WITCHDOCTOR))
    assert stone.place not in routes(trice, archer)


@pytest.mark.rule("T3.3", "T3.4", "T13.1")
@pytest.mark.parametrize(
    ("dice", "shock", "memo", "mark"), [([1], 0, (1, 9), Mark.NONE), ([2, 2], 3, (3, 7), Mark.FAIRIES)]
)
def test_a_blow_sets_off_the_stone(dice, shock, memo, mark):
    trice, stone = at_the_stone(AHEAD)
    hero, goblin = trice.figures[0], add(trice, SKIRMISHER, at(8, 5))
    assert declared(trice, hero).target == stone.id
    act(trice, hero, "strike", stone, dice=[1, 1, 1, 1, *dice])
    assert (hero.fatigue, goblin.fatigue, (stone.memo["limit"], stone.memo["power"])) == (shock, shock, memo)
    outcome(trice, answers=[False])
    assert trice.mark(3) is mark


@pytest.mark.rule("T3.6")
@pytest.mark.parametrize(("dice", "pushed"), [([2, 2, 2, 3], True), ([2, 2, 3, 3], False)])
def test_skirmishers_shove_together(dice, pushed):
    trice, _ = at_the_stone()
    goblin, _ = add(trice, SKIRMISHER, AHEAD), add(trice, SKIRMISHER, at(9, 6))
    play(SKIRMISHER.traits[0].takes_move, trice, goblin, dice=dice)
    assert trice.figures[0].place == (at(8, 8) if pushed else MIDDLE)


@pytest.mark.rule("T3.7", "T3.8", "T13.1", "TR46")
def test_the_goblins_turn_the_stone_and_then_attack():
    trice, stone = at_the_stone()
    goblin = add(trice, SKIRMISHER, at(4, 2))
    trice.fight.queue = [goblin.id]
    auto_move(trice, goblin)
    trice.fight.queue = []
    assert grid.turns(NORTH, grid.toward(stone.place, goblin.place)) >= 2
    side, spent = grid.toward(stone.place, goblin.place), goblin.turn.spent
    happen(trice, Moment.MOVED, dice=[1, 0, 1])
    assert (stone.facing, goblin.turn.spent) == (SOUTH, spent + 3)
    assert goblin.place == grid.NEIGHBOURS[stone.place][(side + 3) % 6]
    assert choose_action.goal_of(trice, goblin) is None
    outcome(trice, answers=[False])
    assert trice.mark(3) is Mark.RAIDERS


@pytest.mark.rule("T3.8", "T3.9", "TR46")
def test_turning_runs_into_a_grapple_and_a_failure_slips_back():
    trice, stone = at_the_stone(AHEAD)
    hero = put(trice, trice.figures[0], MIDDLE, SOUTH)
    goblin = add(trice, SKIRMISHER, at(9, 6))
    happen(trice, Moment.MOVED, dice=[1, 2, 3, 0])
    assert (goblin.place, goblin.grappling, hero.grappling, stone.facing) == (MIDDLE, True, True, 5)


@pytest.mark.rule("T3.11", "T3.12")
def test_the_untouchable_turns_a_hit_into_a_fluster():
    trice = position()
    hero, hermit = trice.figures[0], add(trice, UNTOUCHABLE, AHEAD)
    act(trice, hero, "strike", hermit, bid=4, dice=[3, 3, 3, 3])
    seen = []
    for _ in range(3):
        seen.append(bidding.precedence(trice, hero))
        happen(trice, Moment.ROUND_END)
        next_round(trice)
    assert (hermit.suffered, seen) == (0, [11, 6, 11])


@pytest.mark.rule("T3.13")
@pytest.mark.parametrize(("dice", "ep"), [([2, 2], 10), ([1, 2], 0)])
def test_the_untouchable_may_scare_the_goblins_off(dice, ep):
    trice = party()
    arrive(trice, 3, [0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 4, *dice])
    assert (trice.figures[0].ep, choose_action.goal_of(trice, first_of(trice, SKIRMISHER)).runs) == (ep, bool(ep))


@pytest.mark.rule("T3.15", "T3.16")
def test_the_witchdoctors_blade_and_smog():
    trice = position()
    doctor = add(trice, WITCHDOCTOR, at(8, 4))
    walk(trice, doctor, at(8, 5))
    assert SMOG.places(trice) == set(grid.within(at(8, 5), 1))
    walk(trice, doctor, AHEAD)
    assert SMOG.places(trice) == {AHEAD}
    for theirs, top in ((1, 6), (2, 7)):
        trice.fight.initiative = (0, theirs)
        assert lined_up(trice, doctor, "strike", trice.figures[0]).code.top(5) == top


@pytest.mark.rule("T3.17", "T3.18")
@pytest.mark.parametrize("rolled", [0, 1])
def test_smog_stops_recovery_and_chokes(rolled):
    trice = position()
    hero, doctor = put(trice, trice.figures[0], MIDDLE, fatigue=1, shaken=1), add(trice, WITCHDOCTOR, AHEAD, fatigue=1)
    hero.turn.incidental = doctor.turn.incidental = 1
    play(rounds.end_round, trice, dice=[rolled])
    next_round(trice)
    assert (hero.fatigue, dexterity(trice, hero), doctor.fatigue) == (1 + rolled, 9, 0)


@pytest.mark.rule("T3.19", "T3.20")
def test_smog_loses_the_bidding_and_lowers_the_limit():
    trice = position(2)
    hero, other = trice.figures
    put(trice, other, at(14, 7), gear="Sling")
    doctor, clear = add(trice, WITCHDOCTOR, AHEAD), foe(trice, at(14, 6), gear="Broadsword", dx=5)
    assert not play(rolls.save, trice, hero, 3, 12, "B3", "try", dice=[3, 3, 3]).returned.passed
    assert lined_up(trice, foe(trice, at(8, 2), gear="Sling"), "fire", hero).limit == 3
    doctor.turn.acted = other.turn.acted = trice.figures[-1].turn.acted = True
    play(bidding.cycle, trice, answers=[("at", doctor.id), ("strike", "broadsword", 7)], dice=[5, 5, 5, 5])
    assert (clear.turn.acted, hero.turn.acted) == (True, False)


@pytest.mark.rule("T13.2")
@pytest.mark.parametrize(("rolled", "rx"), [(2, 1), (3, 0)])
def test_flight_leaves_the_stone_to_the_raiders(rolled, rx):
    trice, _ = at_the_stone()
    add(trice, SKIRMISHER, at(2, 2))
    outcome(trice, fled=True, dice=[rolled])
    assert (trice.mark(3), trice.rx) == (Mark.RAIDERS, rx)


@pytest.mark.rule("T13.3", "T13.4")
@pytest.mark.parametrize(
    ("iq", "dice", "answers", "after"),
    [(11, [], [], (4, 0, 0)), (12, [3, 3], [], (4, 0, 0)), (12, [2, 3, 5], [True], (1, 3, -1))],
)
def test_the_witchdoctors_offer(iq, dice, answers, after):
    trice, _ = at_the_stone()
    hero = put(trice, trice.figures[0], MIDDLE, injury=4)
    add(trice, WITCHDOCTOR, at(2, 2), iq=iq, down=True)
    outcome(trice, dice=dice, answers=[*answers, False])
    assert (hero.injury, hero.fatigue, trice.rx) == after


BLOW = [("hero", 0), ("item", "broadsword")]


@pytest.mark.rule("T13.5", "T13.6", "TR23")
def test_two_rebounds_rule_out_sinking_and_bending_adds_up():
    trice, _ = at_the_stone()
    hero = trice.figures[0]
    outcome(trice, dice=[4, 4, 5, 6, 3], answers=[*BLOW * 3, False])
    assert lined_up(trice, hero, "strike", foe(trice, AHEAD)).limit_change == -3
    outcome(trice, dice=[5, 4, 1], answers=[*BLOW, False])
    assert (hero.ep, hero.items[0].kind, trice.left) == (-10, "small-shield", [])


@pytest.mark.rule("T13.7", "T13.8", "T13.9", "TR55")
@pytest.mark.parametrize(
    ("tended", "dice", "left", "ep"),
    [(False, [3], 0, 0), (False, [4, 3], 1, 0), (False, [4, 4], 0, 25), (True, [3, 3], 0, 25)],
)
def test_a_sunk_weapon_may_be_drawn_at_a_later_visit(tended, dice, left, ep):
    trice, _ = at_the_stone()
    hero = trice.figures[0]
    add(trice, UNTOUCHABLE, at(2, 2), suffered=0 if tended else 1)
    outcome(trice, dice=[5, 5], answers=[*BLOW, False])
    trice.fight.entry = 23
    outcome(trice, dice=dice, answers=[True])
    assert (len(trice.left), hero.ep) == (left, ep)
    if ep:
        kit.take_up(hero, hero.items[-1])
        victim = foe(trice, AHEAD)
        # The 4 counts 5, and 1 more for the match. The 3 loses 2, since RQ is now 13.
        act(trice, hero, "strike", victim, "broadsword", 4, dice=[1, 1, 1, 1, 4, 3, 3])
        assert victim.suffered == 7


def on_a_flare(heroes=1, mark=Mark.RAIDERS):
    trice = position(heroes, entry=23, mark=mark)
    FLARE.lay(trice, [AHEAD])
    return trice


@pytest.mark.rule("T23.1", "T23.4", "TR36")
def test_the_flare_lines_and_the_devisors():
    trice = party()
    arrive(trice, 23, [2, 2, 3, 0, 1, 0])
    form_up(trice)
    assert [each.place for each in of_kind(trice, DEVISOR)] == [at(16, 1), at(16, 12)]
    assert set(NUMBERED.values()) < FLARE.places(trice)
    assert not trice.figures[0].effects


@pytest.mark.rule("T23.1", "T23.2")
def test_the_dazzled_yield_first_place_or_lose_their_action():
    trice = on_a_flare(2)
    hero, other = trice.figures
    walk(trice, other, at(9, 6), AHEAD, dice=[4])
    put(trice, other, at(2, 2))
    hero.flying = True
    walk(trice, hero, AHEAD, dice=[3, 2])
    happen(trice, Moment.ROUND_END)
    order = [hero, other]
    play(FLARE.ranked, trice, order)
    assert (order, hero.turn.acted, other.effects) == ([other, hero], False, {})
    play(FLARE.ranked, trice, [hero])
    assert (hero.turn.acted, hero.effects) == (True, {})


@pytest.mark.rule("T23.3")
@pytest.mark.parametrize(
    ("dice", "wounds"), [([4, 1, 1, 1, 1, 2], (3, 0)), ([3, 2, 1, 1, 1, 1, 2], (0, 3)), ([3, 6], (0, 0))]
)
def test_a_missile_may_veer_into_someone_else(dice, wounds):
    trice = on_a_flare()
    hero = put(trice, trice.figures[0], MIDDLE, gear="Sling")
    target, bystander = foe(trice, at(8, 3)), foe(trice, at(10, 5))
    act(trice, hero, "fire", target, bid=4, dice=dice)
    assert (target.suffered, bystander.suffered) == wounds


@pytest.mark.rule("T23.5")
@pytest.mark.parametrize(("party_won", "score"), [(True, 11), (False, 12)])
def test_goggles_judge_range_with_the_initiative(party_won, score):
    trice = position()
    trice.fight.party_won = party_won
    assert lined_up(trice, add(trice, DEVISOR, at(8, 2)), "fire", trice.figures[0]).score() == score


@pytest.mark.rule("T23.6", "T23.7")
@pytest.mark.parametrize(
    ("mark", "dice", "blast"), [(Mark.RAIDERS, [5], 0), (Mark.RAIDERS, [6, 2], 2), (Mark.FAIRIES, [5, 2], 2)]
)
def test_dowsing_may_blow_up(mark, dice, blast):
    trice = on_a_flare(mark=mark)
    devisor = add(trice, DEVISOR, at(9, 6))
    trice.fight.round = 5
    assert "dowse" not in deeds(trice, devisor)
    trice.fight.round = 4
    act(trice, devisor, "dowse", dice=dice)
    assert (devisor.fatigue, trice.figures[0].fatigue) == (blast, blast)


@pytest.mark.rule("T23.8", "T23.11", "TR36")
@pytest.mark.parametrize(("mark", "entry"), [(Mark.RAIDERS, 20), (Mark.FAIRIES, 0)])
def test_one_wand_ends_the_dowsing(mark, entry):
    trice = on_a_flare(mark=mark)
    devisor, other = add(trice, DEVISOR, at(8, 5)), add(trice, DEVISOR, at(9, 5))
    act(trice, devisor, "dowse", dice=[1])
    assert kit.holding(devisor, AVAUNT_WAND)
    assert "dowse" not in deeds(trice, other)
    outcome(trice, dice=[3])
    assert trice.next_entry == entry


@pytest.mark.rule("T23.9", "T23.10")
@pytest.mark.parametrize(("rolled", "fatigue"), [(5, 2), (0, 0)])
def test_the_wand_tires_its_victim_and_drives_it_off(rolled, fatigue):
    trice = position()
    hero, user = trice.figures[0], foe(trice, AHEAD, gear="Avaunt Wand")
    put(trice, hero, MIDDLE)
    act(trice, user, "strike-with-the-wand", hero, dice=[1, 1, 1, rolled])
    assert (hero.fatigue, hero.injury, bool(user.items)) == (fatigue, 0, bool(rolled))
    next_round(trice)
    play(movement.begin, trice, hero, dice=[3, 3, 3, 3])
    assert set(routes(trice, hero)) == {MIDDLE, at(8, 8), at(7, 7), at(9, 7)}
    play(movement.end_steps, trice, hero, answers=[("go", at(8, 8))])
    assert hero.place == at(8, 8)
    next_round(trice)
    play(movement.begin, trice, hero, dice=[2, 2, 2, 3])
    assert not hero.effects


@pytest.mark.rule("T13.8", "B29")
@pytest.mark.parametrize(
    ("memo", "weakened"),
    [({}, 0), ({"runed": 1, "heavier": 1}, 1), ({"runed": 1, "heavier": 3}, 2), ({"heavier": 2}, 1)],
)
def test_each_draw_from_the_stone_asks_one_more_strength_of_the_wielder(trice, aldith, enemy, memo, weakened):
    """Aldith has just the strength 12 that her sword needs. The memos are as saves and party files hold them."""
    aldith.items[0].memo = memo
    assert shortfall_dice(lined_up(trice, aldith, "strike", enemy, "broadsword")) == weakened


def repelled():
    """Aldith, with movement 10, has been hit by the wand in round 1."""
    trice = position()
    hero, user = trice.figures[0], foe(trice, AHEAD, gear="Avaunt Wand")
    act(trice, user, "strike-with-the-wand", hero, dice=[1, 1, 1, 1])
    return trice, hero, user


@pytest.mark.rule("T23.10")
def test_the_wands_dread_lasts_for_three_moves():
    trice, hero, _ = repelled()
    dreading = []
    for _ in range(3):
        next_round(trice)
        happen(trice, Moment.MOVED)
        dreading.append(bool(hero.effects))
    assert dreading == [True, True, False]


@pytest.mark.rule("T23.10")
@pytest.mark.parametrize(("apart", "dreading"), [(9, True), (10, False)])
def test_the_wands_dread_ends_as_far_off_as_basic_movement(apart, dreading):
    trice, hero, user = repelled()
    next_round(trice)
    user.place = at(8, 0)
    put(trice, hero, at(8, apart), gear="Leather")
    happen(trice, Moment.MOVED)
    assert bool(hero.effects) == dreading


@pytest.mark.rule("T23.11")
@pytest.mark.parametrize(
    ("mark", "die", "then"), [(Mark.FAIRIES, 2, 20), (Mark.FAIRIES, 3, 0), (Mark.RAIDERS, 3, 20), (Mark.RAIDERS, 4, 0)]
)
def test_a_new_wand_brings_silenus_under_3_or_under_4_on_an_x(mark, die, then):
    trice = on_a_flare(mark=mark)
    act(trice, add(trice, DEVISOR, at(8, 5)), "dowse", dice=[1])
    outcome(trice, dice=[die])
    assert trice.next_entry == then
    trice.fight.memo, trice.next_entry = {}, 0  # A later visit.
    outcome(trice)
    assert trice.next_entry == 0


@pytest.mark.rule("T3.12")
def test_a_hit_on_the_untouchable_flusters_nobody():
    trice = position()
    hero, hermit = trice.figures[0], add(trice, UNTOUCHABLE, AHEAD)
    act(trice, hero, "strike", hermit, dice=[2, 2, 2, 0])
    next_round(trice)
    assert bidding.precedence(trice, hero) == 11


@pytest.mark.rule("T23.9", "B8")
def test_the_fatigue_that_a_wand_deals_earns_experience():
    """The enemy is engaged, and has spent 1 of its 3 points, so a 5 deals 3, at an EG of 4."""
    trice = position()
    hero, enemy = put(trice, trice.figures[0], MIDDLE, gear="Avaunt Wand"), foe(trice, AHEAD)
    enemy.turn.spent = 1
    act(trice, hero, "strike-with-the-wand", enemy, dice=[1, 1, 1, 5])
    assert (enemy.fatigue, hero.ep, hero.turn.deed) == (3, 12, "strike-with-the-wand")
