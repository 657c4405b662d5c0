import re
from pathlib import Path

import pytest

from tablewright.games.trice import combat
from tablewright.games.trice.adventure.examples import RAJE, WOLF
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import harm, rolls, rounds
from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.rules.catalogue import CREATURES, GEAR
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.games.trice.state import Slot
from tablewright.games.trice.tactics import odds
from tablewright.testing import play
from tests.games.trice.helpers import (
    MIDDLE,
    NORTH,
    SOUTH,
    act,
    add,
    deeds,
    foe,
    lined_up,
    next_round,
    plans,
    position,
    put,
    told,
    turning,
    walk,
)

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


def saved(trice, figure, count, target, *dice):
    return play(rolls.save, trice, figure, count, target, "B3", "save", dice=dice).returned.passed


@pytest.mark.rule("B3")
def test_saves(trice, aldith):
    assert saved(trice, aldith, 3, 14, 4, 4, 3)
    assert not saved(trice, aldith, 3, 14, 4, 4, 4)
    assert not saved(trice, aldith, 3, 10, 4, 4, 3)
    assert saved(trice, aldith, 0, -2, 0)
    assert [play(lambda _, t: rolls.fixed_save(t, 2, "B3", ""), None, dice=[4, n]).returned.passed for n in (3, 4)] == [
        True,
        False,
    ]


@pytest.mark.rule("B4", "B40")
def test_current_scores(trice, aldith):
    put(trice, aldith, MIDDLE, gear="Mace; Large Shield; Leather", fatigue=2, injury=3)
    assert (aldith.strength(), dexterity(trice, aldith)) == (7, 9)
    aldith.items[1].slot = Slot.SLUNG
    assert dexterity(trice, aldith) == 10


@pytest.mark.rule("B5", "T0.19")
def test_a_goblin_saves_on_one_more(trice):
    assert saved(trice, foe(trice, AHEAD, race="goblin"), 3, 9, 4, 4, 2)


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


@pytest.mark.rule("B31")
def test_a_grapple(trice, aldith):
    enemy = foe(trice, AHEAD, gear="Dagger; Small Shield", st=10)
    aldith.st = 13
    act(trice, aldith, "grapple", enemy, dice=[1, 2, 2, 3, 2])
    assert aldith.place == MIDDLE
    act(trice, aldith, "grapple", enemy, dice=[1, 2, 2, 3, 3])
    assert (aldith.place, aldith.grappling, enemy.grappling) == (AHEAD, True, True)
    assert deeds(trice, aldith) == {"strike", "break-free", "draw", "stow", "move"}
    sword, dagger = lined_up(trice, aldith, "strike", enemy), lined_up(trice, enemy, "strike", aldith)
    assert (sword.jab, sword.score(), dagger.jab, len(sword.layers)) == (True, 14, False, 1)
    act(trice, aldith, "break-free", dice=[3, 3, 3, 3])
    assert aldith.grappling
    act(trice, aldith, "break-free", dice=[3, 3, 3, 2], answers=[("go", at(8, 5)), ("face", SOUTH)])
    assert (aldith.place, aldith.facing, aldith.grappling, enemy.grappling) == (at(8, 5), SOUTH, False, False)


@pytest.mark.rule("B31")
def test_grappling_from_behind_and_piling_on():
    trice = position(2)
    aldith, borr = trice.figures
    enemy = foe(trice, AHEAD, NORTH)
    act(trice, aldith, "grapple", enemy, dice=[3, 3, 3, 3, 1])
    act(trice, put(trice, borr, MIDDLE), "grapple", enemy)
    assert borr.place == AHEAD
    play(harm.wound, trice, enemy, "B35", 0, 12)
    assert (aldith.grappling, borr.grappling) == (False, False)
    assert len({aldith.place, borr.place}) == 2


@pytest.mark.rule("T0.18", "T0.24")
def test_a_creature_does_full_damage_in_a_grapple_only_with_hh(trice, aldith):
    wolf = add(trice, WOLF, AHEAD)
    aldith.prone = True
    act(trice, wolf, "grapple", aldith)
    assert (wolf.st, wolf.ma, lined_up(trice, wolf, "strike", aldith).jab) == (5, 12, False)
    assert lined_up(trice, put(trice, wolf, MIDDLE, gear="Longhorn"), "strike", aldith).jab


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


@pytest.mark.rule("B34", "TR10")
def test_falling_and_dying(trice, aldith):
    enemy, other = foe(trice, AHEAD, gear=r"Mace \ Dagger"), foe(trice, at(0, 0))
    play(harm.wound, trice, enemy, "B35", 0, 14)
    play(harm.wound, trice, other, "B35", 0, 15)
    assert (enemy.down, enemy.dead, other.dead) == (True, False, True)
    assert [item.kind for item in trice.fight.ground] == ["mace"]
    act(trice, aldith, "strike", enemy)
    assert enemy.dead
    walk(trice, aldith, AHEAD)
    assert aldith.place == AHEAD


@pytest.mark.rule("B35", "B36")
@pytest.mark.parametrize(
    ("gear", "level", "hit", "after"), [("Mace", 1, (3, 4), 2), ("Mattock", 1, (5, 2), 4), ("Mace", 5, (3, 4), 0)]
)
def test_fatigue_injury_and_recovery(trice, aldith, gear, level, hit, after):
    enemy = foe(trice, AHEAD, st=30, level=level)
    damage = [4, 2] if gear == "Mace" else [4, 3]
    act(trice, put(trice, aldith, MIDDLE, gear=gear), "strike", enemy, bid=4, dice=[1, 1, 1, 1, *damage])
    assert (enemy.fatigue, enemy.injury) == hit
    play(rounds.end_round, trice)
    next_round(trice)
    play(harm.wound, trice, enemy, "B35", 1)
    play(rounds.end_round, trice)
    assert enemy.fatigue == after + 1


@pytest.mark.rule("B37")
@pytest.mark.parametrize(("wounds", "dx", "felled"), [(4, 12, False), (5, 10, False), (7, 10, True), (8, 7, True)])
def test_duress(trice, wounds, dx, felled):
    enemy = foe(trice, AHEAD, st=10)
    play(harm.wound, trice, enemy, "B35", 2)
    play(harm.wound, trice, enemy, "B35", 0, wounds - 2)
    assert (dexterity(trice, enemy), enemy.prone, enemy.turn.acted) == (dx, felled, felled)
    next_round(trice)
    assert dexterity(trice, enemy) == dx
    next_round(trice)
    assert dexterity(trice, enemy) == (9 if wounds == 8 else 12)


@pytest.mark.rule("B8")
def test_experience_stops_at_helplessness_and_at_basic_strength(trice, aldith):
    enemy = foe(trice, AHEAD, injury=8)
    act(trice, aldith, "strike", enemy, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert (aldith.ep, enemy.strength()) == (16, -2)
    healed = foe(trice, at(9, 6), yielded=11)
    act(trice, aldith, "strike", healed, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert aldith.ep == 20


@pytest.mark.rule("B38", "T0.11", "T0.13", "B5")
def test_the_ring_protects_adventurers():
    trice = position(2)
    aldith, borr = trice.figures
    enemy = foe(trice, AHEAD, gear="Broadsword")
    put(trice, aldith, MIDDLE, gear="Mace", injury=8)
    act(trice, enemy, "strike", aldith, bid=4, dice=[1, 1, 1, 1, 4, 1])
    assert (aldith.fatigue, aldith.injury, aldith.down, aldith.dead, len(aldith.held())) == (2, 10, True, False, 1)
    assert not plans(trice, enemy, "strike", aldith)
    play(harm.wound, trice, borr, "B35", 0, 13)
    assert not borr.down
    play(harm.wound, trice, borr, "B35", 0, 13)
    assert (borr.strength(), borr.down) == (-2, True)
    harm.heal(trice, aldith, fatigue=1)
    assert not aldith.down


@pytest.mark.parametrize(("dice", "percents"), [(3, [62, 84, 91, 91]), (4, [34, 56, 76, 90]), (5, [15, 31, 50, 69])])
def test_hit_chances_before_rerolls(dice, percents):
    assert [round(100 * odds.at_most(dice, min(score, 4 * dice - 1))) for score in (8, 10, 12, 14)] == percents


def _every_way(rule, faces=()):
    """Each way that the dice of a rule can fall, as its chance and what the rule returned."""
    try:
        yield 6.0 ** -len(faces), rule(faces)
    except AssertionError:
        for face in range(6):
            yield from _every_way(rule, (*faces, face))


@pytest.mark.parametrize(("gear", "strength"), [("Dagger", 12), ("Broadsword", 9)])
def test_a_forecast_is_what_the_rules_give_over_every_roll(gear, strength):
    trice = position()
    aldith, enemy = put(trice, trice.figures[0], MIDDLE, gear=gear, dx=6, st=strength), foe(trice, AHEAD, gear="Cloth")
    attack = lined_up(trice, aldith, "strike", enemy)
    attack.dice = 3

    def hit_roll(faces):
        if len(faces) > 6:
            return [9, 9]
        play(attacks.roll_to_hit, attack, dice=faces)
        return attack.roll

    def damage(count):
        def rule(faces):
            play(attacks.roll_damage, attack, count, dice=faces)
            return attack.damage

        return list(_every_way(rule))

    damages = {count: damage(count) for count in range(5)}
    hits = [(likely, roll) for likely, roll in _every_way(hit_roll) if sum(roll) <= 7]
    wounds = sum(
        likely * part * max(0, total - (2 if 7 - sum(roll) < 2 else 1))
        for likely, roll in hits
        for part, total in damages[len(roll) - attack.code.fewer]
    )
    forecast = odds.forecast(attack, 3)
    assert forecast.hit == pytest.approx(sum(likely for likely, _ in hits), abs=0.004)
    assert forecast.wounds == pytest.approx(wounds, abs=0.06)


def test_combat_code_names_no_creature_or_item():
    source = " ".join(path.read_text() for path in Path(combat.__file__).parent.glob("*.py"))
    names = [each.name for each in (*CREATURES.values(), *GEAR.values()) if each.name not in ("Unarmed", "Adventurer")]
    assert [name for name in names if re.search(rf"\b{name}\b", source)] == []
    assert "squares" not in source
