"""Finds the notices that are owed to players who are away, and sends each once, on threads that no move waits for."""

import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from tablewright.engine.errors import TablewrightError
from tablewright.server.errors import Refusal
from tablewright.server.notices import delivery
from tablewright.server.notices.addresses import Address, check_allowed
from tablewright.server.notices.delivery import Notice, Outcome
from tablewright.server.realtime.presence import Presence
from tablewright.server.security.site import Site
from tablewright.server.storage.database import FAILURES
from tablewright.server.storage.notice_store import Kept, Owed
from tablewright.server.tables import waits
from tablewright.server.tables.deadline import run_abandonable
from tablewright.server.tables.registry import TableRegistry

_AWAY_SECONDS = 3.0  # Longer than a page takes to reload.
_IDLE_SECONDS = 600.0  # After so long a wait, a page that is open is taken to be forgotten.
_TICK = 1.0
_SENDERS = 4

_log = logging.getLogger("tablewright")


class Notifier:
    def __init__(self, tables: TableRegistry, presence: Presence, site: Site) -> None:
        self._tables = tables
        self._store = tables.store.notices
        self._presence = presence
        self._site = site
        self._away_since: dict[Owed, float] = {}
        self._stopping = threading.Event()
        self._senders = ThreadPoolExecutor(_SENDERS, thread_name_prefix="notices")
        self._watcher = threading.Thread(target=self._watch, name="notices", daemon=True)

    def start(self) -> None:
        self._watcher.start()

    def close(self) -> None:
        self._stopping.set()
        if self._watcher.is_alive():
            self._watcher.join()
        self._senders.shutdown(cancel_futures=True)

    def push_key(self) -> bytes:
        return self._store.key("push", delivery.new_push_key)

    def send(self, owner: str, kept: Kept, notice: Notice) -> Future[Outcome]:
        return self._senders.submit(self._send, owner, kept, notice)

    def send_owed(self, now: float) -> list[Future[Outcome]]:
        """Start on those whose players have been seen to be away for long enough."""
        away = (owed for owed in self._store.owed() if self._is_away(owed, now))
        self._away_since = {owed: self._away_since.get(owed, now) for owed in away}
        sending = []
        for owed, since in self._away_since.items():
            if now >= since + _AWAY_SECONDS and self._store.claim(owed):
                with suppress(TablewrightError):  # The table has crashed or gone.
                    sending += self._tell(owed)
        return sending

    def _is_away(self, owed: Owed, now: float) -> bool:
        return owed.seat not in self._presence.at(owed.table_id)[0] or now >= owed.began + _IDLE_SECONDS

    def _tell(self, owed: Owed) -> list[Future[Outcome]]:
        with self._tables.read(owed.table_id) as table:
            wait = next((each for each in table.room.open_waits() if each.seat == owed.seat), None)
            if wait is None or wait.began != owed.began:
                return []
            public = waits.is_public(table)
            if not public and wait.seat in table.room.timed_out:
                return []  # They let the last one pass, and are not called to each that follows.
            notice = Notice("Your turn", f"{table.summary.title} is waiting for you.", f"tables/{table.id}")
        readers = (kept for kept in self._store.addresses(wait.member) if public or kept.address.private)
        return [self.send(wait.member, kept, notice) for kept in readers]

    def _send(self, owner: str, kept: Kept, notice: Notice) -> Outcome:
        try:
            outcome = self._deliver(kept.address, notice)
        except Refusal:  # The operator no longer allows its host.
            outcome = Outcome.FAILED
        except Exception as error:  # Its message might quote the address.
            _log.error("A notice could not be sent: %s.", type(error).__name__)
            outcome = Outcome.FAILED
        if outcome is Outcome.GONE:
            self._store.remove(owner, kept.address.id)
        elif kept.failed != (outcome is Outcome.FAILED):
            self._store.note_failure(owner, kept.address.id, not kept.failed)
        return outcome

    def _deliver(self, address: Address, notice: Notice) -> Outcome:
        check_allowed(address, self._site.notify_hosts)
        if address.kind == "push":
            return delivery.push(address, notice, self.push_key(), self._site.url)
        return delivery.post(address, notice, self._site.url)

    def _watch(self) -> None:
        while not self._stopping.wait(_TICK):
            run_abandonable(self._send_now)

    def _send_now(self) -> None:
        with suppress(*FAILURES):
            self.send_owed(time.time())
