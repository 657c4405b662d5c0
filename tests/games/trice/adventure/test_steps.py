from collections import Counter
from itertools import product

import pytest

from tablewright.engine import BadOption
from tablewright.games.trice.adventure import armoury, camp, encounter, loot, potion, ring, steps
from tablewright.games.trice.adventure.party import Sheet, enlist, hero_faults
from tablewright.games.trice.adventure.races import ELF, HUMAN, ORC
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import dexterity, speed, wits
from tablewright.games.trice.rules.grid import NUMBERED, Edge, around, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.terraces.creatures import ROCLAW
from tablewright.games.trice.squares.woods.creatures import BROWNIE, ROGUE_ORC, WOLFCOAT
from tablewright.games.trice.state import Mark, Phase, Side
from tablewright.games.trice.tactics.choose_square import best_way
from tablewright.testing import play
from tests.games.trice.helpers import MIDDLE, act, arrive, deeds, foe, form_up, happen, party, position, put, told

X, O = Mark.RAIDERS, Mark.FAIRIES  # noqa: E741


def camped(heroes=1, square=5, fled=None, seats=1):
    trice = party(heroes, seats)
    trice.square, trice.fight.over, trice.fight.exit, trice.fight.fled = square, True, fled, fled is not None
    play(steps.take_stock, trice)
    return trice


def marked(pattern, rx=0):
    """Marks by rows, as the ring looks."""
    trice = party()
    trice.square, trice.rx = 5, rx
    squares = zip((1, 4, 7, 2, 5, 8, 3, 6, 9), pattern.replace(" ", ""), strict=True)
    trice.marks = {square: Mark(mark) for square, mark in squares if mark != "."}
    return trice


@pytest.mark.rule("B41", "B6", "B5")
def test_the_starting_party():
    trice = position(4)
    sheets = [(h.name, h.race, h.st, dexterity(trice, h), h.iq, speed(trice, h), h.proficiency) for h in trice.figures]
    assert sheets == [
        ("Aldith", "human", 12, 11, 9, 10, "Hilts"),
        ("Borr", "dwarf", 12, 11, 7, 8, ""),
        ("Sael", "elf", 11, 12, 9, 11, "Bows"),
        ("Tansy", "halfling", 9, 13, 9, 10, "Hafts"),
    ]
    assert [" ".join(item.kind for item in hero.held()) for hero in trice.figures] == [
        "broadsword small-shield",
        "axe small-shield",
        "longbow",
        "spear small-shield",
    ]
    assert {(hero.level, hero.ep) for hero in trice.figures} == {(1, 0)}


@pytest.mark.rule("B6", "B7", "B5", "B4")
@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (Sheet("Ann", HUMAN, 12, 12, 9, [armoury.BROADSWORD], [], "Hilts"), ""),
        (Sheet("Ann", ORC, 11, 12, 9, [armoury.BROADSWORD], []), ""),
        (Sheet("Ann", ELF, 12, 12, 9, [armoury.DAGGER], []), "only 32"),
        (Sheet("Ann", ELF, 13, 13, 6, [armoury.DAGGER], []), "at least 7"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.BROADSWORD], []), "not strong enough"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.DAGGER], [armoury.DAGGER, armoury.SLING, armoury.ROCK]), "at most 3"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.SMALL_SHIELD], [armoury.LARGE_SHIELD]), "one shield"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.LONGBOW, armoury.SMALL_SHIELD], []), "two hands"),
        (Sheet("Ann", ELF, 12, 12, 8, [armoury.DAGGER], [], "Hilts"), "wits of 9"),
    ],
)
def test_making_an_adventurer(sheet, fault):
    found = hero_faults(enlist(sheet, 0, 0), 32)
    assert len(found) == bool(fault)
    assert fault in "".join(found)


@pytest.mark.rule("T0.1", "T0.9")
def test_seats_share_the_party():
    assert ([hero.seat for hero in party(4, 3).figures], party().rx) == ([0, 1, 2, 0], 0)
    with pytest.raises(BadOption, match="3 players need at least 3 heroes"):
        party(2, 3)


@pytest.mark.rule("T0.4", "TR2")
def test_the_start_square():
    squares = Counter()
    for dice in product(range(6), repeat=2):
        trice = party()
        play(steps.setup, trice, dice=dice)
        squares[trice.square] += 1
    assert [squares[number] for number in range(1, 10)] == [1, 2, 3, 4, 16, 4, 3, 2, 1]


@pytest.mark.rule("T0.2", "TR3")
def test_the_squares_are_numbered_down_the_columns():
    assert [ring.beyond(5, edge) for edge in Edge] == [4, 8, 6, 2]
    assert [ring.beyond(1, edge) for edge in Edge] == [ring.OUTSIDE, 4, 2, ring.OUTSIDE]


@pytest.mark.rule("T0.3", "T1.1", "TR15")
def test_a_mark_lasts_until_it_is_replaced_or_cleared():
    trice = camped(square=1)
    for mark, entry in ((X, 21), (O, 21), (Mark.NONE, 1)):
        play(encounter.set_mark, trice, mark, "T0.3", "")
        assert (trice.mark(1), ring.entry_at(trice, 1).number) == (mark, entry)


@pytest.mark.rule("T0.5", "T0.6", "T0.8", "TR9", "TR13", "B2")
def test_chance_figures_come_once_and_opponents_come_afresh():
    trice = party(4)
    arrive(trice, 1, [1, 5, 3, 3, 1, 1, 1, 2, 3])
    orcs = encounter.of_kind(trice, ROGUE_ORC)
    assert [(orc.st, orc.dx) for orc in orcs] == [(13, 12), (13, 12)]
    assert encounter.of_kind(trice, BROWNIE)
    orcs[0].injury = 5
    arrive(trice, 1, [0, 0, 1, 2])
    assert [(figure.kind, figure.strength()) for figure in trice.figures[4:]] == [("rogue-orc", 11)]
    arrive(trice, 1, [0, 0, 1, 3])  # The Wolfcoat that never entered is rolled for again.
    assert not encounter.has_seen(trice, WOLFCOAT)


@pytest.mark.rule("B2", "TR13")
def test_a_varied_group_rolls_for_each():
    trice = party()
    arrive(trice, 9, [2, 1, 0, 0, 3, 5, 5, 6, 6])
    assert [(each.st, dexterity(trice, each)) for each in encounter.of_kind(trice, ROCLAW)] == [(13, 10), (15, 12)]


@pytest.mark.rule("TR8", "B43", "B44")
def test_players_place_their_own_adventurers():
    trice = party(3, 2)
    arrive(trice, 1, [5, 0, 1, 6, 6])
    asked = play(steps.place_party, trice, answers=[("go", at(5, 13))]).asked[0]
    assert asked.choices[1:] == [("go", place) for place in (NUMBERED[1], *around(NUMBERED[1]))]
    assert [form_up(trice).asked[0].seat for _ in range(2)] == [1, 0]
    assert [figure.place for figure in trice.figures[:4]] == [at(5, 13), NUMBERED[1], at(4, 13), NUMBERED[2]]
    assert trice.figures[4].place in around(NUMBERED[2])
    assert (trice.figures[1].facing, trice.figures[3].facing, trice.phase) == (0, 3, Phase.INITIATIVE)


@pytest.mark.rule("T0.10", "B9", "T0.20")
def test_looting():
    trice = position(entry=1)
    aldith = trice.figures[0]
    kit.drop(trice, aldith, aldith.held()[0])
    foe(trice, at(0, 0), gear=r"Longhorn; Bluff Front \ Mace; Leather", down=True, injury=12)
    foe(trice, at(2, 0), gear="Axe", side=Side.FRIEND, down=True, injury=12)
    trice.figures[1].items[2].entry = 1
    asked = play(loot.take_one, trice, answers=[("take", "mace")]).asked[0]
    assert asked.choices == ["done", ("take", "mace"), ("take", "leather")]
    assert {item.kind for item in aldith.held()} == {"broadsword", "small-shield"}
    assert (aldith.slung()[-1].kind, aldith.slung()[-1].entry, aldith.slung()[-1].memo) == ("mace", 1, {})


@pytest.mark.rule("TR12")
def test_a_party_that_fled_gets_no_loot():
    trice = position()
    foe(trice, at(0, 0), gear="Mace", down=True, injury=12)
    trice.phase, trice.fight.fled = Phase.LOOT, True
    play(steps.step, trice)
    assert (trice.phase, len(trice.figures[0].items)) == (Phase.OUTCOME, 4)


@pytest.mark.rule("T10.1", "TR6", "B38")
def test_a_fallen_party_loses_before_any_outcome():
    trice = position(entry=21, mark=X)
    trice.rx, trice.phase = -9, Phase.LOOT
    put(trice, trice.figures[0], MIDDLE, down=True, injury=12)
    result = play(steps.step, trice).result
    assert (result.reason, result.winners) == ("defeat", ())


@pytest.mark.rule("T10.2", "TR5")
@pytest.mark.parametrize("pattern", ["OOO XXX ...", "O.. .O. ..O", "..O ..O ..O", "..O .O. O.."])
def test_three_os_bring_silenus(pattern):
    trice = marked(pattern)
    play(steps.take_stock, trice)
    assert (trice.next_entry, trice.route, trice.phase) == (20, "driven-off", Phase.ARRIVAL)


@pytest.mark.rule("T10.3", "T10.4", "TR5")
@pytest.mark.parametrize("pattern", ["... XXX ...", "XOX XOO OXX"])
def test_an_overrun_ring(pattern):
    trice = marked(pattern, rx=-1)
    play(steps.take_stock, trice, dice=[2, 2])
    assert (trice.next_entry, trice.route) == (20, "overrun")
    result = play(steps.take_stock, marked(pattern, rx=-1), dice=[2, 3]).result
    assert (result.reason, result.winners, result.details["ep"], result.details["rx"]) == ("abandoned", (), -50, -1)


@pytest.mark.rule("T10.3")
def test_play_goes_on_while_a_square_is_open():
    trice = marked("XOX XOO OX.")
    play(steps.take_stock, trice)
    assert trice.phase is Phase.CAMP


@pytest.mark.rule("T10.5", "B3")
@pytest.mark.parametrize(("strength", "ways"), [(8, 81), (9, 56), (10, 35), (11, 20), (12, 20)])
def test_the_chance_of_leaving_the_ring(strength, ways):
    trice = camped(square=1)
    trice.figures[0].injury, trice.figures[0].race = 12 - strength, "goblin"
    assert steps.leaving_chance(trice.figures[0]) == pytest.approx(ways / 216)
    most = min(strength, 11)
    play(steps.travel, trice, Edge.TOP, dice=[4, 4, most - 8, 1])
    assert play(steps.travel, trice, Edge.TOP, dice=[4, 4, most - 7]).result.reason == "left"


@pytest.mark.rule("T10.6", "TR3", "T10.5")
def test_a_party_that_fails_to_leave_is_thrown_round_the_ring():
    squares = []
    for face in range(1, 7):
        trice = camped(2, square=1)
        play(steps.travel, trice, Edge.LEFT, answers=[("hero", 1)], dice=[1, 1, 1, face])
        squares.append(trice.square)
    assert squares == [4, 3, 8, 9, 6, 7]


@pytest.mark.rule("T10.7")
@pytest.mark.parametrize(("face", "left"), [(0, (6, 6)), (1, (5, 6)), (3, (5, 6)), (4, (5, 5)), (5, (6, 5))])
def test_resting(face, left):
    trice = camped(2)
    aldith = trice.figures[0]
    aldith.fatigue, aldith.injury, aldith.down = 6, 6, True
    play(steps.step, trice, answers=["rest"], dice=[face])
    assert (aldith.fatigue, aldith.injury, aldith.down) == (*left, face == 0)
    assert "rest" not in play(steps.step, trice, answers=["top"]).asked[0].choices


@pytest.mark.rule("T10.8", "T10.7", "TR7")
def test_a_party_that_fled_runs_on_without_resting():
    trice = camped(fled=Edge.RIGHT)
    trice.figures[0].injury = 3
    asked = play(steps.step, trice, answers=["right"]).asked[0]
    assert ([choice for choice in asked.choices if isinstance(choice, str)], trice.square) == (["right"], 8)


@pytest.mark.rule("T0.1")
def test_each_seat_sees_to_its_own_before_the_first_chooses_the_way():
    trice = camped(2, seats=2)
    theirs = play(steps.step, trice, answers=["done"]).asked[0]
    ours = play(steps.step, trice, answers=["top"]).asked[0]
    assert [(ask.seat, {c[1] for c in ask.choices if isinstance(c, tuple)}) for ask in (theirs, ours)] == [
        (1, {1}),
        (0, {0}),
    ]


@pytest.mark.rule("B8")
def test_levels_cost_more_each_time():
    trice = camped()
    aldith = trice.figures[0]
    aldith.ep = 299
    play(steps.step, trice, answers=[("gain-a-level", 0), "dexterity"])
    assert (aldith.level, aldith.dx, aldith.ep) == (2, 13, 199)
    assert camp.LEVEL_UP not in camp.errands(trice, aldith)


@pytest.mark.rule("B40", "TR42")
def test_changing_and_handing_over_gear():
    trice = camped(3, fled=Edge.TOP)
    aldith, _, sael = trice.figures
    play(steps.step, trice, answers=[("hand-something-over", 0), ("item", "cloth"), ("hero", 2)])
    assert (dexterity(trice, aldith), dexterity(trice, sael)) == (12, 12)

    play(steps.step, trice, answers=[("change-gear", 2), ("item", "cloth")])
    assert dexterity(trice, sael) == 11


def test_the_sensible_party_heads_for_the_square_that_makes_a_line():
    trice = marked("O.. ... ..O")
    trice.square = 2
    assert best_way(trice) is Edge.RIGHT


def dosed(doses=5, **wounds):
    trice = camped()
    aldith = put(trice, trice.figures[0], -1, st=20, **wounds)
    kit.give(aldith, potion.HEALING_POTION.make(doses))
    return trice, aldith


@pytest.mark.rule("T30.1", "T30.5")
def test_doses_heal_injury_first_and_the_rest_keep():
    trice, aldith = dosed(injury=2, fatigue=6)
    play(potion.DOSE.perform, trice, aldith, answers=[2], dice=[4, 3, 5, 4])
    assert (aldith.injury, aldith.fatigue, potion.bottles(trice)[0][1].plus) == (0, 2, 3)


@pytest.mark.rule("T30.6")
@pytest.mark.parametrize(
    ("save", "doses", "healed"), [([1, 1, 1], [5, 5, 0], 8), ([0, 1, 1], [0, 1, 1], 10), ([0, 0, 1], [0, 0, 0], 15)]
)
def test_repeats_and_zeroes(save, doses, healed):
    trice, aldith = dosed(3, injury=19)
    play(potion.DOSE.perform, trice, aldith, answers=[3], dice=save + doses)
    assert (19 - aldith.injury, potion.bottles(trice)) == (healed, [])


@pytest.mark.rule("T30.2", "T30.3", "T30.4", "TR42")
def test_a_tainted_potion():
    trice, aldith = dosed(injury=10)
    play(potion.DOSE.perform, trice, aldith, answers=[2, 2], dice=[4, 4])
    assert (aldith.injury, wits(trice, aldith)) == (8, 7)
    assert potion.DOSE not in camp.errands(trice, aldith)
    play(camp.rest, trice)
    happen(trice, Moment.OVER)
    aldith.earned = 4
    happen(trice, Moment.OVER, dice=[3, 3, 2])
    assert (aldith.injury, wits(trice, aldith)) == (8, 7)
    happen(trice, Moment.OVER, dice=[3, 3, 1])
    happen(trice, Moment.OVER, dice=[3, 3, 2])
    assert (aldith.injury, wits(trice, aldith), potion.can_benefit(trice, aldith)) == (6, 9, True)


@pytest.mark.rule("T30.7", "TR42", "B38")
def test_a_neighbour_revives_the_fallen_but_not_the_dead():
    trice = position(2)
    aldith, borr = trice.figures
    put(trice, aldith, MIDDLE, gear="+1 Healing Potion")
    put(trice, borr, MIDDLE, gear="+1 Healing Potion", down=True, injury=14)
    assert "drink" not in deeds(trice, borr)
    act(trice, aldith, "drink", borr, dice=[1, 4])
    assert (borr.strength(), borr.down, borr.place != aldith.place) == (2, False, True)
    corpse = foe(trice, at(0, 0), down=True, dead=True, injury=15)
    assert "does no good" in told(play(potion.drink, trice, corpse, 1, dice=[1]))
