"""The runs that browsers have started. Each has a process of its own at low priority, and a thread to watch it.

They are kept in memory, so they end with the server. docs/designers/browser.md lists the limits.
"""

import ctypes
import multiprocessing
import os
import secrets
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, Literal

from tablewright.server.errors import Busy, Missing, TooMany
from tablewright.server.lab.jobs import Job, PrintJob, Step
from tablewright.server.lab.work import Product, work

AT_ONCE = max(1, min((os.cpu_count() or 1) - 1, 4))
MOST_SECONDS = 30 * 60
MOST_OPEN, MOST_OPEN_IN_ALL = 3, 12  # Waiting or running: one browser's, and everyone's.
MOST_KEPT, MOST_KEPT_IN_ALL = 10, 50
NICENESS = 10  # Against a table it gets a tenth of a core. At the very lowest, a busy computer would starve it.

_GLANCE = 0.1


@dataclass
class Run:
    owner: str
    job: Job
    seed: int
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    asked_at: float = field(default_factory=time.time)
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    step: Step = field(default_factory=lambda: Step("Starting"))
    step_began: tuple[float, int] = (0.0, 0)  # When the step was first heard of, and how far it had got.
    ends_by: float = 0.0
    problem: str = ""
    product: Product | None = None
    watched: dict[str, str] = field(default_factory=dict)  # The table that was opened for each replay.

    @property
    def is_open(self) -> bool:
        return self.state in ("waiting", "running")

    def seconds_left(self) -> float | None:
        """Of this step, once there is enough to go by."""
        spent, done = time.monotonic() - self.step_began[0], self.step.done - self.step_began[1]
        return spent * (self.step.total - self.step.done) / done if done > 0 and spent > 2 else None


class Runs:
    def __init__(self, database: str, root: str) -> None:
        self.database = database
        self._root = root
        self._runs: dict[str, Run] = {}  # Oldest first.
        self._guard = threading.RLock()
        self._playing = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="lab")
        self._printing = ThreadPoolExecutor(1, thread_name_prefix="print")  # So that a PDF waits for no long run.

    def start(self, owner: str, job: Job, seed: int) -> Run:
        """Asking again for a job that is under way gives the same run."""
        with self._guard:
            under_way = [run for run in self._runs.values() if run.is_open]
            own = [run for run in under_way if run.owner == owner]
            if same := next((run for run in own if run.job == job), None):
                return same
            if len(own) >= MOST_OPEN:
                raise TooMany(f"You have {MOST_OPEN} runs under way. Wait for one to end, or cancel one.", 10)
            if len(under_way) >= MOST_OPEN_IN_ALL:
                raise Busy("The Lab has too many runs waiting. Try again in a few minutes.")
            run = Run(owner, job, seed)
            self._runs[run.id] = run
            self._forget_oldest(self.of(owner)[::-1], MOST_KEPT)
            self._forget_oldest(list(self._runs.values()), MOST_KEPT_IN_ALL)
            (self._printing if isinstance(job, PrintJob) else self._playing).submit(self._watch, run)
            return run

    def of(self, owner: str) -> list[Run]:
        """Latest first."""
        with self._guard:
            return [run for run in reversed(self._runs.values()) if run.owner == owner]

    def find(self, owner: str, run_id: str) -> Run:
        run = self._runs.get(run_id)
        if run is None or run.owner != owner:
            raise Missing("This browser has no such run. Runs are kept only until the server stops.")
        return run

    def cancel(self, run: Run) -> None:
        with self._guard:
            if run.is_open:
                run.state = "cancelled"

    def remove(self, run: Run) -> None:
        with self._guard:
            self.cancel(run)
            self._runs.pop(run.id, None)

    def close(self) -> None:
        for run in list(self._runs.values()):
            self.cancel(run)
        self._playing.shutdown(cancel_futures=True)
        self._printing.shutdown(cancel_futures=True)

    def _forget_oldest(self, runs: list[Run], most: int) -> None:
        for run in [run for run in runs if not run.is_open][: max(len(runs) - most, 0)]:
            del self._runs[run.id]

    def _watch(self, run: Run) -> None:
        with self._guard:
            if not run.is_open:
                return
            run.state, run.ends_by = "running", time.monotonic() + MOST_SECONDS
        outcome: Product | str = "Its process ended without a result."
        try:
            outcome = self._in_process(run)
        except (EOFError, OSError):
            pass
        finally:
            with self._guard:
                if run.is_open and isinstance(outcome, Product):
                    run.product, run.state = outcome, "done"
                elif run.is_open:
                    run.problem, run.state = str(outcome), "failed"

    def _in_process(self, run: Run) -> Product | str:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=work, args=(theirs, run.job, run.seed, run.id, self._root), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                _lower_priority(process)
                return _listen(run, ours)
            finally:
                process.kill()
                process.join()


def _listen(run: Run, pipe: Connection) -> Product | str:
    while run.is_open and time.monotonic() < run.ends_by:
        if pipe.poll(_GLANCE):
            message: Step | Product | str = pipe.recv()
            if not isinstance(message, Step):
                return message
            if message.title != run.step.title or message.done < run.step.done:
                run.step_began = time.monotonic(), message.done
            run.step = message._replace(found=message.found or run.step.found)
    return f"It was stopped at the limit of {MOST_SECONDS // 60} minutes. Try fewer games, or quicker bots."


def _lower_priority(process: Any) -> None:
    """From outside, so that even its imports give way to the tables."""
    if sys.platform == "win32":
        below_normal = 0x4000
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(process.sentinel), below_normal)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
