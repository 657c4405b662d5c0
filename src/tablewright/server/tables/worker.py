"""A process for work that may have to be killed."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")

_STARTING_SECONDS = 60.0


class WorkFailed(Exception):
    """The work raised this."""


class WorkerLost(WorkFailed):
    """The process died, or was killed for overrunning."""


class Worker:
    """It starts when it is first needed, and ends when its server does. One thread at a time may call it."""

    def __init__(self) -> None:
        self.closed = False
        self._running: tuple[multiprocessing.process.BaseProcess, Any] | None = None

    def call(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """`work` must be a module's own function."""
        try:
            pipe = self._pipe()
            pipe.send((work, arguments))
            solved, reply = _reply(pipe, seconds)
        except (OSError, EOFError) as error:
            self._kill()
            self._running = None
            raise WorkerLost(repr(error)) from None
        if not solved:
            raise WorkFailed(reply)
        result: T = reply
        return result

    def close(self) -> None:
        self.closed = True
        self._kill()

    def _kill(self) -> None:
        if running := self._running:
            running[0].kill()
            running[0].join()

    def _pipe(self) -> Any:
        if self.closed:
            raise EOFError
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
            _reply(ours, _STARTING_SECONDS)
        return self._running[1]


def _reply(pipe: Any, seconds: float) -> Any:
    if not pipe.poll(seconds):
        raise TimeoutError(f"no reply in {seconds:g} seconds")
    return pipe.recv()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            work, arguments = pipe.recv()
            try:
                reply = True, work(*arguments)
            except Exception as error:
                reply = False, repr(error)
            pipe.send(reply)
