"""Players' addresses in the database, and the notices that they are owed."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from tablewright.server.errors import Refusal
from tablewright.server.notices.addresses import Address
from tablewright.server.storage import schema
from tablewright.server.storage.database import is_postgres
from tablewright.server.tables.room import Wait

MOST_ADDRESSES = 8

_addresses, _notices, _keys = schema.addresses.c, schema.notices.c, schema.server_keys.c
_CANCEL = schema.notices.delete().where(_notices.table_id == sa.bindparam("table"), _notices.seat == sa.bindparam("at"))
_REACHABLE = sa.select(_addresses.id).where(_addresses.owner == sa.bindparam("owner")).limit(1)


class Owed(NamedTuple):
    table_id: str
    seat: int
    began: float


class Kept(NamedTuple):
    address: Address
    failed: bool


def owe(db: sa.Connection, table_id: str, seats: Sequence[int], waits: Sequence[Wait]) -> None:
    """In the transaction of the change that begins or ends these seats' waits. Seats at one screen share a notice."""
    db.execute(_CANCEL, [{"table": table_id, "at": seat} for seat in seats])
    for wait in {wait.member: wait for wait in waits}.values():
        if wait.seat in seats and db.scalar(_REACHABLE, {"owner": wait.member}):
            db.execute(schema.notices.insert(), {"table_id": table_id, "seat": wait.seat, "began": wait.began})


class NoticeStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def owed(self) -> list[Owed]:
        with self._engine.connect() as db:
            return [Owed(*row) for row in db.execute(schema.notices.select())]

    def claim(self, owed: Owed) -> bool:
        """True for only one caller, among all the servers."""
        with self._engine.begin() as db:
            row = {"table": owed.table_id, "at": owed.seat}
            return bool(db.execute(_CANCEL.where(_notices.began == owed.began), row).rowcount)

    def addresses(self, owner: str) -> list[Kept]:
        query = sa.select(_addresses.body, _addresses.failed).where(_addresses.owner == owner)
        with self._engine.connect() as db:
            rows = db.execute(query.order_by(_addresses.added))
            return [Kept(msgspec.json.decode(body, type=Address), failed) for body, failed in rows]

    def add(self, owner: str, address: Address) -> None:
        """It replaces one with the same URL."""
        row = {"owner": owner, "id": address.id, "added": time.time(), "body": msgspec.json.encode(address)}
        with self._editing(owner) as db:
            db.execute(schema.addresses.delete().where(_one(owner, address.id)))
            if db.execute(sa.select(sa.func.count()).where(_addresses.owner == owner)).scalar_one() >= MOST_ADDRESSES:
                raise Refusal(f"Notices can go to at most {MOST_ADDRESSES} places. Remove one first.")
            db.execute(schema.addresses.insert(), row | {"failed": False})

    def remove(self, owner: str, address_id: str) -> None:
        with self._engine.begin() as db:
            db.execute(schema.addresses.delete().where(_one(owner, address_id)))

    def note_failure(self, owner: str, address_id: str, failed: bool) -> None:
        with self._engine.begin() as db:
            db.execute(schema.addresses.update().where(_one(owner, address_id)).values(failed=failed))

    def hand_over(self, owner: str, heir: str) -> None:
        """Nothing is dropped, even if the heir is left with more than `MOST_ADDRESSES`."""
        if owner == heir:
            return
        with self._editing(heir) as db:
            has = list(db.scalars(sa.select(_addresses.id).where(_addresses.owner == heir)))
            db.execute(schema.addresses.delete().where(_addresses.owner == owner, _addresses.id.in_(has)))
            db.execute(schema.addresses.update().where(_addresses.owner == owner).values(owner=heir))

    def key(self, name: str, make: Callable[[], bytes]) -> bytes:
        """A secret that all servers share, made by the first to want it."""
        query = sa.select(_keys.value).where(_keys.name == name)
        with suppress(sa.exc.IntegrityError), self._engine.begin() as db:
            if db.scalar(query) is None:
                db.execute(schema.server_keys.insert(), {"name": name, "value": make()})
        with self._engine.connect() as db:
            return bytes(db.execute(query).scalar_one())

    @contextmanager
    def _editing(self, owner: str) -> Iterator[sa.Connection]:
        with self._engine.begin() as db:
            if is_postgres(db):
                db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(f"addresses/{owner}"))))
            else:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db


def _one(owner: str, address_id: str) -> sa.ColumnElement[bool]:
    return (_addresses.owner == owner) & (_addresses.id == address_id)
