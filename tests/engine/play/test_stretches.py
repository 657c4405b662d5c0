"""Leaving a stretch of play to the sensible bot."""

from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.engine import Stretch
from tablewright.games.pig import GAME

PIG = replace(GAME, stretches=[Stretch("turn", "Play this turn", lambda pig: pig.turn if pig.turn < 4 else None)])


def test_the_bot_answers_until_the_stretch_is_over():
    match = tw.new(PIG, pause="dice")
    [shortcut] = match.view(0)["question"]["shortcuts"]
    assert shortcut["label"] == "Play this turn"

    match.prefer(0, shortcut["id"])
    for _ in range(4):
        match.resolve(6)

    assert match.view(0)["state"]["scores"] == [24, 0], "it rolls at 18 and holds at 24"
    match.answer("hold")
    assert match.question.seat == 0
    assert match.view(0)["preferences"] == []


def test_a_stretch_is_not_offered_while_its_key_is_none():
    match = tw.new(PIG)
    for _ in range(3):
        match.answer("hold")
    assert match.view(1)["question"]["shortcuts"] == []
    with pytest.raises(tw.IllegalChoice):
        match.prefer(1, "bot:turn:4")
