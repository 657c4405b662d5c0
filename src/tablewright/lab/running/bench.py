"""Sharing a run's games among workers. Only totals stay in memory, so it does not grow with the run."""

import os
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from tablewright.engine.errors import BadOption, TablewrightError
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.running.executors import Cluster, Executor, Processes, WorkerLost
from tablewright.lab.running.resume_file import Batch, ResumeFile
from tablewright.lab.totals import Row, Totals

T = TypeVar("T", bound=Totals)

MOST_WORKERS = 61  # All that Windows can wait for.
KILLED_ITS_WORKER = "killed the process that was playing it"
_BATCH_SECONDS = 0.2
_BATCHES_OUT = 3  # For each worker.

Progress = Callable[[str, int, int], None]
"""Is given what is being done, the games played, and the games in all."""


class Interrupted(KeyboardInterrupt):
    """A Ctrl-C, with the totals of the games that had been finished."""

    def __init__(self, totals: Totals) -> None:
        self.totals = totals


class Bench:
    """Where games are played. Nothing about it changes a result.

    `workers` is a number of local processes, or None for one per core; `scheduler` is a Dask address instead. Runs are
    kept in the folder `keep`, and go on from what is there. `progress` is a function, or True for a bar on a terminal.
    In a `with` block, one set of workers serves every run.
    """

    def __init__(
        self,
        workers: int | None = 1,
        *,
        scheduler: str | None = None,
        keep: str | os.PathLike[str] | None = None,
        progress: Progress | bool = True,
    ) -> None:
        cores = min(os.cpu_count() or 1, MOST_WORKERS)
        self.workers = cores if workers is None else counted(workers, "A run", "workers", MOST_WORKERS)
        if scheduler is not None and not (isinstance(scheduler, str) and scheduler.strip()):
            raise BadOption("A scheduler is given by its address, such as tcp://127.0.0.1:8786.")
        self.scheduler = scheduler and scheduler.strip()
        self.keep = None if keep is None else Path(keep)
        self.progress = progress
        self._advance: Callable[[int], None] = lambda games: None
        self._executor: Executor | None = None
        self._depth = 0
        self._leaving = ExitStack()

    def __enter__(self) -> Self:
        self._depth += 1
        return self

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._executor = None
            self._leaving.close()

    @contextmanager
    def task(self, title: str, games: int) -> Iterator[Callable[[int], None]]:
        """One bar for all the runs inside. Other work can move it on with the function given."""
        done = 0
        with _shown(self.progress, title, games) as show:

            def advance(more: int) -> None:
                nonlocal done
                done += more
                show(done)

            self._advance = advance
            yield advance

    def run(self, kind: type[T], plan: Plan, games: int, rows: Callable[[Path], None] | None = None) -> T:
        """The totals of games 0 to `games` - 1. `rows` is given a file with a line of JSON for each."""
        plan, games = plan.checked(), counted(games, "A run", "games", MOST_GAMES)
        if self.keep is not None:
            try:
                self.keep.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise TablewrightError(f"Cannot keep the run in {self.keep}: {error.strerror}.") from None
        folder = None if rows is None else self.keep or Path(self._leaving.enter_context(tempfile.TemporaryDirectory()))
        resume_file = ResumeFile(kind, plan, games, self.keep, folder)
        try:
            if resume_file.totals.games:
                self._advance(resume_file.totals.games)
            for batch in _Run(self._started(), kind, plan, rows is not None).batches(
                range(resume_file.totals.games, games)
            ):
                resume_file.enter(batch)
                self._advance(batch.totals.games)
        except KeyboardInterrupt:
            raise Interrupted(resume_file.totals) from None
        finally:
            resume_file.save()
        if rows is not None and resume_file.rows is not None:
            rows(resume_file.rows)
        return resume_file.totals

    def _started(self) -> Executor:
        if self._executor is None:
            if self.scheduler:
                self._executor = Cluster(self.scheduler)
            else:
                self._executor = Executor() if self.workers == 1 else Processes(self.workers)
            self._leaving.callback(self._executor.close)
        return self._executor


class _Run:
    """Hands out batches that take about the same short time: games differ ten-thousandfold in length."""

    def __init__(self, executor: Executor, kind: type[Totals], plan: Plan, rows: bool) -> None:
        self.executor = executor
        self.job = kind, plan, rows
        self.played, self.busy = 0, 0.001

    def batches(self, numbers: range) -> Iterator[Batch]:  # type: ignore[type-arg]
        """In order, so that the games finished are always the first so many."""
        out: deque[tuple[range, Callable[[], Batch[Totals]]]] = deque()
        while numbers or out:
            workers = self.executor.size()
            while numbers and len(out) < _BATCHES_OUT * workers:
                size = max(1, min(int(_BATCH_SECONDS * self.played / self.busy), len(numbers) // workers))
                out.append((numbers[:size], self.executor.submit(_play, *self.job, numbers[:size])))
                numbers = numbers[size:]
            try:
                batch = out[0][1]()
            except WorkerLost:
                suspects = [each for each, _ in out]
                out.clear()
                self.executor.recover()
                for suspect in suspects:
                    yield from self._alone(suspect)
                continue
            out.popleft()
            self.played, self.busy = self.played + batch.totals.games, self.busy + batch.ended - batch.started
            yield batch

    def _alone(self, numbers: range) -> Iterator[Batch[Totals]]:
        """With nothing else out, a worker's death is the fault of one of these games. Halving finds which."""
        try:
            yield self.executor.submit(_play, *self.job, numbers)()
        except WorkerLost:
            self.executor.recover()
            if len(numbers) == 1:
                yield _written_off(*self.job, numbers[0])
            else:
                yield from self._alone(numbers[: len(numbers) // 2])
                yield from self._alone(numbers[len(numbers) // 2 :])


def _play(kind: type[T], plan: Plan, with_rows: bool, numbers: range) -> Batch[T]:
    plan.rules()  # Loading the game is not playing time.
    rows: list[Row] = []
    started = time.time()
    totals = kind.play(plan, numbers, rows if with_rows else None)
    return Batch(totals, msgspec.json.Encoder().encode_lines(rows), started, time.time())


def _written_off(kind: type[T], plan: Plan, with_rows: bool, number: int) -> Batch[T]:
    totals, rows = kind.empty(plan), list[Row]()
    totals.games = 1
    totals.give_up(plan, number, KILLED_ITS_WORKER, rows if with_rows else None)
    return Batch(totals, msgspec.json.Encoder().encode_lines(rows), time.time(), time.time())


@contextmanager
def _shown(progress: Progress | bool, title: str, games: int) -> Iterator[Callable[[int], None]]:
    if callable(progress):
        yield lambda done: progress(title, done, games)
    elif progress:
        from tablewright.render.progress import progress_bar  # Workers import this module, and need no Rich.

        with progress_bar(title, games) as advance:
            yield advance
    else:
        yield lambda done: None
