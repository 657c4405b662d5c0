"""Playing live at a shared table: the time to respond, whose dice they are, and what the others are told."""

import pytest

from tablewright.server.routes.company import MOST_DELAY
from tests.server.helpers import HOST, refusal
from tests.server.routes.test_rooms import seated


def at_a_window(client):
    table = seated(client, "parry")
    table.post("/settings", HOST, window_seconds=600)
    return table, table.play(until=lambda question: question["rule"] == "PY4")["seat"]


def delay(table):
    """How much later than usual the open window closes."""
    with table.client.app.state.tables.read(table.id) as stored:
        return stored.window_closes() - stored.room.paused_at - 600


def wait(table, seconds):
    with table.client.app.state.tables.edit_room(table.id) as stored:
        stored.room.paused_at -= seconds


def test_the_time_to_respond_runs_from_when_the_question_is_shown_and_starts_only_once(client):
    table, seat = at_a_window(client)
    table.post("/showing", 1 - seat, moves=True)
    assert delay(table) == pytest.approx(0, abs=0.01)
    wait(table, 12)
    table.post("/showing", seat, moves=True)
    assert delay(table) == pytest.approx(MOST_DELAY)
    table.post("/showing", seat, moves=False)
    started = delay(table)
    assert 12 <= started <= MOST_DELAY
    table.post("/showing", seat, moves=True)
    assert delay(table) == started


def test_a_screen_cannot_hold_the_clock_for_long(client):
    table, seat = at_a_window(client)
    wait(table, 300)
    table.post("/showing", seat, moves=False)
    assert delay(table) == pytest.approx(MOST_DELAY)


def test_real_dice_are_typed_and_corrected_only_by_the_seat_whose_roll_it_is(client):
    table = seated(client, real_dice=True)
    table.answer("roll")
    roll = table.view(1)["roll"]
    assert (roll["seat"], [table.get("/screen", seat).json()["rolls"] for seat in (0, 1)]) == (0, [True, False])
    assert refusal(table.post("/rolls", 1, roll=roll["id"], dice=[1]), 403) == "That roll is Ann's."
    assert table.post("/rolls", 0, roll=roll["id"], dice=[6]).status_code == 200
    refusal(table.post("/rolls/undo", 1), 403)
    assert table.post("/rolls/undo", 0).status_code == 204
    assert table.get("/chat").json()[-1]["text"] == "Ann is correcting a roll."


def test_anyone_rolls_for_a_bot(client):
    table = seated(client, real_dice=True)
    table.answer("roll")
    table.post("/stand-ins", 0, seat=0, on=True)
    assert table.post("/rolls", 1, roll=table.view(1)["roll"]["id"], dice=[6]).status_code == 200


def test_the_others_are_told_of_an_undo(client):
    table = seated(client)
    table.answer("hold")
    table.post("/undo", 0)
    assert table.get("/chat").json()[-1]["text"] == "Ann took back a move."


@pytest.mark.parametrize(("rule", "is_named"), [("TT23", True), ("TT18", True), ("TT31", False), ("TT24", False)])
def test_the_seat_that_is_waited_for_is_named_unless_that_would_tell_of_a_card(client, rule, is_named):
    table = seated(client, "troll-trouble", friends=2)
    seat = table.play(until=lambda question: question["rule"] == rule)["seat"]
    assert table.view()["waiting"] == {"seat": seat if is_named else None}


def test_only_a_player_points_at_the_board(client):
    table = seated(client)
    refusal(table.post("/points", None, x=1, y=2), 401)
    refusal(table.post("/points", 1, x=1e9, y=2), 422)
    table.post("/points", 1, x=1, y=2)
    assert table.room()["pointed"] == [1, 1, 1, 2]
