"""Parties on the server: kept as an adventure ends, and only ever their owner's."""

import pytest

import tablewright as tw
from tablewright.server.security.site import Site
from tablewright.server.storage import roster as limits
from tablewright.server.storage.backup import back_up, restore
from tests.server.helpers import HOST, Table, browser, refusal, serving
from tests.server.routes.adventures import ANN, BO, ROSTER, finish, keep, parties, set_out


def standing(table, **request):
    return table.client.get(f"{table.path}/roster", **request).json()


def buy(table, upgrade, version):
    return table.post("/roster/party/upgrades", HOST, upgrade=upgrade, version=version)


def heroes(table):
    return [(hero["name"], hero["level"], hero["ep"]) for hero in table.view()["state"]["figures"] if hero["hero"]]


def test_a_party_joins_the_roster_as_its_adventure_ends_and_is_updated_by_the_next(any_database):
    with serving(any_database) as client:
        client.get("/games/pig")
        first = Table.new(client, "trice", ["human"], names=["Kim"], options={"heroes": 2, "level_price": 40})
        assert parties(client) == []
        finish(first, ep=90)
        [party] = parties(client)
        assert (party["name"], [each["ep"] for each in party["value"]]) == ("Aldith's party", [90, 90])

        assert client.post(f"/api/roster/{party['id']}/name", json={"name": " The  <b>Bold"}).status_code == 204
        assert buy(first, "1:st", party["version"]).status_code == 204
        second = Table(client, first.post("/rematch", 0, carry=True))
        assert heroes(second) == [("Aldith", 1, 90), ("Borr", 2, 50)]
        assert (second.view()["names"], second.view()["state"]["settings"]["level_price"]) == (["Kim"], 40)
        finish(second, ep=7)

        standing(first), first.view()
        [party] = parties(client)
        assert (party["name"], [each["ep"] for each in party["value"]]) == ("The <b>Bold", [7, 7])
        assert [each["headline"] for each in party["history"]] == ["The party leaves the ring"] * 2
        assert (standing(first)[0]["latest"], standing(second)[0]["outcome"]) == (False, "updated")


def test_an_adventure_that_is_really_played_out_is_remembered_once(client):
    table = set_out(client, keep(client, [ANN]))
    assert table.play() is None
    result = table.view()["result"]
    assert [(each["headline"], each["text"]) for each in parties(client)[0]["history"]] == [
        (result["headline"], result["text"])
    ]


def test_a_rematch_without_carry_is_the_same_game_again_and_leaves_the_party_alone(client):
    first = Table.new(client, "trice", ["human"], options={"heroes": 1})
    finish(first, ep=90)
    assert first.get("/carried").json() == [{"option": "party", "value": parties(client)[0]["value"]}]
    again = Table(client, first.post("/rematch", 0))
    assert heroes(again) == [("Aldith", 1, 0)]
    finish(again, ep=5)
    kept = [(party["name"], party["value"][0]["ep"]) for party in parties(client)]
    assert kept == [("Aldith's party (2)", 5), ("Aldith's party", 90)]


@pytest.mark.parametrize("way", ["second table", "branch"])
def test_a_stale_adventure_is_kept_beside_the_newer_party(client, way):
    party = keep(client, [ANN])
    first = set_out(client, party)
    stale = Table(client, first.post("/branches", 0, checkpoint=0)) if way == "branch" else set_out(client, party)
    finish(first, ep=70)
    finish(stale, ep=20)
    kept = [(each["name"], each["value"][0]["ep"], len(each["history"])) for each in parties(client)]
    assert kept == [("Ann's party (2)", 20, 1), ("Ann's party", 70, 1)]
    assert standing(stale)[0]["outcome"] == "forked"


def test_an_opened_finished_game_reaches_the_roster_only_when_asked(client):
    first = set_out(client, keep(client, [ANN]))
    finish(first, ep=70)
    before = parties(client)
    opened = Table(client, client.post("/api/records", content=first.get("/record").content))
    assert (standing(opened)[0]["entry"], parties(client)) == (None, before)
    for _ in range(2):
        assert opened.post("/roster/party", HOST).status_code == 204
    assert parties(client)[1:] == before
    assert len(parties(client)) == 2


def test_a_defeat_is_remembered_and_the_party_stays_as_it_set_out(client):
    party = keep(client, [ANN | {"ep": 30}])
    table = set_out(client, party)
    finish(table, ep=99, reason="defeat")
    [after] = parties(client)
    assert (after["value"], after["history"][0]["headline"]) == (party["value"], "The party has fallen")
    assert heroes(Table(client, table.post("/rematch", 0, carry=True))) == [("Ann", 1, 30)]


def test_levels_cost_the_rules_price_and_a_repeat_buys_nothing(client):
    table = set_out(client, keep(client, [ANN, BO | {"level": 4}]))
    finish(table, ep=310)
    [now] = standing(table)
    assert [each["id"] for each in now["upgrades"]] == ["0:st", "0:dx", "0:iq"]
    version = now["entry"]["version"]
    refusal(buy(table, "1:st", version), 409)
    assert buy(table, "0:dx", version).status_code == 204
    refusal(buy(table, "0:dx", version), 409)
    assert buy(table, "0:iq", version + 1).status_code == 204
    ann = parties(client)[0]["value"][0]
    assert [ann[key] for key in ("level", "ep", "st", "dx", "iq")] == [3, 10, 11, 13, 10]
    assert standing(table)[0]["upgrades"] == []


def test_no_level_is_sold_to_a_party_that_has_set_out_again(client):
    table = set_out(client, keep(client, [ANN]))
    finish(table, ep=100)
    sequel = Table(client, table.post("/rematch", 0, carry=True))
    [now] = standing(table)
    assert now["next_table"] == sequel.id
    refusal(buy(table, "0:st", now["entry"]["version"]), 409)
    client.delete(sequel.path)
    assert buy(table, "0:st", now["entry"]["version"]).status_code == 204


def test_nobody_reads_or_changes_another_players_roster(client):
    party, other = keep(client, [ANN]), {"headers": browser("Eve")}
    table = set_out(client, party)
    finish(table, ep=100)
    buy(table, "0:st", 2)
    before, entry = parties(client), f"/api/roster/{party['id']}"
    assert client.get(ROSTER, **other).json() == []
    assert standing(table, **other)[0]["entry"] is None
    refusal(client.post(f"{entry}/name", json={"name": "Mine"}, **other), 404)
    refusal(client.delete(entry, **other), 404)
    refusal(client.post(f"{table.path}/roster/party/upgrades", json={"upgrade": "0:st", "version": 3}, **other), 403)
    wanted = {"game": "trice", "players": ["human"], "roster": {"party": party["id"]}}
    refusal(client.post("/api/tables", json=wanted, **other), 404)
    mine = dict(client.cookies)
    for route, body in (("rematch", {"carry": True}), ("branches", {"checkpoint": 0})):
        theirs = Table(client, client.post(f"{table.path}/{route}", json=body, **other))
        assert heroes(theirs)[0][1] == 1
        finish(theirs, ep=1)
    assert (dict(client.cookies), parties(client)) == (mine, before)


def test_a_friend_who_starts_the_sequel_brings_the_hosts_party_along(client):
    table = set_out(client, keep(client, [ANN, BO]), ["human", "friend"])
    table.join(1, "Lee")
    finish(table, ep=100)
    buy(table, "0:st", 2)
    headers = table.headers(1) | browser("Lee1")
    sequel = Table(client, client.post(f"{table.path}/rematch", json={"carry": True}, headers=headers))
    assert heroes(sequel) == [("Ann", 2, 0), ("Bo", 1, 100)]
    finish(sequel, ep=3)
    assert [party["value"][0]["ep"] for party in parties(client)] == [3]
    assert client.get(ROSTER, headers=browser("Lee1")).json() == []


def test_a_full_roster_refuses_more_and_the_game_still_ends(client):
    kept = [keep(client, [ANN | {"ep": ep}]) for ep in range(50)]
    assert "full" in refusal(client.post(ROSTER, json={"value": [BO]}), 422)
    table = Table.new(client, "trice", ["human"])
    finish(table, ep=5)
    assert (standing(table)[0]["outcome"], len(parties(client))) == ("no-room", 50)
    assert "full" in refusal(table.post("/roster/party", HOST), 422)
    client.delete(f"/api/roster/{kept[0]['id']}")
    table.post("/roster/party", HOST)
    assert parties(client)[0]["name"] == "Aldith's party"


def test_bad_input_is_refused_and_changes_nothing(client):
    party, other = keep(client, [ANN]), keep(client, [BO])
    assert keep(client, [ANN]) == party
    for name in ("", " ", "x" * 41, "a\0b", "BO'S PARTY"):
        refusal(client.post(f"/api/roster/{party['id']}/name", json={"name": name}), 422)
    huge = [ANN | {"finds": [{"item": "dagger", "memo": {"x" * 70_000: 1}}]}]
    assert "64 KB" in refusal(client.post(ROSTER, json={"value": huge}), 422)
    for value in (None, [], [{"name": "Ann"}], 7):
        refusal(client.post(ROSTER, json={"value": value}), 422)
    refusal(client.get("/api/games/trice/roster/tables"), 422)
    refusal(
        client.post("/api/tables", json={"game": "trice", "players": ["human"], "roster": {"tables": party["id"]}}), 422
    )
    refusal(set_out(client, party).post("/roster/party", HOST), 409)
    assert parties(client) == [other, party]


def test_only_the_latest_games_are_remembered(client, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_KEPT", 2)
    party = keep(client, [ANN])
    for reason in ("defeat", "left", "abandoned"):
        finish(set_out(client, party), ep=0, reason=reason)
    assert [each["headline"] for each in parties(client)[0]["history"]] == [
        "The party leaves the ring",
        "The ring is overrun",
    ]


def test_a_backup_holds_the_roster_and_the_adventures_under_way(any_database, postgres, tmp_path):
    with serving(any_database) as client:
        client.get("/games/pig")
        table = set_out(client, keep(client, [ANN]))
        before, cookies = parties(client), dict(client.cookies)
        back_up(any_database, tmp_path / "backup")
    target = str(tmp_path / "new.sqlite3") if any_database.startswith("postgres") else postgres.new_database()
    restore(tmp_path / "backup", target)
    with serving(target) as table.client:
        table.client.cookies = cookies
        assert parties(table.client) == before
        finish(table, ep=8)
        assert [(each["id"], each["value"][0]["ep"]) for each in parties(table.client)] == [(before[0]["id"], 8)]
        table.client.delete(table.path)
    with pytest.raises(tw.TablewrightError, match="roster"):
        restore(tmp_path / "backup", target)


def test_a_browser_brings_its_roster_to_the_hosts_key(database):
    with serving(database, site=Site(own_key="a" * 40)) as client:
        client.get("/games/pig")
        table = set_out(client, keep(client, [ANN]))
        client.post("/api/key", json={"key": "a" * 40})
        assert client.cookies["tablewright_key"] == "a" * 40
        finish(table, ep=8)
        assert [party["value"][0]["ep"] for party in parties(client)] == [8]


def test_the_shelf_names_the_heroes_and_marks_skirmishes_and_copies(client):
    table = set_out(client, keep(client, [ANN | {"name": "<i>"}, BO]))
    Table.new(client, "trice", ["human"], options={"heroes": 1, "foes": ["roclaw", "roclaw"]})
    assert "Copy from turn" not in client.get("/").text
    table.post("/branches", 0, checkpoint=0)
    shelf = client.get("/").text
    assert (shelf.count("Adventure: &lt;i&gt; and Bo"), shelf.count("Copy from turn")) == (2, 1)
    assert "Skirmish: Aldith against Roclaw ×2" in shelf
