"""A shared table's rematch."""

import pytest

from tablewright.server.security.site import Site
from tests.server.helpers import HOST, Table, bearer, browser, serving
from tests.server.routes.test_rooms import seated


def test_a_rematch_waits_to_be_accepted_and_keeps_the_chat_the_score_and_the_clock(client):
    table = seated(client)
    table.post("/chat", 1, text="Good luck")
    table.post("/settings", HOST, turn_seconds=600)
    table.post("/resign", 0)
    again = Table(client, table.post("/rematch", 1, offer=True, rotate=True))
    again.tokens = table.tokens[::-1]
    assert (table.room()["offered_by"], again.room()["lobby"]) == ("Bo", True)
    assert "Rematch offered" in client.get("/").text
    again.post("/accept", 0)
    assert again.room()["lobby"]
    again.post("/accept", 1)
    assert (again.view()["names"], again.room()["turn_seconds"]) == (["Bo", "Ann"], 600)
    assert ("Bo", "Good luck") in again.chat()
    again.post("/resign", 1)
    assert [seat["wins"] for seat in again.room()["seats"]] == [2, 0]


@pytest.mark.parametrize("offer", [False, True])
def test_no_stand_in_follows_its_player_to_the_rematch(client, offer):
    table = seated(client)
    table.post("/stand-ins", 1, seat=1, on=True)
    table.post("/resign", 0)
    again = Table(client, table.post("/rematch", 0, offer=offer, rotate=True))
    again.tokens = table.tokens[::-1]
    again.post("/accept", 0)
    assert (again.question()["seat"], again.question()["id"]) == (0, 1)
    assert [seat["stand_in"] for seat in again.room()["seats"]] == [False, False]


def test_a_guest_needs_no_password(database):
    with serving(database, site=Site(password="open sesame")) as client:
        client.post("/api/password", json={"password": "open sesame"})
        table = seated(client)
        table.post("/resign", 0)
        guest = bearer(table.tokens[1]) | browser("Bo1")
        assert client.post(f"{table.path}/rematch", json={}, headers=guest).status_code == 201
