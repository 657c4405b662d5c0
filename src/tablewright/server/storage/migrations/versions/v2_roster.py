"""Each player's roster, and the tables at which its entries play."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "roster",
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
    op.create_table(
        "outings",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("option", sa.Text, primary_key=True),
        sa.Column("owner", sa.String(64), primary_key=True, index=True),
        sa.Column("entry", sa.String(32)),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("kept_in", sa.String(32)),
        sa.Column("updated", sa.Double, nullable=False),
    )
