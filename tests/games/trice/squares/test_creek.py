"""Square 8."""

import pytest

from tablewright.games.trice.adventure import steps
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.adventure.summoning import first_of
from tablewright.games.trice.combat import harm, kit, movement
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.creek.creatures import STORMCROW, VISUVI
from tablewright.games.trice.squares.creek.entries import PROPHECY
from tablewright.games.trice.squares.creek.ghulstrakes import GHULSTRAKE, JOINT_CROSSBOW, NEXUS
from tablewright.games.trice.squares.creek.ground import DITCH, HAIL, WATER, lay_creek
from tablewright.games.trice.squares.creek.sentry import SHELL_SHIELD, TORTOISESHELL
from tablewright.games.trice.state import Mark
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, declared, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, walk
from tests.games.trice.helpers.positions import NORTH, SOUTH, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome, told


def creek(entry=8, mark=Mark.NONE):
    trice = position(entry=entry, mark=mark)
    lay_creek(trice)
    return trice, trice.figures[0]


@pytest.mark.rule("T8.1", "T8.5", "T8.8", "T8.11", "T8.19")
def test_who_is_at_the_creek():
    trice = party()
    arrive(trice, 8, [2, 1, 0, 2, 5, 4, 1, 0, 0, 2, 0, 0, 0])
    form_up(trice)
    hero, nexus, first, second, crow, visuvi = trice.figures
    assert [each.place for each in (nexus, first, crow, visuvi)] == [at(8, 7), at(4, 14), at(4, 2), at(0, 8)]
    assert grid.NEIGHBOURS[hero.place][NORTH] in WATER.places(trice)
    assert (first.st, second.st, visuvi.proficiency) == (8, 9, "Hafts")
    assert [bool(kit.carrying(each, JOINT_CROSSBOW)) for each in (first, second)] == [True, False]
    assert "fire" not in deeds(trice, crow)
    arrive(trice, 8, [2, 1, 0, 2, 5])
    assert not any(kit.carrying(each, JOINT_CROSSBOW) for each in trice.figures)


@pytest.mark.rule("T8.2", "T8.3")
def test_creek_and_ditches():
    trice, _ = creek()
    assert (len(WATER.places(trice)), len(DITCH.places(trice))) == (28, 68)
    raider = foe(trice, at(8, 5), NORTH)
    walk(trice, raider, at(8, 4), at(8, 3), at(8, 2))
    assert (raider.place, raider.turn.spent) == (at(8, 3), 3)


@pytest.mark.rule("T8.4")
@pytest.mark.parametrize(
    ("answer", "dice", "result"),
    [("wade", [], (2, False, 10)), ("jump", [3, 3, 3, 2], (0, False, 10)), ("jump", [3, 3, 3, 3], (0, True, 3))],
)
def test_jumping_a_ditch(answer, dice, result):
    trice, hero = creek()
    walk(trice, hero, at(8, 6), answers=[answer], dice=dice)
    assert (hero.turn.spent, hero.prone, hero.turn.allowance) == result


@pytest.mark.rule("T8.6")
def test_a_deathstroke():
    trice = position()
    ghulstrake, crow = add(trice, GHULSTRAKE, at(2, 2)), add(trice, STORMCROW, at(2, 3))
    play(harm.wound, trice, crow, "B35", 11, 0, ghulstrake, dice=[1])
    assert declared(trice, ghulstrake)[:3] == ("draw", -1, "dagger")
    act(trice, ghulstrake, "draw", item="dagger", dice=[1, 1, 1])
    assert declared(trice, ghulstrake)[:3] == ("strike", crow.id, "dagger")


@pytest.mark.rule("T8.7", "T18.1", "T18.3")
def test_only_aimed_blows_wreck_the_nexus():
    trice, hero = creek()
    put(trice, hero, at(16, 14))
    nexus, ghulstrake = add(trice, NEXUS, at(8, 7)), add(trice, GHULSTRAKE, at(8, 6))
    assert declared(trice, ghulstrake)[:3] == ("watch", -1, "aim")
    for aim, damage in ((0, 3), (1, 3), (1, 3), (1, 1)):
        assert not nexus.down
        ghulstrake.aim = aim
        act(trice, ghulstrake, "strike", nexus, dice=[1, 1, 1, damage])
    happen(trice, Moment.ACTED)
    outcome(trice)
    assert (trice.mark(8), trice.rx) == ("X", 0)


@pytest.mark.rule("T8.9", "T8.10")
def test_the_joint_crossbow():
    trice = position()
    bearer = add(trice, GHULSTRAKE, at(8, 4), gear=r"Cutlass \ Joint Crossbow")
    mate = add(trice, GHULSTRAKE, at(8, 3), dx=13, injury=3)
    assert "span-the-joint-crossbow" not in deeds(trice, bearer)
    mate.injury = 2
    for last, spanned in ((4, False), (3, True)):  # Their average is 11.
        act(trice, bearer, "span-the-joint-crossbow", mate, bid=4, dice=[3, 3, 2, last])
        assert mate.turn.acted
        next_round(trice)
        assert ("fire-the-joint-crossbow" in deeds(trice, bearer)) is spanned
    assert lined_up(trice, bearer, "fire-the-joint-crossbow", trice.figures[0]).score() == 11
    walk(trice, mate, at(9, 3))
    assert "fire-the-joint-crossbow" not in deeds(trice, bearer)


@pytest.mark.rule("T8.12")
def test_the_gripe_needs_a_pivot():
    trice = position()
    crow, raider = add(trice, STORMCROW, at(2, 2)), foe(trice, at(2, 3), NORTH)
    assert not plans(trice, crow, "strike", raider, "pivot-gripe")
    play(movement.end_steps, trice, crow)
    assert plans(trice, crow, "strike", raider, "pivot-gripe")


@pytest.mark.rule("T8.13")
@pytest.mark.parametrize(
    ("gear", "dice", "row", "points"), [("", [2], 3, 11), ("", [1], 2, 11), ("Dagger; ", [], 2, 10)]
)
def test_the_feathered_cloak(gear, dice, row, points):
    trice, _ = creek()
    crow = add(trice, STORMCROW, at(8, 1), gear=f"{gear}Feathered Cloak")
    walk(trice, crow, at(8, 2), at(8, 3), at(8, 4), dice=dice)
    assert (crow.place, crow.turn.allowance) == (at(8, row), points)


@pytest.mark.rule("T8.14", "T8.15", "T8.17")
def test_a_hailstorm():
    trice = position()
    crow, raider = add(trice, STORMCROW, at(2, 0)), foe(trice, at(2, 7), NORTH, "Full Plate")
    act(trice, crow, "call-down-hail")
    assert sorted(HAIL.places(trice)) == grid.within(at(2, 5), 1)
    assert "call-down-hail" not in deeds(trice, crow)
    walk(trice, raider, at(2, 6), at(2, 5), dice=[1, 2])
    happen(trice, Moment.ROUND_END, dice=[2, 2, 1])
    assert (raider.turn.spent, raider.fatigue) == (5, 2)


@pytest.mark.rule("T8.16")
@pytest.mark.parametrize(("dice", "wounds"), [([3, 3, 2], 0), ([3, 3, 3, 1, 1, 1, 3], 3)])
def test_hail_turns_missiles(dice, wounds):
    trice = position()
    HAIL.centre(trice, at(8, 4))
    raider = foe(trice, at(8, 1))
    act(trice, put(trice, trice.figures[0], at(8, 7), gear="Longbow"), "fire", raider, dice=dice)
    assert raider.suffered == wounds


@pytest.mark.rule("T8.18")
def test_the_storm_blows_people_over():
    trice = position()
    HAIL.centre(trice, at(8, 4))
    happen(trice, Moment.MOVED, dice=[1, 2, 4, 3, 3, 3, 3, 3, 3, 3, 4])
    assert sorted(HAIL.places(trice)) == grid.within(at(8, 7), 1)
    assert (trice.figures[0].prone, trice.figures[0].turn.allowance) == (True, 10)


@pytest.mark.rule("T8.19")
@pytest.mark.parametrize(("top", "wounds"), [(3, 4), (4, 3)])
def test_crusted_woolen(top, wounds):
    trice = position()
    visuvi = add(trice, VISUVI, at(8, 6))
    act(trice, trice.figures[0], "strike", visuvi, dice=[3, 3, 3, top])  # Margin 3.
    assert visuvi.suffered == wounds


@pytest.mark.rule("T8.20", "T8.21")
def test_the_glare_builds():
    trice = position()
    hero, visuvi = trice.figures[0], add(trice, VISUVI, at(8, 3))
    assert lined_up(trice, visuvi, "glare", hero).score() == 11 - 2
    act(trice, visuvi, "smoulder")
    act(trice, visuvi, "smoulder")
    glare, blow = lined_up(trice, visuvi, "glare", hero), lined_up(trice, visuvi, "hurl", hero)
    assert (glare.score(), glare.top_bonus, blow.top_bonus, "smoulder" in deeds(trice, visuvi)) == (11, 2, 0, False)


@pytest.mark.rule("T8.22", "T8.23")
@pytest.mark.parametrize(("gear", "wounds"), [("Small Shield", 0), ("Main-gauche", 4)])
def test_a_missed_glare_goes_on(gear, wounds):
    trice = position(2)
    near, far = trice.figures[0], put(trice, trice.figures[1], at(8, 8), gear=gear)
    act(trice, add(trice, VISUVI, at(8, 5)), "glare", near, bid=5, dice=[5] * 5 + [2] * 5 + [2, 2, 2])
    assert (near.suffered, far.suffered) == (0, wounds)


@pytest.mark.rule("T18.1", "T18.2")
@pytest.mark.parametrize(("die", "rx"), [(1, 1), (2, 0)])
def test_looting_offends(die, rx):
    trice, _ = creek()
    trice.fight.looted = ["cutlass"]
    outcome(trice, dice=[1, die])
    assert trice.rx == rx


@pytest.mark.rule("T18.3", "T18.4")
@pytest.mark.parametrize(
    ("fled", "dead", "answers", "mark"),
    [(True, False, [], "X"), (False, False, [True], "O"), (False, False, [False], ""), (False, True, [], "")],
)
def test_mercy(fled, dead, answers, mark):
    trice, _ = creek()
    add(trice, GHULSTRAKE, at(1, 1), down=not fled)
    add(trice, VISUVI, at(2, 2), down=True, dead=dead)
    outcome(trice, fled, answers=answers)
    assert trice.mark(8) == mark


@pytest.mark.rule("T18.5", "T18.6", "T18.7", "TR32")
def test_the_prophecy():
    trice, hero = creek()
    trice.seen.append(VISUVI.key)
    add(trice, STORMCROW, at(2, 2))
    outcome(trice, dice=[1, 2, 3, 4])
    assert (trice.mark(8), trice.effects) == ("O", {PROPHECY.key: 7})
    arrive(trice, 7, [1, 1, 0, 1, 5, 4])
    script = play(steps.place_party, trice, answers=[("go", at(16, 0)), 10, True])
    assert (hero.place, len(script.asked[1].choices)) == (at(16, 0), 11)
    assert (trice.fight.over, trice.effects) == (True, {})


@pytest.mark.rule("T28.1", "T28.3", "T28.5")
def test_the_sentrys_gear():
    trice, found = party(), []
    trice.marks[8] = Mark.FAIRIES
    for dice in ([2], [3], []):
        arrive(trice, 28, [0, 0, *dice])
        goblin = first_of(trice, TORTOISESHELL)
        found.append((bool(kit.carrying(goblin, HEALING_POTION)), bool(kit.holding(goblin, SHELL_SHIELD))))
    assert found == [(True, False), (False, True), (False, False)]
    assert (goblin.place, goblin.facing) == (at(4, 2), NORTH)


@pytest.mark.rule("T28.2")
@pytest.mark.parametrize(("last", "rows"), [(3, (6, 7)), (4, (7, 8))])
def test_the_shield_rush(last, rows):
    trice = position()
    goblin = add(trice, TORTOISESHELL, at(8, 5))
    walk(trice, goblin, at(8, 6))
    play(movement.end_steps, trice, goblin, dice=[3, 3, 3, last])
    assert (goblin.place, trice.figures[0].place, goblin.turn.spent) == (at(8, rows[0]), at(8, rows[1]), rows[0] - 5)


@pytest.mark.rule("T28.4", "T28.9")
@pytest.mark.parametrize(("last", "rx"), [(1, 0), (2, 1)])
def test_the_sentry_drinks(last, rx):
    trice, _ = creek(28, Mark.FAIRIES)
    goblin = add(trice, TORTOISESHELL, at(2, 2), injury=4, fatigue=4, suffered=8)
    assert declared(trice, goblin)[:3] == ("draw", -1, "healing-potion")
    act(trice, goblin, "draw", item="healing-potion", dice=[1, 1, 1])
    act(trice, goblin, declared(trice, goblin).deed, dice=[2, 1, 1, last])
    outcome(trice, dice=[0, 0])
    assert (goblin.injury, goblin.fatigue, trice.rx) == (1, 3 - last, rx)


@pytest.mark.rule("T28.6", "T28.7", "T28.10", "TR40")
def test_the_horn_brings_arrows():
    trice = position(2, 28, Mark.RAIDERS)
    hero, goblin = put(trice, trice.figures[0], at(8, 7), gear=""), add(trice, TORTOISESHELL, at(8, 2))
    auto_move(trice, goblin)
    assert (goblin.place, goblin.facing) == (at(8, 0), SOUTH)
    next_round(trice)
    act(trice, goblin, declared(trice, goblin).deed, dice=[1, 1, 1, 1])
    happen(trice, Moment.ACTED)
    next_round(trice)
    happen(trice, Moment.ACTED, dice=[4, 2, 2, 2, 2, 1, 2, 1, 1, 2, 2, 2, 2, 2], draws=[0, 0])
    assert hero.suffered == 4
    goblin.down = True
    happen(trice, Moment.ACTED)
    outcome(trice, dice=[2, 3, 0, 0])
    assert trice.rx == -1


@pytest.mark.rule("T28.8", "TR40")
@pytest.mark.parametrize(
    ("armour", "last", "wounds"), [("; Half-Plate", 1, 11 - 4 - 3), ("; Half-Plate", 2, 11 - 3 - 3 - 1), ("", 1, 10)]
)
def test_the_shell_shield(armour, last, wounds):
    trice = position()
    raider = foe(trice, at(8, 6), gear=f"Shell Shield{armour}", st=30)
    script = act(trice, trice.figures[0], "strike", raider, bid=4, dice=[3, 3, 3, last, 5, 5])
    assert raider.suffered == wounds
    assert f"{1 if not armour else 5 - last} for the Shell Shield" in told(script)


@pytest.mark.rule("T28.11")
@pytest.mark.parametrize(("rx", "dice", "then"), [(0, [0, 5], 20), (0, [0, 4], 0), (2, [4, 0], 0), (2, [5, 0], 20)])
def test_drawing_notice(rx, dice, then):
    trice, _ = creek(28, Mark.RAIDERS)
    trice.rx = rx
    outcome(trice, dice=dice)
    assert trice.next_entry == then


@pytest.mark.rule("T8.11")
def test_the_stormcrow_readies_its_bow_first():
    trice = position()
    crow = add(trice, STORMCROW, at(2, 0))
    foe(trice, at(2, 14))
    assert "fire" not in deeds(trice, crow)
    assert declared(trice, crow)[:3] == ("draw", -1, "smallbow")


@pytest.mark.rule("T8.23")
def test_the_visuvi_steps_into_line():
    trice = position(2)
    put(trice, trice.figures[1], at(8, 12))
    visuvi = add(trice, VISUVI, at(9, 3))
    auto_move(trice, visuvi)
    assert at(8, 7) in grid.line(visuvi.place, at(8, 12))
    assert visuvi.turn.spent <= 2
