"""Whether a move could be stored. Only a write can tell: a read works on a full disk and in a read-only file."""

import os
import time

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tablewright.server.storage import schema
from tablewright.server.storage.database import is_postgres

_BYTES = 64 * 1024  # As much as a large move.
_TRUSTED_SECONDS = 2.0  # Anyone can ask, so a success stands for this long unless something fails meanwhile.


class Health:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._good_until = 0.0
        sa.event.listen(engine, "handle_error", self._doubt)

    def check(self) -> None:
        """Raises the database's own error."""
        with self._engine.begin() as db:
            db.execute(sa.select(schema.tables.c.version).limit(1))
        if time.monotonic() < self._good_until:
            return
        row = {"name": "health", "value": os.urandom(_BYTES)}
        insert = (postgresql.insert if is_postgres(self._engine) else sqlite.insert)(schema.server_keys).values(row)
        with self._engine.begin() as db:
            db.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": insert.excluded.value}))
        self._good_until = time.monotonic() + _TRUSTED_SECONDS

    def _doubt(self, _context: object) -> None:
        self._good_until = 0.0
