"""Node, and the tools in package.json that check the browser client. Playing needs none of this."""

import hashlib
import json
import os
import shutil
import subprocess
from functools import cache

from _environment import ROOT, VENV, WINDOWS
from _system import apt_install, run

_OWN_NODE = VENV / "node"
_PATH = os.pathsep.join([str(_OWN_NODE if WINDOWS else _OWN_NODE / "bin"), os.environ.get("PATH", os.defpath)])
_CONDAS = ("micromamba", "mamba", "conda")


def npm_run(script: str) -> bool:
    """Run a script of package.json, first installing whatever it needs."""
    return _prepared() and _npm("run", "--silent", script)


@cache
def _prepared() -> bool:
    if not _has_node() and not any(install() and _has_node() for install in (_from_conda_forge, _from_apt)):
        print(f"The client's checks need npm and Node {_oldest_node()} or newer, which could not be installed.")
        print("Install them from nodejs.org, and run the same command again.")
        return False
    stamp = ROOT / "node_modules" / ".installed"
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("package.json", "package-lock.json")))
    if stamp.is_file() and stamp.read_bytes() == wanted.digest():
        return True
    print("Installing the tools that check the client, once.")
    if not _npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"):
        return False
    stamp.write_bytes(wanted.digest())
    return True


def _has_node() -> bool:
    node = shutil.which("node", path=_PATH)
    if not node or not shutil.which("npm", path=_PATH):
        return False
    done = subprocess.run([node, "--print", "process.versions.node"], capture_output=True, text=True)
    return done.returncode == 0 and _numbers(done.stdout) >= _numbers(_oldest_node())


def _from_conda_forge() -> bool:
    """This is tried first, since it needs no root and leaves the system's own Node alone."""
    conda = next(filter(None, map(shutil.which, _CONDAS)), None)
    if not conda:
        return False
    print(f"Installing Node from conda-forge in {_OWN_NODE}.")
    shutil.rmtree(_OWN_NODE, ignore_errors=True)
    source = ("--override-channels", "--channel", "conda-forge", f"nodejs>={_oldest_node()}")
    return run(conda, "create", "--yes", "--quiet", "--prefix", _OWN_NODE, *source)


def _from_apt() -> bool:
    return apt_install("nodejs", "npm")


def _npm(*arguments: str) -> bool:
    return run(shutil.which("npm", path=_PATH) or "npm", *arguments, PATH=_PATH)


def _oldest_node() -> str:
    wanted: str = json.loads((ROOT / "package.json").read_text("utf-8"))["engines"]["node"]
    return wanted.removeprefix(">=")


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")[:2]]
