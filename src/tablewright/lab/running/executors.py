"""Who plays the games: this process, several local ones, or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from tablewright.engine.errors import TablewrightError, quoted
from tablewright.lab.extras import need

T = TypeVar("T")

CONNECT_SECONDS = 10.0
WORKERLESS_SECONDS = 60.0
_GLANCE = 1.0  # No wait is longer, so that Windows sees a Ctrl-C.


class WorkerLost(Exception):
    """The process that had a task has died."""


class Executor:
    """This process alone. `submit` gives a function that waits for the task's result."""

    def size(self) -> int:
        return 1

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        return lambda: task(*arguments)

    def recover(self) -> None:
        """Drop every task that is out, after a `WorkerLost`."""

    def close(self) -> None:
        pass


class Processes(Executor):
    def __init__(self, workers: int) -> None:
        self.workers = workers
        self.pool = self._new_pool()

    def size(self) -> int:
        return self.workers

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        def lost() -> T:
            raise WorkerLost

        def result() -> T:
            while not future.done():
                wait([future], _GLANCE)
            return lost() if isinstance(future.exception(), BrokenProcessPool) else future.result()

        try:
            future = self.pool.submit(task, *arguments)
        except BrokenProcessPool:
            return lost
        return result

    def recover(self) -> None:
        self.close()
        self.pool = self._new_pool()
        try:
            self.submit(os.getpid)()
        except WorkerLost:
            raise TablewrightError(
                "Worker processes do not start. In a script, put the run under `if __name__ == '__main__':`."
            ) from None

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.workers, multiprocessing.get_context("spawn"), _start_worker)


class Cluster(Executor):
    """Dask itself gives a dead worker's tasks to another."""

    def __init__(self, address: str) -> None:
        need("cluster", "distributed")
        import distributed

        self.dask: Any = distributed
        self.address = address
        self.threads, self.counted = 1, -_GLANCE
        try:
            self.dask.comm.get_address_host_port(address)  # A client waits long before it refuses a malformed one.
        except (ValueError, ImportError):
            raise TablewrightError(f"A scheduler's address is like tcp://HOST:8786, not {quoted(address)}.") from None
        try:
            self.client = self.dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise TablewrightError(f"No Dask scheduler answers at {quoted(address)} ({error}).") from None

    def size(self) -> int:
        if time.monotonic() - self.counted >= _GLANCE:
            self.threads, self.counted = sum(self._ask(self.client.nthreads).values()), time.monotonic()
        return max(self.threads, 1)

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        future = self._ask(lambda: self.client.submit(task, *arguments, pure=False))

        def result() -> T:
            staffed = time.monotonic()
            while True:
                try:
                    outcome: T = future.result(_GLANCE)
                    return outcome
                except TimeoutError:
                    self.size()
                except self.dask.KilledWorker:
                    raise WorkerLost from None
                except CancelledError:
                    raise self._gone() from None
                except (ImportError, TablewrightError) as error:
                    raise TablewrightError(f"Every worker needs Tablewright, the game and its bots. {error}") from None
                except Exception as error:
                    if future.status == "error":  # The task's own.
                        raise
                    raise self._gone() from error
                if self.threads:
                    staffed = time.monotonic()
                elif time.monotonic() - staffed > WORKERLESS_SECONDS:
                    raise TablewrightError(f"The Dask scheduler at {self.address} has no workers.")

        return result

    def close(self) -> None:
        with suppress(OSError):
            self.client.close(timeout=CONNECT_SECONDS)

    def _ask(self, request: Callable[[], Any]) -> Any:
        try:
            return request()
        except Exception as error:  # Dask has many ways to say that its connection has gone.
            raise self._gone() from error

    def _gone(self) -> TablewrightError:
        return TablewrightError(f"The connection to the Dask scheduler at {self.address} was lost.")


def _start_worker() -> None:
    """A worker ends quietly on Ctrl-C, and never outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
