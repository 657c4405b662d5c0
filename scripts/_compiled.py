"""The compiled build that `run.py --compiled` uses.

Each build is kept under a digest of all that went into it, so one made from other source is never found.
"""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from _environment import PIP_INSTALL, PYTHON, ROOT, VENV, WINDOWS

FLAG = "--compiled"
_BUILDS = VENV / "compiled"
_BESIDE_SRC = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
_BY_PRODUCTS = ("__pycache__", ".egg-info", ".DS_Store", ".swp", "~")
_WAY_BACK = f"Without {FLAG}, Tablewright runs as plain Python."
_ABOUT_PYTHON = """
import json, sys, sysconfig
print(json.dumps([sys.version, sysconfig.get_config_var("CC"), sysconfig.get_path("include")]))
"""
_TO_GET_A_COMPILER = {
    "darwin": "Install one with: xcode-select --install",
    "win32": "Install Microsoft's C++ Build Tools.",
}.get(sys.platform, "On Debian or Ubuntu: sudo apt install build-essential python3-dev")


def current_build() -> Path:
    """The folder to import from. It is built first, unless that has been done since the source last changed."""
    python, compiler, headers = json.loads(subprocess.check_output([PYTHON, "-I", "-c", _ABOUT_PYTHON]))
    try:
        while not (site := _BUILDS / _digest(ROOT, python)).is_dir():  # The source may change during a build, too.
            if not WINDOWS:  # There, only the build itself knows where to look.
                _check_tools(os.environ.get("CC") or compiler or "cc", Path(headers))
            _build(python)
    except KeyboardInterrupt:
        sys.exit(f"\nCompiling was stopped. Run the same command to start again. {_WAY_BACK}")
    except OSError as error:
        sys.exit(f"Cannot compile into {_BUILDS}: {error}. {_WAY_BACK}")
    return site


def copy_source(to: Path) -> None:
    """A build works on a copy, so that it leaves nothing among the source."""
    for name in _inputs(ROOT):
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, to / name)


def _inputs(root: Path) -> list[Path]:
    names = [path.relative_to(root) for path in (root / "src").rglob("*") if path.is_file()]
    kept = [name for name in names if not any(part.endswith(_BY_PRODUCTS) for part in name.parts)]
    return [*map(Path, _BESIDE_SRC), *sorted(kept)]


def _digest(root: Path, python: str) -> str:
    files = [(str(name), hashlib.sha256((root / name).read_bytes()).hexdigest()) for name in _inputs(root)]
    code = [file for file in files if file[0] not in ("README.md", "LICENSE")]
    return hashlib.sha256(json.dumps([python, os.environ.get("MYPYC_OPT_LEVEL"), code]).encode()).hexdigest()[:16]


def _check_tools(compiler: str, headers: Path) -> None:
    try:  # It is run, since macOS has a `cc` even where there is no compiler behind it.
        subprocess.run([*shlex.split(compiler), "--version"], stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, ValueError, subprocess.CalledProcessError):
        sys.exit(f"Compiling needs a C compiler, and {compiler!r} does not run. {_TO_GET_A_COMPILER}\n{_WAY_BACK}")
    if not (headers / "Python.h").is_file():
        sys.exit(f"Compiling needs Python's C headers, which are not in {headers}. {_TO_GET_A_COMPILER}\n{_WAY_BACK}")


def _build(python: str) -> None:
    earlier = sorted(_BUILDS.glob("[0-9a-f]" * 16), key=lambda site: site.stat().st_mtime)
    why = "The source has changed since it was compiled. Compiling again" if earlier else "Compiling Tablewright"
    print(f"{why}. This takes up to 10 minutes, once. {_WAY_BACK}", file=sys.stderr, flush=True)
    _BUILDS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=_BUILDS, ignore_cleanup_errors=True) as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "site")
        copy_source(source)
        site = _BUILDS / _digest(source, python)
        command: list[str | Path] = [*PIP_INSTALL, "--no-deps", "--target", built, source]
        variables = os.environ | {"TABLEWRIGHT_COMPILE": "1"}
        if subprocess.call(command, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            needs = "It needs the internet and a C compiler." + f" {_TO_GET_A_COMPILER}" * WINDOWS
            sys.exit(f"Compiling failed; pip says why above. {needs}\n{_WAY_BACK}")
        if not site.is_dir():  # Another run may have finished first.
            built.rename(site)
    for old in earlier[:-1]:  # A server may still be running from the last.
        shutil.rmtree(old, ignore_errors=True)
