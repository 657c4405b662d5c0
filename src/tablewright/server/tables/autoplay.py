"""Moves that nobody sends: the bots', and the pass of a window whose time is up.

The database says when each table is next due, so any server carries on after a restart or another's death.
"""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from tablewright.engine.core.choices import PASS
from tablewright.engine.core.luck import child_seed
from tablewright.engine.errors import TablewrightError
from tablewright.engine.play.session import Sitting
from tablewright.server.storage.database import FAILURES, cause
from tablewright.server.storage.table_store import BOT_GRACE
from tablewright.server.tables.bot_workers import WORKERS, Puzzle
from tablewright.server.tables.hosted_table import Stored

if TYPE_CHECKING:
    from tablewright.server.tables.registry import Tables

_SLICE = 0.25  # Seconds for which quick bots may hold a table before letting others at it.
_TICK = 0.5
_PATIENCE = 10.0  # Seconds that a slow bot waits for a worker, before a quick one moves for it.

_log = logging.getLogger("tablewright")


class Autoplay:
    def __init__(self, tables: "Tables", seed: int | None) -> None:
        self._tables = tables
        self._seed = seed
        self._started = time.time()
        self._stopping = threading.Event()
        self._guard = threading.Lock()
        self._queued: set[str] = set()
        self._thinking: set[str] = set()
        self._quick = ThreadPoolExecutor(2, thread_name_prefix="bots")
        self._slow = ThreadPoolExecutor(WORKERS, thread_name_prefix="thinkers")
        self._clock = threading.Thread(target=self._watch, name="clock", daemon=True)

    def start(self) -> None:
        self._clock.start()

    def close(self) -> None:
        self._stopping.set()
        if self._clock.is_alive():
            self._clock.join()
        self._quick.shutdown(cancel_futures=True)
        self._slow.shutdown(cancel_futures=True)

    def now(self, table_id: str) -> None:
        """Quick bots move in this thread for a slice of time. Whatever is left goes on in the background."""
        try:
            with self._tables.storing(table_id, game=True, automatic=True) as table:
                until = time.monotonic() + _SLICE
                while time.monotonic() < until and (choice := self._quick_move(table)) is not None:
                    table.sitting.answer(choice)
                    table.note_move()
        except TablewrightError:
            return  # It has crashed or gone, or another server made the move.
        except FAILURES as error:
            _log.error("A bot's move could not be stored, and will be tried again: %s.", cause(error))
            return
        bot = self._bot(table)
        if bot and self._tables.thinker.is_quick(table.game, bot):
            self.soon(table_id)
        elif bot:
            with self._guard, suppress(RuntimeError):  # A pool refuses work once the server is stopping.
                if table_id not in self._thinking:
                    self._thinking.add(table_id)
                    self._slow.submit(self._think, table_id, time.monotonic() + _PATIENCE)

    def soon(self, table_id: str) -> None:
        def play() -> None:
            self._queued.discard(table_id)
            self.now(table_id)

        with self._guard, suppress(RuntimeError):
            if table_id not in self._queued:
                self._queued.add(table_id)
                self._quick.submit(play)

    def retry_after_restart(self, table: Stored) -> None:
        """The rules that crashed may have been mended since."""
        if self._bot(table):
            self.soon(table.id)

    def window_closes(self, table: Stored) -> float | None:
        """Time for which the server was down does not count against a player."""
        closes = table.window_closes()
        return closes and max(closes, self._started + (table.room.window_seconds or 0))

    def _halted(self, table: Stored) -> bool:
        return table.stuck and table.room.crash is not None and table.room.crash.at >= self._started

    def _bot(self, table: Stored) -> str | None:
        return None if self._halted(table) else table.bot_to_move()

    def _quick_move(self, table: Stored) -> str | None:
        bot, closes, thinker = self._bot(table), self.window_closes(table), self._tables.thinker
        if bot and thinker.is_quick(table.game, bot):
            return thinker.choose_quickly(table.sitting, bot, self._seed_for(table.sitting))
        return PASS if not bot and closes and closes <= time.time() and not self._halted(table) else None

    def _think(self, table_id: str, patience: float) -> None:
        """The table is free meanwhile, and the answer is dropped if play has moved on."""
        tables = self._tables
        try:
            with tables.reading(table_id) as table:
                bot, pause = self._bot(table), table.room.pause
                if not bot:
                    return
                puzzle, seed = Puzzle.of(table.sitting), self._seed_for(table.sitting)
            choice = tables.thinker.choose(puzzle, bot, seed) if time.monotonic() < patience else None
            if self._stopping.is_set():
                return
            with tables.storing(table_id, game=True, automatic=True) as table:
                sitting = table.sitting
                if sitting.ask and table.room.pause == pause and self._bot(table) == bot:
                    legal = choice is not None and choice in sitting.ask.ids()
                    sitting.answer(choice if choice and legal else tables.thinker.fall_back(sitting, bot, seed))
        except (TablewrightError, *FAILURES):
            return  # If the move is still due, the clock finds it.
        finally:
            self._thinking.discard(table_id)
        self.now(table_id)

    def _seed_for(self, sitting: Sitting) -> int | None:
        assert sitting.ask is not None
        return None if self._seed is None else child_seed(self._seed, sitting.questions[sitting.ask.seat])

    def _watch(self) -> None:
        ahead = BOT_GRACE  # At the start, nobody else is seeing to the bots.
        while True:
            with suppress(*FAILURES):
                for table_id in self._tables.storage.due(time.time() + ahead):
                    if table_id not in self._thinking:
                        self.soon(table_id)
                ahead = 0
            if self._stopping.wait(_TICK):
                return
