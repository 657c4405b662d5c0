"""Moves that nobody sends: the bots', and those of a player whose time is up.

The database says when each table is next due, so any server carries on after a restart or another's death.
"""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tablewright.engine.core.choices import PASS
from tablewright.engine.core.luck import child_seed
from tablewright.engine.errors import TablewrightError
from tablewright.engine.play.bot import open_question
from tablewright.engine.play.session import Session
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Damaged
from tablewright.server.storage.database import FAILURES, cause
from tablewright.server.storage.table_store import BOT_GRACE
from tablewright.server.tables import waits
from tablewright.server.tables.audience import Audience
from tablewright.server.tables.bot_workers import WORKERS, BotWorkers
from tablewright.server.tables.cache import TableCache
from tablewright.server.tables.deadline import run_abandonable
from tablewright.server.tables.hosted_table import HostedTable

_SLICE = 0.25  # Seconds for which quick bots may hold a table before letting others at it.
_TICK = 0.5
_PATIENCE = 10.0  # Seconds that a slow bot waits for a worker, before a quick one moves for it.

_log = logging.getLogger("tablewright")


class Autoplay:
    def __init__(self, tables: TableCache, bot_workers: BotWorkers, seed: int | None, audience: Audience) -> None:
        self._audience = audience
        self._tables = tables
        self._bot_workers = bot_workers
        self._seed = seed
        self._started = time.time()
        self._stopping = threading.Event()
        self._guard = threading.Lock()
        self._queued: set[str] = set()
        self._thinking: set[str] = set()
        self._quick = ThreadPoolExecutor(2, thread_name_prefix="bots")
        self._slow = ThreadPoolExecutor(WORKERS, thread_name_prefix="slow-bots")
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
            with self._tables.edit(table_id, game=True, automatic=True) as table:
                table.resting = self._audience.may_rest(table)
                if waits.out_of_time(table, self._started) is not None and not self._halted(table):
                    self._play_for_absent(table)
                until = time.monotonic() + _SLICE
                while time.monotonic() < until and self._move_quickly(table):
                    table.note_move()
        except Damaged:
            with suppress(*FAILURES):
                self._tables.store.clear_due(table_id)
            return
        except TablewrightError:
            return  # It has crashed or gone, or another server made the move.
        except FAILURES as error:
            _log.error("A bot's move could not be stored, and will be tried again: %s.", cause(error))
            return
        if self._bots(table, quick=True):
            self.soon(table_id)
        elif self._bots(table, quick=False):
            with self._guard, suppress(RuntimeError):  # A pool refuses work once the server is stopping.
                if table_id not in self._thinking:
                    self._thinking.add(table_id)
                    self._slow.submit(run_abandonable, self._think, table_id, time.monotonic() + _PATIENCE)

    def soon(self, table_id: str) -> None:
        def play() -> None:
            self._queued.discard(table_id)
            self.now(table_id)

        with self._guard, suppress(RuntimeError):
            if table_id not in self._queued:
                self._queued.add(table_id)
                self._quick.submit(run_abandonable, play)

    def note_look(self, table: HostedTable) -> None:
        """Bots that were resting play on."""
        self._audience.note_look(table)
        if table.due is None and not table.stuck and table.bots_to_move():
            self.soon(table.id)

    def retry_after_restart(self, table: HostedTable) -> None:
        """The rules that crashed may have been mended since."""
        if table.bots_to_move() and not self._halted(table):
            self.soon(table.id)

    def window_closes(self, table: HostedTable) -> float | None:
        """Time for which the server was down does not count against a player."""
        closes = table.window_closes()
        return closes and max(closes, self._started + (table.room.window_seconds or 0))

    def _halted(self, table: HostedTable) -> bool:
        return table.stuck and table.room.crash is not None and table.room.crash.at >= self._started

    def _bots(self, table: HostedTable, quick: bool) -> list[tuple[int, str]]:
        """Each seat that a quick bot, or else a slow one, is to answer for."""
        bots = {} if self._halted(table) or table.resting else table.bots_to_move()
        return [(seat, bot) for seat, bot in bots.items() if self._bot_workers.is_quick(table.game, bot) == quick]

    def _move_quickly(self, table: HostedTable) -> bool:
        """Give a quick bot's answer, or pass for a person whose time to respond is up. False if there is neither."""
        if quick := self._bots(table, quick=True):
            seat, bot = quick[0]
            faced = table.session.facing(seat)
            table.session.answer(self._bot_workers.choose_quickly(faced, bot, self._seed_for(faced)), seat)
            return True
        closes = self.window_closes(table)
        if not closes or closes > time.time() or table.bots_to_move() or self._halted(table):
            return False
        table.session.answer(PASS)
        return True

    def _play_for_absent(self, table: HostedTable) -> None:
        """A stand-in would show who was asked, so where that is a secret only the one question is answered."""
        if waits.is_public(table):
            while (seat := waits.out_of_time(table, self._started)) is not None:
                waits.hand_to_bot(table, seat)
            return
        session = table.session
        passable = session.ask is not None and session.ask.passable()
        session.answer(PASS if passable else self._bot_workers.fall_back(session, "", self._seed_for(session)))
        table.note_move()

    def _think(self, table_id: str, patience: float) -> None:
        """The table is free meanwhile, and the answer is dropped if play has moved on."""
        tables = self._tables
        try:
            with tables.read(table_id) as table:
                slow, pause = self._bots(table, quick=False), table.room.pause
                if not slow:
                    return
                seat, bot = slow[0]
                faced = table.session.facing(seat)
                snapshot, seed = Snapshot.of_step(faced), self._seed_for(faced)
            choice = self._bot_workers.choose(snapshot, bot, seed) if time.monotonic() < patience else None
            if self._stopping.is_set():
                return
            with tables.edit(table_id, game=True, automatic=True) as table:
                if table.room.pause == pause and (seat, bot) in self._bots(table, quick=False):
                    faced = table.session.facing(seat)
                    if choice is None or choice not in open_question(faced).ids():
                        choice = self._bot_workers.fall_back(faced, bot, seed)
                    table.session.answer(choice, seat)
        except (TablewrightError, *FAILURES):
            return  # If the move is still due, the clock finds it.
        finally:
            self._thinking.discard(table_id)
        self.now(table_id)

    def _seed_for(self, session: Session) -> int | None:
        assert session.ask is not None
        return None if self._seed is None else child_seed(self._seed, session.questions[session.ask.seat])

    def _watch(self) -> None:
        ahead = BOT_GRACE  # At the start, nobody else is seeing to the bots.
        while True:
            with suppress(*FAILURES):
                for table_id in self._tables.store.due(time.time() + ahead):
                    if table_id not in self._thinking:
                        self.soon(table_id)
                ahead = 0
            if self._stopping.wait(_TICK):
                return
