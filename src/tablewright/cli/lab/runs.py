"""What the lab's commands share: a plan from the flags, and a run that can be stopped and resumed."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from tablewright.cli.play import saves
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.errors import TablewrightError
from tablewright.lab import Bench, Plan
from tablewright.lab.running.resume_file import fingerprint

INTERRUPTED = 130


class Where(NamedTuple):
    seed: int | None
    workers: int | None
    scheduler: str | None
    resume: bool


@contextmanager
def running(plan: Plan, where: Where, *what: object) -> Iterator[tuple[Plan, Bench]]:
    """Gives the plan its seed, and a bench that keeps the run in the user's data folder until it is over.

    `what` is whatever else makes this run the one that it is.
    """
    if where.scheduler is not None and where.workers is not None:
        raise TablewrightError("Give --workers for local processes or --scheduler for a cluster, not both.")
    runs, name = saves.folder().with_name("runs"), fingerprint(plan.checked(), *what)
    seed = secrets.randbits(32) if where.seed is None else where.seed
    if where.resume:
        kept = list(runs.glob(f"{name}_{'*' if where.seed is None else seed}/*.totals"))
        if not kept:
            raise TablewrightError("There is no stopped run like this one. Add --resume to the command that stopped.")
        seed = int(max(kept, key=lambda path: path.stat().st_mtime_ns).parent.name.partition("_")[2])
    folder = runs / f"{name}_{seed}"
    if not where.resume:
        shutil.rmtree(folder, ignore_errors=True)
    bench = Bench(where.workers, scheduler=where.scheduler, keep=folder if _can_make(folder) else None)
    try:
        with bench:
            yield replace(plan, seed=seed), bench
    except BaseException as error:
        unread = isinstance(error, (BrokenPipeError, SystemExit))  # The run was over, and its reader had gone.
        if not unread and any(folder.glob("*.totals")):
            again = command(*sys.argv[1:], *["--resume"] * (not where.resume))
            Terminal(stderr=True).verbatim(f"The finished games are kept. Go on with: {again}")
        else:
            shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, KeyboardInterrupt):
            raise typer.Exit(INTERRUPTED) from None
        raise
    shutil.rmtree(folder, ignore_errors=True)


def _can_make(folder: Path) -> bool:
    """A read-only home loses the means to resume, and not the run."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110 - Never raises.
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
