from collections import Counter

import pytest

from tablewright.games.trice.adventure.summoning import first_of, has_seen, of_kind
from tablewright.games.trice.combat import bidding, harm, kit
from tablewright.games.trice.combat.scores import engagers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, OFF, Edge, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.terraces.creatures import VOLDJIN
from tablewright.games.trice.squares.woods.creatures import BROWNIE, GUIDON_GOBLIN, ROGUE_ORC, WOLFCOAT
from tablewright.games.trice.squares.woods.items import GUIDON_LANCE, TOUCHSTONE
from tablewright.games.trice.state import Mark, Side
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, lined_up, plans
from tests.games.trice.helpers.moves import auto_move, routes, walk
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, add, foe, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome

NOBODY_ELSE = [6, 6]


@pytest.fixture
def trice():
    return position(entry=1)


@pytest.mark.rule("T1.2")
@pytest.mark.parametrize(("heroes", "sixths"), [(1, [4, 2, 0]), (2, [3, 3, 0]), (3, [2, 4, 0]), (4, [1, 4, 1])])
def test_how_many_orcs(heroes, sixths):
    numbers = Counter()
    for face in range(6):
        trice = party(heroes)
        arrive(trice, 1, [face, 0, 1, *NOBODY_ELSE])
        numbers[len(of_kind(trice, ROGUE_ORC))] += 1
    assert [numbers[number] for number in (1, 2, 3)] == sixths


@pytest.mark.rule("T1.1", "T1.5", "T1.6")
def test_the_first_visit():
    trice = party(4)
    arrive(trice, 1, [1, 0, 1, 3, 5, 0, 0, 0, 6])
    form_up(trice)
    orcs, brownie = of_kind(trice, ROGUE_ORC), first_of(trice, BROWNIE)
    assert (trice.figures[0].place, orcs[0].place) == (NUMBERED[1], NUMBERED[2])
    assert [bool(kit.carrying(orc, TOUCHSTONE)) for orc in orcs] == [True, False]
    assert [grid.distance(brownie.place, NUMBERED[number]) for number in (6, 4)] == [5, 2]
    arrive(trice, 1, [1, 0, 1, 6])
    assert not any(kit.carrying(figure, TOUCHSTONE) for figure in trice.figures)


@pytest.mark.rule("T1.3")
@pytest.mark.parametrize(("dice", "spent"), [([3, 3, 3, 2], 2), ([3, 3, 3, 3], 3)])
def test_an_orc_may_disengage_at_no_extra_cost(trice, dice, spent):
    orc = add(trice, ROGUE_ORC, AHEAD)
    walk(trice, orc, at(8, 5), dice=dice)
    assert orc.turn.spent == spent


@pytest.mark.rule("T1.3")
def test_an_orc_that_slips_a_weak_pursuer_drops_its_shield_and_jabs(trice, aldith):
    put(trice, aldith, at(8, 13), SOUTH, gear="", injury=6)
    aldith.turn.acted = True
    orc = add(trice, ROGUE_ORC, at(8, 14), 1)
    walk(trice, orc, at(9, 14), at(10, 14), dice=[1, 1, 1, 1])
    assert orc.place == at(9, 14)
    orc.facing = 5
    play(bidding.cycle, trice, dice=[1, 1, 1, 1, 3])
    assert ([item.kind for item in trice.fight.ground], aldith.suffered) == (["large-shield"], 3)


@pytest.mark.rule("T1.4", "B42")
@pytest.mark.parametrize(("face", "edges"), [(1, [Edge.LEFT]), (2, [Edge.BOTTOM, Edge.RIGHT])])
def test_orcs_run_past_the_middle_and_off_the_map(trice, aldith, face, edges):
    put(trice, aldith, at(0, 14))
    orc = add(trice, ROGUE_ORC, NUMBERED[2], 4)
    auto_move(trice, orc, dice=[face])
    assert any(grid.distance(place, NUMBERED[4]) == 1 for place in orc.turn.path)
    while orc.place != OFF and trice.fight.round < 4:
        next_round(trice)
        auto_move(trice, orc)
    assert orc.fled in edges


@pytest.mark.rule("T1.7")
@pytest.mark.parametrize(("damage", "breaks"), [([4, 2], False), ([4, 3], True)])
def test_the_baton_breaks_and_the_brownie_runs(trice, damage, breaks):
    brownie, enemy = add(trice, BROWNIE, at(1, 5), NORTH), foe(trice, at(1, 4), NORTH, st=30)
    act(trice, brownie, "strike", enemy, bid=4, dice=[1, 1, 1, 1, *damage])
    next_round(trice)
    auto_move(trice, brownie)
    assert (not brownie.held(), brownie.fled is not None) == (breaks, breaks)


@pytest.mark.rule("T1.8", "TR21")
def test_the_brownie_robs_anyone_once_from_behind(trice, aldith):
    brownie = add(trice, BROWNIE, AHEAD)
    assert not plans(trice, brownie, "pick-a-pocket")
    put(trice, aldith, MIDDLE, 2, gear=r"\ Dagger; Sling")
    act(trice, brownie, "pick-a-pocket", aldith, dice=[3, 3, 3, 2, 2], draws=[1])
    assert ([item.kind for item in aldith.items], plans(trice, brownie, "pick-a-pocket")) == (["dagger"], [])
    play(harm.wound, trice, brownie, "B35", 0, 6)
    assert ("sling", aldith.id) in [(item.kind, item.owner) for item in trice.fight.ground]


@pytest.mark.rule("T1.9", "T1.8")
@pytest.mark.parametrize(("last", "gone"), [(2, True), (3, False)])
def test_the_touchstone_carries_the_brownie_off(trice, last, gone):
    brownie, orc = add(trice, BROWNIE, at(2, 5), NORTH), add(trice, ROGUE_ORC, at(2, 4), NORTH)
    kit.give(orc, TOUCHSTONE.make())
    act(trice, brownie, "pick-a-pocket", orc, dice=[3, 3, 3, 2, last])
    assert (brownie.place == OFF, kit.carrying(orc, TOUCHSTONE) is None) == (gone, gone)


@pytest.mark.rule("T1.10", "TR9")
def test_the_wolfcoat_enters_once_hex_one_is_empty():
    trice = party()
    arrive(trice, 1, [0, 0, 1, 6, 2])
    form_up(trice)
    trice.fight.round = 1
    happen(trice, Moment.PARTY_MOVED)
    assert not has_seen(trice, WOLFCOAT)
    put(trice, trice.figures[0], at(4, 1))
    happen(trice, Moment.PARTY_MOVED, dice=[5, 3, 5])
    wolfcoat = first_of(trice, WOLFCOAT)
    assert (wolfcoat.place, wolfcoat.st, trice.fight.queue) == (NUMBERED[1], 16, [wolfcoat.id])
    auto_move(trice, wolfcoat)
    assert wolfcoat.turn.steps() == 6


@pytest.mark.rule("T1.11")
@pytest.mark.parametrize(("damage", "wounds"), [([3, 2], 5), ([2, 2, 1], 2), ([2, 2, 5], 1)])
def test_only_a_changed_top_die_bites_the_wolfcoat(trice, aldith, damage, wounds):
    wolfcoat = add(trice, WOLFCOAT, AHEAD)
    act(trice, aldith, "strike", wolfcoat, bid=4, dice=[1, 1, 1, 1, *damage, 1])
    assert wolfcoat.suffered == wounds


ESCAPED, SCARRED, DOWN, STILL_HERE = {"fled": Edge.LEFT}, {"fled": Edge.LEFT, "suffered": 1}, {"down": True}, {}


@pytest.mark.rule("T11.1", "T11.2", "T11.3", "TR12", "T0.9")
@pytest.mark.parametrize(
    ("orcs", "fled", "mark", "rx"),
    [
        ([ESCAPED, DOWN, DOWN], False, "X", 0),
        ([SCARRED, SCARRED], False, "X", -2),
        ([DOWN, DOWN], False, "O", 0),
        ([DOWN], False, "", 0),
        ([DOWN, STILL_HERE], True, "X", 0),
    ],
)
def test_the_outcome(trice, orcs, fled, mark, rx):
    for number, fate in enumerate(orcs):
        add(trice, ROGUE_ORC, number, **fate)
    outcome(trice, fled)
    assert (trice.mark(1), trice.rx) == (mark, rx)


def _attack_the_brownie(trice, face):
    act(trice, trice.figures[0], "strike", add(trice, BROWNIE, AHEAD), dice=[5, 5, 5])
    outcome(trice, dice=[face])
    happen(trice, Moment.DEPARTURE)


@pytest.mark.rule("T11.4")
def test_attacking_the_brownie_may_be_popular(trice):
    _attack_the_brownie(trice, 2)
    assert (trice.rx, trice.effects) == (1, {})


@pytest.mark.rule("T11.5", "TR20")
def test_or_it_may_cost_the_fairies_help_for_one_encounter(trice):
    _attack_the_brownie(trice, 3)
    arrive(trice, 9, [1, 1, 0, 0, 1, 6])
    assert [figure.side for figure in trice.figures] == [Side.PARTY, Side.RAIDER]
    trice.marks[1] = Mark.FAIRIES
    arrive(trice, 21, [1, 0, 1])
    assert first_of(trice, GUIDON_GOBLIN).strength() == 12
    happen(trice, Moment.DEPARTURE)
    arrive(trice, 21, [1, 0, 1, 2, 3])
    assert first_of(trice, GUIDON_GOBLIN).strength() == 7


@pytest.mark.rule("T11.6", "TR12")
@pytest.mark.parametrize(("dice", "ep", "kept"), [([2, 2, 2, 3], 20, True), ([2, 2, 3, 3], -10, False)])
def test_taking_the_touchstone(trice, aldith, dice, ep, kept):
    kit.give(add(trice, ROGUE_ORC, AHEAD, down=True), TOUCHSTONE.make())
    outcome(trice, fled=True)
    outcome(trice, answers=[("hero", 0)], dice=dice)
    assert (aldith.fatigue, aldith.ep, bool(kit.carrying(aldith, TOUCHSTONE))) == (1, ep, kept)


@pytest.mark.rule("T11.7", "TR52")
@pytest.mark.parametrize(("lift", "fatigue"), [((10, 3), 1), ((30, 3), 3), ((30, 5), 1), ((10, 4), 0)])
def test_levitating(trice, aldith, lift, fatigue):
    walker, flyer = foe(trice, AHEAD, gear="Spear"), add(trice, VOLDJIN, at(9, 6), 4)
    act(trice, put(trice, aldith, MIDDLE, gear="Mace; Touchstone of Levitation"), "levitate", answers=[lift])
    next_round(trice)
    assert (aldith.fatigue, list(routes(trice, aldith)), engagers(trice, aldith)) == (fatigue, [MIDDLE], [])
    assert {plan.deed for plan in plans(trice, walker, target=aldith)} == {"hurl"}
    assert {plan.target for plan in plans(trice, aldith, "strike")} == {flyer.id}


@pytest.mark.rule("T11.8", "TR52")
@pytest.mark.parametrize(
    ("dice", "prone", "kept"),
    [([3, 3, 3, 3], False, True), ([3, 3, 3, 4, 2], True, True), ([3, 3, 3, 4, 1], True, False)],
)
def test_landing(trice, aldith, dice, prone, kept):
    act(trice, put(trice, aldith, MIDDLE, gear="Touchstone of Levitation; Leather"), "levitate", answers=[(10, 4)])
    happen(trice, Moment.ROUND_END)
    next_round(trice)
    happen(trice, Moment.ROUND_END, dice=dice)
    assert (aldith.flying, aldith.prone, bool(kit.carrying(aldith, TOUCHSTONE))) == (False, prone, kept)


def standard_bearer(mark=Mark.RAIDERS):
    trice = party()
    trice.marks[1] = mark
    arrive(trice, 21, [2, 0, 1] + [4, 4] * (mark is Mark.FAIRIES))
    return trice, trice.figures[1]


@pytest.mark.rule("T21.1", "TR14")
@pytest.mark.parametrize(("mark", "strength"), [(Mark.RAIDERS, 13), (Mark.FAIRIES, 5)])
def test_the_standard_bearer(mark, strength):
    trice, goblin = standard_bearer(mark)
    form_up(trice, dice=[3])
    assert (trice.figures[0].place, goblin.place, goblin.strength()) == (NUMBERED[1], NUMBERED[4], strength)


@pytest.mark.rule("T21.2")
def test_the_pennant_spoils_shots_from_straight_ahead(trice, aldith):
    goblin = add(trice, GUIDON_GOBLIN, at(8, 4), gear="Guidon Lance", st=30)
    act(trice, put(trice, aldith, MIDDLE, gear="Longbow"), "fire", goblin, bid=4, dice=[1, 1, 1, 1, 1, 3, 3])
    assert goblin.suffered == 6
    goblin.facing = 2
    assert lined_up(trice, aldith, "fire", goblin).late_dice == 0
    goblin.facing = SOUTH
    foe(trice, at(8, 3), side=Side.FRIEND)
    assert lined_up(trice, aldith, "fire", goblin).late_dice == 0


@pytest.mark.rule("T21.3", "TR35")
@pytest.mark.parametrize(
    ("face", "answers", "flees"), [(5, [], True), (4, [], False), (2, [], False), (1, [False], False)]
)
def test_the_goblin_runs_or_fights(face, answers, flees):
    trice, goblin = standard_bearer()
    form_up(trice, answers, dice=[face])
    next_round(trice)
    auto_move(trice, goblin)
    assert (goblin.place == OFF or grid.row_of(goblin.place) < 7, trice.fight.over) == (flees, False)


@pytest.mark.rule("T21.4", "TR11")
def test_taking_up_the_flag():
    trice, _ = standard_bearer(Mark.FAIRIES)
    form_up(trice, [True], dice=[1])
    assert (trice.rx, trice.mark(1), trice.fight.over) == (-1, Mark.RAIDERS, True)
    assert kit.carrying(trice.figures[0], GUIDON_LANCE).entry == 21


@pytest.mark.rule("T21.5", "T21.6", "TR35")
def test_the_false_signal():
    trice = party()
    kit.give(trice.figures[0], GUIDON_LANCE.make())
    roclaw, voldjin = [1, 1, 0, 0, 6, 1], [0, 0, 1]

    def voldjin_comes(*dice, answers=(True,)):
        trice.seen = []
        arrive(trice, 9, [*roclaw, *dice], answers=answers)
        return has_seen(trice, VOLDJIN)

    assert voldjin_comes(1, 1, 1, 1, *voldjin)
    assert voldjin_comes(0, 5, 5, 0, *voldjin)
    trice.figures[0].st = 11
    assert voldjin_comes(*voldjin, answers=())
    trice.figures[0].st = 12
    assert not voldjin_comes(0, 3, 3, 3)
    assert voldjin_comes(*voldjin, answers=())


@pytest.mark.rule("T21.7")
@pytest.mark.parametrize(
    ("mark", "rx", "dice", "entry"),
    [("O", 4, [5], 20), ("O", 4, [4], 0), ("X", -2, [2], 20), ("X", -2, [3], 0), ("X", -9, [], 0)],
)
def test_the_way_to_silenus(mark, rx, dice, entry):
    trice = position(entry=21, mark=Mark(mark))
    trice.rx = rx
    outcome(trice, fled=not dice, dice=dice)
    assert trice.next_entry == entry


@pytest.mark.rule("T1.8", "T1.9")
@pytest.mark.parametrize(("draw", "left"), [(0, TOUCHSTONE.key), (1, "dagger")])
def test_only_the_orcs_touchstone_carries_the_brownie_off(draw, left):
    trice = position(entry=1)
    aldith, brownie = put(trice, trice.figures[0], MIDDLE, SOUTH, gear=r"\ Dagger"), add(trice, BROWNIE, at(8, 6))
    kit.give(aldith, TOUCHSTONE.make())
    act(trice, brownie, "pick-a-pocket", aldith, dice=[1] * 5, draws=[draw])
    assert (brownie.place, [item.kind for item in aldith.items]) == (at(8, 6), [left])
