"""A game with no cards, which is played in the open but for one simultaneous choice a turn."""

from dataclasses import replace

import tablewright as tw
from tablewright.engine.play.shared_screen import Screen, answer_uncovered, screen_for, uncover
from tests.server.counting import GAME as COUNTING

BOTH = [0, 1]


def step(game, table):
    table.ask(1, "CO1", ("one", "two"))
    table.roll(6, "CO2")
    table.ask_all(dict.fromkeys(BOTH, ("one", "two")), "CO3")
    game.turn += 1


def session(**settings):
    return tw.new(replace(COUNTING, step=step), 2, seed=1, **settings)._session


def test_covers_come_with_the_picks_and_go_with_them():
    game = session()
    assert screen_for(game, BOTH, True) == Screen(1)
    game.answer("one")
    assert screen_for(game, BOTH, True) == Screen(None, pass_to=0)
    assert screen_for(game, BOTH, True, uncover(game, BOTH, 1)) == Screen(1)
    assert screen_for(game, BOTH, True, answer_uncovered(game, BOTH, 1, "two")) == Screen(None, pass_to=0)
    answer_uncovered(game, BOTH, 0, "one")
    assert (screen_for(game, BOTH, True), game.preferences) == (Screen(1), [[], []])


def test_typing_a_roll_again_drops_the_picks_made_since():
    game = session(pause="dice")
    game.answer("one")
    game.resolve(["3"])
    game.answer("two", 0)
    game.undo_roll(BOTH)
    assert (game.picks, game.has_played(0)) == ({}, False)
