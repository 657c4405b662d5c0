"""Simultaneous and secret choices, and payoffs. Goofspiel has no piles, so a pending pick is its only secret."""

import json

import pytest

from tests.server.helpers import HOST, Table, bearer, browser, refusal, serving
from tests.server.services import eventually

NAMES = ["Ann", "Bo", "Cy"]


def friends(client, game="goofspiel", people=3, others=(), **settings):
    table = Table.new(client, game, ["friend"] * people + list(others), **settings)
    for seat in range(people):
        table.join(seat, NAMES[seat])
    return table


def bid(table, seat, card, question=1):
    return table.post("/answers", seat, question=question, choice=str(card))


def thinking(table):
    return table.view()["waiting"]["seats"]


def bids_shown(table):
    return [line["text"] for line in table.view()["log"] if line["rule"] == "GS3"]


def test_picks_come_in_any_order_and_can_change_until_the_last(client):
    table = friends(client)
    view = bid(table, 2, 5).json()
    assert (view["question"], view["picked"]) == (None, {"question": 1, "id": "5", "label": "5"})
    assert view["waiting"] == {"seat": 0, "seats": [0, 1]}
    assert bid(table, 2, 5).json() == view
    refusal(bid(table, 2, 14), 422)
    refusal(bid(table, 2, 6, question=2), 409)
    assert bid(table, 2, 6).json()["picked"]["id"] == "6"
    bid(table, 0, 1)
    said = table.chat()
    assert table.post("/undo", 0, question=1).json()["question"]["id"] == 1
    assert (thinking(table), table.chat()) == ([0, 1], said)
    bid(table, 1, 3)
    bid(table, 0, 2)
    assert bids_shown(table) == ["Ann bids 2, Bo bids 3 and Cy bids 6."]

    before = table.views()
    assert bid(table, 2, 6).status_code == 200
    refusal(bid(table, 2, 5), 409)
    refusal(table.post("/undo", 2, question=1), 409)
    assert table.views() == before
    bid(table, 2, 7, question=2)
    refusal(table.post("/undo", 2, question=1), 409)
    assert thinking(table) == [0, 1]


@pytest.mark.parametrize("game", ["goofspiel", "orchard"])
def test_nothing_that_others_can_fetch_depends_on_a_pick(client, game):
    def seen_by_others():
        routes = ("", "/screen?after=0", "/frames", "/log?last=99", "/recap", "/checkpoints", "/checkpoints/1")
        routes += ("/room", "/chat", "/record", "/review", "/review/0")
        return [
            client.get(table.path + route, headers=table.headers(who)).text
            for route in routes
            for who in (None, HOST, 0)
        ]

    table = friends(client, game)
    first, second, *_ = (choice["id"] for choice in table.view(1)["question"]["choices"])
    bid(table, 1, first)
    before = seen_by_others()
    assert bid(table, 1, second).json()["picked"]["id"] == second
    assert seen_by_others() == before


def test_a_changed_pick_is_pushed_to_nobody_else(client):
    table = friends(client)
    bid(table, 1, 4)
    with table.live(0) as socket:
        assert socket.receive_json()["waiting"]["seats"] == [0, 2]
        bid(table, 1, 5)
        bid(table, 2, 5)
        assert socket.receive_json()["waiting"]["seats"] == [0]


def test_a_bots_pick_cannot_be_downloaded_nor_a_rivals_seat_taken(client):
    alone = Table.new(client, "goofspiel", ["human", "sensible"])
    assert thinking(alone) == [0]
    refusal(alone.get("/record", 0), 403)
    refusal(alone.post("/branches", 0, checkpoint=1), 403)
    table = friends(client)
    bid(table, 1, 4)
    table.post("/leave", 1)
    assert "approval" in refusal(table.join(1, "Di"), 403)


@pytest.mark.slow
def test_quick_and_slow_bots_pick_without_waiting_for_people(client):
    table = friends(client, people=2, others=["search:iterations=4", "sensible"], options={"cards": 4})
    assert 3 not in thinking(table)
    eventually(lambda: thinking(table) == [0, 1])
    bid(table, 1, 4)
    bid(table, 0, 3)
    assert bids_shown(table)[0].startswith("Ann bids 3, Bo bids 4, Bot 3 bids")
    eventually(lambda: thinking(table) == [0, 1])


def test_a_bot_picks_for_whoever_resigns_but_a_pick_that_is_in_stands(client):
    table = friends(client, others=["sensible"])
    bid(table, 1, 13)
    for seat in (1, 2):
        table.post("/resign", seat)
    assert thinking(table) == [0]
    refusal(bid(table, 1, 12), 403)
    bid(table, 0, 1)
    assert bids_shown(table)[0].startswith("Ann bids 1, Bo bids 13, Cy bids")


def test_only_a_host_who_has_yet_to_pick_keeps_the_table_waiting(client):
    table = Table.new(client, "goofspiel", ["friend", "human", "friend"])
    table.join(0, "Ann")
    with client.app.state.tables.edit_room(table.id) as stored:
        stored.room.paused_at -= 1000
    with table.live(1) as socket:
        socket.receive_json()
        bid(table, 1, 4)
        refusal(table.post("/host", 0), 409)
        table.post("/undo", 1)
        assert table.post("/host", 0).status_code == 204


def test_the_shelf_marks_everyone_who_has_yet_to_pick(database):
    with serving(database) as client:
        table = friends(client)
        bid(table, 1, 4)
        pages = [client.get("/", headers=browser(f"{name}{seat}")).text for seat, name in enumerate(NAMES)]
        assert ['class="your-turn"' in page for page in pages] == [True, False, True]


def test_picks_survive_a_restart_and_two_servers_follow_each_other(database):
    with serving(database) as one, serving(database) as other:
        table = friends(one)
        for table.client, seat, card in ((other, 2, 5), (one, 1, 4), (other, 2, 6), (one, 1, 3)):
            assert bid(table, seat, card).json()["picked"]["id"] == str(card)
        table.client = other
        table.post("/undo", 1)
        table.client = one
        assert (thinking(table), table.view(2)["picked"]["id"]) == ([0, 1], "6")
    with serving(database) as table.client:
        bid(table, 1, 2)
        bid(table, 0, 1)
        assert bids_shown(table) == ["Ann bids 1, Bo bids 2 and Cy bids 6."]


@pytest.mark.slow
def test_a_game_saved_in_mid_round_is_uploaded_with_its_picks(client):
    table = Table.new(client, "goofspiel", ["human"] * 2)
    bid(table, 1, 4)
    saved = client.get(f"{table.path}/record", headers=bearer(*table.tokens)).content
    copy = Table(client, client.post("/api/records", content=saved))
    assert (thinking(copy), copy.view(1)["picked"]["id"]) == ([0], "4")


def test_covers_go_round_the_seats_here_while_a_friend_picks_online(client):
    def screen(holder=None):
        held = {} if holder is None else {"holder": holder["seat"], "turn": holder["turn"], "moment": holder["moment"]}
        return client.get(f"{table.path}/screen", headers=here, params=held).json()

    def respond(seat, choice=None):
        body = {"moment": moment, "seat": seat, "choice": choice}
        return client.post(f"{table.path}/responses", headers=here, json=body).json()["holder"]

    table = Table.new(client, "goofspiel", ["friend", "human", "human"], covered=True, names=NAMES)
    table.join(0)
    here = bearer(*table.tokens[1:])
    covered = screen()
    moment = covered["cover"]["moment"]
    assert (covered["cover"]["passTo"], covered["cover"]["call"], covered["view"]["seat"]) == (1, None, None)
    holder = respond(1)
    bid(table, 0, 9)
    assert screen(holder)["view"]["question"]["seat"] == 1
    assert respond(1, "4") is None
    assert (screen()["cover"]["passTo"], screen()["view"]["picked"], screen()["undo"]) == (2, None, None)
    assert screen(respond(1))["view"]["picked"]["id"] == "4"
    table.post("/undo", 0)
    respond(2, "5")
    assert (screen()["cover"]["passTo"], screen()["view"]["waiting"]["seats"]) == (None, [0])
    bid(table, 0, 8)
    assert bids_shown(table) == ["Ann bids 8, Bo bids 4 and Cy bids 5."]
    assert (screen(holder)["cover"]["passTo"], screen(holder)["view"]["seat"]) == (1, None)


def test_the_form_offers_covers_for_a_game_whose_only_secret_is_a_pick(client):
    secrets = {game["name"]: game["secrets"] for game in client.get("/api/games").json()}
    assert [secrets[name] for name in ("goofspiel", "orchard", "pig")] == [True, True, False]


def test_a_secret_choice_names_its_seat_and_is_put_even_when_forced(client):
    tables = (friends(client, "stowaway") for _ in range(200))
    table = next(each for each in tables if len(each.view(0)["question"]["choices"]) == 1)
    forced = table.view(0)["question"]
    assert (forced["window"], table.view()["waiting"]) == (False, {"seat": forced["seat"]})


def test_hints_and_reviews_give_payoffs_and_no_chances(client, monkeypatch):
    def solve(snapshot, work):
        return work(snapshot.open(), None, 40)

    monkeypatch.setattr(client.app.state.tables.bot_workers, "solve", solve)
    tables = (friends(client, people=2, options={"cards": 4}) for _ in range(50))
    table = next(each for each in tables if each.view()["state"]["prize"] == 1)
    bid(table, 0, 4)
    refusal(table.get("/hint", 0), 409)
    bid(table, 1, 1)
    bid(table, 0, 3, question=2)
    bid(table, 1, 4, question=2)
    # Bo is ahead, and his 2 and 3 cannot be beaten by Ann's 1 and 2.
    hinted = table.get("/hint", 1).json()["choices"]
    assert sorted(each["id"] for each in hinted) == ["2", "3"]
    assert all(each.keys() == {"id", "payoff", "playouts", "standing"} and each["payoff"] == 1 for each in hinted)
    assert [each["payoff"] for each in table.get("/hint", 0).json()["choices"]] == [-1, -1]

    bid(table, 0, 1, question=3)
    assert bid(table, 1, 2, question=3).json()["result"]["payoffs"] == [-1, 1]
    review = table.get("/review").json()
    assert "chance" not in json.dumps(review)
    assert (review["range"], review["points"][-1]["payoffs"]) == ([-1, 1], [-1, 1])
    assert [sum(point["payoffs"]) for point in review["points"]] == pytest.approx([0] * len(review["points"]))
