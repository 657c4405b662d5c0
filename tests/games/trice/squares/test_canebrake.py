"""Square 6. Cane fills columns 0, 4, 8 and 12."""

import pytest

from tablewright.games.trice import GAME, bot
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.items.potion import bottles
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import kit, movement
from tablewright.games.trice.combat.attack import obstructions
from tablewright.games.trice.combat.scores import enemies, heft
from tablewright.games.trice.rules.grid import OFF, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.canebrake.creatures import REPTUL, SURPENTUX
from tablewright.games.trice.squares.canebrake.dryad import DRYAD, GOLEM, PROJECTION
from tablewright.games.trice.squares.canebrake.entries import THINNED, WEAKENED
from tablewright.games.trice.squares.canebrake.ground import CANE, POOL, lay_canebrake
from tablewright.games.trice.squares.wigwams.shirrif import GUIDED
from tablewright.games.trice.state import Mark
from tablewright.games.trice.tactics import choose_action
from tests.games.trice.helpers.actions import act, deeds, lined_up, plans
from tests.games.trice.helpers.moves import routes, take_turn, walk
from tests.games.trice.helpers.positions import (
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    add,
    foe,
    party,
    position,
    put,
)
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome


def brake(entry=6, mark=Mark.NONE):
    trice = position(entry=entry, mark=mark)
    lay_canebrake(trice)
    return trice, trice.figures[0]


@pytest.mark.rule("T6.1", "T6.6", "T6.11", "T6.18")
def test_who_is_in_the_cane():
    trice = party()
    arrive(trice, 6, [6, 0, 1, 1, 1, 3, 0, 1, 1, 2, 1, 1, 0, 1])
    form_up(trice)
    hero, snake, other, dryad, golem = trice.figures
    assert [each.place for each in (hero, snake, dryad, golem)] == [trice.numbered(n) for n in (6, 5, 1, 4)]
    assert [enemies(snake, each) for each in (hero, other, dryad, golem)] == [True, False, True, True]
    assert (len(CANE.places(trice)), len(POOL.places(trice))) == (60, 22)


@pytest.mark.rule("T6.2", "T6.3")
@pytest.mark.parametrize(("dice", "facing"), [([2, 2], NORTH_EAST), ([2, 1, 1], NORTH), ([2, 1, 2], SOUTH_EAST)])
def test_cane_slows_and_turns(dice, facing):
    trice, hero = brake()
    walk(trice, hero, at(8, 6), at(9, 5), dice=dice)
    assert (hero.turn.spent, hero.facing, hero.turn.halted) == (3, facing, False)


@pytest.mark.rule("T6.4", "TR49")
def test_a_turned_missile_meets_someone_else():
    trice, hero = brake()
    put(trice, hero, at(8, 7), NORTH_EAST, "Longbow")
    aimed_at, bystander = foe(trice, at(11, 5)), foe(trice, at(11, 7))
    act(trice, hero, "fire", aimed_at, dice=[0, 1, 2, 1, 1, 1, 3])
    assert (aimed_at.suffered, bystander.suffered) == (0, 3)


@pytest.mark.rule("T6.4", "TR49")
@pytest.mark.parametrize(("row", "dice", "wounds"), [(6, [1, 1, 1, 3], 3), (5, [], 0)])
def test_a_missile_crosses_eight_hexes_of_cane(row, dice, wounds):
    trice, hero = brake()
    put(trice, hero, at(8, 14), NORTH, "Longbow")
    target = foe(trice, at(8, row))
    act(trice, hero, "fire", target, dice=dice)
    assert target.suffered == wounds


@pytest.mark.rule("T6.5")
@pytest.mark.parametrize(
    ("dice", "place", "spent"), [([3, 3], at(2, 7), 2), ([3, 2, 4], at(2, 8), 4), ([0, 2], at(3, 7), 2)]
)
def test_the_pool_is_slippery(dice, place, spent):
    trice, hero = brake()
    put(trice, hero, at(2, 9), NORTH)
    walk(trice, hero, at(2, 8), at(2, 7), dice=dice)
    assert (hero.place, hero.turn.spent) == (place, spent)


@pytest.mark.rule("T6.7")
@pytest.mark.parametrize(("injury", "dice", "wounds"), [(0, [2], 4), (4, [2], 6)])
def test_a_weak_snake_writhes_less(injury, dice, wounds):
    trice, hero = brake()
    snake = add(trice, SURPENTUX, at(8, 6), injury=injury)
    act(trice, hero, "strike", snake, dice=[3, 3, 3, 5, 1, *dice])  # Margin 3, damage 6.
    assert snake.suffered == wounds


@pytest.mark.rule("T6.8", "T6.9")
@pytest.mark.parametrize(("last", "lost"), [(3, False), (4, True)])
def test_coils(last, lost):
    trice, hero = brake()
    snake = add(trice, SURPENTUX, at(8, 6))
    put(trice, hero, at(8, 7), gear="")
    assert movement.pivot_target(trice, snake) == 10 + 3
    act(trice, snake, "strike", hero, dice=[0, 4, 4, 0, 3, 3, 3, last])
    assert hero.turn.acted is lost


@pytest.mark.rule("T6.10")
def test_a_snake_halts_and_then_glides():
    trice, _ = brake()
    snake = add(trice, SURPENTUX, at(12, 0))
    walk(trice, snake, at(12, 1), at(12, 2))
    assert snake.place == at(12, 1)
    next_round(trice)
    walk(trice, snake, *[at(12, row) for row in range(2, 9)])
    assert (snake.place, snake.turn.spent) == (at(12, 6), 6)


def haunted():
    trice, hero = brake()
    put(trice, hero, at(16, 14))
    dryad = add(trice, DRYAD, at(6, 7), NORTH)
    act(trice, dryad, "raise-a-miasma", dice=[1, 2])
    return trice, dryad, first_of(trice, PROJECTION)


@pytest.mark.rule("T6.12", "T6.13")
def test_the_projection_shields_her_until_it_is_cut_apart():
    trice, dryad, miasma = haunted()
    raider = foe(trice, at(6, 5), gear="Broadsword")
    assert miasma.place == at(6, 6)
    assert "raise-a-miasma" not in deeds(trice, dryad)
    assert obstructions(trice, raider.place, dryad.place) is None
    assert at(6, 6) not in routes(trice, raider)
    act(trice, raider, "strike", miasma, dice=[1, 1, 1, 3])  # 4 wounds, 2 of them injury.
    dryad.facing = SOUTH
    happen(trice, Moment.MOVED)
    assert miasma.place == at(6, 8)
    put(trice, raider, at(6, 9), NORTH)
    act(trice, raider, "strike", miasma, dice=[1, 1, 1, 2])
    assert miasma.place == OFF


@pytest.mark.rule("T6.14", "T6.15")
@pytest.mark.parametrize(("dice", "wounds"), [([3, 3, 2, 2, 1, 2, 2, 1, 0, 3], 3 + 8), ([3, 3, 2, 2, 2], 3)])
def test_dagger_and_tendril(dice, wounds):
    trice, dryad, _ = haunted()
    raider = foe(trice, at(7, 6), SOUTH_WEST, st=30)
    act(trice, dryad, "strike", raider, bid=4, dice=[1, 1, 1, 1, 3])
    happen(trice, Moment.ACTED, dice=dice)  # Her dexterity is 12, so the tendril needs 11.
    assert raider.suffered == wounds


@pytest.mark.rule("T6.16")
def test_the_dryad_drifts_through_cane():
    trice, _ = brake()
    dryad = add(trice, DRYAD, at(12, 0))
    walk(trice, dryad, at(12, 1), at(12, 2), at(13, 2), dice=[0, 2, 5])
    assert dryad.turn.spent == 0 + 1 + 3


@pytest.mark.rule("T6.17", "T6.18")
def test_the_dryad_waits_for_help_against_the_golem():
    trice, hero = brake()
    golem, dryad = add(trice, GOLEM, at(6, 6)), add(trice, DRYAD, at(6, 7), NORTH)
    assert choose_action.goal_of(trice, golem).quarry is dryad
    assert not plans(trice, dryad, "strike", golem)
    put(trice, hero, at(6, 5), SOUTH)
    happen(trice, Moment.MOVED)
    assert plans(trice, dryad, "strike", golem)
    add(trice, SURPENTUX, at(14, 0))
    assert not plans(trice, dryad, "strike", golem)


@pytest.mark.rule("T6.19", "T6.20")
def test_corpse_light_makes_a_sword_heavy():
    trice, hero = brake()
    add(trice, GOLEM, at(8, 8))
    raider = foe(trice, at(8, 6), st=30)
    assert (heft(trice, hero), hero.strength(), heft(trice, raider)) == (10, 12, 30)
    act(trice, hero, "strike", raider, bid=5, dice=[1] * 5 + [5, 3, 1])
    assert raider.suffered == 6 + 1 + 1


@pytest.mark.rule("T6.21")
@pytest.mark.parametrize(("dice", "cost"), [([4, 2], 2), ([4, 3], 1), ([5, 3], 0)])
def test_the_golem_batters_cane(dice, cost):
    trice, _ = brake()
    golem = add(trice, GOLEM, at(12, 0))
    walk(trice, golem, at(12, 1), dice=dice)
    assert golem.turn.spent == cost


@pytest.mark.rule("T16.1")
@pytest.mark.parametrize(("die", "rx"), [(4, 1), (5, 0)])
def test_thinning_the_snakes(die, rx):
    trice, _ = brake()
    add(trice, SURPENTUX, at(1, 1), down=True)
    outcome(trice, dice=[die])
    outcome(trice, dice=[] if rx else [6])
    assert trice.rx == rx


@pytest.mark.rule("T16.2", "TR27")
@pytest.mark.parametrize(("dice", "strengths"), [([4, 4], [2]), ([4, 5], [])])
def test_snakes_shrink_with_each_return(dice, strengths):
    trice = party()
    trice.memo[THINNED] = 1
    arrive(trice, 6, [1, 0, 1, 1, 1, *dice, 6, 6])
    assert [snake.st for snake in of_kind(trice, SURPENTUX)] == strengths


@pytest.mark.rule("T16.3", "T16.4", "TR27")
@pytest.mark.parametrize(("take", "die", "mark"), [(True, [2], "O"), (True, [3], ""), (False, [], "X")])
def test_the_cache(take, die, mark):
    trice, hero = brake()
    trice.memo[THINNED] = trice.fight.memo[WEAKENED] = 1
    outcome(trice, dice=[2, 1, 2, 3, *die], answers=[take])
    assert (trice.mark(6), hero.ep) == (mark, 10)
    assert [bottle.plus for _, bottle in bottles(trice)] == ([1, 2] if take else [])


@pytest.mark.rule("T16.5", "T16.6")
@pytest.mark.parametrize(("here", "mark", "rx"), [([DRYAD, GOLEM], "O", -1), ([GOLEM], "X", 0), ([], "", 0)])
def test_fleeing_the_cane(here, mark, rx):
    trice, _ = brake()
    for row, creature in enumerate(here):
        add(trice, creature, at(1, row))
    outcome(trice, fled=True)
    assert (trice.mark(6), trice.rx) == (mark, rx)


@pytest.mark.rule("T26.1", "T26.2")
def test_reptuls_by_a_shrunken_pool():
    trice = party()
    trice.marks[6] = Mark.FAIRIES
    arrive(trice, 26, [2, 1, 0, 0])
    assert (len(POOL.places(trice)), len(of_kind(trice, REPTUL))) == (5, 2)
    assert first_of(trice, REPTUL).place == trice.numbered(5)


@pytest.mark.rule("T26.3")
@pytest.mark.parametrize(
    ("gear", "dice", "cost"), [(None, [2, 2, 3], 1), (None, [2, 3, 3], 2), ("Small Shield", [], 2)]
)
def test_a_reptul_whips_round(gear, dice, cost):
    trice = position()
    reptul = add(trice, REPTUL, at(2, 2), gear=gear)
    walk(trice, reptul, at(2, 1), dice=dice)
    assert reptul.turn.spent == cost


@pytest.mark.rule("T26.4", "T26.7", "T26.8")
def test_bite_and_main_gauche():
    trice = position()
    hero, reptul = put(trice, trice.figures[0], at(8, 7), gear="Sling; Dagger"), add(trice, REPTUL, at(8, 4))
    assert [len(lined_up(trice, hero, deed, reptul).layers) for deed in ("fire", "hurl")] == [0, 1]
    assert {plan.item for plan in plans(trice, reptul, "hurl")} == {"spear"}
    put(trice, reptul, at(8, 6), SOUTH)
    stab = lined_up(trice, reptul, "strike", hero, "main-gauche")
    assert (stab.score(), stab.code.text, stab.more_damage_dice) == (12, "-3T+1<3", 0)
    put(trice, reptul, hero.place, grappling=True)
    hero.grappling = True
    assert lined_up(trice, reptul, "strike", hero, "spear").more_damage_dice == 1


@pytest.mark.rule("T26.5", "T26.6", "T26.10")
@pytest.mark.parametrize(("dice", "thrown", "then"), [([2, 5, 5, 5, 5], 1, 0), ([3], 0, 20)])
def test_the_ambush(dice, thrown, then):
    trice = party()
    trice.memo[THINNED] = 0
    arrive(trice, 26, [1, 1, 1, 0, 0])
    form_up(trice)
    reptul, trice.fight.initiative = first_of(trice, REPTUL), (0, 3)
    happen(trice, Moment.INITIATIVE, dice=dice)
    assert (reptul.place, len(trice.fight.ground)) == (trice.numbered(4), thrown)
    assert kit.holding(reptul, armoury.SPEAR)
    outcome(trice, dice=[3, 3])
    assert trice.next_entry == then


@pytest.mark.rule("T26.9")
@pytest.mark.parametrize(("die", "mark", "then"), [(2, "", 6), (3, "X", 0)])
def test_turned_back(die, mark, then):
    trice, _ = brake(26, Mark.RAIDERS)
    outcome(trice, fled=True, dice=[die])
    assert (trice.mark(6), trice.next_entry) == (mark, then)


@pytest.mark.rule("T26.6")
def test_the_ambushers_spear_follows_the_players_own_tables():
    trice = party()
    trice.settings = trice.settings._replace(codes=(("spear", "Hafts DG -2T+0>0 HL RQ 1"),))
    trice.memo[THINNED], trice.figures[0].items = 0, []
    arrive(trice, 26, [1, 1, 1, 0, 0])
    form_up(trice)
    trice.fight.initiative = (0, 3)
    happen(trice, Moment.INITIATIVE, dice=[2, 1, 1, 1, 5, 1, 4])  # The ambush, a hit on four dice, two of damage.
    assert trice.figures[0].suffered == 1 + 4


@pytest.mark.rule("T16.2", "T16.3", "TR27", "TR12")
def test_the_cache_waits_for_weakened_snakes_and_a_party_that_stays_and_is_found_once():
    trice = party()
    trice.memo[THINNED] = 0
    for losses, fled, found in [
        ([0], False, False),
        ([0, 1], True, False),
        ([5, 5, 5], False, True),
        ([1] * 4, False, False),
    ]:
        before = trice.figures[0].ep
        arrive(trice, 6, [1, 0, 1, 1, 1, *losses, 6, 6])
        outcome(trice, fled, dice=[1, 1, 1, 6] * found, answers=[True] * found)
        assert trice.figures[0].ep - before == 10 * found


@pytest.mark.rule("T16.3", "TR27")
def test_snakes_that_a_guide_avoids_reveal_no_cache():
    trice = party()
    trice.memo[THINNED], trice.effects[GUIDED.key] = 0, 0
    arrive(trice, 6, [1, 6, 6], answers=[1])
    outcome(trice)
    assert trice.figures[0].ep == 0


@pytest.mark.rule("T26.6", "T26.10")
@pytest.mark.parametrize(("ambushed", "total", "then"), [(False, 5, 0), (False, 6, 20), (True, 7, 0), (True, 8, 20)])
def test_silenus_sends_for_a_party_on_over_5_or_over_7_after_an_ambush(ambushed, total, then):
    trice = party()
    trice.memo[THINNED], trice.rx = 0, 1
    arrive(trice, 26, [1, 1, 1, 0, 0])
    form_up(trice)
    trice.fight.initiative = (0, 3)
    happen(trice, Moment.INITIATIVE, dice=[2, 5, 5, 5, 5] if ambushed else [3])
    outcome(trice, dice=[3, total - 4])
    assert trice.next_entry == then


@pytest.mark.parametrize(("marks", "fallen", "runs"), [([], False, True), ([], True, False), ([3, 5], False, False)])
def test_a_sensible_party_leaves_the_square_to_the_dryad_if_it_needs_it_and_all_can_run(marks, fallen, runs):
    trice = position(2, entry=6)
    trice.marks, trice.figures[1].down = dict.fromkeys(marks, Mark.RAIDERS), fallen
    assert choose_action.goal_of(trice, trice.figures[0]) is None
    add(trice, DRYAD, at(4, 14))
    ask = take_turn(GAME.copy(trice), trice.figures[0], answers=["stay", ("face", NORTH)]).asked[0]
    assert (bot.suggestion(trice, ask)[0] == "leave") == runs


@pytest.mark.rule("T6.4")
@pytest.mark.parametrize(("row", "short"), [(6, False), (5, True)])
def test_the_forecast_knows_when_a_missile_will_drop_short(row, short):
    """Each step along the cane costs 2, so 16 points carry it eight hexes."""
    trice, hero = brake()
    put(trice, hero, at(8, 14), NORTH, "Longbow")
    attack = lined_up(trice, hero, "fire", foe(trice, at(8, row)))
    assert (attack.harmless, attack.caveats) == (short, ["it will drop short in the cane"] * short)


@pytest.mark.rule("T6.5", "B13")
@pytest.mark.parametrize(("facing", "halted"), [(SOUTH, True), (NORTH, False)])
def test_a_slide_into_an_enemys_front_hex_ends_the_move(facing, halted):
    trice, hero = brake()
    put(trice, hero, at(2, 9), NORTH)
    foe(trice, at(2, 6), facing)
    walk(trice, hero, at(2, 8), dice=[0, 1])
    assert (hero.place, hero.turn.halted) == (at(2, 7), halted)
