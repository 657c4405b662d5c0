"""Playing the same seeds in a fresh process, where strings hash differently."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any

from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.testing.audit import Audit
from tablewright.testing.game_under_test import GameUnderTest

_COMMAND = "from tablewright.testing.determinism import serve; serve()"


def address_of(game: AnyGame) -> str:
    """Where another process can import this game from, as `module:NAME`."""
    for name in [game.module, *sys.modules]:
        for attribute, value in list(getattr(sys.modules.get(name), "__dict__", {}).items()):
            if value is game and name not in ("__main__", "__mp_main__"):
                return f"{name}:{attribute}"
    raise TablewrightError(
        f"Another process cannot import {game.title}: give it a name in a module, or check it with processes=False."
    )


def check_elsewhere(address: str, audits: Sequence[Audit]) -> None:
    first = audits[0].subject
    job = {
        "game": address,
        "seats": first.seats,
        "options": first.options.values,
        "seeds": [audit.subject.seed for audit in audits],
        "most": audits[0].most_questions,
    }
    environment = os.environ | {
        "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1",
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
    }
    done = subprocess.run(
        [sys.executable, "-P", "-c", _COMMAND], input=json.dumps(job).encode(), capture_output=True, env=environment
    )
    if done.returncode:
        last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise first.failure("processes", f"The other process failed. {last}")
    for audit, there in zip(audits, json.loads(done.stdout.splitlines()[-1]), strict=True):
        subject, here = audit.subject, json.loads(json.dumps(_course(audit)))
        for number, (ours, theirs) in enumerate(zip(here, there, strict=False), start=1):
            subject.question, subject.asking = min(number, len(audit.asked)), ""
            subject.same("processes", ours, theirs, "Another process plays another game. Does it iterate over a set?")


def serve() -> None:
    job = json.load(sys.stdin)
    game, courses = resolve_name(job["game"]), []
    for seed in job["seeds"]:
        audit = Audit(GameUnderTest(game, job["seats"], job["options"], seed), job["most"])
        audit.play()
        courses.append(_course(audit))
    print("\n" + json.dumps(courses))


def _course(audit: Audit) -> list[Any]:
    end = {"story": audit.story, "state": audit.subject.encoded(audit.state)}
    return [*(asked._asdict() for asked in audit.asked), end]
