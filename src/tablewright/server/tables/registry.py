"""The tables in play, as routes use them: read one, edit its game or edit its room. Bots move after each edit."""

import itertools
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from tablewright.engine.core.luck import Luck, child_seed, luck_from
from tablewright.engine.play.session import Session
from tablewright.engine.records.game_log import GameLog
from tablewright.server.errors import Refusal, Stale
from tablewright.server.security import keys
from tablewright.server.tables.autoplay import Autoplay
from tablewright.server.tables.bot_workers import BotWorkers
from tablewright.server.tables.cache import TableCache
from tablewright.server.tables.carrying import Departure
from tablewright.server.tables.hosted_table import HostedTable, summary_of
from tablewright.server.tables.room import Room


class TableRegistry:
    """A block that raises a `Refusal` or `IllegalChoice` must not have changed anything yet."""

    def __init__(self, cache: TableCache, seed: int | None) -> None:
        """A seed makes play repeatable, for tests."""
        self.store = cache.store
        self.bot_workers = BotWorkers()
        self.autoplay = Autoplay(cache, self.bot_workers, seed)
        self._cache = cache
        self._seed = seed
        self._made = itertools.count()

    def new_luck(self) -> Luck:
        return luck_from(None if self._seed is None else child_seed(self._seed, next(self._made)))

    def add(self, session: Session, room: Room, departures: Sequence[Departure] = ()) -> str:
        room.paused_at = time.time()
        table = HostedTable(secrets.token_hex(12), session.game.name, room, summary_of(session), GameLog(session))
        table.departures = departures
        self._cache.add(table)
        if table.bot_to_move():
            self.autoplay.now(table.id)
        return table.id

    @contextmanager
    def read(self, table_id: str) -> Iterator[HostedTable]:
        """The table is locked for the block, which must not change it."""
        with self._cache.read(table_id) as table:
            yield table
            if table.stuck:
                self.autoplay.retry_after_restart(table)

    @contextmanager
    def edit_game(self, table_id: str) -> Iterator[HostedTable]:
        """What the block does to the game and the room is stored whole or not at all. Then the bots move."""
        with self._cache.edit(table_id, game=True) as table:
            if table.room.ended:
                raise Stale("This game was ended after a crash.")
            yield table
        if table.bot_to_move():
            self.autoplay.now(table_id)

    @contextmanager
    def edit_room(self, table_id: str) -> Iterator[HostedTable]:
        """The same for a change to the room alone, which works even if the game has crashed."""
        with self._cache.edit(table_id, game=False) as table:
            yield table
        if table.bot_to_move():
            self.autoplay.soon(table_id)

    def adopt(self, old_key: str, key: str) -> None:
        """Move a browser's seats and roster to its new key."""
        with self.store.edit_roster(keys.hashed(old_key)) as roster:
            roster.hand_over(keys.hashed(key))
        for listing in self.store.tables_of(keys.hashed(old_key)):
            with suppress(Refusal), self.edit_room(listing.id) as table:
                for seat in table.room.tokens_for(old_key):
                    table.room.grant(seat, key)

    def close(self) -> None:
        self.bot_workers.close()
        self.autoplay.close()
        self.store.close()
