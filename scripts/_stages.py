"""The project's checks, in the order in which they run."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from _background import Background
from _environment import PIP_INSTALL, PYTHON, ROOT, prepare

_PYTEST = (PYTHON, "-m", "pytest", "-q", "-n", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal")
_ON_BOTH_BUILDS = ("engine", "bots", "testing", "plugins", "games", "lab", "packaging/test_build.py")
_BUILD_INPUTS = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SERVERS: dict[str, Callable[[], object]] = {
    "postgresql": lambda: shutil.which("initdb") or list(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    "nginx": lambda: shutil.which("nginx") or Path("/usr/sbin/nginx").exists(),
}


def lint() -> bool:
    imports = (PYTHON, "-c", "from importlinter.cli import lint_imports_command as lint; lint(['--no-logo'])")
    return all([_run(PYTHON, "-m", "ruff", "check"), _run(PYTHON, "-m", "ruff", "format", "--check"), _run(*imports)])


def tests() -> bool:
    if not any(map(shutil.which, _BROWSERS)) and not _install_chromium():
        print("The browser tests need Chromium, and it could not be installed. Put `chromium` on the PATH.")
    missing = [package for package, installed in _SERVERS.items() if not installed()]
    if missing and not _apt_install(*missing):
        print(f"The tests of hosting need {' and '.join(missing)}, which could not be installed.")
    return _run(*_PYTEST, "--durations", "5")


def types() -> bool:
    return _type_checking().passed()


def compiled() -> bool:
    """tests/packaging/test_build.py proves what is imported."""
    if not _building().passed():
        print("The compiled build failed. It needs a C compiler; without one, run the other stages by name.")
        return False
    site, paths = str(Path(_scratch().name, "site")), [ROOT / "tests" / part for part in _ON_BOTH_BUILDS]
    return _run(*_PYTEST, *paths, PYTHONPATH=site, TABLEWRIGHT_COMPILED_IN=site)


@cache
def _type_checking() -> Background:
    return Background(PYTHON, "-m", "mypy")


@cache
def _building() -> Background:
    """Build as a user would, but from a copy and unoptimised."""
    if sys.platform == "linux" and not shutil.which("cc"):
        _apt_install("gcc", "libc6-dev", "python3-dev")
    source, site = Path(_scratch().name, "source"), Path(_scratch().name, "site")
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in _BUILD_INPUTS:
        shutil.copy(ROOT / name, source)
    quickly = {"MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0"}
    return Background(*PIP_INSTALL, "--no-deps", "--target", site, source, TABLEWRIGHT_COMPILE="1", **quickly)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """Removed at exit."""
    return tempfile.TemporaryDirectory(prefix="tablewright-", ignore_cleanup_errors=True)


_STAGES: dict[str, Callable[[], bool]] = {stage.__name__: stage for stage in (lint, tests, types, compiled)}
_HEAD_STARTS = {"types": _type_checking, "compiled": _building}  # These use the time in which the tests wait.


def main() -> None:
    parser = argparse.ArgumentParser(description="Set up all that the tests need, then run these stages, or all.")
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=", ".join(_STAGES))
    names = parser.parse_args().stages or list(_STAGES)
    if unknown := [name for name in names if name not in _STAGES]:
        parser.error(f"unknown stage {unknown[0]!r}. Choose from: {', '.join(_STAGES)}.")
    prepare(ROOT / "requirements-dev.txt")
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


def _install_chromium() -> bool:
    """Debian's if possible, and otherwise Playwright's own."""
    return _apt_install("chromium") or _run(PYTHON, "-m", "playwright", "install", "chromium")


def _apt_install(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not root and not shutil.which("sudo"):
        return False
    print(f"Installing {', '.join(packages)} with apt-get.", flush=True)
    apt = [*([] if root else ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _run(*apt, "update")  # One unreachable source fails this, and need not stop the install.
    return _run(*apt, "install", "-y", "--no-install-recommends", *packages)


def _run(*command: str | Path, **variables: str) -> bool:
    sys.stdout.flush()
    return subprocess.call(command, cwd=ROOT, env=os.environ | variables, stdin=subprocess.DEVNULL) == 0
