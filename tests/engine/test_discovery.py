"""Finding games and their rulebooks."""

import json
import subprocess
import sys

import pytest
import tablewright_parry

from tablewright import TablewrightError
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.rulebook import find_rule, rules

SURVEY = """
import json
from tablewright.engine.discovery import find_game, installed_games
games, problems = installed_games()
print(json.dumps([[game.name for game in games], problems, find_game("My Pig").name]))
"""
ODD_GAMES = """
from dataclasses import replace
from tablewright.games.pig import GAME
MINE = replace(GAME, name="my_pig")
"""


def test_a_plug_in_is_found_like_our_own_games():
    assert {"krull-quest", "parry", "pig"} <= set(game_names())
    assert find_game("parry") is tablewright_parry.GAME


@pytest.mark.parametrize("name", ["Krull Quest", " KRULL_QUEST\r\n", "krull-quest"])
def test_names_are_read_as_people_write_them(name):
    assert find_game(name).name == "krull-quest"


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(TablewrightError, match=r"Unknown game 'krul-quest'\. Did you mean 'krull-quest'\?"):
        find_game("krul-quest")


def test_a_broken_plug_in_is_reported_and_hides_no_other_game(tmp_path):
    (tmp_path / "odd.py").write_text(ODD_GAMES)
    info = tmp_path / "odd-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: odd\nVersion: 1\n")
    entries = ["[tablewright.games]", "my_pig = odd:MINE", "gone = no_such_module:GAME", "misnamed = odd:GAME"]
    (info / "entry_points.txt").write_text("\n".join(entries))
    output = subprocess.run([sys.executable, "-c", SURVEY], cwd=tmp_path, capture_output=True, check=True).stdout
    names, problems, found = json.loads(output)
    assert {"pig", "parry", "my_pig"} <= set(names)
    assert found == "my_pig"
    assert "The game 'gone' does not load: ModuleNotFoundError: No module named 'no_such_module'" in problems
    assert "The entry point odd:GAME must be a Game named 'misnamed'." in problems


def test_a_rulebook_is_split_into_whole_rules():
    game = find_game("parry")
    assert list(rules(game)) == [f"PY{number}" for number in range(1, 9)]
    assert find_rule(game, " py1 ").endswith("their sizes are not.")
    assert "PY2" not in find_rule(game, "PY1")
    with pytest.raises(TablewrightError, match="Parry has no rule 'PY9'"):
        find_rule(game, "PY9")
