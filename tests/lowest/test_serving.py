import json
import sys

import pytest
from websockets.sync.client import connect

from tests.packaging.helpers import play_to_the_end, served
from tests.server.services import Postgres

PROGRAM = (sys.executable, "-m", "tablewright")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    flags = ("--public-url", "http://games.example", "--proxy", "198.51.100.0/24")
    with served(*PROGRAM, folder=tmp_path_factory.mktemp("server"), flags=flags) as client:
        yield client


@pytest.fixture
def postgres():
    running = Postgres()
    yield running.new_database()
    running.close()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", "Choose a game"),
        ("/games/pig", "Who is playing?"),
        ("/games/krull-quest/rules", 'id="KQ24"'),
        ("/static/table/table.js", "import"),
        ("/openapi.json", "/api/tables/{table_id}/answers"),
    ],
)
def test_a_page_is_served(client, path, words):
    assert words in client.get(path).raise_for_status().text


def test_a_bad_request_is_explained(client):
    reply = client.post("/api/tables", json={"game": "pig"})
    assert reply.status_code == 422
    assert "players" in reply.json()["detail"]


def test_a_played_game_is_downloaded_and_opened_again(client):
    route, result = play_to_the_end(client)
    opened = client.post("/api/records", content=client.get(f"{route}/record").content).raise_for_status().json()
    assert client.get(f"/api/tables/{opened['id']}").json()["result"] == result


def test_a_friend_is_invited_and_a_move_is_pushed(client):
    table = client.post("/api/tables", json={"game": "pig", "players": ["human", "friend"]}).json()
    route, token = f"/api/tables/{table['id']}", table["tokens"][0]
    seat = {"Authorization": f"Bearer {token}"}
    assert client.get(f"{route}/links", headers=seat).json()["invitation"]["qr"].startswith("<svg")
    with connect(f"ws://127.0.0.1:{client.base_url.port}{route}/live", subprotocols=["tablewright", token]) as socket:
        answer = {"question": json.loads(socket.recv(60))["question"]["id"], "choice": "hold"}
        client.post(f"{route}/answers", headers=seat, json=answer).raise_for_status()
        assert json.loads(socket.recv(60))["waiting"] == {"seat": 1}


def test_proxies_in_a_trusted_range_tell_their_clients_apart(client):
    """Were the range ignored, the proxy would be taken for the client, and all would share one limit."""

    def try_password(address):
        through_a_proxy = {"X-Forwarded-For": f"{address}, 198.51.100.7"}
        return client.post("/api/password", json={"password": "guess"}, headers=through_a_proxy).status_code

    assert any(try_password("192.0.2.1") == 429 for _ in range(30))
    assert try_password("192.0.2.2") == 204


def test_a_table_goes_from_sqlite_to_postgresql_by_a_backup(tablewright, postgres, tmp_path):
    with served(*PROGRAM, folder=tmp_path) as first:
        route, result = play_to_the_end(first)
    tablewright("backup", "tables.backup", "--db", "tables.db")
    tablewright("restore", "tables.backup", "--db", postgres)
    with served(*PROGRAM, folder=tmp_path, database=postgres) as second:
        assert second.get(route).json()["result"] == result
        assert play_to_the_end(second)[1]["reason"]


def test_a_server_that_follows_edits_starts(tmp_path):
    with served(*PROGRAM, folder=tmp_path, flags=["--reload"]) as client:
        assert client.get("/healthz").json() == {"status": "ok"}
