"""Every game passes the libraries' own suites."""

import pickle
import warnings

import gymnasium
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from tablewright.engine.discovery import game_names
from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env, pettingzoo_parallel_env
from tests.envs.helpers import CARD_GAMES, seats_of

every_game = pytest.mark.parametrize("name", game_names())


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


@pytest.mark.parametrize("name", [*CARD_GAMES, "pig", "parry"])
def test_pettingzoo_in_parallel(name):
    parallel_api_test(pettingzoo_parallel_env(name, seats_of(name), max_length=60), num_cycles=70)
    parallel_seed_test(lambda: pettingzoo_parallel_env(name, seats_of(name), max_length=40), num_cycles=20)


@every_game
def test_gymnasium(name):
    check_env(gymnasium_env(name, ["agent", "sensible"], render_mode="ansi"))


@pytest.mark.parametrize("name", CARD_GAMES)
def test_gymnasium_by_its_registry(name):
    check_env(gymnasium.make(f"tablewright/{name}-v0", cards="counts").unwrapped, skip_render_check=True)


@every_game
def test_openspiel(name):
    game = openspiel_game(name, seats_of(name), max_length=110)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).num_players() == seats_of(name)


def test_openspiel_to_a_real_ending():
    pyspiel.random_sim_test(
        openspiel_game("krull-quest", options={"razes": 1}), num_sims=3, serialize=True, verbose=False
    )
