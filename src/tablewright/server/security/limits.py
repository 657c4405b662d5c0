"""How much one client may ask. docs/programmers/http.md lists these numbers."""

import ipaddress
import math
import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from tablewright.engine.records.format import MAX_BYTES
from tablewright.server.errors import TooMany

MAX_BODY = 2**20
MAX_NESTING = 32
MAX_MESSAGE = 500
MAX_SOCKETS = 100

_HOSTED_RECORD = 16 * 2**20
_CLIENTS_KEPT = 50_000


class Rate:
    """Each client may do a thing `most` times at once, and `most` times again over each `seconds`."""

    def __init__(self, most: int, seconds: float, what: str, on: bool = True) -> None:
        self._gap, self._seconds, self._what, self._on = seconds / most, seconds, what, on
        self._clear_at: OrderedDict[str, float] = OrderedDict()
        self._guard = threading.Lock()

    def take(self, client: str, spend: bool = True) -> None:
        """Refuse a client who has none left."""
        if not self._on:
            return
        with self._guard:
            now = time.monotonic()
            clear_at = max(self._clear_at.get(client, now), now) + self._gap
            wait = math.ceil(clear_at - now - self._seconds - 1e-6)
            if wait > 0:
                raise TooMany(f"That is too many {self._what}. Try again in {wait} s.", wait)
            if spend:
                self._clear_at[client] = clear_at
                self._clear_at.move_to_end(client)
            if len(self._clear_at) > _CLIENTS_KEPT:
                self._clear_at.popitem(last=False)

    def give_back(self, client: str) -> None:
        with self._guard:
            if client in self._clear_at:
                self._clear_at[client] -= self._gap


class Limits:
    """A server that only its own computer can reach does not ration it."""

    def __init__(self, hosting: bool) -> None:
        self.record_bytes = _HOSTED_RECORD if hosting else MAX_BYTES
        self.requests = Rate(600, 10, "requests", hosting)
        self.tables = Rate(30, 3600, "new tables", hosting)
        self.uploads = Rate(60, 600, "saved games", hosting)
        self.thoughts = Rate(20, 60, "hints and reviews", hosting)
        self.runs = Rate(30, 3600, "runs in the Lab", hosting)
        self.passwords = Rate(10, 60, "tries at the password")
        self.claims = Rate(10, 60, "requests for seats", hosting)
        self.messages = Rate(20, 60, "messages")
        self.addresses = Rate(30, 3600, "new addresses for notices", hosting)
        self.test_notices = Rate(10, 600, "test notices", hosting)
        self._hosting = hosting
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        if self._hosting and self._sockets[client] >= MAX_SOCKETS:
            raise TooMany(f"That is over the limit of {MAX_SOCKETS} connections.", 10)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]


def client_of(scope: Scope) -> str:
    return _household((scope.get("client") or [""])[0])


@lru_cache(4096)
def _household(address: str) -> str:
    """An IPv6 household has a whole /64 of addresses."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
