import pytest

from tablewright.games.trice.adventure import camp, steps
from tablewright.games.trice.adventure.encounter import to_silenus
from tablewright.games.trice.adventure.finale import HEDGE, LONGSHANKS
from tablewright.games.trice.adventure.items.boding_draughts import BODE, BODING_DRAUGHTS
from tablewright.games.trice.combat import harm, kit, rounds
from tablewright.games.trice.combat.scores import dexterity, enemies
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NUMBERED, at
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.state import Mark, Phase
from tablewright.games.trice.ui.uploads.party import PARTY
from tablewright.testing import play
from tests.games.trice.helpers.actions import act, plans
from tests.games.trice.helpers.moves import auto_move, walk
from tests.games.trice.helpers.positions import MIDDLE, SOUTH, add, party, put
from tests.games.trice.helpers.rounds import arrive, form_up, happen, next_round, outcome, told


def meeting(accept, rx=0, seats=1):
    trice = party(seats, seats)
    trice.square, trice.rx = 5, rx
    trice.marks = {1: Mark.FAIRIES, 2: Mark.FAIRIES, 9: Mark.RAIDERS}
    arrive(trice, 20, [4])
    for _ in range(seats - 1):
        form_up(trice)
    form_up(trice, [accept])
    trice.fight.round = 0 if accept else 1
    return trice, trice.figures[0], trice.figures[seats]


@pytest.mark.rule("T20.1", "T20.2", "TR11")
def test_accepting_his_thanks_ends_the_adventure():
    trice, aldith, silenus = meeting(True, seats=2)
    trice.route = "driven-off"
    assert (aldith.place, silenus.place, silenus.strength(), dexterity(trice, silenus)) == (
        NUMBERED[4],
        NUMBERED[3],
        12,
        13,
    )
    assert [item.kind for item in silenus.held()] == ["lance", "small-shield"]
    play(steps.step, trice)
    result = play(steps.step, trice, dice=[5, 5, 5, 5]).result
    assert (result.reason, result.winners, trice.phase) == ("silenus", (0, 1), Phase.ENDED)


@pytest.mark.rule("T20.3", "T20.4")
def test_the_hedge_follows_him_and_slows_others():
    trice, aldith, silenus = meeting(False)
    assert enemies(aldith, silenus)
    put(trice, silenus, at(8, 3), 0)
    walk(trice, silenus, at(8, 2))
    assert HEDGE.places(trice) == {at(8, 2), *grid.around(at(8, 2))}
    walk(trice, put(trice, aldith, at(8, 5)), at(8, 4), at(8, 3), at(9, 2), dice=[3, 4])
    assert aldith.turn.spent == 4


@pytest.mark.rule("T20.5")
@pytest.mark.parametrize(
    ("faces", "dice", "score"), [([1, 2], 6, 12), ([4, 6], 4, 10), ([5, 6], 2, 12), ([5, 5], 2, 10)]
)
def test_the_hedge_changes_attacks(faces, dice, score):
    trice, aldith, silenus = meeting(False)
    put(trice, silenus, at(8, 6), SOUTH)
    script = act(trice, put(trice, aldith, MIDDLE), "strike", silenus, bid=4, dice=faces + [5] * dice)
    assert f"against {score} " in told(script)


@pytest.mark.rule("T20.6", "T20.7", "TR44", "TR48")
def test_a_second_longshanks_comes_and_silenus_loses_heart():
    trice, aldith, silenus = meeting(False)
    trice.fight.round = 3
    happen(trice, Moment.ROUND, dice=[1, 2])
    trice.fight.round = 9
    happen(trice, Moment.ROUND, dice=[2, 3])
    assert len(trice.figures) == 2
    happen(trice, Moment.ROUND, dice=[2, 2, 3])
    second = trice.figures[2]
    assert (second.place, enemies(second, silenus), enemies(second, aldith)) == (NUMBERED[2], True, False)
    happen(trice, Moment.ROUND, dice=[2])
    next_round(trice)
    auto_move(trice, silenus)
    assert silenus.fled == "left"
    play(rounds.end_fight, trice, dice=[4])
    outcome(trice, dice=[5, 5, 5])
    assert (second.fled, kit.carrying(aldith, BODING_DRAUGHTS)) == ("left", None)


@pytest.mark.rule("T20.8", "TR34", "T20.9")
@pytest.mark.parametrize(
    ("rx", "dice", "ep", "gift"),
    [(2, [2, 3, 2], 10, True), (9, [4, 5, 5], 10, False), (-1, [1, 2], 10, False), (0, [0, 1, 0, 0], 20, True)],
)
def test_the_reckoning(rx, dice, ep, gift):
    trice, aldith, _ = meeting(True, rx)
    outcome(trice, dice=dice)
    assert (aldith.ep, bool(kit.carrying(aldith, BODING_DRAUGHTS))) == (ep, gift)


@pytest.mark.rule("T20.9", "TR48")
@pytest.mark.parametrize("fled", [False, True])
def test_the_second_longshanks_rewards_a_party_that_beat_silenus(fled):
    trice, aldith, silenus = meeting(False, rx=1)
    add(trice, LONGSHANKS, NUMBERED[2])
    play(harm.wound, trice, silenus, "B35", 0, 12)
    outcome(trice, fled, dice=[1, 5])
    assert (aldith.ep, bool(kit.carrying(aldith, BODING_DRAUGHTS))) == (10, not fled)
    assert not plans(trice, aldith, "strike")


@pytest.mark.rule("T20.10", "T20.11")
@pytest.mark.parametrize(
    ("patient", "dice", "shown", "kept"),
    [(False, [2, 4, 3], True, True), (False, [3, 4, 4, 2], False, False), (True, [4, 1, 1, 1, 1], True, True)],
)
def test_the_boding_draughts(patient, dice, shown, kept):
    trice = party()
    aldith, trice.square, trice.trail, trice.fight.over = trice.figures[0], 4, [4], True
    kit.give(aldith, BODING_DRAUGHTS.make())
    assert BODE not in camp.errands(trice, aldith)
    trice.trail.append(24)
    assert BODE in camp.errands(trice, aldith)
    script = play(BODE.perform, trice, aldith, answers=[patient] + [1] * shown, dice=dice)
    assert ("Rogue Orcs" in told(script), bool(kit.carrying(aldith, BODING_DRAUGHTS)), trice.rested) == (
        shown,
        kept,
        patient,
    )
    assert BODE not in camp.errands(trice, aldith)


@pytest.mark.rule("TR56", "T10.2", "S5")
@pytest.mark.parametrize(
    ("route", "winners", "words"),
    [("driven-off", (0, 1), "saved the ring"), ("overrun", (), "it is lost"), ("side-path", (), "ring unsaved")],
)
def test_only_driving_the_raiders_off_is_a_victory(route, winners, words):
    trice, aldith, _ = meeting(True, rx=1, seats=2)
    trice.route = route
    play(steps.step, trice)
    result = play(steps.step, trice, dice=[1, 5, 5]).result
    assert (result.reason, result.winners, result.details["route"], aldith.ep) == ("silenus", winners, route, 10)
    assert words in trice.page[-1]
    assert [row["ep"] for row in PARTY.carried(trice)] == [10, 10]


@pytest.mark.rule("TR56")
def test_a_side_path_says_what_it_costs():
    trice = party()
    to_silenus(trice)
    assert "ends the adventure, with the ring unsaved" in told(play(steps.take_stock, trice))
