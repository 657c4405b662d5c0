"""The tables in memory: one lock each, over the database. A crash or a hang stays at its own table."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from traceback import StackSummary

import sqlalchemy as sa

from tablewright.engine.errors import BadRecord, IllegalChoice, TablewrightError
from tablewright.server.errors import Crashed, Damaged, Missing, Refusal, SetAside, Stale
from tablewright.server.storage.database import FAILURES
from tablewright.server.storage.table_store import TableStore
from tablewright.server.tables import crashes
from tablewright.server.tables.deadline import deadline
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import Crash
from tablewright.server.tables.table_lock import TableLock

_CACHED = 512


class TableCache:
    def __init__(self, store: TableStore, changed: Callable[[HostedTable], None], reports: Path) -> None:
        """`changed` is given each table that changes, still locked. Crash reports go in the folder `reports`."""
        self.store = store
        self._changed = changed
        self._reports = reports
        self._guard = threading.Lock()  # Over the dicts, and never held while a table is in use.
        self._locks: weakref.WeakValueDictionary[str, TableLock] = weakref.WeakValueDictionary()
        self._tables: OrderedDict[str, HostedTable] = OrderedDict()
        self._setting_aside: dict[str, threading.Thread] = {}
        self._closing = threading.Event()

    def add(self, table: HostedTable) -> None:
        self.store.add(table)
        self._remember(table)

    @contextmanager
    def read(self, table_id: str) -> Iterator[HostedTable]:
        """Lock a table and look at it. The block must not change it, and nothing that the block does is stored."""
        with self._hold(table_id):
            table = self._remember(self.store.read(table_id, self._take(table_id)))
            if table.outdated:
                table = self._upgrade(table_id)
            if table.fault:
                self._note_crash(table_id, crashes.crash_at(table, table.fault, True), again=False)
            try:
                yield table
            except (TablewrightError, sa.exc.SQLAlchemyError):
                raise
            except Exception as error:
                self._note_crash(table_id, crashes.crash_at(table, error, False), again=False)
                raise Crashed from error

    @contextmanager
    def edit(self, table_id: str, game: bool, automatic: bool = False) -> Iterator[HostedTable]:
        """Store what the block does to the room, and to the game if `game`, whole or not at all.

        A block that raises a `Refusal` or `IllegalChoice` must not have changed anything yet, unless it is `automatic`:
        a bot's or the clock's.
        """
        with self._hold(table_id) as in_hand:
            table = None
            try:
                with self.store.edit(table_id, self._take(table_id), game) as table:
                    version = table.version
                    in_hand.append(table)
                    try:
                        yield table
                    except (IllegalChoice, Refusal):
                        if not automatic:
                            self._remember(table)
                        raise
            except (TablewrightError, sa.exc.SQLAlchemyError):
                raise
            except Exception as error:
                if table is None or not game or table.room.lobby:
                    raise
                self._note_crash(table_id, crashes.crash_at(table, error, automatic), again=True)
                raise Crashed from error
            self._remember(table)
            if table.version != version:
                self._changed(table)

    def close(self) -> None:
        self._closing.set()
        for thread in list(self._setting_aside.values()):
            thread.join()

    def _upgrade(self, table_id: str) -> HostedTable:
        """An edit that stores a game as newer rules opened it. Its step may have new luck, which must not be lost."""
        with self.edit(table_id, game=True) as table:
            return table

    def _note_crash(self, table_id: str, crash: Crash, again: bool) -> None:
        known = self._tables.get(table_id)
        if not again and known and known.room.crash and known.room.crash.played == crash.played:
            return
        with self.edit(table_id, game=False) as table:
            crash.played = table.played if again else crash.played
            table.room.crash = crash
        with suppress(Damaged, BadRecord):  # Rows that cannot be read make no report.
            crashes.file_report(self._reports, table, self.store.record(table))

    @contextmanager
    def _hold(self, table_id: str) -> Iterator[list[HostedTable]]:
        """Lock a table, under the deadline. A report says what was tried at the one that is put in the list."""
        in_hand: list[HostedTable] = []

        def overran(stack: StackSummary) -> None:
            crash = crashes.overrun_at(next(iter(in_hand), None), stack)
            thread = threading.Thread(target=self._set_aside, args=(table_id, crash), name="setting aside", daemon=True)
            self._setting_aside[table_id] = thread
            thread.start()

        with self._guard:
            lock = self._locks.setdefault(table_id, TableLock())
        if table_id in self._setting_aside:
            raise SetAside
        with lock.held():
            if table_id in self._setting_aside:
                raise SetAside
            with deadline(overran):
                yield in_hand

    def _set_aside(self, table_id: str, crash: Crash) -> None:
        """The stuck thread may keep its lock for good, so the table gets a new one. Its version bars that thread."""
        table = None
        with suppress(Missing):
            while not (table := self._try_setting_aside(table_id, crash)) and not self._closing.wait(1):
                pass
        if table:
            self._changed(table)
        with self._guard:
            self._locks.pop(table_id, None)
            self._tables.pop(table_id, None)
            del self._setting_aside[table_id]

    def _try_setting_aside(self, table_id: str, crash: Crash) -> HostedTable | None:
        with suppress(Stale, *FAILURES):
            table = self.store.set_aside(table_id, crash)
            if table.set_aside:
                crashes.file_report(self._reports, table, self.store.record(table))
            return table
        return None

    def _take(self, table_id: str) -> HostedTable | None:
        """A table is out of the cache while it may be half changed, so a failure leaves nothing of it behind."""
        with self._guard:
            return self._tables.pop(table_id, None)

    def _remember(self, table: HostedTable) -> HostedTable:
        with self._guard:
            self._tables[table.id] = table
            if len(self._tables) > _CACHED:
                self._tables.popitem(last=False)
        return table
