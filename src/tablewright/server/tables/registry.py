"""The tables in play, as routes use them: read one, edit its game or edit its room. Bots move after each edit."""

import itertools
import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from tablewright.engine.core.luck import Luck, child_seed, luck_from
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.game_log import GameLog
from tablewright.server.errors import Missing, Refusal, Stale
from tablewright.server.realtime.presence import Presence
from tablewright.server.security import keys
from tablewright.server.tables.audience import Audience
from tablewright.server.tables.autoplay import Autoplay
from tablewright.server.tables.bot_workers import BotWorkers
from tablewright.server.tables.cache import TableCache
from tablewright.server.tables.carrying import Departure
from tablewright.server.tables.hosted_table import HostedTable, Message, Summary, summary_of
from tablewright.server.tables.room import Grant, Room, new_grant
from tablewright.server.tables.timing import timing_people
from tablewright.server.uploads.gate import UploadGate


class TableRegistry:
    """A block that raises a `Refusal` or `IllegalChoice` must not have changed anything yet."""

    def __init__(self, cache: TableCache, seed: int | None, presence: Presence) -> None:
        """A seed makes play repeatable, for tests."""
        self.store = cache.store
        self.bot_workers = BotWorkers()
        self.autoplay = Autoplay(cache, self.bot_workers, seed, Audience(presence))
        self.uploads = UploadGate()
        self._cache = cache
        self._seed = seed
        self._made = itertools.count()

    def new_luck(self) -> Luck:
        return luck_from(None if self._seed is None else child_seed(self._seed, next(self._made)))

    def add(
        self, game: Session | Setup, room: Room, departures: Sequence[Departure] = (), chat: Sequence[Message] = ()
    ) -> str:
        """A room with a lobby has only the setup of its game."""
        room.paused_at = time.time()
        if isinstance(game, Session):
            summary, log = summary_of(game), GameLog(game)
        else:
            summary, log = Summary(game.game.title, list(game.names), 0, None), None
        table = HostedTable(secrets.token_hex(12), game.game.name, room, summary, log)
        table.departures, table.unsaid = departures, list(chat)
        self._cache.add(table)
        self.autoplay.note_look(table)
        if table.bots_to_move():
            self.autoplay.now(table.id)
        return table.id

    @contextmanager
    def read(self, table_id: str) -> Iterator[HostedTable]:
        """The table is locked for the block, which must not change it."""
        with self._cache.read(table_id) as table:
            self.autoplay.note_look(table)
            yield table
            if table.stuck:
                self.autoplay.retry_after_restart(table)

    @contextmanager
    def edit_game(self, table_id: str, shown: int | None = None) -> Iterator[HostedTable]:
        """What the block does to the game and the room is stored whole or not at all. Then the bots move."""
        with self._cache.edit(table_id, game=True) as table:
            if table.room.ended:
                raise Stale("This game was ended after a crash.")
            with timing_people(table, shown):
                yield table
        if table.bots_to_move():
            self.autoplay.now(table_id)

    @contextmanager
    def edit_room(self, table_id: str) -> Iterator[HostedTable]:
        """The same for a change to the room alone, which works even if the game has crashed."""
        with self._cache.edit(table_id, game=False) as table:
            yield table
        if table.bots_to_move():
            self.autoplay.soon(table_id)

    def move_rematches(self, rematch: str | None, moved: Mapping[str, Grant]) -> None:
        """A rematch has the tokens of the table before it. Replace each that `moved` has, hashed, there and onwards."""
        with suppress(Missing):
            while rematch:
                with self.edit_room(rematch) as table:
                    for grant in [each for each in table.room.grants if each.token in moved]:
                        table.room.seat(replace(moved[grant.token], seat=grant.seat, named_at=grant.named_at))
                    rematch = table.room.rematch

    def adopt(self, old_key: str, key: str) -> None:
        """Move a browser's seats, roster and addresses to its new key."""
        with self.store.edit_roster(keys.hashed(old_key)) as roster:
            roster.hand_over(keys.hashed(key))
        fresh: dict[str, Grant] = {}  # By the old token, so that a table and its rematch still share theirs.
        self.store.notices.hand_over(keys.hashed(old_key), keys.hashed(key))
        for listing in self.store.tables_of(keys.hashed(old_key)):
            with suppress(Refusal), self.edit_room(listing.id) as table:
                for old in [each for each in table.room.grants if each.member == keys.hashed(old_key)]:
                    grant = fresh.setdefault(old.token, new_grant(old.seat, key))
                    table.room.seat(replace(grant, seat=old.seat, named_at=old.named_at))

    def close(self) -> None:
        self.uploads.close()
        self.bot_workers.close()
        self.autoplay.close()
        self._cache.close()
        self.store.close()
