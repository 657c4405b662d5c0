"""A standing order that leaves a question to the sensible bot."""

from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.engine import Preference
from tablewright.engine.errors import RulesError
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import asked
from tests.games.troll_trouble.helpers import match_at, position

ORDER = "discard-for-me"


def first_turn(seen=None):
    def skips(pig, ask):
        if seen is not None:
            seen.append(ask.choices)
        return pig.turn == 1

    return replace(PIG, preferences=[Preference("first", "Play my first turn", skips, by_bot=True)])


def test_the_bot_answers_the_questions_that_the_order_covers_and_no_others():
    match = tw.new(first_turn(), pause="dice")
    assert [each["id"] for each in match.view(0)["question"]["shortcuts"]] == ["first"]
    match.prefer(0, "first")
    for _ in range(4):
        match.resolve(6)
    assert match.view(0)["state"]["scores"] == [24, 0], "it rolls at 18 and holds at 24"
    match.answer("hold")
    assert (match.question.seat, match.view(0)["question"]["shortcuts"]) == (0, [])


def test_the_order_is_never_shown_the_choices():
    seen = []
    tw.new(first_turn(seen), pause="dice").prefer(0, "first")
    assert {tuple(choices) for choices in seen} == {(None,)}


def test_a_game_with_no_bot_cannot_offer_one():
    with pytest.raises(RulesError, match="has no `sensible`"):
        replace(first_turn(), sensible=None)


@pytest.mark.parametrize("keys", [[], ["always"], ["covered"]])
@pytest.mark.parametrize(
    ("hand", "thrown"), [("thump thump thump thump thump", "thump"), ("thump " * 4 + "trip", "trip")]
)
def test_play_does_not_stop_for_a_discard_whether_or_not_the_hand_leaves_a_choice(keys, hand, thrown):
    game = position("A1", "E", hands=[hand])
    match = match_at(game, "thump")
    match._session.preferences[0] = [*keys, ORDER]
    match.resolve(1)
    ann = match.view(0)["state"]
    assert (match.view(None)["turn"], len(ann["hand"])) == (2, 5)
    assert ann["hand"].count(thrown) == (5 if thrown == "thump" else 0)


def test_a_discard_is_asked_until_the_order_is_given():
    match = match_at(position("A1", "E", hands=["thump thump dwaddle dwaddle trip"]), "thump", 1)
    assert asked(match) == (0, "TT18")
    assert [each["id"] for each in match.view(0)["question"]["shortcuts"]] == [ORDER]
    match.prefer(0, ORDER)
    assert match.view(0)["state"]["hand"] == ["dwaddle", "dwaddle", "thump", "thump", "thump"]
