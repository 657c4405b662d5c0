"""The way in for an uploaded game: one at a time, through a process that a bad one can do no harm in."""

import threading
import zlib

from tablewright.engine.errors import BadRecord
from tablewright.engine.play.session import Session
from tablewright.engine.records import saved_game
from tablewright.server.errors import Busy, TooLarge
from tablewright.server.security.guard import too_large
from tablewright.server.tables.worker import Worker, WorkerLost
from tablewright.server.uploads import trial

_WHOLE_SECONDS = 120.0  # For all of the longest game. `trial` has far shorter limits for each part.
_WAITING_SECONDS = 20.0
_MOST_WAITING = 6  # More would tie up the threads that serve requests.
_BUSY = "The server is busy opening other saved games. Try again in a moment."


class UploadGate:
    def __init__(self) -> None:
        self._worker = Worker()
        self._turn = threading.Lock()
        self._places = threading.Semaphore(_MOST_WAITING)

    def open(self, content: bytes, most_bytes: int) -> Session:
        """What the server opens is the worker's own save of the game, and never the file itself."""
        size = _unzipped_size(content, most_bytes + 1)
        if size > most_bytes:
            raise TooLarge(f"{too_large(most_bytes)} A zipped file counts as unzipped.")
        self._wait_for_turn()
        try:
            verdict = self._worker.call(_WHOLE_SECONDS, trial.try_out, content, size)
        except WorkerLost:
            raise Busy("The server is stopping.") if self._worker.closed else BadRecord(trial.TOO_COSTLY) from None
        finally:
            self._turn.release()
        if isinstance(verdict, str):
            raise BadRecord(verdict)
        return saved_game.loads(verdict)

    def close(self) -> None:
        self._worker.close()

    def _wait_for_turn(self) -> None:
        if not self._places.acquire(blocking=False):
            raise Busy(_BUSY)
        try:
            if not self._turn.acquire(timeout=_WAITING_SECONDS):
                raise Busy(_BUSY)
        finally:
            self._places.release()


def _unzipped_size(content: bytes, most: int) -> int:
    try:
        return len(zlib.decompressobj(wbits=31).decompress(content, most))
    except zlib.error:
        return len(content)
