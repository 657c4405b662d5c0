"""A stored state is checked against its game's `ranges`, wherever it is in a record."""

import json
from dataclasses import replace

import pytest
from tablewright_parry import GAME

from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord
from tablewright.engine.options import find_option
from tablewright.engine.records import saved_game
from tests.stored.edits import save_of, with_field


def opened(saved, game=None):
    return saved_game.loads(json.dumps(saved).encode(), game)


@pytest.mark.parametrize(
    ("ranges", "field", "value", "cause"),
    [
        ({"Parry.scores": range(20)}, "Parry.scores", [0, -1], "Parry.scores is -1, and must be from 0 to 19"),
        ({"len(Parry.scores)": range(2, 3)}, "Parry.scores", [0, 0, 0], "Parry.scores cannot have a length of 3"),
        ({"Pile.pool": {"cards"}}, "Pile.pool", "\x1b[2J", r"Pile.pool cannot be '\\x1b\[2J'"),
        ({"int": range(-1, 100)}, "Parry.turn", 100, "Parry.turn is 100"),
        ({"len": range(100)}, "Parry.discards", ["@Card.PEEK"] * 100, "Parry.discards cannot have a length of 100"),
        ({"Parry.goal": find_option("parry", GAME.options, "goal")}, "Parry.goal", 99, "but the option 'goal' is"),
    ],
)
def test_a_plugin_declares_its_own(ranges, field, value, cause):
    saved, game = save_of("parry", 4, seats=2), replace(GAME, ranges=lambda seats: ranges)
    assert opened(saved, game).ask
    with pytest.raises(BadRecord, match=cause):
        opened(with_field(saved, field, value), game)


@pytest.mark.parametrize("disguise", [{"setup": True}, {"revision": 1}])
def test_a_state_that_the_games_check_would_skip_is_checked_too(disguise):
    saved = with_field(save_of("trice", 1), "Settings.max_bid", 999)
    saved["steps"][-1] |= disguise
    with pytest.raises(BadRecord, match="max_bid is 999"):
        opened(saved)


def test_a_game_from_before_an_option_was_added_opens_whatever_its_default():
    game, saved = find_game("troll-trouble"), save_of("troll-trouble", 2)
    getaway = replace(find_option(game.name, game.options, "getaway"), default=True)
    later = replace(game, options=[getaway if each.name == "getaway" else each for each in game.options])
    del saved["options"]["getaway"]
    session = opened(saved, later)
    assert (session.setup.options.values["getaway"], session.state.mine.terms.getaway) == (True, False)
