"""What saves, options and trained agents rely on must not change, whatever things are called."""

import ast
import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tablewright.games import trice as package
from tablewright.games.trice import GAME
from tablewright.games.trice.contents import CATALOGUE
from tests.games.trice.helpers import playing_on

RELEASED = tomllib.loads(Path(__file__).with_name("released_keys.toml").read_text(encoding="utf-8"))
NAME_SECOND = ("Creature", "Gear", "Potion", "Race", "Square", "Glade")  # Their arguments start with a key and a name.


@pytest.mark.parametrize("kind", RELEASED)
def test_the_keys_are_the_released_ones(kind):
    assert set(getattr(CATALOGUE, kind)) == set(RELEASED[kind])


def test_actions_and_words_keep_their_released_numbers():
    """Environments number both by their place in the vocabulary, which follows the order of the squares' lists."""
    vocabulary = GAME.vocabulary(1, GAME.configure(1))
    assert len(vocabulary.choices) == 6494
    digest = hashlib.sha256("\n".join(vocabulary.choices + vocabulary.draws).encode()).hexdigest()
    assert digest == "769f21801da39499aee026953cbb2f984fd6cfb92db0038729096cc0dfd278c9"


def with_names_backwards(source):
    tree = ast.parse(source)
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in NAME_SECOND:
            names.append(node.args[1])
        elif isinstance(node, ast.ClassDef):
            settings = [each for each in node.body if isinstance(each, ast.Assign)]
            names += [each.value for each in settings if ast.unparse(each.targets[0]) in ("name", "title")]
    for name in names:
        if isinstance(name, ast.Constant):
            name.value = name.value[::-1]
    return ast.unparse(tree)


def test_with_every_name_changed_old_saves_open_and_play_on_just_the_same(tmp_path):
    """The source is changed, not the loaded game, so that a key made from a name as a module loads is caught too."""
    compiled = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(Path(package.__file__).parent, tmp_path / "trice", ignore=compiled)
    for path in tmp_path.rglob("*.py"):
        path.write_text(with_names_backwards(path.read_text(encoding="utf-8")), encoding="utf-8")
    printed = subprocess.check_output([sys.executable, playing_on.__file__, tmp_path])

    renamed, usual = json.loads(printed), playing_on.observed()

    assert renamed["names"] == [name[::-1] for name in usual["names"]]
    assert renamed["games"] == usual["games"]
    assert sum(bool(offered) for name, (offered, _) in usual["games"].items() if name.endswith(".gz")) >= 10
