"""Running bots under a deadline: a quick one in a thread, and any other in a process that is killed if it overruns."""

import logging
import os
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tablewright.bots import seat_bot
from tablewright.engine.play.bot import open_question
from tablewright.engine.play.session import Session
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Busy
from tablewright.server.tables.deadline import Interrupted, interrupt
from tablewright.server.tables.worker import Worker, WorkFailed

T = TypeVar("T")

WORKERS = max(1, min((os.cpu_count() or 1) - 1, 4))
THINKING_SECONDS = 5.0  # A bot is asked to stop by then,
GRACE_SECONDS = 3.0  # and is given up this much later.
QUICK_SECONDS = 3.0

_QUICK = ("sensible", "random", "easy")
_WAITING_SECONDS = 20.0
_MOST_WAITING = 12  # More would tie up the threads that serve requests.

_log = logging.getLogger("tablewright")


class BotWorkers:
    def __init__(self) -> None:
        self._workers = [Worker() for _ in range(WORKERS)]
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._places = threading.Semaphore(_MOST_WAITING)
        self._overran: set[tuple[str, str]] = set()
        for worker in self._workers:
            self._idle.put(worker)

    def is_quick(self, game: str, bot: str) -> bool:
        return bot in _QUICK and (game, bot) not in self._overran

    def choose_quickly(self, session: Session, bot: str, seed: int | None) -> str:
        """A thread cannot always be stopped, so a bot that overruns here gets a worker from then on."""
        game, state, ask = session.game, session.state, open_question(session)
        found: list[str] = []

        def think() -> None:
            try:
                with suppress(Interrupted):
                    found.append(seat_bot(bot, ask.seat, seed).answer(game, state, ask))
            except Exception:
                _log.exception("The bot %s has failed in %s.", bot, game.title)

        thread = threading.Thread(target=think, name="bot", daemon=True)
        thread.start()
        thread.join(QUICK_SECONDS)
        if thread.is_alive() and thread.ident:
            interrupt(thread.ident)
            self._overran.add((game.name, bot))
            _log.error("The bot %s has run out of time in %s.", bot, game.title)
        return found[0] if found else seat_bot("random", ask.seat, seed).decide(session)

    def choose(self, snapshot: Snapshot, bot: str, seed: int | None = None) -> str | None:
        """None if the bot fails or runs out of time."""
        with suppress(Busy):
            return self.solve(snapshot, _decide, bot, seed)
        return None

    def fall_back(self, session: Session, failed: str, seed: int | None) -> str:
        """The game's rules of thumb if they can be had, or else any legal choice."""
        usable = session.game.sensible and failed != "sensible" and self.is_quick(session.game.name, "sensible")
        return self.choose_quickly(session, "sensible" if usable else "random", seed)

    def solve(self, snapshot: Snapshot, work: Callable[..., T], *arguments: object) -> T:
        """`work(session, *arguments)` in a worker. It must be a module's own function, and keep to the deadline."""
        worker = None
        if self._places.acquire(blocking=False):
            with suppress(queue.Empty):
                worker = self._idle.get(timeout=_WAITING_SECONDS)
            self._places.release()
        if worker is None:
            raise Busy("The server has too much to think about. Try again in a moment.")
        try:
            solved: T = worker.call(THINKING_SECONDS + GRACE_SECONDS, _solve, snapshot, work, *arguments)
            return solved
        except WorkFailed as failure:
            if not worker.closed:
                _log.error("A bot has failed or run out of time: %s", failure)
            raise Busy("The bot could not think that through. Try again in a moment.") from None
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def _solve(snapshot: Snapshot, work: Callable[..., T], *arguments: object) -> T:
    return work(snapshot.open(), *arguments)


def _decide(session: Session, bot: str, seed: int | None) -> str:
    return seat_bot(bot, open_question(session).seat, seed).decide(session, time.monotonic() + THINKING_SECONDS)
