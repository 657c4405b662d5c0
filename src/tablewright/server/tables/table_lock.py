"""One table's lock. Nobody waits long behind a thread that is stuck, or such a table would take every thread."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.server.errors import Busy

PATIENCE = 4.0  # Seconds for which one thread may hold it before the others are turned away.


class TableLock:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._taken_at: float | None = None

    @contextmanager
    def held(self) -> Iterator[None]:
        """It is re-entrant. A queue that keeps moving is waited for, however long it is."""
        while not self._lock.acquire(timeout=self._patience_left()):
            if not self._patience_left():
                raise Busy("This table is busy. Try again in a moment.")
        outer = self._taken_at
        self._taken_at = outer or time.monotonic()
        try:
            yield
        finally:
            self._taken_at = outer
            self._lock.release()

    def _patience_left(self) -> float:
        taken_at = self._taken_at
        return PATIENCE if taken_at is None else max(0.0, taken_at + PATIENCE - time.monotonic())
