"""What a server meets in a year: damaged rows, plug-ins that come and go, and bots that nobody watches."""

import gzip
import json
import shutil

import pytest
from websockets.sync.client import connect

from tablewright.server.tables.autoplay import Autoplay
from tests.server import counting
from tests.server.helpers import Table, browser, refusal, serving
from tests.server.routes.adventures import ANN, keep
from tests.server.rows import sql, stored_ids
from tests.server.services import ServerProcess, eventually

pytestmark = pytest.mark.slow

PIG = {"game": "pig", "players": ["human", "human"]}
DAMAGE = [
    *(("tables", column, b"\xff{") for column in ("summary", "room", "head")),
    ("tables", "summary", b'{"title": "Pig", "names": [], "turn": 1, "outcome": null}'),
    ("tables", "game", "gone"),
    ("entries", "body", b"[]"),
    ("messages", "body", b""),
]
LOOSE_TYPES = [("tables", column, value) for column in ("room", "head", "updated", "version") for value in ("x", 1.5)]


def test_a_damaged_row_spoils_no_shelf_and_its_table_can_be_removed(any_database):
    with ServerProcess(any_database) as server:
        server.client.get("/games/pig")
        sound, spoilt = Table.new(server.client), []
        anothers = Table(server.client, server.client.post("/api/tables", json=PIG, headers=browser("Cy")))
        keep(server.client, [ANN])
        sql(any_database, "UPDATE roster SET value = :junk", junk=b"{")
        for name, column, value in DAMAGE + LOOSE_TYPES * ("://" not in any_database):
            spoilt.append(table := Table.new(server.client, players=["human", "friend"], names=["Ann", None]))
            assert table.join(1, "Bo").is_success
            key = "id" if name == "tables" else "table_id"
            sql(any_database, f"UPDATE {name} SET {column} = :value WHERE {key} = :id", value=value, id=table.id)
        server.kill()
        server.start()

        shelf = server.client.get("/")
        assert shelf.status_code == 200
        assert all(table.id in shelf.text for table in (sound, *spoilt))
        assert "This table is damaged" in shelf.text
        assert server.client.get(f"/tables/{anothers.id}").status_code == 200  # It looks for the visitor's name.
        assert "damaged" in refusal(spoilt[0].get(), 422)
        for table in spoilt:
            assert [table.get(route).status_code in (200, 422) for route in ("", "/room", "/chat")] == [True] * 3
            refusal(server.client.delete(table.path, headers=browser("a stranger")), 404)
            assert server.client.delete(table.path).status_code == 204
            assert table.id in stored_ids(any_database)
            assert server.client.delete(table.path, headers=browser("Bo1")).status_code == 204
        assert stored_ids(any_database) == {sound.id, anothers.id}
        assert sound.answer("hold").status_code == 200


@pytest.mark.parametrize("noted_by", ["this release", "an older release"])
def test_a_reinstalled_plugins_tables_stop_reporting_a_crash(database, tmp_path, noted_by):
    counting.install(plugins := tmp_path / "plugins")
    with ServerProcess(database, counting.serve_with, plugins=plugins) as server:
        table = Table.new(server.client, "counting")
        shutil.rmtree(plugins)
        server.kill()
        server.start()
        assert "Unknown game" in refusal(table.get(), 422)
        assert table.room()["crashed"]
        server.kill()
        if noted_by == "an older release":
            sql(database, "UPDATE tables SET room = json_remove(CAST(room AS TEXT), '$.crash.opening')")
        counting.install(plugins)
        server.start()
        assert not table.room()["crashed"]
        assert not table.get("/screen", 0).json()["stuck"]
        assert table.answer("one").status_code == 200


def test_bots_rest_while_nobody_watches_and_finish_for_whoever_polls_or_listens(any_database, monkeypatch):
    def due():
        return sql(any_database, "SELECT id FROM tables WHERE due IS NOT NULL")

    with monkeypatch.context() as patch, serving(any_database) as client:
        patch.setattr(Autoplay, "now", lambda *_: None)  # As if this server stopped before their first move.
        polled, heard = (Table.new(client, players=["sensible", "sensible"]) for _ in range(2))
    assert len(due()) == 2
    with ServerProcess(any_database) as server:
        polled.client = server.client
        eventually(lambda: not due())
        assert [json.loads(row[0])["outcome"] for row in sql(any_database, "SELECT summary FROM tables")] == [None] * 2

        resting = sql(any_database, "SELECT version FROM tables WHERE id = :id", id=heard.id)
        eventually(lambda: polled.view()["result"])
        assert sql(any_database, "SELECT version FROM tables WHERE id = :id", id=heard.id) == resting
        with connect(f"ws://127.0.0.1:{server.port}{heard.path}/live", proxy=None) as socket:
            eventually(lambda: json.loads(socket.recv(60))["result"])


def test_refused_requests_do_not_use_up_the_allowance_for_new_tables(database):
    with ServerProcess(database, public_url="https://games.example") as server:

        def create(game):
            return server.client.post("/api/tables", json=PIG | {"game": game})

        table = Table(server.client, create("pig"))
        for _ in range(31):
            refusal(create("chess"), 422)
        refusal(server.client.post("/api/records", content=gzip.compress(bytes(17 * 2**20), 1)), 413)
        refusal(server.client.post(f"{table.path}/branches", json={"checkpoint": 0}), 403)
        assert [create("pig").status_code for _ in range(30)] == [201] * 29 + [429]
