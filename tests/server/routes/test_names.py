"""One rule for names, wherever they are given. A stored game keeps the names that it has."""

import json
from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.games.pig import GAME as PIG
from tests.server.helpers import HOST, Table, browser, refusal

ALIKE = [("Ann", "Ann"), ("Ann", " aNN "), ("Zoë", "Zoe\u0308"), ("Straße", "STRASSE")]


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_alike_names_are_refused_in_the_same_words_everywhere(client, first, second):
    words = f"Somebody here is already called '{first}'. Choose another name."
    body = {"game": "pig", "players": ["human", "friend"], "names": [first, second]}
    assert refusal(client.post("/api/tables", json=body), 422) == words

    table = Table.new(client, players=["human", "friend"], names=[first, ""])
    joining = {"invitation": table.made["invitation"], "seat": 1, "name": second}
    assert refusal(client.post(f"{table.path}/join", json=joining, headers=browser("friend")), 422) == words

    with pytest.raises(tw.BadOption, match=words):
        tw.new("pig", names=[first, second])


def test_a_name_is_compared_with_what_the_unnamed_seats_will_be_called(client):
    body = {"game": "pig", "players": ["human", "random"], "names": ["bot 2", ""]}
    assert "already called 'Bot 2'" in refusal(client.post("/api/tables", json=body), 422)
    table = Table.new(client, players=["human", "random"], names=["Player 2", ""])
    assert table.view()["names"] == ["Player 2", "Bot 2"]


def test_a_game_may_give_two_seats_the_same_role():
    assert tw.new(replace(PIG, roles=("Hog", "Hog"))).view(None)["names"] == ["Hog", "Hog"]


def test_a_stored_game_with_alike_names_opens_and_has_a_rematch_and_a_branch(client, tmp_path):
    tw.new("pig", seed=1).save(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_bytes())
    saved["seats"][0]["name"], saved["seats"][1]["name"] = "Ann", "ann"

    table = Table(client, client.post("/api/records", content=json.dumps(saved)))
    rematch = Table(client, table.post("/rematch", HOST, rotate=True))
    both = {"Authorization": f"Bearer {','.join(table.tokens)}"}
    branch = Table(client, client.post(f"{table.path}/branches", json={"checkpoint": 0}, headers=both))

    assert [each.view()["names"] for each in (table, rematch, branch)] == [
        ["Ann", "ann"],
        ["ann", "Ann"],
        ["Ann", "ann"],
    ]
