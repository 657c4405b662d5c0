"""Running the command as a user would."""

import io
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from tablewright.cli import main
from tablewright.engine import discovery

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "tablewright")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self) -> str:
        """The output without its line breaks."""
        return " ".join(self.out.split())


class Keyboard(io.StringIO):
    def isatty(self) -> bool:
        return True


def run(*arguments: object, typed: Iterable[str] = (), keyboard: bool = False) -> Outcome:
    """In this process, with these lines piped in or typed at a keyboard."""
    out, err = io.StringIO(), io.StringIO()
    stdin = (Keyboard if keyboard else io.StringIO)("".join(f"{line}\n" for line in typed))
    with (
        mock.patch.multiple(sys, argv=["tablewright", *map(str, arguments)], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Outcome(ended.value.code or 0, out.getvalue(), err.getvalue())


def spawn(*arguments: object, **variables: str) -> subprocess.Popen[bytes]:
    """As a process of its own, like a shell's foreground job."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    job = {"process_group": 0} if os.name == "posix" else {}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # Tests in the background would pass on "ignore".
    try:
        return subprocess.Popen([*COMMAND, *map(str, arguments)], env=os.environ | variables, **pipes, **job)
    finally:
        signal.signal(signal.SIGINT, before)


def with_oddity(folder: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Install the game in oddity.py, here and in any process started from here."""
    info = folder / "oddity-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: oddity\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tablewright.games]\noddity = tests.cli.oddity:GAME\n")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([os.environ["PYTHONPATH"], str(folder), str(ROOT)]))
    discovery._entries.cache_clear()
    yield
    discovery._entries.cache_clear()
