"""Before a game: seats, names and starting."""

import pytest

from tests.server.helpers import HOST, Table, refusal, serving


def lobby(client, game="parry", friends=2):
    return Table.new(client, game, ["human"] + ["friend"] * friends, names=["Ann"] + [""] * friends, lobby=True)


def test_nothing_is_dealt_until_the_host_starts_even_across_a_restart(any_database):
    with serving(any_database) as client:
        table = lobby(client)
        table.join(1, "Bo")
        assert "not started" in refusal(table.get(seat=1), 409)
    with serving(any_database) as table.client:
        refusal(table.post("/start", 1), 403)
        assert [table.post("/start", HOST).status_code for _ in range(2)] == [204, 204]
        assert table.view(1)["names"] == ["Ann", "Bo", "Player 3"]
        assert [seat["stand_in"] for seat in table.room()["seats"]] == [False, False, True]
        assert "approval" in refusal(table.join(2, "Late"), 403)


@pytest.mark.parametrize("route", ["/screen", "/record", "/hint", "/review", "/recap", "/checkpoints/0", "/roster"])
def test_a_lobby_has_no_game_to_read(client, route):
    table = lobby(client)
    assert table.get(route, 0).status_code in (403, 409)
    assert not table.room()["crashed"]


def test_a_player_changes_seats_and_a_seat_that_is_left_is_as_new(client):
    table = lobby(client)
    table.join(1, "Bo")
    for seat in (0, 3, -1):
        refusal(table.post("/seat", 1, seat=seat), 409)
    assert table.post("/seat", 1, seat=2).status_code == 204
    assert [(seat["name"], seat["yours"]) for seat in table.room(1)["seats"]][1:] == [("Player 2", False), ("Bo", True)]
    table.post("/leave", 1)
    assert table.join(2).status_code == 200
    assert table.room()["seats"][2]["name"] == "Player 3"
    table.post("/start", HOST)
    assert "already started" in refusal(table.post("/seat", 2, seat=1), 409)


def test_a_name_changed_in_play_is_stored_and_told(database):
    with serving(database) as client:
        table = lobby(client, "pig", 1)
        table.join(1, "Bo")
        table.post("/start", HOST)
        assert "already called" in refusal(table.post("/name", 1, name="ann"), 422)
        assert table.post("/name", 1, name="{0} <i>").status_code == 204
    with serving(database) as table.client:
        assert table.view()["names"] == ["Ann", "{0} <i>"]
        assert table.chat()[-1] == (None, "Bo is now called {0} <i>.")


def test_a_game_needs_somebody_in_a_seat(client):
    assert "Nobody" in refusal(Table.new(client, players=["friend"] * 2, lobby=True).post("/start", HOST), 409)
    refusal(client.post("/api/tables", json={"game": "pig", "players": ["random"] * 2, "lobby": True}), 422)
