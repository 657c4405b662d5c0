"""Whether anyone is watching a table. One with only bots rests while nobody is."""

import threading
import time
from collections import OrderedDict

from tablewright.server.realtime.presence import Presence
from tablewright.server.tables.hosted_table import HostedTable

LOOK_SECONDS = 10.0  # For so long after a request, whoever made it counts as watching.


class Audience:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._guard = threading.Lock()
        self._until: OrderedDict[str, float] = OrderedDict()  # Soonest first.

    def note_look(self, table: HostedTable) -> None:
        if table.room.people:
            return
        with self._guard:
            now = time.monotonic()
            while self._until and next(iter(self._until.values())) < now:
                self._until.popitem(last=False)
            self._until[table.id] = now + LOOK_SECONDS
            self._until.move_to_end(table.id)

    def may_rest(self, table: HostedTable) -> bool:
        if table.room.people or any(self._presence.at(table.id)):
            return False
        return self._until.get(table.id, 0.0) < time.monotonic()
