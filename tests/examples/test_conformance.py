import pytest

from tablewright.bots import seat_bot
from tablewright.engine.discovery import find_game
from tablewright.engine.play.playout import Playout
from tablewright.testing import check, setups

GAMES = ("goofspiel", "kuhn-poker", "orchard", "stowaway")


@pytest.mark.parametrize(("name", "setup"), [(name, each) for name in GAMES for each in setups(name)], ids=str)
def test_each_example_passes_the_kit(name, setup):
    assert check(name, *setup, budget=3, processes=setup == setups(name)[0]).games == 2


@pytest.mark.parametrize("name", ["goofspiel", "orchard", "stowaway"])
def test_its_rules_of_thumb_beat_random_play(name):
    game, wins = find_game(name), [0, 0]
    for seed in range(200):
        bots = [seat_bot("random", 0, seed), seat_bot("sensible", 1, seed)]
        for seat in Playout(game, game.configure(2), bots, seed).play().winners:
            wins[seat] += 1
    assert wins[1] > 1.5 * wins[0]
