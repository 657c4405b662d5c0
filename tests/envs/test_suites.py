"""Every game passes the libraries' own suites."""

import pickle
import warnings

import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from tablewright.engine.discovery import find_game, game_names
from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env

every_game = pytest.mark.parametrize("name", game_names())


def seats_of(name):
    return min(3, find_game(name).seats[-1])


@pytest.fixture(autouse=True)
def without_advice():
    """The suites warn about any observation that comes with a mask."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        yield


@every_game
def test_pettingzoo(name):
    api_test(pettingzoo_env(name, seats_of(name), max_length=60), num_cycles=30)
    seed_test(lambda: pettingzoo_env(name, seats_of(name), max_length=40), num_cycles=20)


@every_game
def test_gymnasium(name):
    check_env(gymnasium_env(name, ["agent", "sensible"], render_mode="ansi"))


@every_game
def test_openspiel(name):
    game = openspiel_game(name, seats_of(name), max_length=110)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).num_players() == seats_of(name)


def test_openspiel_to_a_real_ending():
    pyspiel.random_sim_test(
        openspiel_game("krull-quest", options={"razes": 1}), num_sims=3, serialize=True, verbose=False
    )
