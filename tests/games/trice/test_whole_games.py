"""Whole games, and what a player is shown."""

import dataclasses
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import steps
from tablewright.testing import assert_transcript, check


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


@pytest.mark.parametrize("player", ["random", "sensible"])
def test_bots_reach_an_ending(player):
    match, bot = tw.new("trice", 1, seed=3, options={"heroes": 1}), tw.bot(player, seed=3)
    for _ in range(5000):
        if match.result is None:
            match.answer(bot.choose(match))
    assert match.result.reason in GAME.endings
    assert set(match.result.details) >= {"ep", "rx", "route"}
