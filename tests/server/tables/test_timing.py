"""When people answer, undo and ask for hints is kept with the game, and tells nobody anything during it."""

import json
import time

import pytest

import tablewright
from tablewright.engine.records.saved_game import dumps, load, loads
from tablewright.engine.records.timing import timings_of
from tests.server.helpers import Table, serving


@pytest.fixture
def clock(monkeypatch):
    """Moves the time of day on by so many seconds."""
    real, ahead = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: real() + ahead[0])
    return lambda seconds: ahead.append(ahead.pop() + seconds)


def noted(table):
    """Kind, seat and tens of seconds taken, as the database has them."""
    tables = table.client.app.state.tables
    with tables.read(table.id) as hosted:
        return [(each.kind, each.seat, each.took // 10_000) for each in tables.store.record(hosted).timings]


def without_thinking(client, monkeypatch):
    monkeypatch.setattr(
        client.app.state.tables.bot_workers, "solve", lambda snapshot, work: work(snapshot.open(), None, 4)
    )


def test_only_peoples_answers_are_timed_and_from_when_the_question_was_put(client, clock):
    table = Table.new(client, "pig", ["human", "sensible"])
    for seconds in (20, 50):
        clock(seconds)
        table.answer("hold")
    assert noted(table) == [("answer", 0, 2), ("answer", 0, 5)]


def test_a_browser_can_say_that_the_question_was_shown_later_but_not_sooner(client, clock):
    table = Table.new(client, "pig", ["human", "sensible"])
    for shown in (10_000, 900_000):
        clock(40)
        headers = table.headers(0) | {"Tablewright-Shown": str(shown)}
        client.post(
            f"{table.path}/answers", json={"question": table.question()["id"], "choice": "hold"}, headers=headers
        )
    assert noted(table) == [("answer", 0, 1), ("answer", 0, 4)]


def test_seats_that_choose_at_once_are_each_timed_and_a_withdrawn_pick_is_an_undo(client, clock):
    table = Table.new(client, "goofspiel")
    first, second = (table.view(seat)["question"] for seat in (0, 1))
    clock(10)
    table.answer(first["choices"][0]["id"], first)
    table.post("/undo", 0)
    clock(10)
    table.answer(first["choices"][1]["id"], first)
    clock(30)
    table.answer(second["choices"][0]["id"], second)
    assert noted(table) == [("answer", 0, 1), ("undo", 0, 1), ("answer", 0, 2), ("answer", 1, 5)]


def test_an_undone_answer_keeps_its_timing_through_a_restart_and_a_saved_game(database):
    with serving(database) as client:
        table = Table.new(client, "tropes")
        question = table.play(until=lambda _: table.post("/undo", 0).is_success)
        before = noted(table)
        assert [kind for kind, _, _ in before[-2:]] == ["answer", "undo"]
    with serving(database) as table.client:
        table.answer(table.question()["choices"][0]["id"])
        after = noted(table)
        saved = table.client.get(f"{table.path}/record", headers={"Authorization": f"Bearer {','.join(table.tokens)}"})
    assert question is not None
    assert (after[:-1], after[-1][0]) == (before, "answer")
    again = loads(dumps(loads(saved.content)))
    assert [each.kind for each in timings_of(again)] == [kind for kind, _, _ in after]


def test_a_hint_is_noted_once_and_changes_nothing_that_another_seat_is_shown(client, monkeypatch):
    without_thinking(client, monkeypatch)
    table = Table.new(client, "pig", ["human", "friend"])
    table.join(1, "Bo")
    seat, store = table.question()["seat"], client.app.state.tables.store

    def shown():
        with client.app.state.tables.read(table.id) as hosted:
            listing = store.tables_of(hosted.room.grant_at(1 - seat).member)[0]
        return table.view(1 - seat), table.room(1 - seat), table.get("/screen", 1 - seat).json(), listing.updated

    before = shown()
    assert [table.get("/hint", seat).status_code for _ in range(2)] == [200, 200]
    assert shown() == before
    table.answer("hold")
    assert [each[:2] for each in noted(table)] == [("hint", seat), ("answer", seat)]
    assert table.get("/record", seat).status_code == 403


def test_a_match_in_python_saves_no_timings(tmp_path):
    match = tablewright.new("pig", seed=1)
    match.answer(match.question.choices[0].id)
    match.save(tmp_path / "pig.json")
    assert "timings" not in json.loads((tmp_path / "pig.json").read_text())
    assert not timings_of(load(tmp_path / "pig.json"))
