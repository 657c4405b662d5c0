import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def outside_environment():
    """The variables of someone who has no checkout and no test plug-in."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "TABLEWRIGHT_"))}


def attempt(*command, cwd):
    return subprocess.run(command, cwd=cwd, env=outside_environment(), capture_output=True, text=True, timeout=600)


def succeed(*command, cwd):
    done = attempt(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done
