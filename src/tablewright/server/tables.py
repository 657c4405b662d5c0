"""The tables in play: one lock each, a cache over storage, and the bots that sit at them."""

import itertools
import logging
import secrets
import threading
import time
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from tablewright.bots import seat_bot
from tablewright.engine.errors import IllegalChoice, TablewrightError
from tablewright.engine.luck import Luck, child_seed, luck_from
from tablewright.engine.seating import HUMAN
from tablewright.engine.sitting import Sitting
from tablewright.server import keys
from tablewright.server.errors import Forbidden, Missing, NoToken, Stale
from tablewright.server.storage import Storage, Stored

_CACHED = 512
_BOT_SLICE = 0.25  # Seconds for which bots may hold a table before letting others at it.

_log = logging.getLogger("tablewright")


class Tables:
    def __init__(self, storage: Storage, changed: Callable[[str], None], seed: int | None = None) -> None:
        """`changed` is told the id of each table that changes. A seed makes luck and bots repeatable, for tests."""
        self.storage = storage
        self._changed = changed
        self._seed = seed
        self._made = itertools.count()
        self._guard = threading.Lock()
        self._locks: weakref.WeakValueDictionary[str, threading.RLock] = weakref.WeakValueDictionary()
        self._cache: OrderedDict[str, Stored] = OrderedDict()
        self._thinking: set[str] = set()
        self.stuck: set[str] = set()  # Tables where a bot's move crashed. They are tried again after a restart.
        self._bots = ThreadPoolExecutor(2, thread_name_prefix="bots")

    def new_luck(self) -> Luck:
        return luck_from(None if self._seed is None else child_seed(self._seed, next(self._made)))

    def add(self, sitting: Sitting, key: str, covered: bool) -> tuple[str, list[str | None]]:
        """Seat a game. Gives the table's id, and a token for each human seat."""
        table_id = secrets.token_hex(12)
        tokens = tokens_for(key, table_id, sitting)
        table = Stored(table_id, sitting, keys.hashed(key), covered, _hashes(tokens))
        self.storage.write(table)
        self._remember(table)
        self._play_bots(table_id)
        return table_id, tokens

    @contextmanager
    def reading(self, table_id: str) -> Iterator[Stored]:
        with self._locked(table_id) as table:
            yield table
            if _bot_to_move(table.sitting):  # As after a restart.
                self._play_bots_later(table_id)

    @contextmanager
    def changing(self, table_id: str) -> Iterator[Stored]:
        """What the block does to the game is stored whole or not at all. Then the bots have their say."""
        with self._storing(table_id) as table:
            yield table
        self.stuck.discard(table_id)
        self._play_bots(table_id)

    def adopt(self, old_key: str, key: str) -> None:
        """Move a browser's tables to its new key."""
        for listing in self.storage.owned_by(keys.hashed(old_key)):
            with suppress(TablewrightError), self._locked(listing.id) as table:
                tokens = _hashes(tokens_for(key, table.id, table.sitting))
                fresh = {token: seat for token, seat in tokens.items() if token not in table.tokens}
                self.storage.hand_over(table.id, keys.hashed(key), fresh)
                self._forget(table.id)

    def close(self) -> None:
        self._bots.shutdown(cancel_futures=True)
        self.storage.close()

    @contextmanager
    def _locked(self, table_id: str) -> Iterator[Stored]:
        with self._guard:
            lock = self._locks.setdefault(table_id, threading.RLock())
        with lock:
            table = self._cache.get(table_id)
            if table is None or table.version != self.storage.version(table_id):
                self._forget(table_id)
                table = self.storage.read(table_id)
            self._remember(table)
            yield table

    @contextmanager
    def _storing(self, table_id: str) -> Iterator[Stored]:
        with self._locked(table_id) as table:
            try:
                yield table
            except (IllegalChoice, NoToken, Forbidden, Stale):
                raise  # These come before any change.
            except BaseException:
                self._forget(table_id)
                raise
            try:
                self.storage.write(table)
            except BaseException:
                self._forget(table_id)
                raise
        self._changed(table_id)

    def _remember(self, table: Stored) -> None:
        with self._guard:
            self._cache[table.id] = table
            self._cache.move_to_end(table.id)
            if len(self._cache) > _CACHED:
                self._cache.popitem(last=False)

    def _forget(self, table_id: str) -> None:
        with self._guard:
            self._cache.pop(table_id, None)

    def _play_bots(self, table_id: str) -> None:
        """Bots move at once for a slice of time, and carry on in the background if they need more."""
        deadline = time.monotonic() + _BOT_SLICE
        try:
            with self._locked(table_id) as table:
                if not _bot_to_move(table.sitting):
                    return
                with self._storing(table_id) as table:
                    while _bot_to_move(table.sitting) and time.monotonic() < deadline:
                        self._bot_moves(table.sitting)
                if _bot_to_move(table.sitting):
                    self._play_bots_later(table_id)
        except (Missing, Stale):
            pass  # Removed meanwhile, or another server made the move.
        except Exception:
            _log.exception("A bot's move failed at table %s.", table_id)
            self.stuck.add(table_id)
            self._changed(table_id)

    def _play_bots_later(self, table_id: str) -> None:
        def think() -> None:
            with self._guard:
                self._thinking.discard(table_id)
            self._play_bots(table_id)

        with self._guard, suppress(RuntimeError):  # The pool refuses work once the server is stopping.
            if table_id not in self._thinking and table_id not in self.stuck:
                self._thinking.add(table_id)
                self._bots.submit(think)

    def _bot_moves(self, sitting: Sitting) -> None:
        ask = sitting.ask
        assert ask is not None
        seed = None if self._seed is None else child_seed(self._seed, sitting.questions[ask.seat])
        bot = seat_bot(sitting.seating.players[ask.seat], ask.seat, seed)
        sitting.answer(bot.decide(sitting, time.monotonic() + 1.0))


def tokens_for(key: str, table_id: str, sitting: Sitting) -> list[str | None]:
    players = sitting.seating.players
    return [keys.seat_token(key, table_id, seat) if player == HUMAN else None for seat, player in enumerate(players)]


def seats_of(table: Stored, authorization: str | None) -> list[int]:
    """The seats that `Bearer TOKEN` holds. People at one screen send theirs together, separated by commas."""
    if not authorization:
        return []
    scheme, _, tokens = authorization.strip().partition(" ")
    hashes = [keys.hashed(token.strip()) for token in tokens.split(",")]
    if scheme.lower() != "bearer" or not all(each in table.tokens for each in hashes):
        raise NoToken("That is not a token of this table. Send 'Authorization: Bearer TOKEN'.")
    return list(dict.fromkeys(table.tokens[each] for each in hashes))


def _hashes(tokens: list[str | None]) -> dict[str, int]:
    return {keys.hashed(token): seat for seat, token in enumerate(tokens) if token}


def _bot_to_move(sitting: Sitting) -> bool:
    return sitting.ask is not None and sitting.seating.players[sitting.ask.seat] != HUMAN
