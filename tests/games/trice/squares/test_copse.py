import pytest

from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import bidding, harm, kit, movement
from tablewright.games.trice.combat.scores import dexterity, engagers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import ENTRIES
from tablewright.games.trice.rules.grid import NUMBERED, OFF, Edge, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.copse.creatures import GNOME, HIDDEN, JURAND, RETIQ
from tablewright.games.trice.squares.copse.entries import POURED
from tablewright.games.trice.squares.copse.goon import GOON
from tablewright.games.trice.squares.copse.images import IMAGE, TOTEM_GIFT
from tablewright.games.trice.squares.copse.items import CALTROP_JAVELIN
from tablewright.games.trice.state import Mark
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, declared, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, routes, walk
from tests.games.trice.helpers.positions import (
    AHEAD,
    MIDDLE,
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    add,
    foe,
    party,
    position,
    put,
)
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome, told


@pytest.mark.rule("T4.1", "T4.2", "T4.11", "T4.14")
def test_the_set_up():
    trice = party()
    arrive(trice, 4, [1, 0, 0, 2, 5, 0, 3, 0, 0, 1, 2, 0, 0, 1])
    form_up(trice, [False])
    assert [(each.place, each.facing, each.st) for each in of_kind(trice, GNOME)] == [
        (at(0, 7), NORTH_EAST, 7),
        (at(0, 8), NORTH_EAST, 8),
    ]
    jurand = first_of(trice, JURAND)
    assert [each.place for each in (trice.figures[0], jurand, first_of(trice, RETIQ))] == [
        NUMBERED[n] for n in (5, 6, 4)
    ]
    assert grid.column_of(choose_action.goal_of(trice, jurand).places[0]) >= 15


PASS, FAIL = [1, 1, 1], [5, 5, 5]


@pytest.mark.rule("T4.6")
@pytest.mark.parametrize(("dice", "hidden"), [(FAIL + PASS, True), (PASS + FAIL, False), (FAIL + FAIL, False)])
def test_a_pass_covers_the_failure_before_it(dice, hidden):
    trice = position(2, entry=4)
    add(trice, GNOME, at(0, 7))
    play(ENTRIES[4].parley, trice, answers=[True, ("hero", 1)], dice=dice)
    assert (HIDDEN in trice.fight.memo) == hidden
    assert list(routes(trice, trice.figures[0])) == [MIDDLE]


@pytest.mark.rule("T4.3", "T4.7", "T4.11", "T4.14")
def test_unaware_gnomes_stroll_east_together_and_the_retiq_waits():
    trice = position(entry=4)
    trice.fight.memo[HIDDEN] = 1
    gnomes = [add(trice, GNOME, at(0, row), SOUTH_EAST) for row in (7, 8)]
    retiq = add(trice, RETIQ, at(12, 2))
    for figure in [*gnomes, retiq]:
        auto_move(trice, figure)
    assert [grid.column_of(gnome.place) for gnome in gnomes] == [2, 2]
    assert grid.distance(gnomes[0].place, gnomes[1].place) == 1
    assert (deeds(trice, gnomes[0]), retiq.place) == ({"move"}, at(12, 2))
    jurand = add(trice, JURAND, at(14, 14))
    assert deeds(trice, gnomes[0]) != {"move"} != deeds(trice, retiq)
    trice.figures.remove(jurand)
    put(trice, trice.figures[0], grid.NEIGHBOURS[gnomes[0].place][NORTH], SOUTH)
    happen(trice, Moment.MOVED)
    assert deeds(trice, gnomes[0]) != {"move"} != deeds(trice, retiq)


@pytest.mark.rule("T4.4", "T4.8")
def test_gnomes_hurl_at_the_unmoved_and_the_second_zero_is_a_caltrop():
    trice = position(2)
    hero, other = trice.figures
    gnome = add(trice, GNOME, at(8, 3))
    walk(trice, hero, AHEAD)
    assert declared(trice, gnome)[:2] == ("hurl", other.id)
    act(trice, gnome, "hurl", other, dice=[0, 1, *FAIL])
    assert declared(trice, gnome).deed == "draw"
    act(trice, gnome, "draw", dice=PASS)
    act(trice, gnome, "hurl", other, dice=[3, 0, *FAIL])
    act(trice, add(trice, GNOME, at(10, 3)), "hurl", other, dice=FAIL)
    assert [item.kind for item in trice.fight.ground] == ["javelin", CALTROP_JAVELIN.key, "javelin"]


@pytest.mark.rule("T4.5")
def test_subduing_one_gnome_frees_both():
    trice = position(entry=4)
    hero, gnome, other = trice.figures[0], add(trice, GNOME, AHEAD), add(trice, GNOME, at(2, 2))
    act(trice, hero, "grapple", gnome, dice=[3, 3, 3, 3])
    act(trice, gnome, "break-free", dice=[3, 3, 3, 3])
    assert (gnome.down, other.place, other.fled, hero.grappling) == (True, OFF, None, False)


@pytest.mark.rule("T4.9")
@pytest.mark.parametrize(("start", "facing", "wounds"), [(1, SOUTH, 4), (7, NORTH, 2)])
def test_the_caltrop_uses_an_oncoming_targets_speed(start, facing, wounds):
    trice = position()
    hero = put(trice, trice.figures[0], at(8, 9), gear="Caltrop Javelin")
    target = foe(trice, at(8, start), facing)
    walk(trice, target, *grid.line(target.place, at(8, 4))[1:])
    act(trice, hero, "hurl", target, dice=[1, 1, 1, 2])
    assert target.suffered == wounds


@pytest.mark.rule("T4.10")
def test_a_stopped_caltrop_bars_the_way_and_breaks():
    trice = position()
    hero, target = put(trice, trice.figures[0], MIDDLE, gear="Caltrop Javelin"), foe(trice, at(8, 3), gear="Full Plate")
    act(trice, hero, "hurl", target, dice=[1, 1, 1, 2, 1])
    steps = []
    for _ in range(2):
        happen(trice, Moment.ROUND_END)
        next_round(trice)
        steps.append(len(routes(trice, target)[at(8, 4)].path) - 1)
    assert (steps[0] > 1, steps[1], hero.items, trice.fight.ground) == (True, 1, [], [])


@pytest.mark.rule("T4.12", "T4.13")
@pytest.mark.parametrize(("rolled", "jabs", "pivot"), [(3, True, 6), (2, False, 10)])
def test_the_jurands_disciplines(rolled, jabs, pivot):
    trice = party()
    arrive(trice, 4, [1, 0, 0, 1, 0, 0, 1, rolled, 0, 1, 6])
    jurand = put(trice, first_of(trice, JURAND), MIDDLE)
    target = foe(trice, at(8, 5))
    assert (bool(plans(trice, jurand, "strike", target)), movement.pivot_target(trice, jurand)) == (jabs, pivot)
    assert not jabs or not lined_up(trice, jurand, "strike", target).jab


@pytest.mark.rule("T4.15")
def test_the_retiq_strikes_two_with_one_roll():
    trice = position(2)
    near, far = put(trice, trice.figures[0], MIDDLE, gear=""), put(trice, trice.figures[1], at(8, 8), SOUTH, gear="")
    retiq = add(trice, RETIQ, AHEAD)
    # 12 just hits at +2 in the hex, with one damage die; from behind the other takes two.
    act(trice, retiq, "spring-its-claws", near, bid=4, dice=[3, 3, 3, 3, 2, 2, 2])
    assert (near.suffered, far.suffered) == (2, 4)


@pytest.mark.rule("T14.1", "T14.2", "TR24")
@pytest.mark.parametrize(("rolled", "rx"), [(1, 1), (2, 0)])
def test_pouring_wins_the_square_even_if_a_gnome_fled(rolled, rx):
    trice = position(entry=4)
    kit.give(trice.figures[0], potion.HEALING_POTION.make(3))
    add(trice, GNOME, AHEAD, fled=Edge.RIGHT)
    outcome(trice, answers=[2], dice=[rolled])
    assert (trice.mark(4), trice.rx, potion.bottles(trice)[0][1].plus, trice.memo[POURED]) == (Mark.FAIRIES, rx, 1, 2)


@pytest.mark.rule("T14.3", "TR24")
@pytest.mark.parametrize(("dice", "lost"), [([2], False), ([3], True), ([1, 2], True)])
def test_an_escaped_gnome_may_lose_the_square(dice, lost):
    trice = position(entry=4)
    kit.give(trice.figures[0], potion.HEALING_POTION.make(3))
    for creature in (GNOME, RETIQ)[: len(dice)]:
        add(trice, creature, at(2, len(trice.figures)))
    outcome(trice, fled=True, dice=dice)
    assert (trice.mark(4), trice.rx) == ((Mark.RAIDERS, -1) if lost else (Mark.NONE, 0))


@pytest.mark.rule("T14.4", "T14.5")
@pytest.mark.parametrize(
    ("dice", "answers", "marks", "ep"),
    [([2, 2], [], {7: "X"}, 0), ([2, 3], ["mark-o"], {7: "X", 4: "O"}, 10), ([2, 3], [7], {}, 0)],
)
def test_the_jurands_judgment(dice, answers, marks, ep):
    trice = position(entry=4)
    trice.marks[7] = Mark.RAIDERS
    add(trice, JURAND, at(2, 2))
    outcome(trice, dice=dice, answers=answers)
    assert (trice.marks, trice.figures[0].ep) == (marks, ep)


def by_the_pool(mark=Mark.FAIRIES, heroes=1):
    trice = position(heroes, entry=24, mark=mark)
    trice.memo[POURED] = 3
    return trice, add(trice, GOON, at(2, 2))


@pytest.mark.rule("T24.1", "T24.2", "TR37")
def test_the_pool_is_tried_once():
    trice, _ = by_the_pool(Mark.RAIDERS)
    assert not play(ENTRIES[24].parley, trice, dice=[2, 0]).asked
    trice, _ = by_the_pool()
    hero = put(trice, trice.figures[0], MIDDLE, injury=9)
    play(ENTRIES[24].parley, trice, dice=[2, 1, 1, 4, 2, 0], answers=["drink-from-pool", True, 2])
    assert hero.injury == 3
    assert not play(ENTRIES[24].parley, trice, dice=[0]).asked


@pytest.mark.rule("T24.3", "T24.4", "TR37", "TR51")
def test_the_goon_transformed_gives_images():
    trice, _ = by_the_pool(heroes=4)
    script = play(ENTRIES[24].parley, trice, dice=[0, 2, 3], answers=["give-pool", "bear", "horse", "bison", "bison"])
    assert script.returned
    assert [(hero.ep, hero.effects.get(TOTEM_GIFT.key, 0)) for hero in trice.heroes()] == [
        (25, 3),
        (25, 2),
        (25, 0),
        (25, 1),
    ]


def doubled():
    trice = position()
    hero = trice.figures[0]
    hero.effects[TOTEM_GIFT.key] = 1
    enemy = foe(trice, AHEAD, gear="Broadsword")
    play(bidding.declare, trice, hero, answers=["call-an-image", "defend"])
    return trice, hero, enemy, first_of(trice, IMAGE)


@pytest.mark.rule("T24.5", "T24.6", "T24.7", "TR51")
def test_an_image_is_free_idle_harmless_and_fragile():
    trice, hero, enemy, image = doubled()
    assert (hero.turn.deed, hero.effects, image.place, image.seat, image.turn.acted) == ("defend", {}, MIDDLE, 0, True)
    assert (engagers(trice, enemy), dexterity(trice, image), trice.heroes()) == ([hero], 11, [hero])
    next_round(trice)
    assert engagers(trice, enemy) == [hero, image]
    act(trice, image, "strike", enemy)
    play(harm.wound, trice, image, "B35", 20)
    assert (enemy.suffered, image.active()) == (0, True)
    act(trice, enemy, "strike", image, dice=[1, 1, 1, 1])
    assert image.place == OFF


@pytest.mark.rule("T24.7")
def test_only_the_unengaged_can_walk_through_an_image():
    trice, hero, enemy, image = doubled()
    next_round(trice)
    put(trice, hero, at(2, 2))
    assert MIDDLE not in routes(trice, enemy)
    walk(trice, foe(trice, at(8, 8), NORTH), MIDDLE)
    assert image.place == OFF


@pytest.mark.rule("T24.8", "T24.9")
@pytest.mark.parametrize(
    ("dice", "known", "typed", "gone"),
    [
        ([0, 5, 5], False, False, False),
        ([2, 3, 3], True, False, False),
        ([2, 2, 3], True, True, False),
        ([1, 2, 5], True, False, True),
    ],
)
def test_disbelieving(dice, known, typed, gone):
    trice, hero, _, image = doubled()
    image.place = at(8, 10)
    script = act(trice, hero, "disbelieve", answers=[("at", image.id), 3], dice=dice)
    assert script.asked[1].choices == [3, 4, 5, 6, 7, 8, 9]
    assert ("not real" in told(script), "Illusion" in told(script), image.down) == (known, typed, gone)


@pytest.mark.rule("T24.10", "T24.13")
@pytest.mark.parametrize(("mood", "hangs_back"), [(3, True), (2, False)])
def test_the_goon_starts_in_cover_and_may_hang_back(mood, hangs_back):
    trice = party()
    arrive(trice, 24, [0, 1, 1])
    form_up(trice, dice=[mood])
    next_round(trice)
    hero, goon = put(trice, trice.figures[0], at(12, 4), gear="Sling"), first_of(trice, GOON)
    assert (goon.place, deeds(trice, goon) == {"move"}, len(routes(trice, goon)) == 1) == (
        NUMBERED[2],
        hangs_back,
        hangs_back,
    )
    assert "hits only the tree" in told(act(trice, hero, "fire", goon, dice=[4]))
    act(trice, hero, "fire", goon, dice=[5, *FAIL])
    happen(trice, Moment.ROUND_END)
    walk(trice, goon, at(12, 1))
    act(trice, hero, "fire", goon, dice=FAIL)


@pytest.mark.rule("T24.11")
def test_the_goon_feels_only_a_great_wound():
    trice, goon = by_the_pool()
    seen = []
    for wounds in (9, 4, 0, 0):
        play(harm.wound, trice, goon, "B35", wounds)
        seen.append(dexterity(trice, goon))
        if wounds < 9:
            next_round(trice)
    assert (seen, goon.prone) == ([9, 7, 7, 9], False)


@pytest.mark.rule("T24.12")
@pytest.mark.parametrize(
    ("roll", "bark", "wounds", "dx"),
    [([3, 4, 4], [], 4, 9), ([3, 3, 3], [3], 4, 9), ([3, 3, 3], [0], 5, 10), ([1, 3, 3], [], 5, 9)],
)
def test_wood_bark(roll, bark, wounds, dx):
    trice = position()
    goon = add(trice, GOON, AHEAD)
    act(trice, trice.figures[0], "strike", goon, dice=[*roll, 5, *bark])
    assert (goon.suffered, dexterity(trice, goon)) == (wounds, dx)


@pytest.mark.rule("T24.14")
@pytest.mark.parametrize(("rolled", "entry"), [(3, 20), (2, 0)])
def test_beating_the_goon_may_bring_silenus(rolled, entry):
    trice, goon = by_the_pool()
    goon.down = True
    outcome(trice, dice=[rolled])
    assert trice.next_entry == entry


@pytest.mark.rule("T24.5")
@pytest.mark.parametrize("at_the_image", [False, True])
def test_a_missile_at_a_shared_hex_attacks_either_at_random(at_the_image):
    trice, hero, _, image = doubled()
    next_round(trice)
    put(trice, hero, MIDDLE, gear="")
    archer = foe(trice, at(8, 10), NORTH, "Longbow")
    act(trice, archer, "fire", hero, draws=[image.id if at_the_image else hero.id], dice=[1, 1, 1, 3])
    assert (hero.suffered, image.active()) == ((0, False) if at_the_image else (3, True))


@pytest.mark.rule("T4.10")
def test_a_caltrop_holds_for_two_more_rounds_on_a_2():
    trice = position()
    hero, target = put(trice, trice.figures[0], MIDDLE, gear="Caltrop Javelin"), foe(trice, at(8, 3), gear="Full Plate")
    act(trice, hero, "hurl", target, dice=[1, 1, 1, 2, 2])
    held = []
    for _ in range(3):
        happen(trice, Moment.ROUND_END)
        next_round(trice)
        held.append(bool(target.effects))
    assert held == [True, True, False]
