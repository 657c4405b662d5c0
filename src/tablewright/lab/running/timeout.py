"""Stops a game that loops without ever coming back to the table, where no count of steps can see it."""

import ctypes
import threading
import time
from typing import Self


class TimedOut(BaseException):
    """Not an `Exception`, so that a game's or a bot's own handlers let it through."""


class Timeout:
    """Raises `TimedOut` in the thread that entered it, when `game` has held one number for too long.

    A signal would not do: Windows has no alarm, and Dask plays outside the main thread.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.game: int | None = None
        self._over = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.game = None
        self._over.set()

    def _watch(self, thread: int) -> None:
        seen, since = None, 0.0
        while not self._over.wait(min(self.seconds / 10, 1.0)):
            now = time.monotonic()
            if seen is None or self.game != seen:
                seen, since = self.game, now
            elif now - since >= self.seconds:
                seen = None
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(TimedOut))
