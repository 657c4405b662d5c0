"""Invitations, moving and leaving, presence, chat and the host's controls."""

import sqlite3
from contextlib import closing

import pytest
from starlette.websockets import WebSocketDisconnect

from tablewright.server.routes import room
from tests.server.helpers import HOST, Table, bearer, browser, refusal, serving
from tests.server.services import eventually


def seated(client, game="pig", friends=1, **settings):
    table = Table.new(client, game, ["human"] + ["friend"] * friends, names=["Ann"] + [""] * friends, **settings)
    for seat, name in enumerate(["Bo", "Cy"][:friends], 1):
        assert table.join(seat, name).status_code == 200
    return table


def until(socket, wanted):
    while not wanted(message := socket.receive_json()):
        pass
    return message


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        until(socket, lambda _: False)
    return closed.value.code


def test_a_friend_picks_a_free_seat_and_a_name(client):
    table = Table.new(client, players=["human", "friend", "random", " Friend "], names=["Ann", "", "", ""])
    assert table.people() == [0]
    assert [seat["player"] for seat in table.room()["seats"]] == ["person", "free", "bot", "free"]
    refusal(table.join(1, "Eve", invitation=table.id), 403)
    for seat in (0, 2, 4, -1):
        refusal(table.join(seat, "Bo"), 409)
    assert "already called" in refusal(table.join(1, " ann"), 422)
    assert "24 characters" in refusal(table.join(1, "B" * 25), 422)
    first = table.join(3, " Bo ").json()
    assert (first["tokens"][:3], first["host"]) == ([None] * 3, None)
    assert table.join(3, " Bo ").json() == first
    refusal(table.join(3, "Cy"), 409)
    assert table.view(3)["names"][3] == "Bo"
    assert table.join(1, "Cy", invitation=first["invitation"]).status_code == 200
    assert table.tokens[1] not in client.get(f"/tables/{table.id}").text
    assert table.id in client.get("/", headers=browser("Cy1")).text


def test_links_keep_their_secrets_in_the_fragment(client):
    table = seated(client)
    page, links = f"http://127.0.0.1/tables/{table.id}", table.get("/links", HOST).json()
    assert links["invitation"]["url"] == f"{page}#invitation={table.made['invitation']}"
    assert table.get("/links", 1).json()["move"]["url"] == f"{page}#move={table.tokens[1]}"
    assert links["watch"]["qr"].startswith("<svg")
    assert table.get("/links").json() == {"watch": links["watch"], "reachable": False}


def test_no_secret_is_stored(database):
    with serving(database) as client:
        client.get("/")
        table = seated(client)
        secrets = [*table.tokens, table.made["host"], table.made["invitation"], client.cookies["tablewright_key"]]
    stored = b"".join(path.read_bytes() for path in database.parent.glob("tables.sqlite3*"))
    assert table.id.encode() in stored
    assert [secret for secret in secrets if secret.encode() in stored] == []
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_shared_tables_record_waits_for_the_end_even_if_nothing_is_hidden(client):
    table = seated(client, "krull-quest")
    everything = bearer(*table.tokens, table.made["host"])
    refusal(client.get(f"{table.path}/record", headers=everything), 403)
    refusal(client.post(f"{table.path}/branches", json={"checkpoint": 0}, headers=everything), 403)
    refusal(table.post("/rematch", 0), 409)


def test_the_hosts_token_plays_no_seat(client):
    table = seated(client)
    assert table.view(HOST) == table.view()
    refusal(table.post("/answers", HOST, question=1, choice="roll"), 401)


def test_a_seat_moves_and_its_old_token_dies(client):
    table = seated(client)
    with table.live(1) as old:
        moved = client.post(f"{table.path}/move", headers=table.headers(1) | browser("laptop")).json()
        assert closing_code(old) == 4401
    refusal(table.get(seat=1), 401)
    refusal(table.post("/move", 1), 401)
    table.tokens[1] = moved["tokens"][1]
    assert table.view(1)["seat"] == 1
    assert table.id in client.get("/", headers=browser("laptop")).text
    assert table.id not in client.get("/", headers=browser("Bo1")).text


def test_presence_follows_connections(client):
    table = seated(client)
    with table.live(0, "?room=true") as ann:
        assert [seat["present"] for seat in ann.receive_json()["seats"]] == [True, False]
        with table.live(1), table.live():
            until(ann, lambda room: room["seats"][1]["present"] and room["watchers"] == 1)
        until(ann, lambda room: not room["seats"][1]["present"] and not room["watchers"])
        ann.send_text("ping")
        assert ann.receive_text() == "pong"


def test_chat_is_text_from_those_at_the_table_and_has_limits(client):
    table = seated(client)
    assert table.post("/chat", 1, text="  <b>hi</b>\r\n{0} 🎲 ").status_code == 204
    assert table.chat() == [(None, "Bo has taken a seat."), ("Bo", "<b>hi</b> {0} 🎲")]
    assert [message["number"] for message in table.get("/chat", after=1).json()] == [2]
    refusal(table.post("/chat", None, text="hi"), 401)
    for text in (" ", "x" * 501, "a\0b", "\u202eevil"):
        refusal(table.post("/chat", 1, text=text), 422)
    replies = [table.post("/chat", 0, text="x" * 500) for _ in range(30)]
    assert [reply.status_code for reply in replies[:20]] == [204] * 20
    assert any(reply.status_code == 429 and int(reply.headers["retry-after"]) > 0 for reply in replies[20:])
    assert table.post("/chat", 1, text="Still here.").status_code == 204


def test_only_the_host_hands_an_absent_players_seat_to_a_bot_and_back(client, monkeypatch):
    table = seated(client, friends=2)
    table.answer("hold")
    refusal(table.post("/stand-ins", 2, seat=1, on=True), 403)
    refusal(table.post("/stand-ins", None, seat=1, on=True), 401)
    refusal(table.post("/stand-ins", HOST, seat=7, on=True), 422)
    with table.live(1) as socket:
        socket.receive_json()
        assert "Bo is connected" in refusal(table.post("/stand-ins", HOST, seat=1, on=True), 409)
        monkeypatch.setattr(room, "IDLE_SECONDS", 0)
        assert table.post("/stand-ins", HOST, seat=1, on=True).status_code == 204
    eventually(lambda: table.view(2)["question"])
    assert table.post("/stand-ins", HOST, seat=1, on=False).status_code == 204
    table.answer("hold")
    table.answer("hold")
    assert table.question()["seat"] == 1
    assert table.chat()[-2:] == [(None, "A bot is playing for Bo."), (None, "The bot has stopped playing for Bo.")]


def test_a_window_passes_by_itself_and_only_the_asked_seat_sees_the_clock(client):
    table = seated(client, "parry", friends=2)
    for seat in range(3):
        table.post("/preferences", seat, id="always", on=True)
    asked = table.play(until=lambda question: question["rule"] == "PY4")
    refusal(table.post("/settings", 1, window_seconds=1), 403)
    refusal(table.post("/settings", HOST, window_seconds=0), 422)
    table.post("/settings", HOST, window_seconds=600)
    clocks = [table.get("/screen", seat).json()["secondsLeft"] for seat in range(3)]
    assert 500 < clocks.pop(asked["seat"]) <= 600
    assert clocks == [None, None]

    table.post("/settings", HOST, window_seconds=1)
    turn = eventually(lambda: (question := table.question()) and question["rule"] == "PY3" and question)
    assert table.answer("pass", asked).status_code == 200
    with client.app.state.tables.read(table.id) as stored:
        assert stored.due is None  # One's own turn has no clock.
    assert table.question() == turn


def test_the_host_can_switch_hints_off(client):
    table = seated(client)
    table.post("/settings", HOST, window_seconds=30)
    table.post("/settings", HOST, hints=False)
    assert "hints off" in refusal(table.get("/hint", 0), 403)
    assert (table.room()["hints"], table.room()["window_seconds"]) == (False, 30)


def test_a_recap_starts_at_the_seats_last_answer(client):
    table = seated(client, friends=2)
    for _ in range(5):
        table.answer("hold")
    recap = table.get("/recap", 0, viewer=0).json()
    assert [line["text"] for line in recap["lines"]] == ["Ann banks 0 and has 0.", "Bo banks 0 and has 0."]
    assert table.get("/recap", after=1).json()["missed"] == 4
    refusal(table.get("/recap", 0, viewer=1), 403)


def test_when_the_host_leaves_a_bot_plays_on_and_another_hosts(client):
    table = seated(client)
    assert client.delete(table.path).status_code == 204
    refusal(table.get(seat=0), 401)
    eventually(lambda: table.view(1)["question"])
    assert table.room(1)["host"]
    assert table.join(0, "Di").status_code == 200
    assert not table.room()["seats"][0]["stand_in"]
    with table.live() as watcher:
        assert [table.post("/leave", seat).status_code for seat in (0, 1)] == [204, 204]
        assert closing_code(watcher) == 4404
    refusal(table.get(), 404)


def test_a_rematch_brings_everyone_along_once(client):
    table = seated(client, "parry", options={"goal": 1})
    table.play()
    refusal(table.post("/rematch", None), 401)
    again = Table(client, table.post("/rematch", 1, rotate=True))
    assert again.tokens == [table.tokens[1], None]
    assert table.post("/rematch", 0).json()["id"] == table.room()["rematch"] == again.id
    assert again.view()["names"] == ["Bo", "Ann"]
    assert again.id in client.get("/").text
    assert [seat["host"] for seat in again.room()["seats"]] == [False, True]
