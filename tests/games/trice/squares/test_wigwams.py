"""Square 7."""

import pytest

from tablewright.games.trice.adventure.items.potion import bottles
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import bidding, harm, kit, movement, rounds
from tablewright.games.trice.combat.scores import dexterity, walled, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import Edge, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.wigwams.creatures import CHURL, CURSED, QUESTOR, SLAVER
from tablewright.games.trice.squares.wigwams.entries import BEATEN, SLAVERS_MET
from tablewright.games.trice.squares.wigwams.ground import BLAZES, WIGWAM, is_combustible, pitch_wigwams
from tablewright.games.trice.squares.wigwams.items import MAN_CHIT, PRIMAL_POINTS
from tablewright.games.trice.squares.wigwams.shirrif import FLEEING, SHIRRIF
from tablewright.games.trice.squares.woods.items import HEIGHT
from tablewright.games.trice.state import Item, Mark, Side
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, deeds, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, walk
from tests.games.trice.helpers.positions import MIDDLE, NORTH, SOUTH, SOUTH_EAST, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome, told

ONE_SLAVER = [1, 1, 0, 1]


def grove(*others):
    trice = party()
    return trice, arrive(trice, 7, [*ONE_SLAVER, *(others or (5, 4))])


@pytest.mark.rule("T7.1", "T7.3", "T7.8", "T7.9")
def test_who_is_in_the_grove():
    trice, script = grove(4, 1, 0, 0, 4)
    asked = form_up(trice, [True], dice=[2, 1]).asked
    assert [each.place for each in trice.figures] == [at(4, 14), at(4, 7), at(8, 8)]
    assert "arrowheads" in told(script)
    assert "Questor urges" in asked[-1].about.prompt
    _, slaver, questor = trice.figures
    assert choose_action.goal_of(trice, questor) is None
    slaver.down = True
    assert choose_action.goal_of(trice, questor).places == [at(12, 1)]


@pytest.mark.rule("T7.2", "TR28")
def test_a_wigwam_is_open_only_at_its_entrance():
    trice = position()
    pitch_wigwams(trice)
    assert len(WIGWAM.places(trice)) == 15
    open_sides = [
        len([to for to in grid.around(place) if not walled(trice, place, to)])
        for place in (at(8, 7), at(9, 7), at(8, 8))
    ]
    assert open_sides == [2, 2, 6]


@pytest.mark.rule("T7.4")
@pytest.mark.parametrize(("gear", "jab"), [("Whip", False), ("Whip; Small Shield", True)])
def test_the_noose(gear, jab):
    trice = position()
    slaver = add(trice, SLAVER, at(8, 7), gear=gear, grappling=True)
    trice.figures[0].grappling = True
    assert lined_up(trice, slaver, "strike", trice.figures[0], "whip").jab is jab


@pytest.mark.rule("T7.5", "T7.6", "T7.7", "TR29")
@pytest.mark.parametrize(
    ("dice", "answers", "peace", "chit", "slavers"),
    [
        ([1, 1], [], False, False, 1),
        ([2, 1], [True], True, False, 1),
        ([2, 1, 4, 1], [False, True], True, True, 1),
        ([2, 1, 4, 1], [False, False], False, False, 1),
        ([2, 1, 1, 4, 3, 3, 1, 0, 1], [False], False, False, 2),
    ],
)
def test_haggling(dice, answers, peace, chit, slavers):
    trice, _ = grove()
    form_up(trice, answers, dice=dice)
    assert (trice.fight.over, bool(kit.carrying(trice.figures[0], MAN_CHIT))) == (peace, chit)
    assert [each.place for each in of_kind(trice, SLAVER)] == [at(4, 7), trice.numbered(6)][:slavers]


@pytest.mark.rule("T7.10")
@pytest.mark.parametrize(("facing", "layers"), [(SOUTH, 1), (NORTH, 2)])
def test_the_slung_shield(facing, layers):
    trice = position()
    assert len(lined_up(trice, trice.figures[0], "strike", add(trice, QUESTOR, at(8, 6), facing)).layers) == layers


@pytest.mark.rule("T7.11", "TR31")
@pytest.mark.parametrize(
    ("facing", "dice", "wounds"),
    [(SOUTH_EAST, [3, 3, 2, 1, 5, 2], 5), (SOUTH_EAST, [2, 2, 1, 1], 0), (SOUTH, [3, 3, 2, 1], 0)],
)
def test_the_braced_lance(facing, dice, wounds):
    trice = position()
    questor, raider = add(trice, QUESTOR, at(2, 2), facing), foe(trice, at(2, 3), NORTH, "Broadsword", st=14)
    act(trice, questor, "defend")
    act(trice, raider, "strike", questor, dice=dice)
    if wounds:  # Only once a round.
        act(trice, raider, "strike", questor, dice=[3, 2, 2, 1])
    assert raider.suffered == wounds


@pytest.mark.rule("T7.12", "TR29")
@pytest.mark.parametrize(
    ("helped", "injury", "dice", "doses"), [(0, 0, [], []), (1, 0, [], [4]), (1, 2, [1, 1, 2], [3])]
)
def test_the_questors_thanks(helped, injury, dice, doses):
    trice = position(entry=7)
    add(trice, QUESTOR, at(2, 2), injury=injury)
    play(harm.wound, trice, add(trice, SLAVER, at(8, 6)), "B35", helped, 0, trice.figures[0])
    outcome(trice, dice=[*dice, 1, 1])
    assert [bottle.plus for _, bottle in bottles(trice)] == doses


@pytest.mark.rule("T7.13")
def test_the_churl_waits_for_an_empty_hex():
    trice, _ = grove(5, 3)
    form_up(trice, dice=[0, 0])
    happen(trice, Moment.MOVED, dice=[1])
    assert first_of(trice, CHURL) is None
    happen(trice, Moment.MOVED, dice=[5, 1, 0, 0])
    assert first_of(trice, CHURL).place == trice.numbered(5)


@pytest.mark.rule("T7.14")
@pytest.mark.parametrize(("place", "facing", "deed"), [(at(8, 6), SOUTH, "defend"), (at(8, 8), NORTH, "strike")])
def test_the_churl_never_strikes_a_face(place, facing, deed):
    trice = position()
    churl = add(trice, CHURL, place, facing)
    assert choose_action.best_plan(trice, churl, plans(trice, churl)).deed == deed


@pytest.mark.rule("T7.15")
@pytest.mark.parametrize(
    ("last", "dice", "place"), [(True, [1], at(8, 5)), (True, [4], at(8, 6)), (False, [], at(8, 6))]
)
def test_the_churl_flits(last, dice, place):
    trice = position()
    churl, trice.fight.party_first = add(trice, CHURL, at(8, 6)), last
    play(movement.begin, trice, churl, dice=dice)
    assert (churl.place, churl.turn.spent, churl.turn.allowance) == (place, 0, 8 if place == at(8, 5) else 3)


@pytest.mark.rule("T7.16")
def test_the_curse():
    trice = position(2)
    (first, second), churl = trice.figures[:2], add(trice, CHURL, at(8, 6))
    for by, fatigue, injury in ((second, 1, 0), (first, 0, 1), (second, 0, 1)):
        play(harm.wound, trice, churl, "B35", fatigue, injury, by)
    play(rounds.roll_initiative, trice, dice=[3, 3])
    play(rounds.end_fight, trice)
    assert (trice.fight.party_won, list(first.effects), second.effects) == (False, [CURSED.key], {})
    play(CURSED.levelled, trice, first)
    assert not first.effects


@pytest.mark.rule("T17.1", "T17.3", "T17.4", "T17.5", "TR30")
@pytest.mark.parametrize(
    ("seen", "met", "dice", "found", "mark"),
    [
        ([], 3, [2, 2], True, ""),
        ([], 3, [2, 1], False, ""),
        ([CHURL], 3, [2, 2], False, ""),
        ([CHURL, QUESTOR], 3, [3, 2], True, "X"),
        ([CHURL, QUESTOR], 4, [2, 2], True, "O"),
    ],
)
def test_the_search(seen, met, dice, found, mark):
    trice = position(entry=7)
    trice.seen, trice.memo[SLAVERS_MET], hero = [each.key for each in seen], met, trice.figures[0]
    outcome(trice, dice=dice)
    assert (bool(kit.carrying(hero, PRIMAL_POINTS)), hero.ep, trice.mark(7)) == (found, 10 * found, mark)
    trice.marks = {}
    outcome(trice, dice=[] if found else [1, 1])
    assert trice.mark(7) == mark


@pytest.mark.rule("T17.2")
@pytest.mark.parametrize(("die", "rx"), [(1, -1), (2, 0), (3, 0), (4, 1)])
def test_a_deal_is_judged(die, rx):
    trice, _ = grove()
    form_up(trice, [True], dice=[2, 1])
    outcome(trice, dice=[2, 2, 1, die])
    assert (trice.rx, trice.figures[0].ep) == (rx, 0)


@pytest.mark.rule("T17.6", "T17.7", "T17.8")
@pytest.mark.parametrize(
    ("dice", "wounds", "left"),
    [([4, 2, 4, 4, 3, 3], 3, {"fire", "fire-a-primal-point"}), ([5], 0, set()), ([6, 4, 4, 3], 0, {"fire"})],
)
def test_primal_points(dice, wounds, left):
    trice = position()
    hero, target = put(trice, trice.figures[0], at(8, 9), gear=r"Sling \ Primal Points"), foe(trice, at(8, 1))
    assert "fire-a-primal-point" not in deeds(trice, hero)
    put(trice, hero, at(8, 9), gear=r"Longbow \ Primal Points")
    assert bidding.precedence(trice, hero, plans(trice, hero, "fire-a-primal-point")[0]) == 10
    act(trice, hero, "fire-a-primal-point", target, dice=dice)  # 11 against 12, less 2 for range.
    assert (target.suffered, {deed for deed in deeds(trice, hero) if "fire" in deed}) == (wounds, left)
    happen(trice, Moment.OVER)
    assert "fire" in deeds(trice, hero)


def warrant(mark=Mark.FAIRIES, fire=()):
    trice = party()
    trice.marks[7] = mark
    arrive(trice, 27, [*fire, 3, 1, 0, 0])
    form_up(trice)
    next_round(trice)
    return trice, first_of(trice, SHIRRIF)


@pytest.mark.rule("T27.1", "T27.6", "TR39")
@pytest.mark.parametrize(("die", "fire"), [(2, []), (4, grid.within(at(8, 7), 1))])
def test_a_wigwam_may_burn(die, fire):
    trice, shirrif = warrant(Mark.RAIDERS, [die])
    auto_move(trice, shirrif)
    assert (sorted(BLAZES.places(trice)), shirrif.place) == (fire, at(16, 2))
    assert choose_action.best_plan(trice, shirrif, plans(trice, shirrif))[:3] == ("watch", -1, "aim")


@pytest.mark.rule("T27.2", "T27.3", "T27.5")
def test_blazes_burn():
    trice = position()
    hero = put(trice, trice.figures[0], at(8, 7), gear=r"Spear \ Dagger")
    BLAZES.lay(trice, [at(8, 6)])
    walk(trice, hero, at(8, 6), dice=[4, 2])
    assert (hero.injury, dexterity(trice, hero), len(hero.items)) == (1, 10, 2)
    happen(trice, Moment.ROUND_END, dice=[3])
    assert (hero.injury, [item.kind for item in hero.items]) == (2, ["dagger"])


@pytest.mark.rule("T27.4", "T27.7")
def test_arrows_burn_and_pebbles_do_not():
    trice = position()
    hero, shirrif = put(trice, trice.figures[0], at(8, 7), gear="Longbow"), add(trice, SHIRRIF, at(8, 4))
    BLAZES.lay(trice, [at(8, 5)])
    assert "flares up" in told(act(trice, hero, "fire", shirrif, dice=[4]))
    assert lined_up(trice, shirrif, "fire", hero).score() == 12 + 2
    act(trice, shirrif, "fire", hero, dice=[1, 1, 1, 2])
    assert hero.suffered == 4
    assert "fire" not in deeds(trice, put(trice, hero, at(8, 7), gear="Smallbow-Caster"))


@pytest.mark.rule("T27.8", "T27.9")
@pytest.mark.parametrize(
    ("race", "aim", "wounds", "iq"), [("human", 0, 0, 9), ("halfling", 0, 4, 9), ("halfling", 1, 4, 7)]
)
def test_the_casters_hits(race, aim, wounds, iq):
    trice = position()
    hero = put(trice, trice.figures[0], at(8, 7), gear="Small Shield", race=race)
    act(trice, add(trice, SHIRRIF, at(8, 4), aim=aim), "fire", hero, bid=5, dice=[3, 3, 3, 2, 2, 2, 2, 1])
    assert (hero.suffered, wits(trice, hero)) == (wounds, iq)


@pytest.mark.rule("T27.10")
@pytest.mark.parametrize(("die", "side"), [(5, Side.RAIDER), (6, Side.NEUTRAL)])
def test_everything_counts_against_you(die, side):
    trice, shirrif = warrant(Mark.RAIDERS, [4])
    trice.rx, trice.memo[BEATEN] = 1, 1
    walk(trice, trice.figures[0], *[at(4, row) for row in (13, 12, 11)], dice=[])
    happen(trice, Moment.ROUND_END, dice=[die], answers=[False] * (die == 6))
    assert shirrif.side is side


@pytest.mark.rule("T27.11", "T27.12", "T27.13", "TR39")
def test_guidance():
    trice, _ = warrant()
    happen(trice, Moment.ROUND_END, dice=[2], answers=[True])
    outcome(trice, answers=[True])
    assert (trice.figures[0].ep, trice.next_entry) == (10, 20)
    arrive(trice, 7, [3, 1, 0, 1, 4, 1, 0, 0, 4], answers=[2])
    assert [each.kind for each in trice.figures[1:]] == [SLAVER.key, QUESTOR.key]
    happen(trice, Moment.DEPARTURE)
    arrive(trice, 27, [3, 1, 0, 0])
    form_up(trice)
    happen(trice, Moment.ROUND_END, dice=[6])
    assert choose_action.goal_of(trice, first_of(trice, SHIRRIF)).runs


@pytest.mark.rule("T27.14")
@pytest.mark.parametrize(("die", "then"), [(2, 0), (3, 20)])
def test_called_to_account(die, then):
    trice, shirrif = warrant(Mark.RAIDERS, [1])
    shirrif.down = True
    outcome(trice, dice=[2, die])
    assert (trice.next_entry, trice.memo[BEATEN]) == (then, 1)


@pytest.mark.rule("T27.1", "T27.2")
@pytest.mark.parametrize(("feet", "injury"), [(20, 1), (30, 0)])
def test_blazes_are_twenty_feet_high(feet, injury):
    trice = position()
    hero = put(trice, trice.figures[0], at(8, 7), gear="", flying=True, memo={HEIGHT: feet})
    BLAZES.lay(trice, [hero.place])
    happen(trice, Moment.ROUND_END)
    assert hero.injury == injury


@pytest.mark.rule("T7.11")
def test_the_braced_lance_follows_the_players_own_tables():
    trice = position()
    questor, raider = add(trice, QUESTOR, at(2, 2), SOUTH_EAST), foe(trice, at(2, 3), NORTH, "Broadsword", st=14)
    questor.held()[0].code = "Hafts DG -1T+0>0 HN 2hd JB RQ 9"
    act(trice, questor, "defend")
    act(trice, raider, "strike", questor, dice=[3, 3, 2, 1, 5, 2])
    assert raider.suffered == 5 + 2


@pytest.mark.rule("T27.3")
@pytest.mark.parametrize("gear", ["Flechette", "Wickette", "Boding Draughts", "Sackcloth", "Wood Bark"])
def test_wood_and_cloth_from_other_squares_burn_too(gear):
    trice = position()
    aldith = put(trice, trice.figures[0], MIDDLE, gear=gear)
    BLAZES.lay(trice, [MIDDLE])
    happen(trice, Moment.ROUND_END, dice=[4, 3])
    assert aldith.items == []


@pytest.mark.rule("T27.3")
def test_what_can_burn():
    burning = ["spear", "longbow", "sling", "whip", "small-shield", "large-shield", "flechette", "wood-bark", "cloth"]
    burning += ["boding-draughts", "crusted-woolen", "feathered-cloak", "man-chit"]
    proof = ["broadsword", "rock", "leather", "full-plate", "healing-potion"]
    assert [key for key in burning + proof if is_combustible(Item(key))] == burning


@pytest.mark.rule("T27.11")
def test_a_shirrif_that_is_done_with_the_party_leaves_the_map():
    trice = position(entry=27)
    shirrif = add(trice, SHIRRIF, at(16, 5), 1, side=Side.NEUTRAL, memo={FLEEING: 1})
    auto_move(trice, shirrif)
    assert (shirrif.place, shirrif.fled) == (grid.OFF, Edge.RIGHT)
