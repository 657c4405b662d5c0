"""Each extra at work. test_serving.py has PostgreSQL."""

import json

import polars
import pyspiel
import pytest
from distributed import LocalCluster
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test
from pypdf import PdfReader

from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env

FEW_GAMES = ("--games", "20", "--seed", "1", "--workers", "1")


def test_a_report_has_its_charts_and_rows(tablewright, tmp_path):
    tablewright("report", "pig", *FEW_GAMES, "--skill-games", "0", "--out", "pig.html", "--rows", "pig.parquet")
    assert "<svg" in (tmp_path / "pig.html").read_text(encoding="utf-8")
    assert len(polars.read_parquet(tmp_path / "pig.parquet")) == 20


def test_a_sweep_is_plotted(tablewright, tmp_path):
    tablewright("compare", "krull-quest", *FEW_GAMES, "--sweep", "men=8..10", "--out", "men.html")
    assert "<svg" in (tmp_path / "men.html").read_text(encoding="utf-8")


def test_an_option_is_tuned(tablewright):
    said = tablewright("tune", "krull-quest", *FEW_GAMES, "--vary", "men=4..30", "--trials", "14", "--confirm", "20")
    assert "men=" in said


def test_an_evaluation_is_trained(tablewright):
    assert "Wrote" in tablewright("train", "pig", "--seats", "2", "--games", "100", "--held-out", "100", "--seed", "1")


def test_a_cluster_plays_the_same_games(tablewright, tmp_path):
    simulate = ("simulate", "pig", "--games", "20", "--seed", "1", "--json")
    private = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        n_workers=1, threads_per_worker=1, processes=False, local_directory=tmp_path, **private
    ) as cluster:
        there = json.loads(tablewright(*simulate, "--scheduler", cluster.scheduler_address))
    assert there["wins"] == json.loads(tablewright(*simulate, "--workers", "1"))["wins"]


def test_a_game_is_printed(tablewright, tmp_path):
    tablewright("print", "krull-quest", "--out", "quest.pdf")
    assert "KQ24" in "".join(page.extract_text() for page in PdfReader(tmp_path / "quest.pdf").pages)


@pytest.mark.filterwarnings("ignore::UserWarning")  # The suites warn about any observation that comes with a mask.
def test_the_environments_pass_their_libraries_suites():
    api_test(pettingzoo_env("pig", 2, max_length=60), num_cycles=30)
    check_env(gymnasium_env("pig", ["agent", "sensible"], render_mode="ansi"))
    pyspiel.random_sim_test(openspiel_game("pig", 2, max_length=110), num_sims=1, serialize=True, verbose=False)


def test_an_environment_draws_its_board():
    env = gymnasium_env("krull-quest", ["agent", "sensible"], render_mode="rgb_array")
    env.reset(seed=1)
    picture = env.render()
    assert picture.shape[2] == 3
    assert picture.min() < picture.max()
