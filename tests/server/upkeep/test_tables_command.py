"""`tablewright tables` and `--keep-days`, beside real servers."""

import os
import shutil
import subprocess
import sys

import pytest

from tablewright.engine import discovery
from tablewright.server.storage.database import open_database
from tests.cli.helpers import ROOT, run
from tests.server.helpers import Table, refusal
from tests.server.routes.adventures import ANN, keep, parties
from tests.server.rows import age, sql, stored_ids
from tests.server.services import ServerProcess, eventually
from tests.server.tables.sticking import WAYS, serve_sticking

pytestmark = pytest.mark.slow


def finished(server):
    table = Table.new(server.client, players=["sensible", "sensible"])
    eventually(lambda: table.view()["result"])
    return table


def test_tables_are_listed_and_removed_beside_a_server_without_their_rules(any_database, monkeypatch):
    def tables(*arguments):
        return run("tables", *arguments, "--db", any_database)

    with ServerProcess(any_database) as server:
        old, live = Table.new(server.client, "parry"), Table.new(server.client, names=["[red]Ann", "Bo"])
        over, broken = finished(server), Table.new(server.client)
        age(any_database, old, 40)
        sql(any_database, "UPDATE tables SET room = :junk, game = '\x1b[2J\n' WHERE id = :id", junk=b"{", id=broken.id)
        monkeypatch.setattr(discovery, "_entries", None)

        _, *lines, total = tables("list").out.splitlines()
        assert [line.split()[0] for line in lines] == [old.id, live.id, over.id, broken.id]
        assert lines[1].endswith("turn 1     [red]Ann, Bo")
        assert ("finished" in lines[2], "damaged" in lines[3], "\x1b" in lines[3]) == (True, True, False)
        assert total.startswith("4 tables, ")

        assert "Say which tables" in tables("remove").err
        assert "No table has the id 'abc'" in tables("remove", live.id, "abc").err
        assert "Removed 0 tables" in tables("remove", "--finished", "--older-than", 30).out
        for chosen, gone in ((["--older-than", 30], old), (["--finished"], over), ([broken.id[:8]], broken)):
            assert gone.id in tables("list", *chosen).out
            assert "Removed 1 table" in tables("remove", *chosen).out
            refusal(gone.get(), 404)
        assert sql(any_database, "SELECT DISTINCT table_id FROM entries") == [(live.id,)]
        assert "now takes" in tables("compact").out
        assert live.answer("hold").status_code == 200


def test_the_age_limit_removes_finished_and_abandoned_tables_but_no_roster_or_address(any_database):
    with ServerProcess(any_database, keep_days=30) as server:
        server.client.get("/games/pig")
        party, recent = keep(server.client, [ANN]), Table.new(server.client)
        abandoned = Table.new(server.client, "trice", ["human"], roster={"party": party["id"]})
        for table, days in ((recent, 29), (abandoned, 31), (finished(server), 31)):
            age(any_database, table, days)
        sql(any_database, "INSERT INTO addresses VALUES ('somebody', 'a', 0, '', false)")
        server.kill()
        server.start()
        assert stored_ids(any_database) == {recent.id}
        assert [each["id"] for each in parties(server.client)] == [party["id"]]
        assert len(sql(any_database, "SELECT * FROM addresses")) == 1


def test_a_file_from_an_older_release_shrinks_too(database):
    open_database(str(database), "1").dispose()
    sql(database, "INSERT INTO tables VALUES ('a', 'gone', 1, 1, 0, NULL, '', '', :head)", head=os.urandom(2**20))
    assert "tables compact" in run("tables", "remove", "--game", "gone", "--db", database).out
    assert database.stat().st_size > 2**20
    assert run("tables", "compact", "--db", database).status == 0
    assert database.stat().st_size < 2**17
    assert sql(database, "SELECT * FROM alembic_version") == [("1",)]


def test_a_table_that_was_set_aside_is_brought_back(database, tmp_path):
    with ServerProcess(database, serve_sticking, tally=tmp_path / "tally", seconds=0.5) as server:
        table = Table.new(server.client, "parry", options={"goal": next(iter(WAYS))})
        refusal(table.answer("rest"), 503)
        eventually(lambda: "set aside" in run("tables", "list", "--db", database).out)
    with ServerProcess(database) as server:
        table.client = server.client
        refusal(table.get(), 503)
        assert run("tables", "retry", "--db", database).out == "Brought back 1 table.\n"
        assert table.answer("rest").status_code == 200


def test_a_full_disk_is_unhealthy_and_removing_tables_mends_it(tmp_path):
    def on_a_small_disk(*command):
        script = 'mount -t tmpfs -o size=48m tmpfs "$0" && exec "$@"'
        unshared = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path, *command]
        return subprocess.run(unshared, cwd=ROOT, capture_output=True, text=True)

    if not shutil.which("unshare") or on_a_small_disk("true").returncode:
        pytest.skip("This system does not let a process have a small disk of its own.")
    done = on_a_small_disk(sys.executable, "-m", "tests.server.upkeep.full_disk", tmp_path)
    assert "The space came back three times." in done.stdout, done.stderr
