import pytest

from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import bidding, harm, kit, movement
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, Edge, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.runestone.items import _DREADS, REPELLED
from tablewright.games.trice.squares.terraces.creatures import FAUN, ROCLAW, VOLDJIN
from tablewright.games.trice.squares.terraces.ground import GROWTH, TERRACE, lay_terraces
from tablewright.games.trice.squares.terraces.laggards import LAGGARD
from tablewright.games.trice.state import Mark, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, routes, walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome


@pytest.fixture
def trice():
    return position(entry=9)


@pytest.mark.rule("T9.1", "T9.2", "T9.5", "T9.9", "T9.12", "B44")
def test_the_first_visit():
    trice = party()
    arrive(trice, 9, [1, 1, 0, 0, 2, 0, 0, 0, 4, 0, 0, 1])
    form_up(trice)
    assert [figure.place for figure in trice.figures] == [NUMBERED[number] for number in (6, 5, 3, 2)]
    assert [number for number, place in NUMBERED.items() if place in TERRACE.places(trice)] == [2, 3, 4, 5]
    assert (at(7, 6) in TERRACE.places(trice), at(7, 7) in TERRACE.places(trice)) == (True, False)


@pytest.mark.rule("T9.2")
def test_attacks_between_levels(trice, aldith):
    lay_terraces(trice)
    below = foe(trice, at(8, 8), NORTH, "Mace")
    aldith.facing = SOUTH
    assert (lined_up(trice, aldith, "strike", below).score(), lined_up(trice, below, "strike", aldith).score()) == (
        13,
        11,
    )


@pytest.mark.rule("T9.3")
def test_changing_level(trice, aldith):
    lay_terraces(trice, overgrown=False)
    assert not walk(trice, aldith, at(8, 8)).returned
    assert not walk(trice, aldith, at(9, 6), at(10, 6), at(10, 7), at(10, 8)).returned
    assert aldith.place == at(10, 7)
    next_round(trice)
    assert not walk(trice, aldith, at(10, 8), at(11, 7)).returned
    assert (aldith.place, deeds(trice, aldith)) == (at(10, 8), {"move"})


@pytest.mark.rule("T9.4")
def test_growth_tangles_only_steps_straight_ahead(trice, aldith):
    lay_terraces(trice)
    walk(trice, aldith, AHEAD, at(8, 5), at(9, 4), at(9, 3), dice=[2, 1])
    assert aldith.turn.spent == 5


@pytest.mark.rule("T9.6", "T9.7")
@pytest.mark.parametrize(
    ("place", "iq", "bid", "damage", "wounds"),
    [
        (MIDDLE, 7, 4, [1, 2, 3], 5),
        (MIDDLE, 7, 5, [0, 2, 3, 1, 1], 5),
        (at(9, 6), 9, 4, [1, 2], 3),
        (at(8, 8), 8, 4, [1], 1),
        (at(8, 8), 9, 4, [1, 3], 3),
    ],
)
def test_the_halberds_slash(trice, aldith, place, iq, bid, damage, wounds):
    roclaw = add(trice, ROCLAW, AHEAD, iq=iq)
    act(trice, roclaw, "strike", put(trice, aldith, place, gear=""), bid=bid, dice=[1] * bid + damage)
    assert aldith.suffered == wounds


@pytest.mark.rule("T9.8", "T19.3")
@pytest.mark.parametrize(
    ("won", "place", "dice", "mark"),
    [(False, at(0, 0), [3], "X"), (False, at(0, 0), [4], ""), (False, AHEAD, [], ""), (True, at(0, 0), [], "")],
)
def test_sowing(trice, won, place, dice, mark):
    add(trice, ROCLAW, place)
    trice.fight.party_won, trice.fight.initiative = won, (5 if won else 0, 4)
    happen(trice, Moment.INITIATIVE, dice=dice)
    outcome(trice, dice=[] if mark else [1])
    assert trice.mark(9) == mark


@pytest.mark.rule("T9.9")
def test_the_faun_butts_and_kicks(trice):
    faun = add(trice, FAUN, at(2, 5), NORTH)
    ahead, behind, beside = foe(trice, at(2, 4)), foe(trice, at(2, 6)), foe(trice, at(3, 5))
    weapons = [
        {plan.item for plan in plans(trice, faun, target=each)} - {"", "unarmed"} for each in (ahead, behind, beside)
    ]
    assert weapons == [{"shorthorn"}, {"kick"}, set()]


@pytest.mark.rule("T9.10")
@pytest.mark.parametrize(("spent", "save", "deed"), [(2, [3, 3, 2, 2], "watch"), (2, [3, 2, 2, 2], ""), (3, [], "")])
def test_prancing(trice, spent, save, deed):
    faun, enemy = add(trice, FAUN, at(2, 5), NORTH), foe(trice, at(2, 4))
    enemy.turn.spent = spent
    assert (lined_up(trice, faun, "prance", enemy).score(), bidding.precedence(trice, faun)) == (9, 11)
    act(trice, faun, "prance", enemy, bid=4, dice=[5, 5, 5, 5, *save])
    assert (enemy.turn.deed, enemy.turn.acted) == (deed, bool(deed))


@pytest.mark.rule("T9.11")
def test_the_faun_dodges_and_catches(trice):
    faun, thrower = add(trice, FAUN, at(2, 7), NORTH), foe(trice, at(2, 2), gear=r"Spear; Dagger")
    act(trice, thrower, "hurl", faun, "dagger", dice=[5, 5, 5])
    assert choose_action.best_plan(trice, faun, plans(trice, faun)).deed == "dodge"
    act(trice, faun, "dodge")
    act(trice, thrower, "hurl", faun, "spear", dice=[3, 3, 3])
    assert ([item.kind for item in kit.in_hand(faun)], [item.kind for item in trice.fight.ground]) == (
        ["spear"],
        ["dagger"],
    )


@pytest.mark.rule("T9.12")
def test_the_voldjin_circles_behind(trice, aldith):
    voldjin = add(trice, VOLDJIN, at(8, 5))
    assert lined_up(trice, aldith, "hurl", voldjin).score() == 12 - 1 - 2
    put(trice, voldjin, at(8, 5), SOUTH, iq=20)
    auto_move(trice, voldjin, dice=[])
    assert attacks.angle_of(voldjin.place, aldith) >= 2


@pytest.mark.rule("T9.13", "B20")
def test_a_grounded_voldjin(trice, aldith):
    voldjin = add(trice, VOLDJIN, AHEAD)
    play(harm.fall, trice, voldjin, "B19")
    next_round(trice)
    assert (movement.can_take_off(trice, voldjin), movement.can_stand(trice, voldjin)) == (False, False)
    aldith.facing = SOUTH
    assert max(route.spent for route in routes(trice, voldjin).values()) == 3
    auto_move(trice, voldjin)
    assert (voldjin.flying, voldjin.prone, voldjin.turn.allowance) == (True, False, 12)


@pytest.mark.rule("T9.14", "T19.5")
@pytest.mark.parametrize(("dart", "strikes"), [("Flechette", False), ("Wickette", True)])
def test_darts_are_drawn_in_pairs(trice, aldith, dart, strikes):
    enemy, key = foe(trice, AHEAD), dart.lower()
    act(trice, put(trice, aldith, MIDDLE, gear=rf"Small Shield \ {dart}; {dart}"), "draw", item=key, dice=[1, 1, 1])
    assert len(aldith.slung()) == 1
    act(trice, put(trice, aldith, MIDDLE, gear=rf"\ {dart}; {dart}; {dart}"), "draw", item=key, dice=[1, 1, 1])
    assert bool(plans(trice, aldith, "strike", item=key)) == strikes
    for _ in range(2):
        act(trice, aldith, "hurl", enemy, dice=[5, 5, 5])
    assert "hurl" not in deeds(trice, aldith)


@pytest.mark.rule("T9.15")
def test_a_repulsed_voldjin_is_grounded(trice, aldith):
    voldjin = add(trice, VOLDJIN, AHEAD)
    act(trice, voldjin, "grapple", aldith, dice=[3, 3, 3, 3, 3, 3])
    assert (voldjin.grappling, voldjin.flying, voldjin.prone) == (False, False, True)


@pytest.mark.rule("T9.16", "T9.15")
def test_a_latched_voldjin(trice, aldith):
    voldjin = add(trice, VOLDJIN, AHEAD)
    act(trice, voldjin, "grapple", aldith, dice=[3, 4, 3, 3, 3, 3, 1])
    its, hers = lined_up(trice, voldjin, "strike", aldith), lined_up(trice, aldith, "strike", voldjin)
    assert (its.score(), [layer.name for layer in its.layers], hers.score()) == (16, ["Cloth"], 12)


@pytest.mark.rule("T19.1")
def test_a_hero_is_lauded_once(trice, aldith):
    for earned, rx in ((79, 0), (80, 1), (80, 1)):
        aldith.earned = earned
        outcome(trice, dice=[3])
        assert trice.rx == rx


@pytest.mark.rule("T19.2", "TR33")
@pytest.mark.parametrize(("heroes", "dice", "rx"), [(3, [3], -1), (3, [2], 0), (2, [], 0)])
def test_overwhelming_numbers(heroes, dice, rx):
    trice = position(heroes, entry=9)
    add(trice, FAUN, at(0, 0), down=True)
    add(trice, ROCLAW, at(0, 2), down=True)
    outcome(trice, dice=[*dice, 3])
    assert trice.rx == rx


@pytest.mark.rule("T19.3", "TR33", "TR12")
@pytest.mark.parametrize(("fled", "dice", "mark"), [(False, [1], "O"), (False, [2], ""), (True, [], "X")])
def test_the_garden_is_won_by_persistence(trice, fled, dice, mark):
    trice.trail = [9, 1, 9]
    add(trice, ROCLAW, at(0, 0), down=not fled)
    outcome(trice, fled, dice=dice)
    assert trice.mark(9) == mark


@pytest.mark.rule("T19.4")
def test_the_gift_of_wickettes(trice, aldith):
    trice.seen = [FAUN.key]
    outcome(trice, dice=[3])
    trice.seen.append(VOLDJIN.key)
    outcome(trice, dice=[3, 1])
    outcome(trice, dice=[3, 2, 3])
    outcome(trice, dice=[3])
    assert [item.kind for item in aldith.items].count("wickette") == 7


@pytest.mark.rule("T19.6", "T19.7")
@pytest.mark.parametrize(
    ("deed", "shock", "fatigue"), [("hurl", [], 0), ("strike", [2, 3], 0), ("strike", [3, 3, 2], 2)]
)
def test_a_wickette_discharges(trice, aldith, deed, shock, fatigue):
    enemy = foe(trice, AHEAD)
    act(trice, put(trice, aldith, MIDDLE, gear="Wickette"), deed, enemy, bid=4, dice=[1, 1, 1, 1, 4, 1, 5, *shock])
    assert (enemy.fatigue, enemy.injury, aldith.fatigue, aldith.items, trice.fight.ground) == (5, 1, fatigue, [], [])


@pytest.mark.rule("T29.1", "T29.2", "TR14", "TR41")
@pytest.mark.parametrize(("mark", "dice", "overgrown"), [("X", [3], False), ("X", [4], True), ("O", [], True)])
def test_the_gleaners(mark, dice, overgrown):
    trice = party()
    trice.marks[9] = Mark(mark)
    arrive(trice, 29, [*dice, 1, 0, 1, 1, 1, 2, 3])
    form_up(trice)
    assert (bool(GROWTH.places(trice)), bool(TERRACE.places(trice))) == (overgrown, True)
    assert [figure.place for figure in trice.figures] == [NUMBERED[number] for number in (6, 3, 4)]
    gear = [[item.kind for item in (*each.held(), *each.slung())] for each in of_kind(trice, LAGGARD)]
    assert gear == [["small-shield", "cutlass", "cutlass"], ["small-shield", "hammer", "spear"]]


def gleaning(heroes=1, mark=Mark.RAIDERS):
    trice = position(heroes, entry=29, mark=mark)
    return trice, trice.figures[0], add(trice, LAGGARD, at(8, 3)), add(trice, LAGGARD, at(2, 3))


@pytest.mark.rule("T29.3", "T29.4", "TR54")
def test_a_laggard_catches_a_weapon_and_strikes():
    trice, aldith, catcher, thrower = gleaning()
    put(trice, catcher, AHEAD, SOUTH, "Cutlass")
    put(trice, thrower, at(8, 4), SOUTH, "Hammer", dx=11)
    aldith.turn.acted = True
    play(bidding.cycle, trice, dice=[3, 3, 3, 3])
    play(bidding.cycle, trice, dice=[2, 2, 2, 2])
    assert ([item.kind for item in catcher.held()], catcher.suffered, thrower.items) == (["hammer"], 0, [])
    assert [(plan.low, plan.high) for plan in plans(trice, catcher, "strike")] == [(4, 4)]
    play(bidding.cycle, trice, dice=[3, 3, 3, 2, 4, 4, 2, 1])  # A margin of 1 gets past both 3 - 2 and 2 - 1.
    assert aldith.suffered == 8 - 1


@pytest.mark.rule("T29.3")
def test_no_catch_after_a_ready_that_needed_its_bonus_or_drew():
    trice, _, catcher, thrower = gleaning()
    put(trice, thrower, at(8, 1), SOUTH, "Hammer")
    act(trice, catcher, "get-set-to-catch", bid=4, dice=[3, 3, 3, 4])
    act(trice, catcher, "draw", dice=[1, 1, 1])
    assert "toss" not in deeds(trice, thrower)


@pytest.mark.rule("T29.5", "T29.8", "TR41")
def test_laggards_leave_after_round_four():
    trice, aldith, first, second = gleaning()
    trice.fight.round = 4
    auto_move(trice, first)
    assert grid.distance(first.place, aldith.place) == 1
    put(trice, first, at(8, 2))
    next_round(trice)
    for laggard in (first, second):
        auto_move(trice, laggard)
    outcome(trice)
    assert (first.fled, second.fled, aldith.ep) == (Edge.TOP, Edge.LEFT, -10)


@pytest.mark.rule("T29.6", "TR44")
@pytest.mark.parametrize(("rx", "face", "side"), [(-1, 1, Side.PARTY), (-1, 2, Side.RAIDER), (-2, 2, Side.PARTY)])
def test_backing_away_may_win_a_laggard_over(rx, face, side):
    trice, aldith, engaged, free = gleaning(2)
    trice.rx = rx
    walk(trice, aldith, at(8, 8), back=True)
    happen(trice, Moment.MOVED)
    walk(trice, trice.figures[1], at(10, 8), back=True)
    put(trice, engaged, MIDDLE)
    happen(trice, Moment.MOVED, dice=[face])
    assert (engaged.side, free.side, free.seat == 0) == (Side.RAIDER, side, side is Side.PARTY)


@pytest.mark.rule("T29.7", "T29.11")
@pytest.mark.parametrize(
    ("mark", "turncoats", "face", "entry"),
    [("X", 1, 0, 20), ("X", 1, 1, 0), ("O", 1, 1, 20), ("O", 2, 2, 20), ("O", 2, 3, 0)],
)
def test_turncoats(mark, turncoats, face, entry):
    trice, aldith, *laggards = gleaning(mark=Mark(mark))
    for laggard in laggards[:turncoats]:
        laggard.side = Side.PARTY
    outcome(trice, dice=[face])
    assert (aldith.ep, trice.next_entry) == (15 * turncoats, entry)


@pytest.mark.rule("T29.9", "T29.10")
@pytest.mark.parametrize(("face", "slung"), [(1, 0), (2, 1)])
def test_fleeing_from_the_gleaners(face, slung):
    trice, aldith, _, _ = gleaning(2)
    first_of(trice, LAGGARD).facing = NORTH
    walk(trice, aldith, AHEAD, at(8, 5), at(8, 4), at(9, 3), at(10, 3))
    outcome(trice, fled=True, dice=[face])
    assert [(hero.ep, len(hero.slung())) for hero in trice.heroes()] == [(-15, slung), (-15, 1)]


@pytest.mark.rule("T9.6")
def test_a_halberd_from_the_players_own_tables_still_slashes():
    trice = position(entry=9)
    aldith, roclaw = put(trice, trice.figures[0], MIDDLE, gear=""), add(trice, ROCLAW, AHEAD)
    roclaw.held()[0].code = "Hafts DG -2T+0>0 HN 2hd RQ 9"
    act(trice, roclaw, "strike", aldith, bid=4, dice=[1, 1, 1, 1, 1, 2, 3])
    assert aldith.suffered == 2 + 3


@pytest.mark.rule("T9.10")
@pytest.mark.parametrize(("word", "stored"), [("aim", (1, 0)), ("gauge", (0, 1))])
def test_an_adventurer_made_to_watch_chooses_how(word, stored):
    trice = position(entry=9)
    aldith, faun = trice.figures[0], add(trice, FAUN, AHEAD, side=Side.PROVOKED)
    act(trice, faun, "prance", aldith, dice=[5, 5, 5, 4, 4, 4], answers=[("watch", word)])
    assert (aldith.turn.deed, (aldith.aim, aldith.gauge)) == ("watch", stored)


@pytest.mark.rule("T9.3", "T23.10")
def test_the_terrace_does_not_open_a_step_that_something_else_bars():
    trice = position(entry=9)
    lay_terraces(trice, overgrown=False)
    wielder, victim = trice.figures[0], foe(trice, at(8, 3), NORTH)
    victim.effects[REPELLED.key], victim.memo[_DREADS] = 1, wielder.id
    victim.turn.path = (victim.place,)
    assert at(8, 2) in routes(trice, victim)
    assert at(8, 4) not in routes(trice, victim)


@pytest.mark.rule("T9.12", "T9.14")
def test_the_voldjin_draws_its_darts_as_it_comes():
    trice = position(entry=9)
    put(trice, trice.figures[0], at(12, 12))
    voldjin = add(trice, VOLDJIN, at(12, 0))
    auto_move(trice, voldjin)
    assert voldjin.turn.spent == 12 // 2
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "draw"


@pytest.mark.rule("T9.12")
def test_the_voldjin_throws_its_darts_even_at_plate():
    trice = position(entry=9)
    put(trice, trice.figures[0], MIDDLE, gear="Mace; Full Plate; Large Shield")
    voldjin = add(trice, VOLDJIN, at(8, 5), gear="Flechette")
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "hurl"


@pytest.mark.rule("T9.12", "T9.15")
def test_right_behind_someone_the_voldjin_grapples_with_darts_in_hand():
    trice = position(entry=9)
    voldjin = add(trice, VOLDJIN, at(8, 8), NORTH, gear="Flechette")
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "grapple"
