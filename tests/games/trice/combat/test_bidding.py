import pytest

from tablewright.games.trice.adventure.examples import RAJE
from tablewright.games.trice.combat import bidding, harm, kit, rounds
from tablewright.games.trice.combat.movement import pushable
from tablewright.games.trice.combat.scores import dexterity, enemies
from tablewright.games.trice.rules.grid import Edge, at
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.games.trice.state import Phase, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers import MIDDLE, NORTH, act, add, deeds, foe, lined_up, next_round, plans, position, put

AHEAD = at(8, 6)


@pytest.fixture
def trice():
    return position()


@pytest.fixture
def aldith(trice):
    return trice.figures[0]


@pytest.fixture
def enemy(trice):
    return foe(trice, AHEAD, st=30)


@pytest.mark.rule("B23")
@pytest.mark.parametrize(
    ("spent", "open_now"),
    [(2, {"fire", "watch", "dodge", "draw"}), (3, {"dodge", "draw"}), (6, {"dodge", "draw"}), (7, set())],
)
def test_moving_closes_options(spent, open_now):
    trice = position(3)
    sael = trice.figures[2]
    foe(trice, at(12, 0))
    sael.turn.spent = spent
    assert deeds(trice, sael) & {"fire", "watch", "dodge", "draw"} == open_now


@pytest.mark.rule("B23", "B39")
def test_readying():
    trice = position(3)
    aldith, _, sael = trice.figures
    put(trice, sael, at(9, 7))
    foe(trice, at(9, 6))
    assert "fire" not in deeds(trice, sael)
    act(trice, sael, "draw", item="shortsword", bid=5, dice=[5, 5, 5, 1, 1])
    assert [item.kind for item in sael.held()] == ["longbow"]
    act(trice, sael, "draw", item="shortsword", bid=5, dice=[5, 5, 5, 1, 0])
    assert [item.kind for item in sael.held()] == ["shortsword"]
    act(trice, aldith, "hand-over", sael, "small-shield", dice=[1, 1, 1])
    kit.drop(trice, sael, sael.held()[0])
    act(trice, aldith, "pick-up", item="shortsword", dice=[1, 1, 1])
    assert ([item.kind for item in aldith.held()], [item.kind for item in sael.held()]) == (
        ["shortsword"],
        ["small-shield"],
    )


@pytest.mark.rule("B39")
def test_a_crossbow_is_reloaded_between_shots(trice, aldith):
    far = foe(trice, at(8, 2))
    act(trice, put(trice, aldith, MIDDLE, gear="Light Crossbow"), "fire", far, dice=[5, 5, 5])
    assert "fire" not in deeds(trice, aldith)
    act(trice, aldith, "reload", dice=[1, 1, 1])
    assert "fire" in deeds(trice, aldith)


def _three_on_one(**settings):
    trice = position(3, **settings)
    for hero, place, dx in zip(trice.figures, (MIDDLE, at(7, 6), at(9, 6)), (14, 11, 9), strict=True):
        put(trice, hero, place, {MIDDLE: 0, at(7, 6): 1, at(9, 6): 5}[place], gear="Rapier", dx=dx)
    enemy = foe(trice, AHEAD)
    enemy.turn.acted = True
    return trice, [[("at", enemy.id), ("strike", "rapier", bid)] for bid in (4, 5, 5)]


@pytest.mark.rule("B21", "B22")
def test_the_highest_bid_acts_and_lapsed_bids_are_repeated():
    trice, (first, second, third) = _three_on_one()
    script = play(bidding.cycle, trice, answers=first + second + third, dice=[5] * 5)
    assert [ask.about.figure for ask in script.asked] == [0, 0, 1, 1, 2, 2]
    assert [choice[2] for choice in script.asked[1].choices if choice[:2] == ("strike", "rapier")] == [3, 4, 5, 6, 7]
    assert [hero.turn.acted for hero in trice.heroes()] == [False, True, False]
    play(bidding.cycle, trice, dice=[5] * 5)
    assert [hero.turn.acted for hero in trice.heroes()] == [False, True, True]


@pytest.mark.rule("B22")
def test_bids_can_be_decided_afresh_and_the_phase_ends_when_all_wait():
    trice, (first, second, third) = _three_on_one(ask_bids=True, max_bid=5)
    script = play(bidding.cycle, trice, answers=first + second + third, dice=[5] * 5)
    assert max(choice[2] for choice in script.asked[1].choices) == 5
    assert not play(bidding.cycle, trice, answers=["wait", "wait"]).returned


@pytest.mark.rule("B21")
def test_ties_go_by_level_and_then_one_roll_off_a_round(trice):
    a, b, c = foe(trice, at(0, 0)), foe(trice, at(2, 0)), foe(trice, at(4, 0), level=2)
    assert play(bidding.ranking, trice, [a, b, c], dice=[3, 3, 1, 4]).returned == [c, b, a]
    assert play(bidding.ranking, trice, [a, b]).returned == [b, a]


@pytest.mark.rule("B23")
def test_dropping_is_free(trice, aldith):
    put(trice, aldith, MIDDLE, gear="Spear; Small Shield")
    far = foe(trice, at(8, 5))
    far.turn.acted = True
    play(
        bidding.cycle,
        trice,
        answers=[("drop", "small-shield"), ("at", far.id), ("strike", "spear", 3)],
        dice=[1, 1, 1, 2],
    )
    assert far.suffered == 2


@pytest.mark.rule("B42")
@pytest.mark.parametrize(
    ("gear", "bids"),
    [("Dagger", {14: 5, 15: 6}), ("Mace", {8: 4, 13: 4, 14: 5, 17: 5, 18: 6}), ("Lance", {8: 3, 9: 4})],
)
def test_an_opponents_bids(trice, aldith, gear, bids):
    enemy = foe(trice, AHEAD, gear=gear)
    for score, bid in bids.items():
        enemy.dx = score
        assert choose_action.bid(trice, enemy, plans(trice, enemy, "strike")[0]) == bid


@pytest.mark.rule("B42")
def test_an_engaged_archer_draws_a_sword(trice):
    archer = foe(trice, AHEAD, gear=r"Longbow \ Dagger; Shortsword")
    plan = choose_action.best_plan(trice, archer, plans(trice, archer))
    assert (plan.deed, plan.item, choose_action.bid(trice, archer, plan)) == ("draw", "shortsword", 3)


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


@pytest.mark.rule("T0.23")
def test_sackcloth(trice, aldith):
    raje = add(trice, RAJE, AHEAD)
    assert (raje.turn.allowance, foe(trice, at(0, 0), gear="Sackcloth").turn.allowance) == (3, 8)
    for injury, pushed in ((0, []), (1, [raje])):
        play(harm.wound, trice, raje, "B35", 1, injury, aldith)
        next_round(trice)
        assert pushable(trice, aldith) == pushed


@pytest.mark.rule("B9", "TR11")
def test_a_fight_ends_with_the_round_and_so_do_its_effects(trice, aldith, enemy):
    add(trice, SALT_STATUE, at(0, 0))
    play(rounds.end_round, trice)
    assert trice.phase is Phase.INITIATIVE
    play(harm.wound, trice, enemy, "B35", 0, 40)
    play(harm.wound, trice, aldith, "B35", 0, 5)
    assert not trice.fight.over
    play(rounds.next_action, trice)
    assert (trice.phase, trice.fight.fled, dexterity(trice, aldith)) == (Phase.LOOT, False, 11)


@pytest.mark.rule("TR16", "TR47")
def test_thirty_woundless_rounds_count_as_flight(trice, enemy):
    trice.fight.round, trice.fight.last_wound = 31, 2
    play(rounds.end_round, trice)
    trice.fight.round = 32
    play(rounds.end_round, trice, answers=["left"])
    assert (trice.fight.fled, trice.fight.exit, len(trice.heroes())) == (True, Edge.LEFT, 1)
