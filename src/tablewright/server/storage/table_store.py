"""Tables in the database. A change is stored whole or not at all, and is on disk before anyone hears of it."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from tablewright.engine.records.format import Record
from tablewright.engine.records.game_log import GameLog, whole_record
from tablewright.server.errors import Damaged, Missing, Stale
from tablewright.server.realtime import relay
from tablewright.server.storage import listings, notice_store, outings, schema
from tablewright.server.storage.commits import GroupCommit
from tablewright.server.storage.database import is_postgres
from tablewright.server.storage.listings import TableListing
from tablewright.server.storage.roster import PlayerRoster
from tablewright.server.tables import waits
from tablewright.server.tables.carrying import homecomings
from tablewright.server.tables.hosted_table import HostedTable, Message
from tablewright.server.tables.room import Crash

CHAT_KEPT = 200
BOT_GRACE = 3.0  # Seconds for which a bot's move is left to the server that stored the move before it.

_tables, _entries, _members, _messages = schema.tables.c, schema.entries.c, schema.members.c, schema.messages.c
_ID = re.compile(r"[0-9a-f]{24}")
_THIS = _tables.id == sa.bindparam("table")
_VERSION = sa.select(_tables.version).where(_THIS)
_LOCK = _VERSION.with_for_update()
_UPDATE = schema.tables.update().where(_THIS, _tables.version == sa.bindparam("was"))
_ROW = sa.select(*map(schema.as_declared, _tables)).where(_THIS)
_APPEND = schema.entries.insert()
_DUE = sa.select(_tables.id).where(_tables.due <= sa.bindparam("by")).order_by(_tables.due)


class TableStore:
    """`known` is always the caller's last copy of a table, if it has one. It is brought up to date where it can be."""

    def __init__(self, engine: sa.Engine, server: str) -> None:
        self._engine = engine
        self._server = server
        self._postgres = is_postgres(engine)
        self._group = GroupCommit()
        self.notices = notice_store.NoticeStore(engine)

    def add(self, table: HostedTable) -> None:
        with self._engine.connect() as db:
            self._write(db, table, True)

    def read(self, table_id: str, known: HostedTable | None) -> HostedTable:
        """This never writes, even if the table is `outdated`."""
        with self._engine.connect() as db:
            return self._current(db, table_id, known, _VERSION)

    @contextmanager
    def edit(self, table_id: str, known: HostedTable | None, game: bool) -> Iterator[HostedTable]:
        """Store what the block does to the room, and to the game if `game`.

        PostgreSQL locks the row meanwhile. On SQLite, a change that another process has overtaken is refused.
        """
        with self._engine.connect() as db:
            table = self._current(db, table_id, known, _LOCK if self._postgres else _VERSION)
            yield table
            self._write(db, table, game or table.outdated)

    def set_aside(self, table_id: str, crash: Crash) -> HostedTable:
        """Store that the game's rules must not be run, without running them. A lobby stays as it is."""
        with self._engine.connect() as db:
            db.execute(_LOCK if self._postgres else _VERSION, {"table": table_id})
            table = _unopened(_row(db, table_id))
            if not table.room.lobby:
                table.room.crash, crash.played = crash, table.played
                self._write(db, table, False)
            return table

    def record(self, table: HostedTable) -> Record:
        """The game as it is stored now."""
        with self._engine.connect() as db:
            row = _row(db, table.id)
            try:
                return whole_record(row.head, _bodies(db, row, 0))
            except schema.UNREADABLE:
                raise Damaged from None

    def messages(self, table_id: str, after: int) -> list[Message]:
        """Less any whose row is damaged."""
        query = sa.select(schema.as_declared(_messages.body)).order_by(_messages.number)
        messages = []
        with self._engine.connect() as db:
            for body in db.scalars(query.where(_messages.table_id == table_id, _messages.number > after)):
                with suppress(*schema.UNREADABLE):
                    messages.append(msgspec.json.decode(body, type=Message))
        return messages

    def tables_of(self, member: str) -> list[TableListing]:
        """Latest first."""
        query = listings.QUERY.join(schema.members).where(_members.member == member).order_by(_tables.updated.desc())
        with self._engine.connect() as db:
            return list(map(listings.listing_of, db.execute(query)))

    def leave_damaged(self, table_id: str, member: str) -> None:
        """Take a table whose room cannot be read off one member's shelf. It goes when its last member does."""
        here = _members.table_id == table_id
        with self._engine.begin() as db:
            db.execute(_LOCK, {"table": table_id}) if self._postgres else db.exec_driver_sql("BEGIN IMMEDIATE")
            if not db.execute(schema.members.delete().where(here, _members.member == member)).rowcount:
                raise Missing("This browser has no such table.")
            db.execute(schema.tables.delete().where(_tables.id == table_id, ~sa.exists().where(here)))

    @contextmanager
    def roster(self, owner: str) -> Iterator[PlayerRoster]:
        """To read."""
        with self._engine.connect() as db:
            yield PlayerRoster(db, owner)

    @contextmanager
    def edit_roster(self, owner: str) -> Iterator[PlayerRoster]:
        """Store what the block does, whole or not at all."""
        with self._engine.begin() as db:
            if not self._postgres:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            roster = PlayerRoster(db, owner)
            roster.lock()
            yield roster

    def outings(self, table_id: str) -> list[outings.Outing]:
        with self._engine.connect() as db:
            return outings.outings_at(db, table_id)

    def due(self, by: float) -> list[str]:
        with self._engine.connect() as db:
            return list(db.scalars(_DUE, {"by": by}))

    def clear_due(self, table_id: str) -> None:
        """For a damaged table, at which the clock can do nothing."""
        with self._engine.begin() as db:
            db.execute(schema.tables.update().where(_tables.id == table_id).values(due=None))

    def close(self) -> None:
        self._engine.dispose()

    def _current(
        self, db: sa.Connection, table_id: str, known: HostedTable | None, version: sa.Executable
    ) -> HostedTable:
        if not _ID.fullmatch(table_id):
            raise _missing()
        if db.scalar(version, {"table": table_id}) == (known and known.version) and known:
            return known
        row = _row(db, table_id)
        table = _unopened(row)
        if table.room.lobby or table.set_aside:
            return table
        table.memo = known.memo if known else table.memo
        if known and known.log and known.played == row.played:
            table.log, table.views = known.log, known.views
            return table
        try:
            following = known and known.log and known.played < row.played
            if known and known.log and following and known.log.catch_up(row.head, _bodies(db, row, known.played)):
                table.log = known.log
            else:
                table.log = GameLog.read(row.head, _bodies(db, row, 0))
        except sa.exc.SQLAlchemyError:
            raise
        except schema.UNREADABLE:
            table.fault = Damaged()
        except Exception as fault:  # The room must still open, so that people can leave it.
            table.fault = fault
        return table

    def _write(self, db: sa.Connection, table: HostedTable, game: bool) -> None:
        log, version = table.log, table.version + 1
        moved = log.unwritten() if game and log else None
        row: dict[str, Any] = {"version": version}
        if table.mended:
            table.room.crash = None
        # Only the move that ends a game reaches a roster: opening or upgrading a finished one never does.
        ending = moved and table.summary.outcome is None and table.room.people
        coming_home = homecomings(table.session) if ending else []
        if moved:
            table.note_move()
            table.played = version
            row |= {"played": version, "updated": time.time(), "head": moved[0]}
            row["summary"] = msgspec.json.encode(table.summary)
        elif table.room.lobby:
            row |= {"played": 0, "updated": time.time(), "head": b"", "summary": msgspec.json.encode(table.summary)}
        changed_waits = waits.note_waits(table)
        room, due = msgspec.json.encode(table.room), _due(table)
        if not moved and not table.unsaid and room == table.written_room and (due is None) == (table.due is None):
            return
        row |= {"room": room, "due": due}
        entry = moved and msgspec.json.encode(moved[1])

        def write(db: sa.Connection) -> None:
            if table.version == 0:
                db.execute(schema.tables.insert(), row | {"id": table.id, "game": table.game})
                outings.set_out(db, table.id, table.departures if table.room.people else ())
            elif not db.execute(_UPDATE, row | {"table": table.id, "was": table.version}).rowcount:
                raise Stale("The table has just changed elsewhere. Look at it again.")
            if entry:
                db.execute(_APPEND, {"table_id": table.id, "version": version, "body": entry})
            outings.come_home(db, table.id, coming_home, table.room.host_member())
            if changed_waits and table.room.shared:
                notice_store.owe(db, table.id, changed_waits, table.room.open_waits())
            _write_chat(db, table)
            _write_members(db, table)

        if self._postgres:
            write(db)
            relay.announce_change(db, self._server, table.id)
            db.commit()
        else:
            self._group.commit(db, write)
        table.version, table.due, table.written_room, table.written_members = version, due, room, table.room.members()
        table.unsaid.clear()
        if log and moved:
            log.written(*moved)


def _missing() -> Missing:
    return Missing("There is no such table. It may have been removed.")


def _row(db: sa.Connection, table_id: str) -> Any:
    row = db.execute(_ROW, {"table": table_id}).first()
    if row is None:
        raise _missing()
    if not (isinstance(row.version, int) and isinstance(row.played, int) and isinstance(row.due, float | None)):
        raise Damaged
    return row


def _unopened(row: Any) -> HostedTable:
    summary, room = listings.described(row)
    table = HostedTable(row.id, row.game, room, summary, None, None, row.version, row.played, row.due, row.room)
    table.written_members = room.members()
    return table


def _bodies(db: sa.Connection, row: Any, after: int) -> list[bytes]:
    """The entries that lead to this row's head, whatever has been stored since."""
    wanted = (_entries.table_id == row.id) & (_entries.version > after) & (_entries.version <= row.played)
    return list(db.scalars(sa.select(schema.as_declared(_entries.body)).where(wanted).order_by(_entries.version)))


def _due(table: HostedTable) -> float | None:
    if table.stuck or table.set_aside or table.resting:
        return None
    if table.bots_to_move():
        return time.time() + BOT_GRACE
    return min(filter(None, (table.window_closes(), *waits.clocks(table).values())), default=None)


def _write_chat(db: sa.Connection, table: HostedTable) -> None:
    for message in table.unsaid:
        body = msgspec.json.encode(message)
        db.execute(schema.messages.insert(), {"table_id": table.id, "number": message.number, "body": body})
    if table.unsaid and table.room.said > CHAT_KEPT:
        old = _messages.number <= table.room.said - CHAT_KEPT
        db.execute(schema.messages.delete().where(_messages.table_id == table.id, old))


def _write_members(db: sa.Connection, table: HostedTable) -> None:
    """A table goes when its last member does."""
    members = table.room.members()
    if not members:
        db.execute(schema.tables.delete().where(_THIS), {"table": table.id})
    elif members != table.written_members:
        db.execute(schema.members.delete().where(_members.table_id == table.id))
        db.execute(schema.members.insert(), [{"table_id": table.id, "member": member} for member in members])
