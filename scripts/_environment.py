"""The project's own virtual environment: made when missing, mended when broken, refreshed when out of date."""

import hashlib
import importlib.util
import os
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
_UV_INSTALL = (PYTHON, "-m", "uv", "--quiet", "pip", "install", "--python", PYTHON)
UNFINISHED = VENV / "unfinished"  # pip trusts a package that it had only half unpacked.
_POSTGRES = ("postgres:", "postgresql:", "postgresql+")
_COMMAND_EXTRAS = {"report": "lab", "compare": "lab", "tune": "lab", "print": "print", "train": "train"}


def prepare_for(arguments: Sequence[str]) -> None:
    """Install the project, and the extras that this command needs."""
    prepare()
    for extra in _extras_for(arguments):
        _add_extra(extra)


def prepare(requirements: Path | None = None) -> None:
    """Install the project, with these further requirements, unless that has been done since they last changed."""
    sources = [ROOT / "pyproject.toml", *([requirements] if requirements else [])]
    digest = hashlib.sha256(os.fsencode(ROOT))
    stamps = {}
    for source in sources:
        digest.update(source.read_bytes())
        stamps[VENV / f"{source.stem}.installed"] = digest.hexdigest().encode()
    current = all(stamp.is_file() and stamp.read_bytes() == wanted for stamp, wanted in stamps.items())
    if (
        current
        and not UNFINISHED.exists()
        and _runs("import importlib.metadata as found; found.version('tablewright')")
    ):
        return
    try:
        _install(requirements)
    except KeyboardInterrupt:
        sys.exit("\nSet-up was stopped. Run the same command to finish it.")
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
    for stamp, wanted in stamps.items():
        stamp.write_bytes(wanted)


def _extras_for(arguments: Sequence[str]) -> list[str]:
    if not arguments or {"--help", "-h"} & set(arguments):
        return []
    extras = [_COMMAND_EXTRAS[arguments[0]]] if arguments[0] in _COMMAND_EXTRAS else []
    extras += ["cluster"] * any(word.partition("=")[0] == "--scheduler" for word in arguments)
    return extras + ["postgres"] * any(word.removeprefix("--db=").startswith(_POSTGRES) for word in arguments)


def _add_extra(extra: str) -> None:
    """Its stamp goes with the others whenever the project is installed afresh."""
    stamp = VENV / f"extra-{extra}.installed"
    if stamp.exists():
        return
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    print(f"Installing the '{extra}' libraries that this command needs, once.", file=sys.stderr, flush=True)
    try:
        _pip_install(*project["optional-dependencies"][extra])
    except KeyboardInterrupt:
        sys.exit("\nSet-up was stopped. Run the same command to finish it.")
    stamp.touch()


def _install(requirements: Path | None) -> None:
    print(f"Setting up Tablewright in {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    if UNFINISHED.exists() or not _runs("import sys, pip.__main__; assert sys.version_info >= (3, 11)"):
        _create()
    for stamp in VENV.glob("*.installed"):
        stamp.unlink()
    if requirements is None:
        _pip_install("--editable", ROOT)
    else:  # There are well over a hundred, and pip takes minutes over them.
        _pip_install("--constraint", requirements, "uv")
        _pip_install("--editable", ROOT, "--requirement", requirements, installer=_UV_INSTALL)


def _pip_install(*what: str | Path, installer: Sequence[str | Path] = PIP_INSTALL) -> None:
    UNFINISHED.touch()
    status = subprocess.call([*installer, *what], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if status in (0, 1):  # Anything else means that pip was cut short.
        UNFINISHED.unlink()
    if status:
        sys.exit("Installing failed; pip says why above. It needs the internet. Run the same command to try again.")


def _create() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    base = getattr(sys, "_base_executable", sys.executable)  # We may be running inside the one to be replaced.
    if subprocess.call([base, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(f"Cannot make a virtual environment in {VENV}; the reason is above.")


def _runs(code: str) -> bool:
    try:
        inside = f"import sys; assert sys.prefix != sys.base_prefix; {code}"
        return (
            subprocess.run([PYTHON, "-I", "-c", inside], stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
        )
    except OSError:
        return False
