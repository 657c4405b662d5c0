import pytest

from tablewright.games.trice.adventure.examples import RAJE
from tablewright.games.trice.combat import harm
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds, lined_up, plans
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, add, foe, position, put, turning
from tests.games.trice.helpers.rounds import told


@pytest.mark.rule("B5", "T0.22", "B29")
def test_an_orc_of_strength_11_wields_a_broadsword_in_full(trice, aldith):
    put(trice, aldith, MIDDLE, gear="", st=30)
    raje = add(trice, RAJE, AHEAD, gear="Broadsword")
    act(trice, raje, "strike", aldith, bid=5, dice=[1, 1, 1, 1, 1, 5, 3, 1])
    assert aldith.suffered == 10
    raje.race, aldith.suffered = "", 0
    act(trice, raje, "strike", aldith, bid=5, dice=[1, 1, 1, 1, 1, 5, 3, 1])
    assert aldith.suffered == 8


@pytest.mark.rule("B7", "B5", "B24", "T0.19")
def test_proficiency():
    trice = position(4)
    scores = [lined_up(trice, hero, "strike", foe(trice, hero.place - 1)).score() for hero in trice.figures[:4]]
    assert scores == [12, 11, 12, 15]  # Sael's bow cannot Strike, so he is unarmed.
    assert lined_up(trice, foe(trice, at(7, 6), 2, "Broadsword"), "strike", trice.figures[0]).score() == 12


@pytest.mark.rule("B24")
def test_the_best_one_bonus_for_position(trice, aldith, enemy):
    assert [lined_up(trice, aldith, "strike", enemy).score() for _ in turning(enemy)] == [16, 14, 12, 12, 12, 14]
    enemy.prone = True
    assert [lined_up(trice, aldith, "strike", enemy).score() for _ in turning(enemy, (0, 1, 3))] == [16, 14, 14]
    put(trice, aldith, MIDDLE, dx=1, prone=True)
    assert lined_up(trice, aldith, "strike", enemy).score() == 0


@pytest.mark.rule("B25", "B26", "B29")
def test_rerolled_zeroes_add_dice():
    trice = position(ask_rerolls=True)
    enemy = foe(trice, AHEAD, st=30)
    script = act(
        trice, trice.figures[0], "strike", enemy, bid=4, dice=[0, 2, 3, 4, 0, 1, 1, 1, 1, 1], answers=[True, True]
    )
    assert "0+2+3+4+0+1 = 10 against 12" in told(script)
    assert enemy.suffered == 4


@pytest.mark.rule("B26")
def test_the_automatic_miss():
    trice = position(ask_rerolls=True)
    aldith, enemy = put(trice, trice.figures[0], MIDDLE, dx=15), foe(trice, AHEAD)
    script = act(trice, aldith, "strike", enemy, bid=3, dice=[0, 4, 5, 3], answers=[True])
    assert "12 against 15" in told(script)
    assert enemy.suffered == 0


@pytest.mark.rule("B25", "B42")
def test_a_zero_is_rerolled_only_if_a_four_would_still_hit(trice, aldith, enemy):
    act(trice, aldith, "strike", enemy, bid=4, dice=[0, 2, 3, 4, 1, 1])
    assert enemy.suffered == 2
    act(trice, aldith, "strike", enemy, bid=4, dice=[0, 2, 3, 3, 5])
    assert enemy.suffered == 2


@pytest.mark.rule("B27", "B33")
def test_defending(trice, aldith, enemy):
    aldith.dx = 13
    act(trice, enemy, "defend")
    act(trice, aldith, "strike", enemy, bid=4, dice=[1, 2, 2, 3, 4, 1])
    assert enemy.suffered == 4
    act(trice, aldith, "strike", enemy, bid=4, dice=[2, 2, 3, 3])
    assert enemy.suffered == 4
    enemy.facing = 1
    assert lined_up(trice, aldith, "strike", enemy).guard == 0


@pytest.mark.rule("B27")
def test_dodging_is_for_the_unengaged_and_only_against_missiles(trice, aldith, enemy):
    assert "dodge" not in deeds(trice, enemy)
    put(trice, enemy, at(8, 5), NORTH)
    put(trice, aldith, MIDDLE, gear="Spear")
    act(trice, enemy, "dodge")
    assert lined_up(trice, aldith, "strike", enemy).guard == 0
    act(trice, aldith, "hurl", enemy, bid=4, dice=[2, 2, 2, 2])
    assert enemy.suffered == 0


@pytest.mark.rule("B28")
def test_watching(trice, aldith, enemy):
    for word in ("aim", "gauge", "aim"):
        act(trice, aldith, "watch", item=word)
    act(trice, aldith, "strike", enemy, bid=4, dice=[3, 3, 3, 4, 2, 1])
    assert (enemy.suffered, aldith.aim, aldith.gauge) == (4, 0, 0)
    act(trice, aldith, "watch", item="aim")
    act(trice, aldith, "defend")
    assert aldith.aim == 0
    act(trice, aldith, "watch", item="aim")
    play(harm.wound, trice, aldith, "B35", 1)
    assert aldith.aim == 0


@pytest.mark.rule("B29", "B30", "T0.16")
@pytest.mark.parametrize(
    ("gear", "place", "fields", "bid", "damage_dice", "damage"),
    [
        ("Broadsword", AHEAD, {}, 5, [4, 4, 1], 10),
        ("Spurs", AHEAD, {}, 6, [3, 2], 3),
        ("Spurs", AHEAD, {}, 6, [5, 2], 2),
        ("Snap", AHEAD, {}, 3, [], 0),
        ("Spear", at(8, 5), {}, 5, [4, 2], 5),
        ("Broadsword", AHEAD, {"st": 10}, 5, [5, 3, 1], 8),
        ("+2 Dagger", AHEAD, {}, 4, [5], 7),
    ],
)
def test_damage(trice, aldith, gear, place, fields, bid, damage_dice, damage):
    enemy = foe(trice, place, st=30)
    act(trice, put(trice, aldith, MIDDLE, gear=gear, **fields), "strike", enemy, bid=bid, dice=[1] * bid + damage_dice)
    assert enemy.suffered == damage


@pytest.mark.rule("B30", "B39")
def test_a_jab_needs_both_hands_and_a_clear_hex(trice, aldith):
    far = foe(trice, at(8, 5))
    assert not plans(trice, put(trice, aldith, MIDDLE, gear="Spear; Small Shield"), "strike", far)
    assert plans(trice, put(trice, aldith, MIDDLE, gear="Spear"), "strike", far)
    between = foe(trice, AHEAD)
    assert not plans(trice, aldith, "strike", far)
    between.prone = True
    assert plans(trice, aldith, "strike", far)


@pytest.mark.rule("B32")
def test_range_arc_and_obstruction(trice, aldith):
    far = foe(trice, at(8, 0))
    assert lined_up(trice, put(trice, aldith, MIDDLE, gear="Spear"), "hurl", far).score() == 9
    assert lined_up(trice, put(trice, aldith, MIDDLE, gear="Longbow"), "fire", far).score() == 11
    foe(trice, at(8, 3))
    assert lined_up(trice, aldith, "fire", far).score() == 9
    assert [bool(plans(trice, aldith, "fire", far)) for _ in turning(aldith)] == [
        True,
        True,
        False,
        False,
        False,
        True,
    ]
    add(trice, SALT_STATUE, at(8, 2))
    assert not plans(trice, aldith, "fire", far)


@pytest.mark.rule("B32")
def test_a_sword_is_hurled_with_a_spare_die_and_lands_by_its_target(trice, aldith, enemy):
    act(trice, aldith, "hurl", enemy, bid=4, dice=[1, 1, 1, 1, 1, 2, 2])
    assert (enemy.suffered, [(item.kind, item.place) for item in trice.fight.ground]) == (4, [("broadsword", AHEAD)])


@pytest.mark.rule("B32")
def test_a_shot_into_a_grapple_attacks_anyone_in_it():
    trice = position(3)
    aldith, _, sael = trice.figures
    enemy = foe(trice, AHEAD, prone=True)
    act(trice, put(trice, aldith, MIDDLE, gear=""), "grapple", enemy)
    act(trice, put(trice, sael, at(8, 9)), "fire", enemy, bid=3, draws=[aldith.id], dice=[1, 1, 1, 2])
    assert (aldith.suffered, enemy.suffered, sael.ep) == (2, 0, 0)


@pytest.mark.rule("B33")
@pytest.mark.parametrize(
    ("last_die", "inclusive", "wounds"), [(4, False, 3), (3, False, 5), (2, False, 7), (3, True, 3)]
)
def test_shield_and_armour_by_margin(last_die, inclusive, wounds):
    trice = position(rt_inclusive=inclusive)
    enemy = foe(trice, AHEAD, gear="Large Shield; Leather", st=30)
    act(trice, trice.figures[0], "strike", enemy, bid=4, dice=[2, 2, 2, last_die, 4, 4])
    assert enemy.suffered == wounds


@pytest.mark.rule("B33")
@pytest.mark.parametrize(
    ("gear", "covers"), [("Small Shield", [2, 3, 4]), (r"\ Small Shield", [0]), ("Cloth", list(range(6)))]
)
def test_what_each_layer_covers(trice, aldith, gear, covers):
    enemy = foe(trice, AHEAD, gear=gear)
    assert [way for way in turning(enemy) if lined_up(trice, aldith, "strike", enemy).layers] == covers


@pytest.mark.rule("T0.17", "B2")
def test_armour_dice_are_rolled_for_each_hit(trice, aldith):
    enemy = foe(trice, AHEAD, gear="Hidebound Jupon", st=30)
    act(trice, aldith, "strike", enemy, bid=4, dice=[3, 3, 3, 3, 2, 2, 1])
    act(trice, aldith, "strike", enemy, bid=4, dice=[3, 3, 3, 3, 2, 2, 2])
    assert enemy.suffered == 2 + 1


@pytest.mark.rule("B25", "B27")
def test_a_reroll_is_offered_while_guard_on_one_more_die_leaves_room():
    """0 + 4 + 4 and Guard for four dice make 12, so only another 0 would still hit."""
    trice = position(ask_rerolls=True)
    enemy = foe(trice, AHEAD, st=30)
    enemy.turn.deed = "defend"
    (ask,) = act(trice, trice.figures[0], "strike", enemy, dice=[0, 4, 4, 1], answers=[False]).asked
    assert ask.about.offers[0][1:3] == ("Roll another die", "1 in 6 that it still hits")
