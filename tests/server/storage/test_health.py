"""Databases that a server cannot use as it would like. tests/server/upkeep has the full disk."""

import pytest

from tablewright.server.storage.database import open_database
from tests.cli.helpers import run
from tests.server.helpers import Table, refusal, serving
from tests.server.routes.adventures import ANN, keep, parties
from tests.server.rows import sql
from tests.server.services import ServerProcess

pytestmark = pytest.mark.slow


def test_a_read_only_postgresql_is_not_healthy(postgres):
    url = postgres.new_database()
    name, admin = url.rpartition("/")[2], postgres.new_database()

    def read_only(on):
        sql(admin, f"ALTER DATABASE {name} SET default_transaction_read_only = {on}")
        sql(admin, f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'")

    with ServerProcess(url) as server:
        table = Table.new(server.client)
        read_only(True)
        assert "read-only" in refusal(table.answer("hold"), 503)
        assert "read-only" in refusal(server.client.get("/healthz"), 503)
        read_only(False)
        assert server.client.get("/healthz").status_code == 200
        assert table.answer("hold").status_code == 200


def test_a_read_only_sqlite_file_is_not_healthy(database):
    open_database(str(database)).dispose()
    with serving(f"sqlite:///file:{database}?mode=ro&uri=true") as client:  # Root could write despite any permissions.
        assert "read-only" in refusal(client.get("/healthz"), 503)


def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_has_gone(database, tmp_path):
    (tmp_path / "link").symlink_to(database)
    with ServerProcess(database) as first:
        table = Table.new(first.client)
        second = run("serve", "--no-browser", "--port", 0, "--db", tmp_path / "link")
        assert second.status == 2
        assert f"Another Tablewright is already serving {database.resolve()}" in second.err
        assert table.answer("hold").status_code == 200
    with ServerProcess(database) as third:
        assert third.client.get(table.path).json()["turn"] == 2


def test_a_postgresql_with_no_encoding_keeps_any_text(postgres, tmp_path):
    """That is what `initdb` makes under LANG=C."""
    url = postgres.new_database("SQL_ASCII")
    with ServerProcess(url) as server:
        server.client.get("/games/pig")
        table, party = Table.new(server.client, names=["Zoë", "太郎"]), keep(server.client, [ANN])
        assert server.client.post(f"/api/roster/{party['id']}/name", json={"name": "Fées 🧚"}).status_code == 204
        server.kill()
        server.start()
        assert table.answer("hold").json()["names"] == ["Zoë", "太郎"]
        assert parties(server.client)[0]["name"] == "Fées 🧚"
    assert "Zoë, 太郎" in run("tables", "list", "--db", url).out
    assert run("backup", tmp_path / "copy", "--db", url).status == 0
    assert sql(tmp_path / "copy", "SELECT name FROM roster") == [("Fées 🧚",)]
