"""The database's tables. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("owner", sa.String(64), nullable=False, index=True),  # The hash of its maker's key.
    sa.Column("covered", sa.Boolean, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # The number of its latest entry.
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),  # For the list of games to continue.
    sa.Column("head", sa.LargeBinary, nullable=False),  # A record without its inputs, events and checkpoints.
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("token", sa.String(64), primary_key=True),  # Hashed.
    sa.Column("seat", sa.Integer, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),  # What one change added to the record: see storage.Entry.
)
