"""A command that runs on spare processor time, and holds back its output until it is asked for."""

import atexit
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from _environment import ROOT

_LOWEST_PRIORITY = 19


class Background:
    def __init__(self, *command: str | Path, **variables: str) -> None:
        self._output = output = tempfile.TemporaryFile()  # noqa: SIM115 - It is read later, and goes at exit.
        self._process = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
        atexit.register(self._process.terminate)
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, self._process.pid, _LOWEST_PRIORITY)

    def passed(self) -> bool:
        status = self._process.wait()
        self._output.seek(0)
        print(self._output.read().decode(errors="replace"), end="", flush=True)
        return status == 0
