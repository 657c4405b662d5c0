"""An environment in mid-game goes into another process, or is copied, and plays on as it would have."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import pyspiel
import pytest

from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env, pettingzoo_parallel_env
from tests.envs.helpers import elsewhere, fingerprint, gymnasium_play, openspiel_play, parallel_play, seats_of


def pettingzoo_job(name, steps):
    env = pettingzoo_env(name, seats_of(name), cards="counts" if name == "orchard" else "codes")
    env.reset(seed=3)
    fingerprint(env, steps)
    return fingerprint, env, 30


def parallel_job(name):
    env = pettingzoo_parallel_env(name, 3)
    parallel_play(env, 3, env.reset(seed=3)[0])
    return parallel_play, env, 12


def gymnasium_job(env):
    env.reset(seed=3)
    gymnasium_play(env, 3)
    return gymnasium_play, env, 12


def openspiel_job(name, moves, resampled=False):
    state = openspiel_game(name, seats_of(name)).new_initial_state()
    openspiel_play(state, moves)
    if resampled:
        state = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    return openspiel_play, state, 12


@pytest.mark.slow
def test_each_kind_plays_on_in_a_fresh_process():
    jobs = [
        *(pettingzoo_job(name, 41) for name in ("pig", "krull-quest", "troll-trouble", "tropes", "trice", "parry")),
        pettingzoo_job("orchard", 4),  # One seat of three has picked.
        parallel_job("goofspiel"),
        gymnasium_job(gymnasium_env("krull-quest", ["agent", "easy"])),
        gymnasium_job(gymnasium_env("goofspiel", ["search:iterations=4", "agent", "random"], {"cards": 5})),
        gymnasium_job(gymnasium_env("pig", ["agent", "tests.envs.helpers:Alternating"])),
        gymnasium_job(gymnasium.make("tablewright/stowaway-v0")),
        openspiel_job("pig", 9),
        openspiel_job("goofspiel", 6),
        openspiel_job("orchard", 31, resampled=True),
    ]
    assert elsewhere(*jobs) == [do(*given) for do, *given in jobs]


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_is_its_own(twin_of):
    for do, original, steps in (
        pettingzoo_job("stowaway", 5),
        gymnasium_job(gymnasium_env("orchard")),
        openspiel_job("stowaway", 9),
    ):
        twin = twin_of(original)
        assert do(twin, steps) == do(original, steps)


def test_an_environment_pickles_before_its_first_game():
    env, twin = pettingzoo_env("pig"), pickle.loads(pickle.dumps(pettingzoo_env("pig")))
    for each in (env, twin):
        each.reset(seed=1)
    assert fingerprint(env, 9) == fingerprint(twin, 9)


def test_an_environment_goes_from_thread_to_thread():
    (_, moved, _), (_, stayed, _) = pettingzoo_job("stowaway", 5), pettingzoo_job("stowaway", 5)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(fingerprint, moved, 20).result() == fingerprint(stayed, 20)
    assert fingerprint(moved, 20) == fingerprint(stayed, 20)
