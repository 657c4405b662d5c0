"""Ways back to a seat, and that none of them is a way into somebody else's."""

from contextlib import contextmanager

import pytest

from tablewright.server.routes.seats import recovery
from tests.server.helpers import HOST, Table, bearer, browser, refusal
from tests.server.routes.test_rooms import seated
from tests.server.services import eventually


def claim(table, seat, who="new phone", **changes):
    body = {"invitation": table.made["invitation"], "seat": seat} | changes
    return table.client.post(f"{table.path}/claims", json=body, headers=browser(who))


def judge(table, asked, seat, approve=True):
    return table.post(f"/claims/{asked['id']}", seat, approve=approve)


def view_with(table, asked):
    return table.client.get(table.path, headers=bearer(asked["token"]))


@contextmanager
def present(table, seat):
    with table.live(seat) as socket:
        socket.receive_json()
        yield
    eventually(lambda: not table.room()["seats"][seat]["present"])


def test_an_approved_claim_gets_the_seat_and_its_hand_and_the_old_token_dies(client):
    table = seated(client, "parry")
    before = table.view(1)
    refusal(claim(table, 1, invitation=table.id), 403)
    refusal(claim(table, 7), 422)
    asked = claim(table, 1).json()
    assert claim(table, 1).json() == asked
    refusal(view_with(table, asked), 401)
    refusal(judge(table, asked, None), 401)
    assert judge(table, asked, HOST).status_code == 204
    assert view_with(table, asked).json() == before
    refusal(table.get(seat=1), 401)
    refusal(judge(table, asked, HOST), 409)
    assert table.chat()[-1] == (None, "Bo is back on a new device, and the old one only watches.")


def test_no_recovery_takes_or_shows_a_seat_whose_player_is_present(client):
    table = seated(client, "parry", friends=2)
    table.play(until=lambda question: question["seat"] == 2)
    early, before = claim(table, 1).json(), table.view(1)
    with present(table, 1):
        assert "Bo is connected" in refusal(claim(table, 1, "another"), 409)
        assert "Bo is connected" in refusal(judge(table, early, HOST), 409)
        assert "Bo is connected" in refusal(table.post("/reopen", HOST, seat=1), 409)
        refusal(table.join(1, "Eve"), 409)
        refusal(view_with(table, early), 401)
        assert table.view(1) == before
        assert judge(table, early, 1, approve=False).status_code == 204
    assert table.room()["claims"] == []


def test_removing_a_player_who_is_present_and_has_played_shows_nobody_their_hand(client):
    table = seated(client, "parry", friends=2)
    table.play(until=lambda question: (question["seat"], question["rule"]) == (2, "PY3"))
    with present(table, 1):
        assert table.post("/remove", HOST, seat=1).status_code == 204
    refusal(table.post("/reopen", HOST, seat=1), 409)
    refusal(claim(table, 1), 409)
    refusal(table.join(1, "Eve"), 403)


def test_the_host_decides_if_present_and_otherwise_all_who_are(client):
    table = seated(client, friends=2)
    asked = claim(table, 1).json()
    with present(table, 0):
        assert "for the host" in refusal(judge(table, asked, 2), 403)
    judge(table, asked, 2, approve=False)
    refusal(view_with(table, asked), 401)

    asked = claim(table, 0).json()
    with present(table, 1), present(table, 2):
        judge(table, asked, 1)
        refusal(view_with(table, asked), 401)
        judge(table, asked, 2)
    assert client.get(f"{table.path}/room", headers=bearer(asked["token"])).json()["host"]
    refusal(table.get("/room", HOST), 401)


def test_only_its_own_invitation_takes_a_reopened_seat(client):
    table = seated(client, "parry", friends=2)
    before = table.view(1)
    refusal(table.post("/reopen", 2, seat=1), 403)
    refusal(table.post("/reopen", HOST, seat=0), 422)
    invitation = table.post("/reopen", HOST, seat=1).json()["invitation"]
    refusal(table.get(seat=1), 401)
    assert "reopened Bo's seat" in table.chat()[-1][1]
    refusal(table.join(1), 403)
    own = {"invitation": invitation, "seat": 1}
    assert "another seat's cards" in refusal(client.post(f"{table.path}/join", json=own), 403)
    assert table.join(1, invitation=invitation).status_code == 200
    assert table.view(1) == before


def test_a_removed_stranger_stays_out_and_the_friend_gets_the_seat(client):
    table = Table.new(client, players=["friend", "human"])
    table.join(0, "Eve")
    refusal(table.post("/remove", 0, seat=1), 403)
    assert table.post("/remove", HOST, seat=0).status_code == 204
    refusal(table.get(seat=0), 401)
    assert "removed you" in refusal(claim(table, 0, "Eve0"), 403)
    assert "approval" in refusal(table.join(0, "Eve again"), 403)
    asked = claim(table, 0, name="Bo").json()
    judge(table, asked, HOST)
    assert view_with(table, asked).json()["names"][0] == "Bo"


def test_nobody_tours_the_hands_by_sitting_and_leaving(client):
    table = Table.new(client, "parry", ["human", "friend", "friend"])

    def join(seat, who):
        body = {"invitation": table.made["invitation"], "seat": seat}
        return client.post(f"{table.path}/join", json=body, headers=browser(who))

    table.tokens[1] = join(1, "Bo").json()["tokens"][1]
    refusal(join(2, "Bo"), 403)
    table.post("/leave", 1)
    refusal(join(2, "Bo"), 403)
    refusal(join(1, "Bo in a private window"), 403)


def test_a_player_takes_over_from_a_host_who_is_away_or_stalls(client, monkeypatch):
    table = seated(client)
    refusal(table.post("/host", None), 401)
    with present(table, 0):
        assert "host is connected" in refusal(table.post("/host", 1), 409)
    assert table.post("/host", 1).status_code == 204
    assert (table.room(1)["host"], table.room(HOST)["host"]) == (True, False)
    assert "made the table" in refusal(table.post("/remove", 1, seat=0), 403)
    with present(table, 1):
        assert table.post("/host", HOST).status_code == 204
    monkeypatch.setattr(recovery, "IDLE_SECONDS", 0)
    with present(table, 0):
        assert table.post("/host", 1).status_code == 204
    assert table.chat()[-1] == (None, "Bo has taken over as host.")


@pytest.mark.parametrize("rotate", [False, True])
def test_a_moved_seat_takes_its_rematch_along(client, rotate):
    table = seated(client)
    table.post("/resign", 0)
    again = Table(client, table.post("/rematch", 0, rotate=rotate))
    moved = client.post(f"{table.path}/move", headers=table.headers(1) | browser("laptop")).json()["tokens"][1]
    assert client.get(again.path, headers=bearer(moved)).json()["seat"] == 1 - rotate
    refusal(client.get(again.path, headers=table.headers(1)), 401)
