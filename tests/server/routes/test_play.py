"""The routes by which a table is made and played."""

import gzip
import json

import pytest

import tablewright as tw
from tests.server.helpers import Table, bearer, refusal, serving


def test_a_new_table_has_a_secret_for_each_person_and_none_for_a_bot(client):
    table = Table.new(client, players=["human", "random", "human"])
    first, bot, last = table.tokens
    assert bot is None
    assert first != last
    assert len(first) >= 32
    assert [table.view(seat)["seat"] for seat in (0, 2, None)] == [0, 2, None]


def test_only_the_asked_seat_has_a_question(client):
    watcher, first, second = Table.new(client).views()
    assert (watcher["question"], second["question"], first["result"]) == (None, None, None)
    assert first["question"]["prompt"]
    assert [choice["id"] for choice in first["question"]["choices"]] == ["roll", "hold"]
    assert watcher["waiting"] == {"seat": 0}


def test_each_wrong_answer_has_its_status_and_changes_nothing(client):
    table, other = Table.new(client), Table.new(client)
    before, number = table.views(), table.question()["id"]
    body = {"question": number, "choice": "roll"}
    refusal(table.post("/answers", None, **body), 401)
    for headers in (bearer("0" * 40), other.headers(0), {"Authorization": f"Basic {table.tokens[0]}"}):
        refusal(client.post(f"{table.path}/answers", json=body, headers=headers), 401)
        refusal(client.get(table.path, headers=headers), 401)
    refusal(table.post("/answers", 1, **body), 409)
    refusal(table.post("/answers", 0, question=number + 1, choice="roll"), 409)
    assert "Did you mean 'roll'?" in refusal(table.answer("rol"), 422)
    refusal(client.post("/api/tables/nowhere/answers", json=body, headers=table.headers(0)), 404)
    assert table.views() == before


def test_an_exact_repeat_is_accepted_and_changes_nothing(client):
    table = Table.new(client)
    question = table.question()
    assert table.answer("roll", question).status_code == 200
    table.play(most=5)
    before = table.views()
    assert table.answer("roll", question).json() == before[1]
    refusal(table.answer("hold", question), 409)
    assert table.views() == before


def test_bots_reply_and_the_game_ends(client):
    table = Table.new(client, "krull-quest", ["human", "sensible"])
    assert table.play() is None
    assert table.view()["result"]["winners"] in ([0], [1], [])


def test_live_pushes_the_view_at_each_change(client):
    table = Table.new(client)
    with table.live(1) as seat, table.live() as watcher:
        assert (seat.receive_json(), watcher.receive_json()) == (table.view(1), table.view())
        table.answer("hold")
        assert (seat.receive_json(), watcher.receive_json()) == (table.view(1), table.view())
        assert table.view(1)["question"]


def test_a_restart_loses_nothing_and_an_undo_is_stored(database):
    with serving(database) as client:
        table = Table.new(client, real_dice=True)
        table.answer("roll")
        table.post("/rolls", 0, roll=0, dice=[5])
        before = table.view()
        refusal(table.post("/undo", 0), 422)
        taken_back = table.question()
        table.answer("hold")
        assert table.post("/undo", 0).status_code == 200
        views = table.views()
    with serving(database) as table.client:
        assert table.views() == views
        assert table.view() == before
        refusal(table.answer("hold", taken_back), 409)
        assert table.answer("hold").status_code == 200


def test_a_long_game_is_the_same_after_a_restart(database):
    with serving(database) as client:
        table = Table.new(client, "troll-trouble", ["human", "sensible", "human"])
        table.play(most=25)
        routes = ("", "/checkpoints", "/checkpoints/3", "/frames")
        before = [table.get(route, 0).json() for route in routes]
    with serving(database) as table.client:
        assert [table.get(route, 0).json() for route in routes] == before


def test_real_dice_are_typed_a_whole_roll_at_once(client):
    table = Table.new(client, real_dice=True)
    roll = table.answer("roll").json()["roll"]
    assert (roll["dice"], roll["low"], roll["high"]) == (1, 1, 6)
    before = table.views()
    for dice in ([], [7], [0], [2, 3]):
        refusal(table.post("/rolls", 0, roll=roll["id"], dice=dice), 422)
    refusal(table.post("/rolls", None, roll=roll["id"], dice=[4]), 401)
    assert table.views() == before
    assert table.post("/rolls", 0, roll=roll["id"], dice=[4]).json()["state"]["pot"] == 4
    table.answer("roll")
    refusal(table.post("/rolls", 0, roll=roll["id"], dice=[4]), 409)


def test_a_download_opens_in_python_and_uploads_again(client):
    table = Table.new(client, "krull-quest", names=["Ann", "Zoë"])
    table.play(most=12)
    saved = client.get(f"{table.path}/record", headers=bearer(*table.tokens))
    assert "attachment" in saved.headers["content-disposition"]
    for content in (saved.content, gzip.compress(saved.content), b"\xef\xbb\xbf" + saved.content):
        assert Table(client, client.post("/api/records", content=content)).views() == table.views()


def test_an_upload_does_not_keep_its_seed(client, tmp_path):
    tw.new("pig", seats=2, seed=5).save(tmp_path / "game.json")
    content = (tmp_path / "game.json").read_bytes()
    logs = set()
    for _ in range(4):
        table = Table(client, client.post("/api/records", content=content))
        for _ in range(5):
            table.answer("roll")
        logs.add(json.dumps(table.view()["log"]))
    assert len(logs) > 1


def test_a_branch_and_a_rematch_leave_the_table_as_it_was(client):
    table = Table.new(client, players=["human", "sensible"], names=["Ann", None])
    table.play(most=10)
    before = table.views()
    branch = Table(client, table.post("/branches", 0, checkpoint=1))
    assert branch.view()["turn"] < table.view()["turn"]
    rematch = Table(client, table.post("/rematch", 0, rotate=True))
    assert (rematch.people(), rematch.view()["names"][1]) == ([1], "Ann")
    refusal(table.post("/branches", 0, checkpoint=999), 422)
    assert table.views() == before


def test_the_shelf_lists_and_removes_only_this_browsers_tables(client):
    table = Table.new(client)
    assert table.id in client.get("/").text
    assert table.tokens[0] in client.get(f"/tables/{table.id}").text
    mine = dict(client.cookies)
    client.cookies.clear()
    assert table.id not in client.get("/").text
    assert table.tokens[0] not in client.get(f"/tables/{table.id}").text
    refusal(client.delete(table.path), 404)
    client.cookies = mine
    assert client.delete(table.path).status_code == 204
    refusal(table.get(), 404)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "pog"}, "Did you mean 'pig'?"),
        ({"players": ["human"]}, "2 to 6 players"),
        ({"players": ["human", "genius"]}, "genius"),
        ({"players": ["human", "json:JSONDecoder"]}, "json:JSONDecoder"),
        ({"players": ["human", "search:seconds=9999"]}, "search"),
        ({"players": "human"}, "players"),
        ({"options": {"colour": 1}}, "colour"),
        ({"game": "krull-quest", "options": {"men": 10**6}}, "men"),
        ({"names": ["Ann"]}, "2 seats"),
        ({"names": ["A" * 25, ""]}, "24 characters"),
        ({"names": ["A\0", ""]}, "control character"),
        ({"names": ["\ud800", ""]}, "name"),
        ({"seed": 7}, "seed"),
        ({"options": {"seed": 7}}, "seed"),
        ({"players": ["random", "random"], "real_dice": True}, "Real dice"),
    ],
    ids=ascii,
)
def test_a_bad_table_is_refused_with_its_cause(client, change, cause):
    body = json.dumps({"game": "pig", "players": ["human", "human"]} | change)
    reply = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert cause in refusal(reply, 422)
    assert "data-remove" not in client.get("/").text


def test_a_bad_save_is_refused_with_its_cause(client):
    table = Table.new(client, players=["human", "random"])
    good = table.get("/record", 0).content
    newer = json.dumps(json.loads(good) | {"format": 99}).encode()
    causes = {b"": "not a saved game", good[:-9]: "cut short", gzip.compress(good)[:-9]: "cut short", newer: "Upgrade"}
    for content, cause in causes.items():
        assert cause in refusal(client.post("/api/records", content=content), 422)
    assert client.get("/").text.count("data-remove") == 1
