import io
import json
import time

import pytest
import requests

from tablewright.server.security.site import Site
from tablewright.server.storage.backup import back_up, restore
from tests.server.helpers import HOST, Table, browser, refusal, serving
from tests.server.services import eventually

ANN, BO = browser("Ann0"), browser("Bo1")


def hosting(database, *hosts):
    return serving(database, site=Site(public_url="https://games.test", notify_hosts=hosts))


@pytest.fixture
def client(database, inbox):
    with hosting(database, inbox.url) as running:
        yield running


def friends(client, game="pig"):
    table = Table.new(client, game, ["friend", "friend"])
    table.join(0, "Ann")
    table.join(1, "Bo")
    return table


def add(client, who, route, **body):
    reply = client.post(f"/api/notices/{route}", json=body, headers=who)
    assert reply.status_code == 201, reply.text
    return reply.json()["id"]


def listed(client, who):
    return client.get("/api/notices", headers=who).json()["addresses"]


def start_sending(client, after=0):
    notifier, now = client.app.state.notifier, time.time() + after
    return notifier.send_owed(now) + notifier.send_owed(now + 5)


def sent(client, after=0):
    return len([each.result() for each in start_sending(client, after)])


def test_a_wait_is_told_once_however_many_questions_it_has(client, inbox):
    table = friends(client)
    add(client, BO, "push", **inbox.subscription())
    add(client, BO, "webhooks", url=f"{inbox.url}/bos-topic")
    assert sent(client) == 0
    table.answer("hold")
    assert sent(client) == 2
    words, link = "Pig is waiting for you.", f"https://games.test/tables/{table.id}"
    assert inbox.pushes() == [{"title": "Your turn", "body": words, "page": f"tables/{table.id}"}]
    assert inbox.posts() == [{"topic": "bos-topic", "title": "Your turn", "message": f"{words} {link}"}]
    signature = next(headers["Authorization"] for path, headers, _ in inbox.requests if path == "/push")
    assert signature.endswith("k=" + client.get("/api/notices").json()["push_key"])

    table.post("/chat", 0, text="Hurry up")
    assert table.answer("roll").json()["question"]["seat"] == 1
    assert sent(client) == 0
    table.answer("hold")
    table.answer("hold")
    assert sent(client) == 2


def test_a_player_at_the_table_is_told_only_after_a_long_wait(client, inbox):
    table = friends(client)
    add(client, BO, "push", **inbox.subscription())
    with table.live(1) as socket:
        socket.receive_json()
        table.answer("hold")
        assert (sent(client), sent(client, after=600)) == (0, 1)


def test_a_wait_that_has_ended_is_not_told(client, inbox):
    table = friends(client)
    add(client, BO, "push", **inbox.subscription())
    table.answer("hold")
    table.answer("hold")
    assert sent(client) == 0


def test_everyone_who_has_yet_to_pick_is_told_once_a_round(client, inbox):
    table = Table.new(client, "goofspiel", ["friend"] * 3)
    for seat, name in enumerate(("Ann", "Bo", "Cy")):
        table.join(seat, name)
        add(client, browser(f"{name}{seat}"), "webhooks", url=f"{inbox.url}/{name}")
    for seat in range(3):
        table.post("/answers", seat, question=1, choice="1")
    assert sent(client) == 2  # Cy picked last, and so has been asked two questions in a row.
    assert sorted(post["topic"] for post in inbox.posts()) == ["Ann", "Bo"]
    table.post("/answers", 2, question=2, choice="2")
    assert sent(client) == 0
    for seat in range(2):
        table.post("/answers", seat, question=2, choice="2")
    table.post("/answers", 0, question=3, choice="3")
    assert (sent(client), inbox.posts()[-1]["topic"]) == (1, "Cy")


def test_a_window_is_told_only_where_nobody_else_reads(client, inbox):
    table = friends(client, "parry")
    for seat, who in enumerate((ANN, BO)):
        table.post("/preferences", seat, id="always", on=True)
        add(client, who, "webhooks", url=f"{inbox.url}/channel{seat}")
        add(client, who, "webhooks", url=f"{inbox.url}/own{seat}", private=True)
    asked = table.play(until=lambda question: question["rule"] == "PY4")
    assert sent(client) == 1
    assert [post["topic"] for post in inbox.posts()] == [f"own{asked['seat']}"]


def test_a_slow_service_holds_up_no_move(client, inbox):
    table = friends(client)
    add(client, BO, "push", **inbox.subscription())
    inbox.open.clear()
    table.answer("hold")
    [sending] = start_sending(client)
    eventually(lambda: inbox.requests)
    assert table.answer("hold").status_code == 200
    assert not sending.done()
    inbox.open.set()


def test_no_redirect_is_followed_and_an_ended_subscription_is_dropped(client, inbox):
    friends(client)
    ids = add(client, BO, "push", **inbox.subscription()), add(client, BO, "webhooks", url=f"{inbox.url}/topic")
    for inbox.status, failed in ((307, [True, True]), (200, [False, False]), (410, [True])):
        replies = [client.post(f"/api/notices/{each}/test", headers=BO).json() for each in ids]
        assert replies == [{"sent": inbox.status == 200}] * 2
        assert [each["failed"] for each in listed(client, BO)] == failed
    assert [path for path, _, _ in inbox.requests] == ["/push", "/"] * 3


def test_discord_is_asked_once_and_its_redirect_is_not_followed(database, monkeypatch):
    asked = []

    def instead_of_connecting(_, request, **__):
        asked.append(request)
        reply = requests.Response()
        reply.status_code, reply.request, reply.url, reply.raw = 307, request, request.url, io.BytesIO()
        reply.headers["Location"] = "/elsewhere"
        return reply

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", instead_of_connecting)
    with hosting(database, "https://discord.com") as client:
        table = friends(client)
        add(client, BO, "webhooks", url="https://discord.com/api/webhooks/12/a-B_c")
        table.answer("hold")
        sent(client)
    assert [each.url.partition("?")[0] for each in asked] == ["https://discord.com/api/webhooks/12/a-B_c"]
    assert "Pig is waiting for you." in json.loads(asked[0].body)["content"]


def test_addresses_are_secret_checked_and_limited(client, inbox):
    def webhook(url, who=BO):
        return client.post("/api/notices/webhooks", json={"url": url}, headers=who)

    assert "Take a seat" in refusal(webhook(f"{inbox.url}/a"), 403)
    friends(client)
    assert "--notify-host" in refusal(webhook("https://other.test/a"), 422)
    for wrong in ({"endpoint": "https://other.test/a"}, {"endpoint": f"{inbox.url}/{'a' * 2000}"}, {"p256dh": "é"}):
        refusal(client.post("/api/notices/push", json=inbox.subscription() | wrong, headers=BO), 422)
    ids = [add(client, BO, "webhooks", url=f"{inbox.url}/hush{number}") for number in (*range(8), 0)]
    assert "at most 8" in refusal(webhook(f"{inbox.url}/ninth"), 422)
    assert "hush" not in client.get("/api/notices", headers=BO).text
    assert listed(client, ANN) == []
    refusal(client.post(f"/api/notices/{ids[0]}/test", headers=ANN), 404)
    refusal(client.delete(f"/api/notices/{ids[0]}", headers=ANN), 404)
    assert client.delete(f"/api/notices/{ids[0]}", headers=BO).status_code == 204
    assert [each["id"] for each in listed(client, BO)] == ids[1:8]
    assert inbox.requests == []


def test_addresses_follow_a_browser_to_its_new_key(client, inbox):
    friends(client)
    for who, topic in ((ANN, "a"), (ANN, "both"), (BO, "both")):
        add(client, who, "webhooks", url=f"{inbox.url}/{topic}")
    client.app.state.tables.adopt(*(who["Cookie"].partition("=")[2] for who in (ANN, BO)))
    assert (len(listed(client, ANN)), len(listed(client, BO))) == (0, 2)


def test_a_host_that_is_no_longer_allowed_is_sent_nothing(client, database, inbox):
    table = friends(client)
    add(client, BO, "webhooks", url=f"{inbox.url}/topic")
    table.answer("hold")
    with hosting(database) as stricter:
        sent(stricter)
    assert (inbox.requests, listed(client, BO)[0]["failed"]) == ([], True)


@pytest.mark.slow
def test_a_restored_backup_owes_the_same_notice_and_one_server_sends_it(
    client, any_database, inbox, tmp_path, database
):
    table = friends(client)
    add(client, BO, "push", **inbox.subscription())
    table.post("/settings", HOST, turn_seconds=86400)
    table.answer("hold")
    before = client.get("/api/notices", headers=BO).json()
    back_up(str(database), tmp_path / "backup")
    target = any_database if "://" in any_database else str(tmp_path / "restored")
    with hosting(target, inbox.url) as one, hosting(target, inbox.url) as other:
        assert one.get("/api/notices").json()["push_key"] != before["push_key"]
        restore(tmp_path / "backup", target)
        assert other.get("/api/notices", headers=BO).json() == before
        [owed] = other.app.state.tables.store.notices.owed()
        assert sent(one) == 1
        assert not other.app.state.tables.store.notices.claim(owed)
    assert len(inbox.pushes()) == 1
