"""The turn clock, and whose turn the shelf says it is."""

import re
import sqlite3
import time

import pytest

from tablewright.server.tables import waits
from tests.server.helpers import HOST, Table, browser, refusal, serving
from tests.server.services import eventually


@pytest.fixture(autouse=True)
def _long_since_the_start(monkeypatch):
    monkeypatch.setattr(waits, "_RETURN_SECONDS", 0)


def friends(client, game="pig", **settings):
    table = Table.new(client, game, ["friend", "friend"], **settings)
    table.join(0, "Ann")
    table.join(1, "Bo")
    return table


def let_pass(table, seconds):
    with table.client.app.state.tables.edit_room(table.id) as stored:
        for wait in stored.room.waits:
            wait.asked_at -= seconds


def test_a_bot_plays_for_a_seat_whose_clock_runs_out_until_its_player_is_back(client):
    table = Table.new(client, "pig", ["friend", "friend"])
    table.join(0, "Una")  # Their shelves must have no table from another test.
    table.join(1, "Vic")
    refusal(table.post("/settings", 1, turn_seconds=60), 403)
    refusal(table.post("/settings", HOST, turn_seconds=59), 422)
    let_pass(table, 10**6)
    table.post("/settings", HOST, turn_seconds=3 * 86400)
    assert table.chat()[-1] == (None, "A bot now plays for anyone who takes over 3 days.")
    let_pass(table, 2 * 86400)
    client.app.state.tables.autoplay.now(table.id)
    assert table.room(0)["turn_ends"] == pytest.approx(time.time() + 86400, abs=600)
    let_pass(table, 86400)
    eventually(lambda: table.view(1)["question"])
    assert table.chat()[-1] == (None, "The turn clock ran out. A bot is playing for Una.")
    assert ["A bot plays for you" in client.get("/", headers=browser(who)).text for who in ("Una0", "Vic1")] == [
        True,
        False,
    ]
    table.post("/stand-ins", 0, seat=0, on=False)
    assert table.room(1)["turn_ends"] == pytest.approx(time.time() + 3 * 86400, abs=600)
    table.answer("hold")
    assert table.question()["seat"] == 0


def test_seats_that_choose_at_once_each_have_a_clock_which_changing_a_pick_does_not_reset(client):
    table = Table.new(client, "goofspiel", ["friend"] * 3)
    for seat, name in enumerate(("Ann", "Bo", "Cy")):
        table.join(seat, name)
    table.post("/settings", HOST, turn_seconds=3600)
    let_pass(table, 1800)
    ends = table.room(1)["turn_ends"]
    table.post("/answers", 1, question=1, choice="4")
    assert [bool(table.room(seat)["turn_ends"]) for seat in range(3)] == [True, False, True]
    table.post("/undo", 1)
    assert table.room(1)["turn_ends"] == ends
    table.post("/answers", 1, question=1, choice="5")
    let_pass(table, 1800)
    eventually(lambda: table.view(1)["question"])
    assert [seat["stand_in"] for seat in table.room()["seats"]] == [True, False, True]


def test_when_every_clock_runs_out_at_once_the_game_waits_for_the_last_person(client):
    table = friends(client, "goofspiel")
    table.post("/settings", HOST, turn_seconds=60)
    let_pass(table, 60)
    client.app.state.tables.autoplay.now(table.id)
    assert [seat["stand_in"] for seat in table.room()["seats"]] == [True, False]
    assert table.view(1)["question"]["id"] == 1


def test_the_game_waits_for_the_last_person_however_long(client):
    table = friends(client)
    table.post("/settings", HOST, turn_seconds=120)
    table.post("/stand-ins", 1, seat=1, on=True)
    let_pass(table, 10**6)
    client.app.state.tables.autoplay.now(table.id)
    assert (table.room(0)["turn_ends"], table.room(0)["seats"][0]["stand_in"]) == (None, False)


def test_the_clock_runs_for_real_dice_and_then_anyone_may_roll_them(client):
    table = friends(client, real_dice=True)
    table.post("/settings", HOST, turn_seconds=60)
    roll = {"roll": table.answer("roll").json()["roll"]["id"], "dice": [4]}
    refusal(table.post("/rolls", 1, **roll), 403)
    let_pass(table, 60)
    eventually(lambda: table.room()["seats"][0]["stand_in"])
    assert table.post("/rolls", 1, **roll).status_code == 200


def test_the_clock_waits_for_a_free_seat_and_just_after_a_restart(client, monkeypatch):
    table = Table.new(client, players=["friend", "human"])
    table.post("/settings", HOST, turn_seconds=60)
    with client.app.state.tables.read(table.id) as stored:
        assert stored.due is None
    table.join(0, "Ann")
    monkeypatch.setattr(waits, "_RETURN_SECONDS", 10**6)
    let_pass(table, 61)
    client.app.state.tables.autoplay.now(table.id)
    assert table.question()["seat"] == 0


def test_a_clock_that_runs_out_in_a_window_names_nobody(client):
    table = friends(client, "parry")
    for seat in range(2):
        table.post("/preferences", seat, id="always", on=True)
    table.post("/settings", HOST, turn_seconds=60)
    asked = table.play(until=lambda question: question["rule"] == "PY4")
    assert [seat for seat in (None, 0, 1) if table.room(seat)["turn_ends"]] == [asked["seat"]]
    before = table.room(), table.chat()
    let_pass(table, 60)
    eventually(lambda: table.question() != asked)
    assert (table.room(), table.chat()) == before
    with client.app.state.tables.read(table.id) as stored:
        assert stored.room.timed_out == [asked["seat"]]


def test_the_shelf_lists_first_where_it_is_your_turn_even_if_an_older_release_stored_it(database):
    def shelf(client, who):
        page = client.get("/", headers=browser(who)).text
        found = re.findall(r'<li( class="your-turn")?>\s*<a href="/tables/(\w+)', page)
        return [(table_id, bool(mark)) for mark, table_id in found]

    with serving(database) as client:
        older, newer = friends(client), friends(client)
        newer.answer("hold")
        assert shelf(client, "Ann0") == [(older.id, True), (newer.id, False)]
        assert shelf(client, "Bo1") == [(newer.id, True), (older.id, False)]
    with sqlite3.connect(database) as db:
        db.execute("UPDATE tables SET room = CAST(json_remove(CAST(room AS TEXT), '$.waits') AS BLOB)")
    db.close()
    with serving(database) as client:
        assert shelf(client, "Ann0") == [(older.id, True), (newer.id, False)]
