"""The libraries that a plain install leaves out."""

import shlex
import subprocess
import sys
from importlib.metadata import requires
from importlib.util import find_spec

from tablewright.engine.core.text import listed
from tablewright.engine.errors import TablewrightError


def need(extra: str, *modules: str) -> None:
    """Refuse before any game is played. The command installs into this very Python, however it was set up."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        lines = [line.partition(";") for line in requires("tablewright") or []]
        wanted = [package.strip() for package, _, marker in lines if f'"{extra}"' in marker]
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        command = join([sys.executable, "-m", "pip", "install", *(wanted or [f"tablewright[{extra}]"])])
        raise TablewrightError(f"This needs {listed(missing)}, from the '{extra}' extra. Install it with: {command}")
