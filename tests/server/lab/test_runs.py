"""The Lab's routes, its limits and its processes."""

import multiprocessing
import os
import sys
import threading
import time

import pytest
import sqlalchemy as sa

from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord
from tablewright.engine.records.timing import timings_of
from tablewright.lab import extras
from tablewright.server.lab import jobs, runs
from tablewright.server.lab.work import Product
from tablewright.server.security.site import Site
from tablewright.server.storage.finished import finished_games
from tests.server.helpers import Table, browser, refusal, serving

PUBLIC = "https://games.test"
REPORT = {"kind": "report", "players": ["sensible", "sensible"], "games": 10}


@pytest.fixture
def gate(monkeypatch):
    """No process is started. Runs stay under way until the gate is set."""
    opened = threading.Event()

    def wait(self, run):
        while run.is_open and not opened.wait(0.005):
            pass
        return Product(b"%PDF")

    monkeypatch.setattr(runs.Runs, "_in_process", wait)
    yield opened
    opened.set()


def start(client, game="pig", headers=None, **changes):
    return client.post(f"/api/games/{game}/runs", json=REPORT | changes, headers=headers)


def until(condition):
    limit = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < limit
        time.sleep(0.01)
    return found


def state(client, run):
    return client.get(f"/api/runs/{run['id']}").json()["state"]


@pytest.mark.parametrize(
    ("site", "on"),
    [
        (Site(), True),
        (Site(lab=False), False),
        (Site(network_url="http://192.168.1.5:8000"), False),
        (Site(public_url=PUBLIC), False),
        (Site(public_url=PUBLIC, lab=True), True),
    ],
)
def test_a_hosting_server_has_the_lab_only_if_its_operator_says_so(database, gate, site, on):
    with serving(database, site=site) as client:
        assert ("/games/pig/lab" in client.get("/").text) == ("/games/pig/lab" in client.get("/games/pig").text) == on
        assert (client.get("/games/pig/lab").status_code, start(client).status_code) == (
            (200, 201) if on else (404, 404)
        )


def test_a_servers_password_guards_runs_too(database, gate):
    with serving(database, site=Site(password="open sesame")) as client:
        assert "password" in refusal(start(client), 403)
        client.post("/api/password", json={"password": "open sesame"})
        assert start(client).status_code == 201


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": ["tests.server.helpers:Table", "random"]}, "code to import"),
        ({"kind": "what-if", "bots": ["tests.server.helpers:Table"]}, "code to import"),
        ({"players": ["search:seconds=600", "random"]}, "up to 5"),
        ({"players": ["human", "random"]}, "Unknown bot"),
        ({"players": []}, "is for 2 players"),
        ({"games": 10_001}, "from 10 to 10,000 games"),
        ({"options": {"men": -1}}, "“Men” must be"),
        ({"kind": "what-if"}, "from 1 to 6 changes"),
        ({"kind": "what-if", "options": {"men": 9}, "changes": [{"men": 9}]}, "leaves the rules as they are"),
        ({"kind": "people"}, "has not finished a game"),
    ],
)
def test_a_bad_request_is_refused_before_anything_runs(client, changes, words):
    assert words in refusal(start(client, "krull-quest", **changes), 422)
    assert client.get("/api/games/krull-quest/runs").json() == []


def test_missing_libraries_are_named_with_how_to_get_them(client, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None if module == "typst" else module)
    assert "pip install" in refusal(start(client, kind="print"), 422)
    page = client.get("/games/pig/lab").text
    assert ('data-missing="print"' in page, "pip install" in page, 'data-missing="lab"' in page) == (True, True, False)


def test_a_run_is_its_browsers_alone_and_asking_twice_makes_one(client, gate):
    run = start(client).json()
    assert start(client).json()["id"] == run["id"]
    other = browser("other")
    assert client.get("/api/games/pig/runs", headers=other).json() == []
    for method, path in (("GET", "/runs/{}"), ("GET", "/runs/{}/file"), ("POST", "/api/runs/{}/cancel")):
        assert client.request(method, path.format(run["id"]), headers=other).status_code == 404
    assert state(client, run) in ("waiting", "running")


def test_only_so_many_runs_work_wait_and_are_kept(database, gate, monkeypatch):
    monkeypatch.setattr(runs, "AT_ONCE", 1)
    with serving(database) as client:
        client.get("/")
        own = [start(client, games=10 + at).json() for at in range(runs.MOST_OPEN)]
        until(lambda: state(client, own[0]) == "running")
        assert [state(client, run) for run in own[1:]] == ["waiting"] * 2
        assert "under way" in refusal(start(client, games=99), 429)
        others = [start(client, headers=browser(str(at))).status_code for at in range(10)]
        assert others == [201] * 9 + [503]
        gate.set()
        for _ in range(runs.MOST_KEPT):
            until(lambda: all(run["state"] == "done" for run in client.get("/api/games/pig/runs").json()))
            assert start(client).status_code == 201
        kept = [run["id"] for run in client.get("/api/games/pig/runs").json()]
        assert (len(kept), own[-1]["id"] in kept) == (runs.MOST_KEPT, False)


@pytest.mark.parametrize("ending", ["cancelled", "too long", "server stops"])
def test_a_runs_process_has_low_priority_and_ends_with_the_run(database, monkeypatch, ending):
    before = set(multiprocessing.active_children())
    with serving(database) as client:
        client.get("/")
        run = start(client, games=10_000, players=["hard", "hard"]).json()
        (process,) = until(lambda: set(multiprocessing.active_children()) - before)
        if sys.platform != "win32":
            until(lambda: os.getpriority(os.PRIO_PROCESS, process.pid) == runs.NICENESS)
        if ending == "cancelled":
            assert client.post(f"/api/runs/{run['id']}/cancel").json()["state"] == "cancelled"
            until(lambda: process.exitcode)
        elif ending == "too long":
            client.app.state.runs._runs[run["id"]].ends_by = 0
            until(lambda: state(client, run) == "failed")
            assert "limit of 30 minutes" in client.get(f"/api/runs/{run['id']}").json()["problem"]
    assert process.exitcode


def test_only_finished_tables_at_which_this_browser_had_a_seat_are_offered(client, gate):
    own = Table.new(client, "pig", ["human", "sensible"])
    own.play()
    Table.new(client, "pig", ["human", "friend"])
    bots = Table.new(client, "pig", ["sensible", "sensible"])
    until(lambda: bots.view()["result"])
    run = start(client, kind="people").json()
    assert client.app.state.runs._runs[run["id"]].job.tables == [own.id]
    assert start(client, kind="people", headers=browser("other")).status_code == 422


@pytest.mark.slow
def test_either_database_gives_its_finished_games_with_their_timings_and_no_other(any_database):
    with serving(any_database) as client:
        over, going = Table.new(client, "pig", ["human", "sensible"]), Table.new(client, "pig", ["human", "friend"])
        over.play()
        with finished_games(any_database) as stored:
            assert {table.id for table in stored.tables("pig")} == {over.id, going.id}
            session = stored.open(over.id)
            assert len(timings_of(session)) == session.questions[0]
            with pytest.raises(BadRecord, match="not finished"):
                stored.open(going.id)
            with pytest.raises(sa.exc.DBAPIError, match=r"read-?only"):
                stored._db.exec_driver_sql("DELETE FROM messages")


@pytest.mark.parametrize(
    ("thorough", "first", "last"),
    [(True, "Part 1 of 5: Playing", "Part 5 of 5: Testing skill"), (False, "Playing", "Playing")],
)
def test_a_report_says_which_part_it_is_on_and_gives_the_first_parts_findings_at_once(thorough, first, last):
    steps = []
    made = jobs.report_job(find_game("kuhn-poker"), ["random"] * 2, {}, 20, thorough).do(1, steps.append)
    assert (steps[0].title, steps[-1].title) == (first, last)
    assert ("skill" in [section.id for section in made.page.sections]) == thorough
    for step in steps:
        assert step.purpose
        assert [*step.found[:1]] == ([] if step.title == first else made.page.sections[0].findings[:1])
