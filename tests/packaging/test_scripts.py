"""scripts/run.py, in a stand-in project that installs in moments."""

import json
import shutil
import sys

import pytest

from tests.packaging.helpers import ROOT, attempt, succeed

PROJECT = '[project]\nname = "tablewright"\nversion = "{}"\n[tool.setuptools.packages.find]\nwhere = ["src"]\n'
PROGRAM = """
import importlib.metadata, json, os, sys
print(json.dumps([importlib.metadata.version("tablewright"), os.environ["TABLEWRIGHT_COMMAND"], sys.argv[1:]]))
sys.exit(2 if "mistake" in sys.argv else 0)
"""


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "my games"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    (root / "src/tablewright").mkdir(parents=True)
    (root / "src/tablewright/__main__.py").write_text(PROGRAM)
    (root / "pyproject.toml").write_text(PROJECT.format(1))
    return root


def test_it_sets_up_once_mends_itself_and_follows_pyproject(project):
    run = (sys.executable, "scripts/run.py")
    (project / ".venv/bin").mkdir(parents=True)  # As if the first run had been cut short.
    first = succeed(*run, "play", "two words", cwd=project)
    version, command, arguments = json.loads(first.stdout)
    assert (version, arguments) == ("1", ["play", "two words"])
    assert command.endswith(" scripts/run.py")
    assert "Setting up" in first.stderr

    again = attempt(sys.executable, project / "scripts/run.py", "mistake", cwd=project.parent)
    assert (again.returncode, again.stderr) == (2, "")

    (project / "pyproject.toml").write_text("not TOML")
    failed = attempt(*run, cwd=project)
    assert failed.returncode == 1
    assert failed.stderr.endswith("Run the same command to try again.\n")

    (project / "pyproject.toml").write_text(PROJECT.format(2))
    assert json.loads(succeed(*run, cwd=project).stdout)[0] == "2"


@pytest.mark.parametrize("script", ["run.py", "test.py"])
@pytest.mark.parametrize(
    ("handicap", "message"),
    [
        ("sys.version_info = (3, 10, 0)", "needs Python 3.11 or newer"),
        ("sys.modules['ensurepip'] = None", "python3-venv"),
    ],
)
def test_an_unfit_python_is_told_what_it_lacks(project, script, handicap, message):
    shutil.copy(ROOT / "requirements-dev.txt", project)
    code = f"import runpy, sys; {handicap}; runpy.run_path('{script}', run_name='__main__')"
    done = attempt(sys.executable, "-c", code, cwd=project / "scripts")
    assert done.returncode == 1
    assert message in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
    assert not (project / ".venv").exists()


def test_a_command_gets_its_extra_installed_once(project, tmp_path):
    (tmp_path / "plots").mkdir()
    (tmp_path / "plots/pyproject.toml").write_text('[project]\nname = "plots"\nversion = "1"\n')
    extras = f'[project.optional-dependencies]\nlab = ["plots @ {(tmp_path / "plots").as_uri()}"]\n'
    (project / "pyproject.toml").write_text(PROJECT.format(1) + extras)
    run = (sys.executable, "scripts/run.py")
    assert "'lab'" not in succeed(*run, "report", "--help", cwd=project).stderr
    assert not list(project.glob(".venv/**/plots-1.dist-info"))
    assert "'lab'" in succeed(*run, "report", "pig", cwd=project).stderr
    assert list(project.glob(".venv/**/plots-1.dist-info"))
    assert succeed(*run, "tune", "pig", cwd=project).stderr == ""
