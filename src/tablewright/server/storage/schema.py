"""The database's tables. A change here needs a migration."""

from typing import Any

import msgspec
import sqlalchemy as sa

UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)  # What decoding a damaged row raises.

metadata = sa.MetaData()


def as_declared(column: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    """To select. SQLite lets a column of bytes hold text or a number, as it may after an edit by hand."""
    is_bytes = isinstance(column.type, sa.LargeBinary)
    return sa.cast(column, sa.LargeBinary).label(column.key) if is_bytes else column


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # Counts every change.
    sa.Column("played", sa.Integer, nullable=False),  # The version at which the game itself last changed.
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("due", sa.Double, index=True),  # When a bot or the clock has a move to make.
    sa.Column("summary", sa.LargeBinary, nullable=False),  # hosted_table.Summary
    sa.Column("room", sa.LargeBinary, nullable=False),  # room.Room
    sa.Column("head", sa.LargeBinary, nullable=False),  # A record without its inputs, events and checkpoints.
)

members = sa.Table(
    "members",
    metadata,
    _table_id(),
    sa.Column("member", sa.String(64), primary_key=True, index=True),  # The hash of a browser's key.
)

entries = sa.Table(
    "entries",
    metadata,
    _table_id(),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.LargeBinary, nullable=False),  # game_log.LogEntry
)

messages = sa.Table(
    "messages",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.LargeBinary, nullable=False),  # hosted_table.Message
)

roster = sa.Table(  # roster.RosterEntry
    "roster",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(64), nullable=False, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("option", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("source", sa.String(32)),
    sa.Column("value", sa.LargeBinary, nullable=False),
    sa.Column("history", sa.LargeBinary, nullable=False),
)

outings = sa.Table(  # outings.Outing
    "outings",
    metadata,
    _table_id(),
    sa.Column("option", sa.Text, primary_key=True),
    sa.Column("owner", sa.String(64), primary_key=True, index=True),
    sa.Column("entry", sa.String(32)),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("outcome", sa.Text),
    sa.Column("kept_in", sa.String(32)),
    sa.Column("updated", sa.Double, nullable=False),
)

addresses = sa.Table(
    "addresses",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("added", sa.Double, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),  # addresses.Address
    sa.Column("failed", sa.Boolean, nullable=False),  # Whether the last notice to it did.
)

notices = sa.Table(  # notice_store.Owed
    "notices",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("began", sa.Double, nullable=False),
)

server_keys = sa.Table(  # And the row that a check of health writes.
    "server_keys",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.LargeBinary, nullable=False),
)
