import json
import re
import subprocess
import sys

import pytest
import typer.main
from typer.testing import CliRunner

from tablewright.cli.app import app
from tests.packaging.helpers import attempt


@pytest.mark.parametrize("command", typer.main.get_command(app).commands)
def test_every_command_has_its_help(command):
    done = CliRunner().invoke(app, [command, "--help"], catch_exceptions=False)
    assert done.exit_code == 0
    assert re.match(rf"Usage: \S+ {command} ", done.output)


def test_a_mistake_is_named_without_a_traceback(tmp_path):
    done = attempt(sys.executable, "-m", "tablewright", "simulate", "pig", "--games", "many", cwd=tmp_path)
    assert done.returncode == 2
    assert "--games" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_game_in_the_terminal_is_saved_resumed_and_replayed(tablewright, tmp_path):
    play = ["play", "pig", "--players", "human,sensible", "--names", "Ann,Bo", "--seed", "1", "--save", "pig.json"]
    command = [sys.executable, "-m", "tablewright", *play]
    subprocess.run(command, cwd=tmp_path, input="hold\nquit\n", text=True, check=True, timeout=120)
    assert re.search(r"(Ann|Bo) wins", tablewright("resume", "pig.json", "--players", "sensible,sensible"))
    assert "Ann banks 0 and has 0." in tablewright("replay", "pig.json", "--all")


def test_games_and_their_rules_are_listed(tablewright):
    assert "Krull Quest" in tablewright("games")
    assert "KQ24" in tablewright("rules", "krull-quest")


def test_bots_play_in_worker_processes(tablewright):
    assert sum(json.loads(tablewright("simulate", "pig", "--games", "8", "--workers", "2", "--json"))["wins"]) == 8
