"""A log line says what was so when it was told, however late it is read."""

from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import log

WRITTEN = []


def number(value):
    WRITTEN.append(value)
    return f"It is {value}."


def first_of(values):
    return f"It is {values[0]}."


def pot_of(pig):
    return f"It is {pig.pot}."


class Teller:
    def __init__(self, pig):
        self.pig = pig

    def line(self):
        return pot_of(self.pig)


def telling(tell):
    def step(pig, table):
        pig.pot = pig.scores[0] = 1
        tell(pig, table)
        pig.pot = pig.scores[0] = 2
        table.ask(0, "P2", ["roll", "hold"])

    return tw.new(replace(PIG, step=step), seed=1)


@pytest.mark.parametrize(
    "tell",
    [
        pytest.param(lambda pig, table: table.tell("P3", number, pig.pot), id="a number"),
        pytest.param(lambda pig, table: table.tell("P3", first_of, pig.scores), id="a list"),
        pytest.param(lambda pig, table: table.tell("P3", pot_of, pig), id="the state"),
        pytest.param(lambda pig, table: table.tell("P3", lambda: pot_of(pig)), id="a closure"),
        pytest.param(lambda pig, table: table.tell("P3", Teller(pig).line), id="a method"),
    ],
)
def test_what_changes_afterwards_does_not_change_a_line(tell):
    assert log(telling(tell), 0) == ["It is 1."]


def test_a_line_of_plain_facts_is_written_once_and_only_when_read():
    WRITTEN.clear()
    match = telling(lambda pig, table: table.tell("P3", number, 7))
    assert WRITTEN == []
    assert log(match, 0) == log(match, 1) == ["It is 7."]
    assert WRITTEN == [7]
