"""Which build these tests run on. For its compiled stage, scripts/test.py says where it has put that build."""

import os
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tablewright.bots.simple import RandomBot
from tablewright.engine.discovery import find_game
from tablewright.engine.play.match import Match
from tablewright.engine.play.playout import Playout

SITE = os.environ.get("TABLEWRIGHT_COMPILED_IN")
OURS = [entry.name for entry in entry_points(group="tablewright.games") if entry.module.startswith("tablewright.")]


def is_compiled(thing):
    path = Path(sys.modules[thing.__module__].__file__)
    assert SITE is None or path.is_relative_to(SITE)
    return path.name.endswith(tuple(EXTENSION_SUFFIXES))


@pytest.mark.parametrize("part", [Playout, Match, RandomBot])
def test_the_engine_and_bots_are_the_expected_build(part):
    assert is_compiled(part) == bool(SITE)


@pytest.mark.parametrize("name", OURS)
def test_each_game_s_state_and_rules_are_the_expected_build(name):
    game = find_game(name)
    state = game.start(game.seats[0], game.configure(game.seats[0]))
    assert is_compiled(type(state)) == is_compiled(game.step) == bool(SITE)


def test_version_names_the_build_in_a_new_process():
    said = subprocess.check_output([sys.executable, "-m", "tablewright", "--version"], text=True)
    assert said.split()[::2] == ["tablewright", "(compiled)" if SITE else "(plain)"]


def test_a_deep_tree_of_matches_can_be_freed():
    """Python frees what is deeply nested later, by a header that a class marked `acyclic` for mypyc does not have."""
    program = """
import tablewright as tw
chain = None
for seed in range(200):
    match = tw.new("pig", seed=seed)
    match.answer("roll")
    chain = [chain, match, match.question, match.question.choices]
del chain
"""
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"PYTHONMALLOC": "debug"}, check=True)
