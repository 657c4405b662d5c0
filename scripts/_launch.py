"""Handing over to `tablewright`, plain or compiled."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from _compiled import FLAG, current_build
from _environment import PYTHON, WINDOWS, prepare_for


def run_tablewright(given: Sequence[str]) -> NoReturn:
    arguments = [word for word in given if word != FLAG]
    prepare_for(arguments)
    launcher = Path(sys.orig_argv[0])
    name = launcher.stem if WINDOWS else launcher.name
    started_with = [name if shutil.which(name) else sys.executable, sys.argv[0]]
    if arguments in (["--help"], ["-h"]):
        print(f"For quicker bots, add {FLAG}. The first time, that needs a C compiler and some minutes.", flush=True)
    elif FLAG in given:
        started_with.append(FLAG)
        paths = [str(current_build()), os.environ.get("PYTHONPATH")]  # Worker processes inherit this.
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    os.environ["TABLEWRIGHT_COMMAND"] = (subprocess.list2cmdline if WINDOWS else shlex.join)(started_with)
    command = [str(PYTHON), "-P", "-m", "tablewright", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda number, frame: None)  # Windows has no exec. Ctrl-C is for the child to handle.
    sys.exit(subprocess.call(command))
