"""A deadline for a game's rules, which run in the server's own threads and may never return.

A thread that passes it is interrupted. That stops Python code, but not compiled code or a blocked call, so whoever
waits for the thread also gives it up.
"""

import asyncio
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from types import FrameType

from tablewright.server.errors import SetAside

SECONDS = 10.0  # Of the processor's time, shared out among the threads that are being watched.

_TICK = 0.25  # Ticks are counted and not the clock, so a computer that sleeps uses up no time.
_SLOWEST = 3  # A thread that is blocked, or on a busy computer, has up to this many times as long.
_DATABASE = ("sqlalchemy.", "tablewright.server.storage.commits")  # Waiting in these is not the rules' doing.

Overran = Callable[[traceback.StackSummary], None]


class Interrupted(BaseException):
    """Rules that catch any `Exception` let this through."""


@dataclass
class _Watch:
    overran: Overran | None
    give_up: Callable[[], object] | None
    spent: float = 0.0


class _Watchdog:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._watches: dict[int, _Watch] = {}
        self._thread: threading.Thread | None = None
        self._given_up: set[int] = set()

    def add(self, watch: _Watch) -> bool:
        """False if this thread is already watched."""
        with self._guard:
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="deadline", daemon=True)
                self._thread.start()
            return self._watches.setdefault(threading.get_ident(), watch) is watch

    def remove(self) -> None:
        with self._guard:
            self._watches.pop(threading.get_ident(), None)
            self._given_up.discard(threading.get_ident())

    def has_threads(self) -> bool:
        return bool(self._watches or self._given_up)

    def _run(self) -> None:
        while True:
            before = time.process_time()
            time.sleep(_TICK)
            with self._guard:
                if not self._watches:
                    self._thread = None
                    return
                self._tick(min(time.process_time() - before, _TICK))

    def _tick(self, used: float) -> None:
        frames = sys._current_frames()
        working = [thread for thread in self._watches if not _is_in_database(frames[thread])]
        for thread in working:
            watch = self._watches[thread]
            watch.spent += max(used / len(working), _TICK / _SLOWEST)
            if watch.spent >= SECONDS:
                del self._watches[thread]
                self._given_up.add(thread)
                if watch.overran:
                    watch.overran(traceback.extract_stack(frames[thread]))
                interrupt(thread)
                if watch.give_up:
                    watch.give_up()


_watchdog = _Watchdog()
_give_up: ContextVar[Callable[[], object] | None] = ContextVar("give_up", default=None)


@contextmanager
def deadline(overran: Overran | None = None) -> Iterator[None]:
    """Raises `SetAside` if the block takes too long. `overran` is first told where it was, and must not wait."""
    outermost = _watchdog.add(_Watch(overran, _give_up.get()))
    try:
        try:
            yield
        finally:
            if outermost:
                _watchdog.remove()
    except Interrupted:
        if not outermost:
            raise
        raise SetAside from None


@asynccontextmanager
async def abandonable() -> AsyncIterator[None]:
    """Raises `SetAside` if a thread that the block awaits passes a `deadline`."""
    loop = asyncio.get_running_loop()

    def expire() -> None:
        with suppress(RuntimeError):  # The block has ended meanwhile.
            limit.reschedule(0)

    def give_up() -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(expire)

    token = _give_up.set(give_up)
    try:
        async with asyncio.timeout(None) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
        raise SetAside from None
    finally:
        _give_up.reset(token)


def run_abandonable(work: Callable[..., object], *arguments: object) -> None:
    """Wait for some work until it ends or passes a `deadline`. It has a thread of its own, which can be spared."""
    done = threading.Event()

    def run() -> None:
        _give_up.set(done.set)
        try:
            work(*arguments)
        finally:
            done.set()

    threading.Thread(target=run, name=threading.current_thread().name, daemon=True).start()
    done.wait()


def is_any_running() -> bool:
    """Whether a thread is still under a `deadline`, or past one."""
    return _watchdog.has_threads()


def interrupt(thread: int) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Interrupted))


def _is_in_database(frame: FrameType) -> bool:
    return any(each.f_globals.get("__name__", "").startswith(_DATABASE) for each, _ in traceback.walk_stack(frame))
