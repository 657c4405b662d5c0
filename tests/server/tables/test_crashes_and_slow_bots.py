"""Rules that crash, bots that fail or overrun, a full disk and a lost database."""

import json
import sqlite3
import threading
import time

import pytest
import sqlalchemy as sa
from tablewright_parry import GAME, rules, scene

import tablewright as tw
from tablewright import bots
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Busy
from tablewright.server.tables import bot_workers
from tests.server.helpers import HOST, Table, refusal, serving
from tests.server.services import eventually


def explode(*_):
    raise KeyError("the secret card")


def shared(client):
    table = Table.new(client, "parry", ["human", "friend"])
    table.join(1, "Bo")
    return table


def test_a_crash_changes_nothing_touches_no_other_table_and_leaves_a_record(database, monkeypatch, caplog):
    with serving(database) as client:
        table, other = shared(client), Table.new(client)
        before, asked = table.views(), table.question()
        monkeypatch.setattr(rules, "end_turn", explode)
        assert "secret" not in refusal(table.answer("rest"), 500)
        assert table.views() == before
        assert table.room()["crashed"]
        assert other.answer("hold").status_code == 200

        (report,) = (database.parent / "crashes").iterdir()
        assert str(report) in caplog.text
        refusal(table.get("/record", HOST), 403)
        refusal(table.post("/end", 1), 403)
        refusal(other.post("/end", HOST), 409)
        assert table.post("/end", HOST).status_code == 204
        assert table.get("/record").content == report.read_bytes()
        refusal(table.answer("rest"), 409)
    crash = json.loads(report.read_bytes())["crash"]
    assert crash["inputs"] == [["answer", "PY3", "rest"]]
    assert crash["trace"][-1] == "KeyError('the secret card')"
    match = tw.load(report)
    assert match.question.seat == asked["seat"]
    with pytest.raises(KeyError):
        match.answer("rest")


def test_a_line_that_cannot_be_written_is_a_crash_like_any_other(database, monkeypatch):
    with serving(database) as client:
        table = shared(client)
        before = table.views()
        monkeypatch.setattr(rules, "rested", explode)
        assert "secret" not in refusal(table.answer("rest"), 500)
        assert table.views() == before
    (report,) = (database.parent / "crashes").iterdir()
    assert json.loads(report.read_bytes())["crash"]["inputs"][0] == ["answer", "PY3", "rest"]


@pytest.mark.parametrize(("module", "name"), [(rules, "act"), (scene, "Seen")], ids=["rules", "view"])
def test_anyone_can_leave_a_table_that_will_not_even_open(database, monkeypatch, module, name):
    with serving(database) as client:
        client.get("/")
        table, cookies = shared(client), dict(client.cookies)
        monkeypatch.setattr(module, name, explode)
    with serving(database) as table.client:
        table.client.cookies = cookies
        assert "secret" not in refusal(table.get(seat=1), 422)
        assert table.client.get(f"/tables/{table.id}").status_code == 200
        with table.live(1, "?room=true") as socket:
            assert socket.receive_json()["crashed"]
        assert table.post("/leave", 1).status_code == 204
        assert table.client.delete(table.path).status_code == 204
    (report,) = (database.parent / "crashes").iterdir()
    assert "secret" in json.loads(report.read_bytes())["crash"]["trace"][-1]


@pytest.mark.parametrize("restart", [False, True])
def test_a_bots_move_that_crashes_waits_to_be_tried_again(database, monkeypatch, restart):
    with serving(database) as client:
        monkeypatch.setattr(rules, "end_turn", explode)
        monkeypatch.setitem(vars(GAME), "sensible", lambda game, ask, luck: ask.choices[-1])
        table = Table.new(client, "parry", ["sensible", "human"])
        assert table.get("/screen", 1).json()["stuck"]
        monkeypatch.undo()
        assert table.question() is None
        if not restart:
            table.post("/retry", 1)
            eventually(table.question)
    with serving(database) as table.client:
        eventually(table.question)
        assert not table.room()["crashed"]


@pytest.mark.parametrize("fault", ["raises", "hangs"])
def test_a_quick_bot_that_fails_has_a_fallback(database, monkeypatch, fault):
    released = threading.Event()
    monkeypatch.setitem(vars(GAME), "sensible", explode if fault == "raises" else lambda *_: released.wait())
    monkeypatch.setattr(bot_workers, "QUICK_SECONDS", 0.1)
    with serving(database) as client:
        table = Table.new(client, "parry", ["sensible", "human"])
        assert eventually(table.question)["seat"] == 1
        assert not table.room()["crashed"]
        released.set()


def test_a_slow_bot_thinks_while_requests_are_served_and_carries_on_after_a_restart(database, monkeypatch):
    thinking_now, released = threading.Event(), threading.Event()
    with serving(database) as client:
        workers = client.app.state.tables.bot_workers
        monkeypatch.setattr(workers, "choose", lambda *_: thinking_now.set() or (released.wait() and "hold"))
        monkeypatch.setattr(workers, "close", lambda: threading.Timer(0.2, released.set).start())
        table = Table.new(client, "pig", ["search:iterations=5", "human"])
        assert thinking_now.wait(60)
        assert table.view()["waiting"] == {"seat": 0}
        assert table.post("/chat", 1, text="Take your time.").status_code == 204
    with serving(database) as table.client:
        storage = table.client.app.state.tables.store
        eventually(lambda: storage.due(time.time() + 3600) == [])  # Nobody has looked at the table.
        assert table.view(1)["question"]


def test_a_worker_that_overruns_is_killed_and_a_quick_bot_moves_instead(client, monkeypatch, caplog):
    tables, table = client.app.state.tables, Table.new(client)
    with tables.read(table.id) as stored:
        snapshot = Snapshot.of_step(stored.session)
    monkeypatch.setattr(bot_workers, "THINKING_SECONDS", 0)
    monkeypatch.setattr(bot_workers, "GRACE_SECONDS", 0)
    with pytest.raises(Busy):
        tables.bot_workers.solve(snapshot, bots.hint, 3600, 10**9)
    assert caplog.text.count("run out of time") == 1
    table = Table.new(client, players=["search:seconds=5", "human"], real_dice=True)
    eventually(lambda: table.view()["roll"])  # With an empty pot, the rules of thumb roll.
    assert caplog.text.count("run out of time") == 2
    monkeypatch.undo()
    assert {each["id"] for each in Table.new(client).get("/hint", 0).json()["choices"]} == {"roll", "hold"}


def test_a_full_disk_gives_a_clear_error_and_no_half_move(database):
    pages = 2**30

    def ration(connection, *_):
        if isinstance(connection, sqlite3.Connection) and str(database) in str(
            connection.execute("PRAGMA database_list").fetchall()
        ):
            connection.execute(f"PRAGMA max_page_count = {pages}")

    sa.event.listen(sa.Pool, "checkout", ration)
    try:
        with serving(database) as client:
            table, pages = Table.new(client), 1
            for _ in range(200):
                before, question = table.views(), table.question()
                if (reply := table.answer("hold", question)).is_error:
                    break
            assert "disk is full" in refusal(reply, 503)
            assert table.views() == before
            pages = 2**30
            assert table.answer("hold", question).json()["turn"] == before[0]["turn"] + 1
    finally:
        sa.event.remove(sa.Pool, "checkout", ration)


def test_a_lost_database_gives_a_clear_error_and_play_goes_on_when_it_is_back(postgres):
    url = postgres.new_database()
    with serving(url) as client, serving(url) as other:
        table = Table.new(client)
        question, elsewhere = table.question(), Table(other, client.post("/api/tables", json=_PIG))
        with elsewhere.live() as socket:
            assert socket.receive_json()["turn"] == 1
            postgres.stop()
            try:
                message = refusal(table.answer("hold", question), 503)
                refusal(client.get("/healthz"), 503)
            finally:
                postgres.start()
            assert "cannot use its database" in message
            assert "127.0.0.1" not in message
            assert table.question() == question
            elsewhere.client = client
            elsewhere.answer("hold")
            assert socket.receive_json()["turn"] == 2


_PIG = {"game": "pig", "players": ["human", "human"]}
