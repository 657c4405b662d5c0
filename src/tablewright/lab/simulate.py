"""Sharing a run's games among processes. Only totals are kept, so memory does not grow with the run."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from tablewright.engine.errors import BadOption, TablewrightError
from tablewright.lab.batch import Plan, Tally, play_batch

MOST_GAMES = 10**9
MOST_WORKERS = 61  # All that Windows can wait for.
_BATCH_SECONDS = 0.2


def simulate(plan: Plan, games: int, workers: int | None = 1, progress: Callable[[Tally], None] | None = None) -> Tally:
    """Play games 0 to `games` - 1. No `workers` means one per core; `progress` is given the totals as they grow."""
    if not 1 <= games <= MOST_GAMES:
        raise BadOption(f"A run has from 1 to {MOST_GAMES:,} games, not {games}.")
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise BadOption(f"A run has from 1 to {MOST_WORKERS} workers, not {workers}.")
    plan.check()
    workers = min(workers or os.cpu_count() or 1, MOST_WORKERS, games)
    total = Tally([0] * len(plan.players))
    batches = _batches(games, workers, total)
    tallies = (play_batch(plan, batch) for batch in batches) if workers == 1 else _in_processes(plan, batches, workers)
    for tally in tallies:
        total.add(tally)
        if progress:
            progress(total)
    return total


def _batches(games: int, workers: int, total: Tally) -> Iterator[range]:
    """Batches that take about the same short time, at the pace so far: games differ ten-thousandfold in length."""
    start = 0
    while start < games:
        by_pace = int(_BATCH_SECONDS * total.games / max(total.seconds, 0.001) / workers)
        size = max(1, min(by_pace, (games - start) // workers))
        yield range(start, start + size)
        start += size


def _in_processes(plan: Plan, batches: Iterator[range], workers: int) -> Iterator[Tally]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        running = {pool.submit(play_batch, plan, batch) for batch in islice(batches, 2 * workers)}
        while running:
            done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)  # Lets Windows see a Ctrl-C.
            yield from (future.result() for future in done)
            running |= {pool.submit(play_batch, plan, batch) for batch in islice(batches, len(done))}
    except BrokenProcessPool:
        raise TablewrightError("A worker process was stopped in mid-run. Try again with fewer workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker ends quietly on Ctrl-C, and never outlives its parent."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
