import pytest

from tablewright.games.trice.combat import harm, movement, rounds
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.combat.scores import engagers, front
from tablewright.games.trice.rules.grid import OFF, Edge, at
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.terraces.creatures import VOLDJIN
from tablewright.games.trice.state import Phase, Side
from tablewright.testing import play
from tests.games.trice.helpers.actions import deeds, lined_up
from tests.games.trice.helpers.moves import routes, take_turn, walk
from tests.games.trice.helpers.positions import (
    MIDDLE,
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    add,
    foe,
    position,
    put,
    turning,
)
from tests.games.trice.helpers.rounds import next_round


@pytest.mark.rule("B12", "B13")
def test_only_an_able_enemy_facing_you_engages(trice, aldith):
    assert front(MIDDLE, NORTH) == [at(8, 6), at(7, 6), at(9, 6)]
    enemy = foe(trice, at(8, 6))
    assert [bool(engagers(trice, aldith)) for _ in turning(enemy)] == [False, False, True, True, True, False]
    enemy.facing = SOUTH
    for hindrance in ("prone", "flying", "grappling", "down"):
        setattr(enemy, hindrance, True)
        assert not engagers(trice, aldith), hindrance
        setattr(enemy, hindrance, False)


@pytest.mark.rule("B13")
def test_stepping_into_engagement_ends_the_move(trice, aldith):
    foe(trice, at(9, 4), SOUTH)
    walk(trice, aldith, at(8, 6), at(8, 5), at(7, 4))
    assert (aldith.place, aldith.turn.halted) == (at(8, 5), True)


@pytest.mark.rule("B13", "T0.7")
@pytest.mark.parametrize(("enemy_at", "side"), [(at(0, 0), Side.PROVOKED), (at(9, 5), Side.FRIEND)])
def test_facing_a_friend_provokes_it_unless_an_enemy_is_in_front_too(trice, aldith, enemy_at, side):
    friend = foe(trice, at(8, 5), side=Side.FRIEND)
    foe(trice, enemy_at, NORTH)
    take_turn(trice, aldith, answers=[("go", at(8, 6)), ("face", NORTH)])
    assert friend.side is side


@pytest.mark.rule("B13")
def test_a_friend_who_was_in_front_already_is_not_provoked(trice, aldith):
    friend = foe(trice, at(8, 6), side=Side.FRIEND)
    take_turn(trice, aldith, answers=["stay", ("face", NORTH_EAST)])
    assert friend.side is Side.FRIEND


@pytest.mark.rule("B14", "B5", "B40")
def test_movement_points():
    trice = position(4)
    assert [hero.turn.allowance for hero in trice.figures] == [10, 8, 11, 10]
    aldith, borr, sael, _ = trice.figures[:4]
    foe(trice, at(8, 6))
    borr.prone = sael.down = True
    for hero in (aldith, borr, sael):
        play(movement.begin, trice, hero)
        assert hero.turn.allowance == 3


@pytest.mark.rule("B15")
def test_what_steps_cost(trice, aldith):
    foe(trice, at(7, 6), NORTH, side=Side.FRIEND)
    reach = routes(trice, aldith)
    assert [(reach[to].spent, reach[to].facing) for to in (at(9, 6), at(9, 7), at(8, 8))] == [(1, 1), (2, 2), (2, 3)]
    assert at(7, 6) not in reach
    assert reach[at(8, 14)].spent == 8
    assert max(route.spent for route in reach.values()) == 10
    walk(trice, aldith, at(8, 8), back=True)
    assert (aldith.place, aldith.facing, aldith.turn.spent) == (at(8, 8), NORTH, 2)


@pytest.mark.rule("B15")
def test_a_first_step_is_never_too_dear(trice, aldith):
    aldith.ma = 1
    walk(trice, aldith, at(8, 8), at(8, 9))
    assert (aldith.place, aldith.turn.spent) == (at(8, 8), 1)


@pytest.mark.rule("B15")
def test_a_move_can_be_made_a_hex_at_a_time(trice, aldith):
    take_turn(trice, aldith, answers=[("go", at(8, 6)), "onward"])
    take_turn(trice, aldith, answers=[("back", at(8, 7)), "onward"])
    take_turn(trice, aldith, answers=[("go", at(9, 6)), ("face", NORTH)])
    assert (aldith.turn.path, aldith.turn.spent) == ((MIDDLE, at(8, 6), MIDDLE, at(9, 6)), 4)
    assert (aldith.facing, trice.fight.queue) == (NORTH, [])


@pytest.mark.rule("B16", "B14", "B23")
def test_backing_out_of_engagement_takes_the_whole_move(trice, aldith):
    foe(trice, at(8, 6))
    walk(trice, aldith, at(8, 8), back=True)
    assert (aldith.turn.spent, aldith.turn.allowance, deeds(trice, aldith)) == (3, 3, {"move"})


@pytest.mark.rule("B16")
def test_a_shift_costs_nothing_extra_and_ends_the_move(trice, aldith):
    foe(trice, at(8, 6), SOUTH_EAST)
    walk(trice, aldith, at(7, 6), at(7, 5))
    assert (aldith.place, aldith.turn.spent) == (at(7, 6), 1)


@pytest.mark.rule("B17")
@pytest.mark.parametrize(
    ("wanted", "dice", "faces"),
    [(5, [], 5), (4, [3, 3, 3], 4), (4, [3, 3, 4], 5), (2, [5, 5, 0], 1), (3, [1, 1, 1], 3)],
)
def test_pivots(trice, aldith, wanted, dice, faces):
    take_turn(trice, aldith, answers=["stay", ("face", wanted)], dice=dice)
    assert (aldith.facing, aldith.turn.spent) == (faces, 0)


@pytest.mark.rule("B17")
def test_a_wide_pivot_needs_an_unspent_point(trice, aldith):
    aldith.ma = 2
    asked = take_turn(trice, aldith, answers=[("go", at(8, 5)), ("face", NORTH)]).asked[1]
    assert sorted(asked.choices) == [("face", 0), ("face", 1), ("face", 5)]


def _bloodied(trice, aldith, place):
    enemy = foe(trice, place)
    aldith.turn.hurt = (enemy.id,)
    next_round(trice)
    return enemy


@pytest.mark.rule("B18")
def test_force_retreat_frees_the_pusher(trice, aldith):
    enemy = _bloodied(trice, aldith, at(8, 6))
    asked = take_turn(trice, aldith, answers=[("push", enemy.id), ("go", at(9, 5))]).asked[1]
    assert sorted(asked.choices) == sorted([("go", at(8, 5)), ("go", at(7, 5)), ("go", at(9, 5))])
    assert (enemy.place, enemy.facing, aldith.turn.allowance) == (at(9, 5), SOUTH, 10)
    assert not movement.pushable(trice, aldith)


@pytest.mark.rule("B18")
def test_no_force_retreat_after_trading_wounds_or_none(trice, aldith):
    enemy = _bloodied(trice, aldith, at(8, 6))
    enemy.last.hurt = (aldith.id,)
    assert not movement.pushable(trice, aldith)
    next_round(trice)
    assert not movement.pushable(trice, aldith)


@pytest.mark.rule("B18")
@pytest.mark.parametrize(("dice", "prone"), [([4, 4, 3], False), ([4, 4, 4], True)])
def test_an_enemy_with_no_room_may_fall(trice, aldith, dice, prone):
    put(trice, aldith, at(8, 1))
    enemy = _bloodied(trice, aldith, at(8, 0))
    take_turn(trice, aldith, answers=[("push", enemy.id)], dice=dice)
    assert (enemy.place, enemy.prone) == (at(8, 0), prone)


@pytest.mark.rule("B19")
def test_lying_prone_and_standing_up(trice, aldith):
    enemy = foe(trice, at(8, 6), gear="Mace")
    play(harm.fall, trice, aldith, "B19")
    assert lined_up(trice, aldith, "strike", enemy).score() == 8
    assert "defend" not in deeds(trice, aldith)
    assert [layer.name for layer in lined_up(trice, enemy, "strike", aldith).layers] == ["Cloth"]
    next_round(trice)
    take_turn(trice, aldith, answers=["stand", ("face", SOUTH)])
    assert (aldith.prone, aldith.facing, deeds(trice, aldith)) == (False, SOUTH, {"move"})


@pytest.mark.rule("B20")
def test_a_flyer_crosses_figures_and_engagement(trice, aldith):
    flyer = add(trice, VOLDJIN, at(8, 6))
    reach = routes(trice, flyer)
    assert not engagers(trice, aldith)
    assert (flyer.turn.allowance, reach[at(8, 8)].path) == (12, (at(8, 6), MIDDLE, at(8, 8)))
    assert MIDDLE not in reach
    assert "strike" in deeds(trice, aldith)
    play(harm.fall, trice, flyer, "B19")
    assert not flyer.flying


@pytest.mark.rule("TR16")
def test_free_steps_are_capped_at_twice_movement(trice):
    swarm = add(trice, BAT_SWARM, at(8, 3))
    move = routes(trice, swarm)[swarm.place]
    assert Survey(trice, swarm).can_go_on(move._replace(path=(swarm.place,) * 14))
    assert not Survey(trice, swarm).can_go_on(move._replace(path=(swarm.place,) * 15))


@pytest.mark.rule("T0.14", "T0.15", "TR47")
def test_the_first_out_fixes_the_edge_and_stragglers_can_be_lost():
    trice = position(3)
    aldith, borr, sael = trice.figures
    foe(trice, at(16, 14))
    put(trice, borr, at(0, 4))
    put(trice, sael, at(3, 1), down=True, fatigue=11)
    assert not [choice for choice in take_turn(trice, sael, answers=["stay"]).asked[0].choices if choice[0] == "leave"]
    take_turn(trice, aldith, answers=[("leave", "top")])
    assert (aldith.place, trice.fight.exit, trice.fight.over) == (OFF, Edge.TOP, False)
    asked = take_turn(trice, borr, answers=["stay", ("face", NORTH)]).asked[0]
    assert [choice for choice in asked.choices if choice[0] == "leave"] == [("leave", "top")]
    next_round(trice)
    take_turn(trice, sael, answers=[("leave", "top")])
    play(harm.wound, trice, borr, "B35", 0, 20)
    play(rounds.next_action, trice)
    assert (trice.fight.fled, trice.phase, trice.heroes()) == (True, Phase.LOOT, [aldith, sael])


@pytest.mark.rule("T0.12", "B38")
def test_the_semiconscious_shamble_and_block_nobody():
    trice = position(2)
    aldith, borr = trice.figures
    put(trice, borr, at(8, 6), down=True, fatigue=14)
    foe(trice, at(8, 5), SOUTH)
    assert routes(trice, aldith)[at(8, 6)].spent == 1
    assert not engagers(trice, borr)
    assert max(route.spent for route in routes(trice, borr).values()) == 3
    assert deeds(trice, borr) == {"draw", "stow", "hand-over", "move"}
