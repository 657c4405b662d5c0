"""The sensible elf's rules of thumb. How often it wins is measured by benchmarks/troll_trouble.py."""

import pytest

import tablewright as tw
from tests.games.troll_trouble.helpers import match_at, position, set_skill


def choice(match):
    return tw.bot("sensible", seed=1).choose(match)


def test_it_thumps_the_carrier_rather_than_anyone_else():
    game = position("A3", "D9", "A5", hands=["thump"], carrier=2)
    assert choice(match_at(game, "rope")) == "thump:2"


def test_it_keeps_a_thump_that_would_gain_nothing():
    assert choice(match_at(position("A1", "A2", hands=["thump"]), "rope")) == "pass"


@pytest.mark.parametrize(("holder", "answer"), [(1, "dwaddle"), (2, "pass")])
def test_it_dwaddles_only_for_itself(holder, answer):
    hands = ["thump", "", ""]
    hands[holder] = "dwaddle"
    match = match_at(position("A1", "U5", "L3", hands=hands), "rope")
    match.answer("thump:1")
    assert choice(match) == answer


def test_it_challenges_with_its_likeliest_skill():
    game = position("A1", "U5", hands=["thump", "tickle squirm flash"])
    set_skill(game, "flash", 10, seat=1)
    match = match_at(game, "rope")
    match.answer("thump:1")
    assert choice(match) == "flash"


def test_it_runs_for_a_loose_hen():
    assert choice(match_at(position("U6", "E", loose="U3"), "rope", 3)) == "U3"


def test_it_discards_what_it_has_no_use_for():
    game = position("A1", hands=["dwaddle tickle mine-cart sneak squirm"])
    assert choice(match_at(game, "fumble", 1)) == "fumble"
