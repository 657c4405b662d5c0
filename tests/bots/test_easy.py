"""The easy bot's mistakes are a beginner's."""

from collections import Counter

import pytest

import tablewright as tw
from tests.bots.toys import toy


def taken(choices, **changes):
    match = toy(lambda state, table: table.ask(0, "E1", choices), **changes)
    return Counter(tw.bot("easy", seed).choose(match) for seed in range(400))


def highest(state, ask, luck):
    return max(choice for choice in ask.choices if choice is not None)


def test_one_choice_in_four_is_the_next_best():
    counts = taken([1, 2, 3, 4], sensible=highest)
    assert counts.keys() == {"3", "4"}
    assert counts["3"] == pytest.approx(100, abs=30)


def test_it_overlooks_an_offer():
    assert taken([None, 1, 2], sensible=highest).keys() == {"pass", "2"}


def test_where_the_rules_of_thumb_have_no_second_choice_it_takes_one_of_the_same_kind():
    choices = [("go", 1), ("go", 2), ("flee", 1), "resign"]
    assert taken(choices, sensible=lambda state, ask, luck: ("go", 1)).keys() == {"go:1", "go:2"}


def test_it_makes_no_mistake_that_the_game_calls_implausible():
    assert taken([1, 2, 3, 4], sensible=highest, plausible=lambda state, ask, choice: choice != 3).keys() == {"4"}


def test_at_pig_it_is_timid_but_never_banks_a_trifle():
    banked = []
    for seed in range(20):
        match, bot = tw.new("pig", seed=seed), tw.bot("easy", seed)
        while match.question:
            choice = bot.choose(match)
            banked += [match._session.state.pot] * (choice == "hold")
            match.answer(choice)
    assert min(banked) == 8
