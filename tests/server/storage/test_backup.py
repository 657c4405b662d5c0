"""Backups only read, and restoring misses nothing. test_storage.py has the round trip between the two databases."""

import os
import sqlite3
from contextlib import closing

import pytest

from tablewright.server.storage.database import open_database
from tests.cli.helpers import run
from tests.server.helpers import Table
from tests.server.rows import sql, stored_ids
from tests.server.services import ServerProcess

pytestmark = pytest.mark.slow

NOBODY = 65534


def contents(folder):
    """The `-shm` file is only an index, which any reader may rebuild."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file() and "-shm" not in path.name}


def test_a_killed_servers_database_is_restored_and_backed_up_with_its_latest_moves(database, tmp_path):
    with ServerProcess(database) as server:
        tables = [Table.new(server.client) for _ in range(3)]
        tables[-1].answer("hold")
        view = tables[-1].view()
    before, elsewhere = contents(tmp_path), tmp_path / "elsewhere"
    assert before["tables.sqlite3-wal"]
    elsewhere.mkdir()
    assert run("restore", database, "--db", elsewhere / "restored").out == "Restored 3 tables.\n"
    assert run("backup", elsewhere / "backup", "--db", database).out.startswith("Backed up 3 tables")
    assert contents(tmp_path) == before
    assert stored_ids(elsewhere / "backup") == {table.id for table in tables}
    with ServerProcess(elsewhere / "restored") as server:
        assert server.client.get(tables[-1].path).json() == view


def test_a_backup_leaves_an_old_schema_as_it_is(any_database, tmp_path):
    open_database(any_database, "1").dispose()
    sql(any_database, "INSERT INTO tables VALUES ('a', 'pig', 1, 1, 0, NULL, '', '', '')")
    before, file = contents(tmp_path), tmp_path / "backup"
    assert run("backup", file, "--db", any_database).status == 0
    assert contents(tmp_path) == before | {"backup": file.read_bytes()}
    assert sql(any_database, "SELECT * FROM alembic_version") == [("1",)]
    assert run("restore", file, "--db", tmp_path / "new").out == "Restored 1 table.\n"
    assert sql(tmp_path / "new", "SELECT * FROM roster") == []


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("command", [("backup", "copy"), ("tables", "list"), ("tables", "compact")], ids=" ".join)
def test_somebody_elses_sqlite_file_is_refused_and_left_alone(tmp_path, monkeypatch, journal, command):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("recipes")) as connection:
        connection.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE recipes (name)")
    before = contents(tmp_path)
    assert "recipes is not a database of Tablewright's" in run(*command, "--db", "recipes").err
    assert contents(tmp_path) == before


def test_somebody_elses_postgresql_is_refused_and_left_alone(postgres, tmp_path):
    url = postgres.new_database()
    assert "not a database of Tablewright's" in run("backup", tmp_path / "copy", "--db", url).err
    assert sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="Only root can give a file away.")
def test_what_root_restores_into_a_services_folder_is_the_services(database, tmp_path):
    open_database(str(database)).dispose()
    folder = tmp_path / "state"
    folder.mkdir()
    os.chown(folder, NOBODY, NOBODY)
    assert run("restore", database, "--db", folder / "tables.sqlite3").status == 0
    assert [(path.name, path.stat().st_uid) for path in folder.iterdir()] == [("tables.sqlite3", NOBODY)]
