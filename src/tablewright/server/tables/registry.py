"""The tables in play: one lock each, over a cache of storage. A crash stays at its own table."""

import itertools
import secrets
import threading
import time
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from tablewright.engine.core.luck import Luck, child_seed, luck_from
from tablewright.engine.errors import IllegalChoice, TablewrightError
from tablewright.engine.play.session import Sitting
from tablewright.engine.records.game_log import Ledger
from tablewright.server.errors import Crashed, Refusal, Stale
from tablewright.server.security import keys
from tablewright.server.storage.table_store import Storage
from tablewright.server.tables import crashes
from tablewright.server.tables.autoplay import Autoplay
from tablewright.server.tables.bot_workers import Thinker
from tablewright.server.tables.hosted_table import Stored, summary_of
from tablewright.server.tables.room import Crash, Room

_CACHED = 512


class Tables:
    """A block that raises a `Refusal` or `IllegalChoice` must not have changed anything yet."""

    def __init__(self, storage: Storage, changed: Callable[[Stored], None], reports: Path, seed: int | None) -> None:
        """`changed` is given each table that changes, still locked. A seed makes play repeatable, for tests."""
        self.storage = storage
        self.thinker = Thinker()
        self.autoplay = Autoplay(self, seed)
        self._changed = changed
        self._reports = reports
        self._seed = seed
        self._made = itertools.count()
        self._guard = threading.Lock()
        self._locks: weakref.WeakValueDictionary[str, threading.RLock] = weakref.WeakValueDictionary()
        self._cache: OrderedDict[str, Stored] = OrderedDict()

    def new_luck(self) -> Luck:
        return luck_from(None if self._seed is None else child_seed(self._seed, next(self._made)))

    def add(self, sitting: Sitting, room: Room) -> str:
        room.paused_at = time.time()
        table = Stored(secrets.token_hex(12), sitting.game.name, room, summary_of(sitting), Ledger(sitting))
        self.storage.add(table)
        self._remember(table)
        if table.bot_to_move():
            self.autoplay.now(table.id)
        return table.id

    @contextmanager
    def reading(self, table_id: str) -> Iterator[Stored]:
        with self._lock(table_id):
            table = self._remember(self.storage.read(table_id, self._take(table_id)))
            if table.fault:
                self._note_crash(table_id, crashes.crash_at(table, table.fault, True), again=False)
            try:
                yield table
            except (TablewrightError, sa.exc.SQLAlchemyError):
                raise
            except Exception as error:
                self._note_crash(table_id, crashes.crash_at(table, error, False), again=False)
                raise Crashed from error
            if table.stuck:
                self.autoplay.retry_after_restart(table)

    @contextmanager
    def changing(self, table_id: str) -> Iterator[Stored]:
        """What the block does to the game and the room is stored whole or not at all. Then the bots have their say."""
        with self.storing(table_id, game=True) as table:
            if table.room.ended:
                raise Stale("This game was ended after a crash.")
            yield table
        if table.bot_to_move():
            self.autoplay.now(table_id)

    @contextmanager
    def arranging(self, table_id: str) -> Iterator[Stored]:
        """The same for a change to the room alone, which works even if the game has crashed."""
        with self.storing(table_id, game=False) as table:
            yield table
        if table.bot_to_move():
            self.autoplay.soon(table_id)

    @contextmanager
    def storing(self, table_id: str, game: bool, automatic: bool = False) -> Iterator[Stored]:
        with self._lock(table_id):
            table = None
            try:
                with self.storage.changing(table_id, self._take(table_id), game) as table:
                    version = table.version
                    try:
                        yield table
                    except (IllegalChoice, Refusal):
                        if not automatic:
                            self._remember(table)
                        raise
            except (TablewrightError, sa.exc.SQLAlchemyError):
                raise
            except Exception as error:
                if table is None or not game:
                    raise
                self._note_crash(table_id, crashes.crash_at(table, error, automatic), again=True)
                raise Crashed from error
            self._remember(table)
            if table.version != version:
                self._changed(table)

    def adopt(self, old_key: str, key: str) -> None:
        """Move a browser's seats to its new key."""
        for listing in self.storage.tables_of(keys.hashed(old_key)):
            with suppress(Refusal), self.arranging(listing.id) as table:
                for seat in table.room.tokens_for(old_key):
                    table.room.grant(seat, key)

    def close(self) -> None:
        self.thinker.close()
        self.autoplay.close()
        self.storage.close()

    def _note_crash(self, table_id: str, crash: Crash, again: bool) -> None:
        known = self._cache.get(table_id)
        if not again and known and known.room.crash and known.room.crash.played == crash.played:
            return
        with self.storing(table_id, game=False) as table:
            crash.played = table.played if again else crash.played
            table.room.crash = crash
        crashes.file_report(self._reports, table, self.storage.record(table))

    def _lock(self, table_id: str) -> threading.RLock:
        with self._guard:
            return self._locks.setdefault(table_id, threading.RLock())

    def _take(self, table_id: str) -> Stored | None:
        """A table is out of the cache while it may be half changed, so a failure leaves nothing of it behind."""
        with self._guard:
            return self._cache.pop(table_id, None)

    def _remember(self, table: Stored) -> Stored:
        with self._guard:
            self._cache[table.id] = table
            if len(self._cache) > _CACHED:
                self._cache.popitem(last=False)
        return table
