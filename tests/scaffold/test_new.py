"""`tablewright new`, and the tutorial that goes on from it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tablewright import TablewrightError
from tablewright.scaffold import new_game

TUTORIAL = (Path(__file__).parents[2] / "docs/programmers/writing-a-game.md").read_text(encoding="utf-8")
SUMMIT, BAZAAR = TUTORIAL.split("\n## A card game\n")


def run_in(project, *arguments):
    paths = os.pathsep.join([str(project / "src"), os.environ.get("PYTHONPATH", "")])
    command, environment = [sys.executable, *arguments], os.environ | {"PYTHONPATH": paths}
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=False)


def follow_the_tutorial(project, part, rulebook_mode):
    package = project / "src" / project.name
    (package / "__init__.py").write_text("\n\n".join(re.findall(r"```python\n(.*?)```", part, re.DOTALL)))
    with (package / "rulebook.md").open(rulebook_mode) as rulebook:
        rulebook.write(re.search(r"```markdown\n(.*?)```", part, re.DOTALL)[1])
    (project / "tests" / "test_rules.py").unlink()


def test_the_starter_passes_its_own_tests(tmp_path):
    done = run_in(new_game("Dragon Race", tmp_path), "-m", "pytest", "-q")
    assert re.search(r"\b1\d passed", done.stdout), done.stdout
    assert done.returncode == 0


@pytest.mark.slow
def test_the_tutorials_game_conforms_until_its_windows_are_taken_out(tmp_path):
    project = new_game("summit", tmp_path)
    follow_the_tutorial(project, SUMMIT, "a")
    done = run_in(project, "-m", "pytest", "-q")
    assert done.returncode == 0, done.stdout

    code = project / "src" / "summit" / "__init__.py"
    code.write_text(code.read_text().replace(", window=True", ""))
    assert "CheckFailed" in run_in(project, "-m", "pytest", "-q", "-x").stdout


@pytest.mark.slow
def test_the_tutorials_card_game_conforms_until_its_pick_is_no_longer_secret(tmp_path):
    project = new_game("bazaar", tmp_path)
    follow_the_tutorial(project, BAZAAR, "w")
    done = run_in(project, "-m", "pytest", "-q")
    assert done.returncode == 0, done.stdout

    code = project / "src" / "bazaar" / "__init__.py"
    code.write_text(code.read_text().replace(", secret=True", ""))
    checking = "import bazaar, tablewright.testing as kit; kit.check(bazaar.GAME, games=20, processes=False)"
    assert "'windows' check" in run_in(project, "-c", checking).stderr


def test_a_copy_plays_the_same_game_under_its_own_name(tmp_path):
    project = new_game("my-quest", tmp_path, "krull-quest")
    script = (
        "from tablewright.testing import transcript; import my_quest\n"
        "ours, theirs = (transcript(game, seed=3).splitlines() for game in (my_quest.GAME, 'krull-quest'))\n"
        "print(my_quest.GAME.name, my_quest.GAME.step.__module__, ours[1:] == theirs[1:], len(ours) > 50)"
    )
    done = run_in(project, "-c", script)
    assert done.stdout.split() == ["my-quest", "my_quest.rules", "True", "True"], done.stderr


def test_a_name_that_python_uses_gets_a_package_of_its_own(tmp_path):
    assert (new_game("random", tmp_path) / "src" / "random_game" / "__init__.py").exists()


@pytest.mark.parametrize(
    ("name", "model", "cause"),
    [
        ("../up", None, "letters, digits and hyphens"),
        ("7up", None, "starting with a letter"),
        ("Pig", None, "already a game"),
        ("taken", None, "already exists"),
        ("fine", "pog", "Did you mean 'pig'"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, name, model, cause):
    (tmp_path / "taken").mkdir()
    with pytest.raises(TablewrightError, match=cause):
        new_game(name, tmp_path, model)
    assert [path.name for path in tmp_path.rglob("*")] == ["taken"]
