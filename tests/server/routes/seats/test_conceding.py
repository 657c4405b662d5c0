"""Resigning, and abandoning by agreement."""

import pytest

import tablewright as tw
from tests.server.helpers import HOST, Table, refusal, serving
from tests.server.routes.adventures import ANN, keep, parties, set_out
from tests.server.routes.test_rooms import seated


@pytest.mark.parametrize("game", ["pig", "krull-quest", "troll-trouble", "tropes"])
def test_with_one_rival_a_resignation_ends_the_game_for_good(database, tmp_path, game):
    with serving(database) as client:
        table = seated(client, game)
        table.play(5)
        refusal(table.post("/resign", HOST), 401)
        assert table.post("/resign", 0).status_code == 204
    with serving(database) as table.client:
        result = table.view(1)["result"]
        assert (result["winners"], result["headline"], result["text"]) == ([1], "Bo wins", "Ann resigned.")
        assert table.question() is None
        assert table.get("/screen", 1, after=0).status_code == 200
        refusal(table.post("/resign", 1), 409)
        refusal(table.post("/undo", 0), 422)
        (tmp_path / "game.json").write_bytes(table.get("/record").content)
    assert list(tw.load(tmp_path / "game.json").result.winners) == [1]


def test_with_more_rivals_a_bot_plays_the_seat_out(client):
    table = seated(client, friends=2)
    table.post("/resign", 0)
    assert table.view()["result"] is None
    assert table.question()["seat"] == 1
    assert "out of this game" in refusal(table.post("/stand-ins", 0, seat=0, on=False), 409)
    table.post("/resign", 2)
    assert table.view()["result"]["winners"] == [1]


def test_a_seat_that_has_resigned_cannot_play_on_while_its_bot_thinks(client, monkeypatch):
    table = seated(client, friends=2)
    monkeypatch.setattr(client.app.state.tables.autoplay, "now", lambda _: None)
    question = table.question()
    table.post("/resign", 0)
    assert "resigned" in refusal(table.answer("hold", question), 403)


def test_a_partner_who_resigns_gives_nobody_the_win_and_the_roster_keeps_its_party(client):
    party = keep(client, [ANN, ANN | {"name": "Bo"}])
    table = set_out(client, party, ["human", "friend"])
    table.join(1, "Bo")
    table.post("/resign", 1)
    assert table.view()["result"] is None
    table.post("/resign", 0)
    assert table.view()["result"]["winners"] == []
    assert [each["value"] for each in parties(client)] == [party["value"]]


def test_abandoning_needs_everyone(client):
    table = seated(client, friends=2)
    for seat, on in [(0, True), (1, True), (2, False), (2, True), (1, True)]:
        assert table.post("/abandon", seat, on=on).status_code == 204
        assert table.view()["result"] is None
    table.post("/abandon", 0)
    assert (table.view()["result"]["winners"], table.view()["result"]["reason"]) == ([], "abandoned")


def test_a_game_against_bots_is_abandoned_at_once(client):
    table = Table.new(client, players=["human", "random"])
    table.post("/abandon", 0)
    assert table.view()["result"]["headline"] == "Abandoned"
