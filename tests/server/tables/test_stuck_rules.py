"""Rules that never return, in real servers."""

import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

import tablewright as tw
from tablewright.server.errors import SetAside
from tablewright.server.tables import deadline
from tests.server.helpers import HOST, Table, refusal
from tests.server.services import ServerProcess, eventually
from tests.server.tables.sticking import WAYS, serve_sticking, spin

pytestmark = pytest.mark.slow
each_way = pytest.mark.parametrize("goal", WAYS, ids=[way.__name__ for way in WAYS.values()])


@pytest.fixture
def tally(tmp_path):
    (tmp_path / "tally").touch()
    return tmp_path / "tally"


def doomed(server, goal, players=("human", "friend")):
    return Table.new(server.client, "parry", players, options={"goal": goal})


@each_way
def test_other_tables_go_on_and_the_table_stays_aside_after_a_restart(database, tally, goal):
    with ServerProcess(database, serve_sticking, tally=tally, seconds=1.5) as server, ThreadPoolExecutor(61) as pool:
        server.client.get("/")
        table = doomed(server, goal)
        table.join(1, "Bo")
        stuck = pool.submit(table.answer, "rest")
        eventually(tally.read_text)
        behind = list(pool.map(lambda _: table.get().status_code, range(60)))  # More than the server has threads.
        assert behind == [503] * 60
        assert [server.client.get(path).status_code for path in ("/healthz", "/")] == [200, 200]
        bots = Table.new(server.client, players=["sensible", "sensible"])
        eventually(lambda: bots.view()["result"])

        assert "set aside" in refusal(stuck.result(), 503)
        eventually(lambda: table.room().get("set_aside"))
        (report,) = (database.parent / "crashes").iterdir()
        crash = json.loads(report.read_bytes())["crash"]
        assert crash["inputs"] == [["answer", "PY3", "rest"]]
        assert any(place.endswith(f"in {WAYS[goal].__name__}") for place in crash["trace"])
        assert tw.load(report).question.seat == 0

        assert server.stop(signal.SIGINT)
        server.start()
        assert "set aside" in refusal(table.get(seat=0), 503)
        assert table.post("/retry", 0).status_code == 204
        refusal(table.post("/answers", 0, question=1, choice="rest"), 503)
        assert server.client.get(f"/tables/{table.id}").status_code == 200
        assert table.post("/end", HOST).status_code == 204
        assert json.loads(table.get("/record").content)["crash"]["trace"] == crash["trace"]
        assert table.post("/leave", 1).status_code == 204
        assert server.client.delete(table.path).status_code == 204
        refusal(table.get(), 404)
    assert tally.read_text() == "x"


@each_way
def test_a_server_that_is_stopped_while_a_bots_move_is_stuck_sets_it_aside_first(database, tally, goal):
    with ServerProcess(database, serve_sticking, tally=tally) as server:
        table = doomed(server, goal, ["human", "sensible"])
        assert table.post("/stand-ins", 0, seat=0, on=True).status_code == 204
        eventually(tally.read_text)
        assert server.stop()
        server.start()
        assert table.room()["set_aside"]
    assert tally.read_text() == "x"


def test_a_table_that_sticks_as_it_opens_is_set_aside(any_database, tally):
    with ServerProcess(any_database) as server:
        table = doomed(server, 17)
    with ServerProcess(any_database, serve_sticking, tally=tally, where="act") as server:
        table.client = server.client
        refusal(table.get(seat=0), 503)
        eventually(lambda: table.room().get("set_aside"))
        assert table.post("/leave", 0).status_code == 204
    assert tally.read_text() == "x"


def test_a_table_that_holds_its_row_in_postgres_is_set_aside(postgres, tally):
    with ServerProcess(postgres.new_database(), serve_sticking, tally=tally) as server:
        table = doomed(server, 17)
        refusal(table.answer("rest"), 503)
        eventually(lambda: table.room().get("set_aside"))


def test_a_game_that_sticks_before_its_first_question_makes_no_table(database, tally):
    with ServerProcess(database, serve_sticking, tally=tally, where="act") as server:
        made = server.client.post(
            "/api/tables", json={"game": "parry", "players": ["human"] * 2, "options": {"goal": 18}}
        )
        refusal(made, 503)
        assert Table.new(server.client).answer("roll").status_code == 200


def test_time_in_the_database_does_not_count_against_the_rules(monkeypatch):
    monkeypatch.setattr(deadline, "SECONDS", 0.25)
    engine, slow_rules_stopped = sa.create_engine("sqlite://"), threading.Event()
    sa.event.listen(engine, "before_cursor_execute", lambda *_: slow_rules_stopped.wait(60))

    def slow_rules():
        for _ in range(2):
            with pytest.raises(SetAside), deadline.deadline():
                spin()
        slow_rules_stopped.set()

    with deadline.deadline(), engine.connect() as db, ThreadPoolExecutor(1) as pool:
        stopped = pool.submit(slow_rules)
        assert db.scalar(sa.text("SELECT 1")) == 1
    assert stopped.result() is None
