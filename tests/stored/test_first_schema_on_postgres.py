"""A release's tables, in PostgreSQL under the schema of their day, are migrated whole and gain a roster."""

from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from tablewright.server.storage import database as storage
from tablewright.server.storage import schema
from tests.server.helpers import serving
from tests.server.routes.adventures import ANN, keep, parties
from tests.server.services import Postgres
from tests.stored.helpers import load_release, within


def first_schema_copy(source, target):
    old, new = (sa.create_engine(storage.database_url(each), poolclass=sa.NullPool) for each in (source, target))
    config = Config()
    config.set_main_option("script_location", str(Path(storage.__file__).with_name("migrations")))
    with old.connect() as rows, new.begin() as db:
        config.attributes["connection"] = db
        command.upgrade(config, "1")
        for table in (schema.tables, schema.members, schema.entries, schema.messages):
            db.execute(table.insert(), [dict(row) for row in rows.execute(table.select()).mappings()])


@pytest.mark.slow
def test_every_table_opens_and_adds_nothing_to_any_roster(tmp_path):
    tables, postgres = load_release(Path(__file__).with_name("b560551"), tmp_path / "old"), Postgres()
    try:
        first_schema_copy(str(tmp_path / "old"), url := postgres.new_database())
        with serving(url) as client:
            for table in tables:
                view = table["view"] | {"waiting": {}} if table["view"]["waiting"] == {"seat": None} else table["view"]
                assert within(view, client.get(f"/api/tables/{table['id']}").json())
                assert within(table["chat"], client.get(f"/api/tables/{table['id']}/chat").json())
                assert client.app.state.tables.store.outings(table["id"]) == []
            client.get("/games/pig")
            party = keep(client, [ANN])
            assert parties(client) == [party]
    finally:
        postgres.close()
