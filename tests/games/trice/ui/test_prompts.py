import pytest

from tablewright.engine import View
from tablewright.games.trice import GAME
from tablewright.games.trice.combat import bidding
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.state import Side
from tablewright.testing import play
from tests.games.trice.helpers.moves import take_turn
from tests.games.trice.helpers.positions import NORTH, SOUTH, foe, position, put


def test_a_routine_round_is_a_hex_a_facing_a_target_and_a_bid():
    trice = position()
    enemy = foe(trice, at(8, 4))
    enemy.turn.acted = True
    take_turn(trice, trice.figures[0], answers=[("go", at(8, 5)), ("face", NORTH)])
    play(bidding.cycle, trice, answers=[("at", enemy.id), ("strike", "broadsword", 4)], dice=[0, 1, 2, 3, 1, 2, 2, 2])
    assert enemy.suffered == 6


def _shown(trice, ask):
    view = View(trice, ask.seat, ["Ann"], ask)
    return GAME.prompt(view, ask), {choice: GAME.label(view, choice) for choice in ask.choices}


def test_each_hex_says_what_it_leaves_and_risks():
    trice = position()
    foe(trice, at(8, 3), SOUTH)
    ask = take_turn(trice, trice.figures[0], answers=["stay", ("face", NORTH)]).asked[0]
    prompt, labels = _shown(trice, ask)
    assert prompt.startswith("Aldith has 10 movement points.")
    assert labels["go", at(8, 4)].detail == "3 points; can still strike or defend; engaged by the Dummy"
    assert labels["go", at(8, 13)].detail == "7 points; no action afterwards"
    assert sum(label.suggested for label in labels.values()) == 1


def test_a_facing_gives_its_chance_and_warns_of_offence():
    trice = position()
    foe(trice, at(8, 8), side=Side.FRIEND)
    ask = take_turn(trice, trice.figures[0], answers=["stay", ("face", NORTH)]).asked[1]
    assert _shown(trice, ask)[1]["face", SOUTH].detail == "74% to turn so far, or else one hexside; provokes the Dummy!"


def test_each_bid_gives_its_chances():
    trice = position()
    enemy = foe(trice, at(8, 6), NORTH)
    enemy.turn.acted = True
    ask = play(bidding.cycle, trice, answers=[("at", enemy.id), ("strike", "broadsword", 3)], dice=[5, 5, 5]).asked[1]
    prompt, labels = _shown(trice, ask)
    assert prompt == "Aldith: strike with the Broadsword at the Dummy. How many dice?"
    assert labels["strike", "broadsword", 3].detail.startswith("89% to roll 11 or less, ")
    bids = {label.text: float(label.detail.split()[-2]) for label in labels.values() if label.text[0].isdigit()}
    assert [label.text for label in labels.values() if label.suggested] == [max(bids, key=bids.get)]


@pytest.mark.parametrize(("gear", "shoots"), [("Longbow", True), ("Broadsword", False)])
def test_only_a_hero_with_a_bow_is_told_of_shooting(gear, shoots):
    trice = position()
    put(trice, trice.figures[0], at(8, 7), gear=gear)
    ask = take_turn(trice, trice.figures[0], answers=["stay", ("face", NORTH)]).asked[0]
    prompt, labels = _shown(trice, ask)
    tips = GAME.tips(View(trice, 0, ["Ann"], ask), ask)
    said = " ".join([prompt, *(label.detail for label in labels.values()), *(tip.text for tip in tips)])
    assert ("shoot" in said or "fire" in said) == shoots


def test_once_the_field_is_won_only_mercy_is_asked_about():
    trice = position(2)
    fallen = foe(trice, at(8, 6), down=True, injury=12)
    (ask,) = play(bidding.cycle, trice, answers=["move"]).asked
    prompt, labels = _shown(trice, ask)
    assert "spare the fallen" in prompt
    assert (labels["move"].suggested, labels["at", fallen.id].text) == (True, "Finish off the Dummy")
