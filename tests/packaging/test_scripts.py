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

# A build backend that needs nothing fetched. In place of compiling, it changes a word of the program.
BUILD_SYSTEM = '[build-system]\nrequires = []\nbuild-backend = "setup"\nbackend-path = ["."]\n'
BACKEND = """
import os, pathlib, zipfile

def wheel(folder, name, text):
    about = {"METADATA": "Metadata-Version: 2.1\\nName: tablewright\\nVersion: 1", "WHEEL": "Wheel-Version: 1.0"}
    with zipfile.ZipFile(f"{folder}/tablewright-1-py3-none-any.whl", "w") as made:
        made.writestr(name, text)
        for part, words in (about | {"RECORD": ""}).items():
            made.writestr(f"tablewright-1.dist-info/{part}", words)
        if name.endswith(".py"):
            made.writestr("tablewright/__init__.py", "")
    return os.path.basename(made.filename)

def build_editable(folder, *rest, **more):
    return wheel(folder, "tablewright.pth", os.path.abspath("src"))

def build_wheel(folder, *rest, **more):
    program = pathlib.Path("src/tablewright/__main__.py").read_text()
    assert os.environ["TABLEWRIGHT_COMPILE"] == "1" and "unbuildable" not in program
    return wheel(folder, "tablewright/__main__.py", program.replace("plain", "compiled"))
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


@pytest.mark.slow
def test_the_compiled_build_is_made_once_and_never_outlives_its_source(project):
    program, run = project / "src/tablewright/__main__.py", (sys.executable, "scripts/run.py")
    for name, text in {"pyproject.toml": BUILD_SYSTEM, "setup.py": BACKEND, "README.md": "", "LICENSE": ""}.items():
        (project / name).write_text(text)
    program.with_name("__init__.py").touch()
    program.write_text("import os, sys; print('plain 1', sys.argv[1:], os.environ['TABLEWRIGHT_COMMAND'].split()[-1])")

    def compiled(*arguments, compiler=sys.executable):  # Any program that answers --version will do.
        return attempt(*run, "--compiled", *arguments, cwd=project, CC=compiler)

    refused = compiled(compiler="no-such-compiler")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "needs a C compiler, and 'no-such-compiler' does not run" in refused.stderr
    assert refused.stderr.endswith("Without --compiled, Tablewright runs as plain Python.\n")

    first = compiled("play")
    assert first.stdout == "compiled 1 ['play'] --compiled\n"
    assert first.stderr.startswith("Compiling Tablewright")
    assert succeed(*run, "play", cwd=project).stdout == "plain 1 ['play'] scripts/run.py\n"
    (project / "README.md").write_text("Words alone need no new build.")
    again = compiled("play", compiler="no-such-compiler")
    assert (again.stdout, again.stderr) == (first.stdout, "")

    program.write_text("print('unbuildable')")
    failed = compiled()
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Compiling failed" in failed.stderr

    program.write_text("print('plain 2')")
    changed = compiled()
    assert changed.stdout == "compiled 2\n"
    assert changed.stderr.startswith("The source has changed")
    assert not list(project.glob(".venv/compiled/unfinished-*"))
