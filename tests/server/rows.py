"""Looking at a database, and changing it, behind a server's back."""

import time

import sqlalchemy as sa

from tablewright.server.storage.database import engine_for


def sql(database, statement, **values):
    engine = engine_for(str(database))
    try:
        with engine.begin() as db:
            result = db.execute(sa.text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


def stored_ids(database):
    return {table_id for (table_id,) in sql(database, "SELECT id FROM tables")}


def age(database, table, days):
    sql(database, "UPDATE tables SET updated = :then WHERE id = :id", then=time.time() - days * 86400, id=table.id)
