"""Running programs, and installing the system's packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from _environment import ROOT


def apt_install(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not root and not shutil.which("sudo"):
        return False
    print(f"Installing {', '.join(packages)} with apt-get.", flush=True)
    apt = [*([] if root else ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")  # One unreachable source fails this, and need not stop the install.
    return run(*apt, "install", "-y", "--no-install-recommends", *packages)


def run(*command: str | Path, **variables: str) -> bool:
    sys.stdout.flush()
    return subprocess.call(command, cwd=ROOT, env=os.environ | variables, stdin=subprocess.DEVNULL) == 0
