"""Whole games, and what a player is shown."""

import dataclasses
import re
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.engine import View
from tablewright.engine.rulebook import rulebook
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import steps
from tablewright.games.trice.combat import bidding
from tablewright.games.trice.rules.catalogue import CREATURES, TERRAINS
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.state import Side
from tablewright.testing import assert_transcript, check, play
from tests.games.trice.helpers import NORTH, SOUTH, foe, position, take_turn


def cut_short(turns):
    """Trice, given up after so many rounds and pages. `tablewright check trice` plays it in full."""

    def step(trice, table):
        if trice.turn > turns:
            steps.finish(trice, table, "left")
        GAME.step(trice, table)

    return dataclasses.replace(GAME, step=step)


@pytest.mark.parametrize(
    ("seats", "options", "turns"),
    [
        (1, {"heroes": 1, "ask_rerolls": True, "max_bid": 9}, 5),
        (2, {"heroes": 2, "ask_bids": True}, 3),
        (2, {"heroes": 3, "rt_inclusive": True}, 2),
        (4, {"heroes": 4}, 2),
    ],
)
def test_conformance(seats, options, turns):
    assert check(cut_short(turns), seats, options, games=2, seed=seats, budget=0, processes=False).questions > 20


def test_transcript():
    assert_transcript(Path(__file__).with_name("transcript.txt"), "trice", 1, {"heroes": 2}, seed=36, most=30)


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
    assert "needing 16 or less (dexterity 11, proficiency +1, position +4)" in prompt
    assert labels["strike", "broadsword", 3].detail.startswith("89% to hit, ")
    bids = {label.text: float(label.detail.split()[-2]) for label in labels.values() if label.text[0].isdigit()}
    assert [label.text for label in labels.values() if label.suggested] == [max(bids, key=bids.get)]


def test_only_the_first_fight_teaches():
    trice = position()
    ask = take_turn(trice, trice.figures[0], answers=["stay", ("face", NORTH)]).asked[0]
    assert "at most half" in _shown(trice, ask)[0]
    trice.trail.append(0)
    assert "at most half" not in _shown(trice, ask)[0]


@pytest.mark.parametrize("player", ["random", "sensible"])
def test_bots_reach_an_ending(player):
    match, bot = tw.new("trice", 1, seed=3, options={"heroes": 1}), tw.bot(player, seed=3)
    for _ in range(5000):
        if match.result is None:
            match.answer(bot.choose(match))
    assert match.result.reason in GAME.endings
    assert set(match.result.details) >= {"ep", "rx", "route"}


def test_once_the_field_is_won_only_mercy_is_asked_about():
    trice = position(2)
    fallen = foe(trice, at(8, 6), down=True, injury=12)
    (ask,) = play(bidding.cycle, trice, answers=["move"]).asked
    prompt, labels = _shown(trice, ask)
    assert "spare the fallen" in prompt
    assert (labels["move"].suggested, labels["at", fallen.id].text) == (True, "Finish off the Dummy")


def test_the_bestiary_has_every_creature_and_terrain_behind_a_cover():
    covered = "".join(re.findall(r"<details>.*?</details>", rulebook(GAME).partition("## Bestiary")[2], re.DOTALL))
    declared = [each for each in (*CREATURES.values(), *TERRAINS.values()) if each.name not in ("Adventurer", "Dummy")]
    assert [each.name for each in declared if f"**{each.name}.**" not in covered] == []
    assert "Strength 11 to 13, dexterity 9 to 11, wits 7, movement 10, with Spear, Dagger and Large Shield." in covered
