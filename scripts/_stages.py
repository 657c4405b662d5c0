"""The project's checks, in the order in which they run."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from _background import Background
from _compiled import copy_source
from _environment import PIP_INSTALL, PYTHON, ROOT, WINDOWS, prepare
from _node import npm_run
from _system import apt_install, run

_REQUIREMENTS = ROOT / "requirements-dev.txt"
_PYTEST = ("-m", "pytest", "-q", "-n", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal")
_NOT_QUICK = ("browser", "lowest", "packaging")  # Folders of tests. Single tests elsewhere are marked `slow`.
_ON_LOWEST = ("lowest", "engine", "stored")
_LOWEST_TOOLS = ("httpx", "pypdf", "pytest", "pytest-xdist")
_NO_WHEEL = ("--no-binary", "http-ece")  # pywebpush needs it. It is plain Python, but published only as source.
_ON_BOTH_BUILDS = (
    "engine",
    "envs/test_pickling.py",
    "stored",
    "bots",
    "testing",
    "plugins",
    "games",
    "lab",
    "packaging/test_build.py",
)
_HEADLESS = "chromium-headless-shell"  # Not needed, but it makes the browser tests much quicker.
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_PROGRAMS: dict[str, Callable[[], object]] = {
    "postgresql": lambda: shutil.which("initdb") or list(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    "nginx": lambda: shutil.which("nginx") or Path("/usr/sbin/nginx").exists(),
    "firefox-esr": lambda: shutil.which("firefox-esr") or shutil.which("firefox"),
    "webkit2gtk-driver": lambda: shutil.which("WebKitWebDriver"),
    "xvfb": lambda: shutil.which("Xvfb"),
}


def lint() -> bool:
    imports = (PYTHON, "-c", "from importlinter.cli import lint_imports_command as lint; lint(['--no-logo'])")
    ruff = (PYTHON, "-m", "ruff")
    return all([run(*ruff, "check"), run(*ruff, "format", "--check"), run(*imports), npm_run("lint")])


def quick() -> bool:
    return run(PYTHON, *_PYTEST, *_without(*_NOT_QUICK), "-m", "not slow")


def tests() -> bool:
    _install(*_PROGRAMS)
    if not any(map(shutil.which, _BROWSERS)) and not _install_chromium():
        print("The browser tests need Chromium, and it could not be installed. Put `chromium` on the PATH.")
    if not shutil.which(_HEADLESS):
        apt_install(_HEADLESS)
    return run(PYTHON, *_PYTEST, *_without("lowest"), "--durations", "10")


def types() -> bool:
    return all([npm_run("types"), _type_checking().passed()])


def lowest() -> bool:
    """Try the product on the oldest version that pyproject.toml allows of each library that it names."""
    _install("postgresql")
    venv = Path(_scratch().name, "lowest")
    python, uv = venv / ("Scripts/python.exe" if WINDOWS else "bin/python"), (PYTHON, "-m", "uv", "--quiet")
    install = (*uv, "pip", "install", "--python", python, "--only-binary", ":all:", *_NO_WHEEL)
    project = ("--requirements", "pyproject.toml", "--all-extras", "--editable", ".")
    tools = [line for line in _REQUIREMENTS.read_text("utf-8").split() if line.partition("==")[0] in _LOWEST_TOOLS]
    return (
        run(*uv, "venv", "--python", PYTHON, venv)
        and run(*install, "--resolution", "lowest-direct", *project)
        and run(*install, *tools)
        and run(python, *_PYTEST, *(f"tests/{part}" for part in _ON_LOWEST), "-m", "not slow", TABLEWRIGHT_LOWEST="1")
    )


def compiled() -> bool:
    """tests/packaging/test_build.py proves what is imported."""
    if not _building().passed():
        print("The compiled build failed. It needs a C compiler; without one, run the other stages by name.")
        return False
    site, paths = str(Path(_scratch().name, "site")), [ROOT / "tests" / part for part in _ON_BOTH_BUILDS]
    return run(PYTHON, *_PYTEST, *paths, "-m", "not slow", PYTHONPATH=site, TABLEWRIGHT_COMPILED_IN=site)


@cache
def _type_checking() -> Background:
    return Background(PYTHON, "-m", "mypy")


@cache
def _building() -> Background:
    """Build as a user would, but from a copy and unoptimised."""
    if sys.platform == "linux" and not shutil.which("cc"):
        apt_install("gcc", "libc6-dev", "python3-dev")
    source, site = Path(_scratch().name, "source"), Path(_scratch().name, "site")
    copy_source(source)
    quickly = {"MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0"}
    return Background(*PIP_INSTALL, "--no-deps", "--target", site, source, TABLEWRIGHT_COMPILE="1", **quickly)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """Removed at exit."""
    return tempfile.TemporaryDirectory(prefix="tablewright-", ignore_cleanup_errors=True)


_STAGES = {stage.__name__: stage for stage in (lint, quick, tests, types, compiled, lowest)}
_WHOLE = ("lint", "tests", "types", "compiled", "lowest")
_QUICK = ("lint", "quick", "types")
_HEAD_STARTS = {"types": _type_checking, "compiled": _building}  # These use the time in which the tests wait.


def main() -> None:
    parser = argparse.ArgumentParser(description="Set up all that the tests need, then run these stages, or all.")
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"{', '.join(_WHOLE)}; or quick, for everyday work")
    asked = parser.parse_args().stages or _WHOLE
    names = list(dict.fromkeys(name for word in asked for name in (_QUICK if word == "quick" else [word])))
    if unknown := [name for name in names if name not in _STAGES]:
        parser.error(f"unknown stage {unknown[0]!r}. Choose from: {', '.join(_STAGES)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Tests start hundreds of processes, and each would compile afresh.
    prepare(_REQUIREMENTS)
    for name in names:
        if name in _HEAD_STARTS:
            _HEAD_STARTS[name]()
    summary, failed = [], False
    for name in names:
        print(f"\n=== {name}", flush=True)
        start, passed = time.monotonic(), _STAGES[name]()
        summary.append(f"{name:<9} {'passed' if passed else 'FAILED'} in {time.monotonic() - start:.0f} s")
        failed |= not passed
    print("", *summary, sep="\n")
    sys.exit(failed)


def _without(*folders: str) -> list[str]:
    return [f"--ignore=tests/{folder}" for folder in folders]


def _install(*packages: str) -> None:
    missing = [package for package in packages if not _PROGRAMS[package]()]
    if missing and not apt_install(*missing):
        print(f"Some tests need {' and '.join(missing)}, which could not be installed.")


def _install_chromium() -> bool:
    """Debian's if possible, and otherwise Playwright's own."""
    return apt_install("chromium", _HEADLESS) or run(PYTHON, "-m", "playwright", "install", "chromium")
