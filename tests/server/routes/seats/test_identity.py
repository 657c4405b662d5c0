"""A player's key: the private link that carries it, and a cookie that is withheld."""

from fastapi.testclient import TestClient

from tablewright.server.security import keys
from tablewright.server.security.site import Site
from tests.server.helpers import HOME, Table, refusal, serving
from tests.server.routes.adventures import ANN, keep, parties


def device(client):
    other = TestClient(client.app, HOME)
    other.get("/games/pig")
    return other


def private_key(client):
    return client.get("/api/me").json()["url"].partition("/#me=")[2]


def tables(client):
    return set(client.get("/api/me/tables").json())


def test_the_private_link_brings_seats_name_and_roster_and_the_first_device_keeps_them(client):
    table, party = Table.new(client, players=["human", "friend"], names=["Ann", ""]), keep(client, [ANN])
    phone, link = device(client), {"key": private_key(client)}
    assert phone.post("/api/me/preview", json=link).json() == {"name": "Ann", "tables": 1, "same": False, "own": False}
    assert phone.post("/api/me", json=link).status_code == 204
    for each in (phone, client):
        assert table.tokens[0] in each.get(f"/tables/{table.id}").text
        assert [entry["id"] for entry in parties(each)] == [party["id"]]
    assert Table.new(phone, players=["human", "friend"], lobby=True).room()["seats"][0]["name"] == "Ann"


def test_a_browsers_own_games_and_roster_join_a_link_only_by_its_consent(client):
    table, phone = Table.new(client), device(client)
    own, party, link = Table.new(phone), keep(phone, [ANN]), {"key": private_key(client)}
    assert "games of its own" in refusal(phone.post("/api/me", json=link), 409)
    assert tables(client) == {table.id}
    assert phone.post("/api/me", json=link | {"bring": True}).status_code == 204
    assert tables(client) == tables(phone) == {table.id, own.id}
    assert [entry["id"] for entry in parties(client)] == [party["id"]]


def test_a_new_link_ends_the_old_one_and_its_tokens(client):
    table, old = Table.new(client), private_key(client)
    keep(client, [ANN])
    assert client.post("/api/me/renew").status_code == 204
    assert (tables(client), len(parties(client))) == ({table.id}, 1)
    refusal(table.get(seat=0), 401)
    for key in (old, old[:-1], "\0"):
        assert "has no games" in refusal(device(client).post("/api/me", json={"key": key}), 404)


def test_no_page_replaces_a_key_that_was_withheld(client):
    table = Table.new(client)
    for page in ("/", "/games/pig", f"/tables/{table.id}"):
        withheld = TestClient(client.app, HOME).get(page)
        assert "tablewright_key" not in withheld.cookies
        client.cookies.update(withheld.cookies)
        assert table.tokens[0] in client.get(f"/tables/{table.id}").text


def test_a_table_made_while_the_key_was_withheld_joins_the_rest(client):
    table, forgetful = Table.new(client), TestClient(client.app, HOME)
    made = forgetful.post("/api/tables", json={"game": "pig", "players": ["human"] * 2}, headers={"Origin": HOME})
    client.cookies.update(made.cookies)
    client.get("/")
    assert tables(client) == {table.id, made.json()["id"]}


def test_the_servers_own_link_is_not_renewed_only_to_come_back_at_the_next_start(database):
    key = keys.new_key()
    with serving(database, site=Site(own_key=key)) as client:
        assert client.post("/api/key", json={"key": key}).status_code == 204
        assert "browser.key" in refusal(client.post("/api/me/renew"), 409)
        assert private_key(client) == key
