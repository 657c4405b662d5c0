"""Games over days: notices with the page closed, the shelf, and the turn clock."""

import json
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from tablewright.server.security.site import Site
from tests.browser.harness import PLAIN_NAME, SMALL_PHONE, Player, Server
from tests.server.helpers import Table
from tests.server.inbox import Inbox
from tests.server.services import Postgres, ServerProcess, eventually

expect.set_options(timeout=30_000)

# A real subscription would be made with the browser's own push service, so the page is given the stand-in's.
_SUBSCRIPTION = """{
  const { endpoint, ...keys } = %s;
  const made = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: () => delete localStorage.subscribed };
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && made;
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
}"""


@pytest.fixture(params=["sqlite", "postgres"])
def hosting(request, tmp_path):
    """The stand-in, and a server for each player: one process on SQLite, and two on PostgreSQL."""
    with ExitStack() as stack:
        inbox, databases = stack.enter_context(Inbox()), [tmp_path / "tables.sqlite3"]
        if request.param == "postgres":
            postgres = Postgres()
            stack.callback(postgres.close)
            databases = [postgres.new_database()] * 2
        servers = [stack.enter_context(ServerProcess(each, notify_hosts=[inbox.url])) for each in databases]
        yield inbox, servers[0], servers[-1]


def sit_down(player, table):
    player.context.request.get(f"{player.server.url}/")
    seat = {"invitation": table.made["invitation"], "seat": 1, "name": "Bo"}
    joined = player.context.request.post(f"{player.server.url}{table.path}/join", data=seat)
    table.tokens[1] = joined.json()["tokens"][1]


def open_notices(player):
    player.open_menu("People")
    player.press(player.page.get_by_role("button", name="Notices"))


def test_a_notice_is_delivered_once_with_the_page_closed(whole_browser, hosting):
    inbox, anns, bos = hosting
    table, bo = Table.new(anns.client, players=["human", "friend"]), Player(whole_browser, bos, SMALL_PHONE)
    with bo.context:
        bo.context.grant_permissions(["notifications"])
        bo.context.add_init_script(_SUBSCRIPTION % json.dumps(inbox.subscription()))
        sit_down(bo, table)
        bo.page.goto(f"{bos.url}/tables/{table.id}")
        bo.arrive()
        open_notices(bo)
        bo.press(bo.page.get_by_role("checkbox", name="On this device"))
        expect(bo.page.locator("#away-list")).to_contain_text("This device")
        bo.page.get_by_label("An ntfy topic or").fill(f"{inbox.url}/bos-topic")
        bo.page.keyboard.press("Enter")
        expect(bo.page.locator("#away-list li")).to_have_count(2)
        assert (bo.serious_violations(), bo.overflows()) == ([], False)
        bo.page.goto(bos.url)

        table.post("/chat", 0, text="Over to you")
        table.answer("hold")
        eventually(lambda: inbox.pushes() and inbox.posts())
        # Each server has had its chance at that notice by the time that a later one has come.
        later = Table.new(anns.client, players=["human", "friend"])
        sit_down(bo, later)
        later.answer("hold")
        eventually(lambda: len(inbox.pushes()) > 1 and len(inbox.posts()) > 1)
        assert [push["page"] for push in inbox.pushes()] == [f"tables/{table.id}", f"tables/{later.id}"]
        assert [post["title"] for post in inbox.posts()] == ["Your turn"] * 2
        assert shown_for(bo, inbox.pushes()[0]) == [["Your turn", "Pig is waiting for you.", f"/tables/{table.id}"]]

        later.answer("hold")
        bo.page.goto(bos.url)
        first = bo.page.locator(".saved a").first
        expect(first).to_contain_text("Your turn 1 unread")
        assert bo.serious_violations() == []
        bo.press(first)
        bo.arrive()
        bo.press(bo.page.locator("#chat-open"))
        expect(bo.page.locator("#chat-lines")).to_contain_text("Over to you")
        bo.page.goto(bos.url)
        expect(first).not_to_contain_text("unread")
    assert bo.problems == []


def shown_for(player, push):
    """Hand the service worker a push as its browser would, and give the notifications that stand."""
    tools, found = player.context.new_cdp_session(player.page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: player.page.evaluate("1") and found)
    message = {"origin": player.server.url, "registrationId": found[0]["registrationId"], "data": json.dumps(push)}
    [worker] = player.context.service_workers
    worker.evaluate(
        "registration.showNotification = async (title, { body, data }) => (self.shown = [[title, body, data]]); 0"
    )
    tools.send("ServiceWorker.deliverPushMessage", message)
    return eventually(lambda: worker.evaluate("self.shown"))


def test_the_site_can_be_installed_and_the_host_sets_a_turn_clock(visit):
    ann = visit(SMALL_PHONE)
    ann.start("pig", ["human", "human"])
    manifest = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{ann.server.url}/")
    for icon in json.loads(manifest["data"])["icons"]:
        reply = ann.context.request.get(f"{ann.server.url}/static/shared/{icon['src']}")
        assert reply.headers["content-type"] == "image/png"
    ann.open_menu("People")
    ann.page.get_by_label("Turn clock").select_option("1 day")
    expect(ann.page.locator("#turn-ends")).to_contain_text("Your time runs out")


def test_the_shelf_brings_unread_chat_out_from_under_more(visit):
    ann = visit(SMALL_PHONE)
    request, url = ann.context.request, ann.server.url
    request.get(url)
    new = {"game": "pig", "players": ["friend", "human"]}
    made = [request.post(f"{url}/api/tables", data=new).json() for _ in range(5)]
    with httpx.Client(base_url=f"{url}/api/tables/{made[0]['id']}", trust_env=False) as bo:
        token = bo.post("/join", json={"invitation": made[0]["invitation"], "seat": 0}).json()["tokens"][0]
        bo.post("/chat", json={"text": "Hello"}, headers={"Authorization": f"Bearer {token}"})
    for each in made[1:4]:
        seat = {"invitation": each["invitation"], "seat": 0}
        request.post(f"{url}/api/tables/{each['id']}/join", data=seat)
    ann.page.goto(url)
    shown = ann.page.locator("#continue > .saved a")
    expect(shown).to_contain_text(["Your turn", "Your turn", "Your turn", "1 unread"])
    expect(ann.page.locator("#continue summary")).to_have_text("1 more")


def test_over_plain_http_the_dialog_says_what_cannot_work(browser, tmp_path):
    server = Server(tmp_path / "tables.sqlite3", site=Site(public_url=f"http://{PLAIN_NAME}"))
    ann = Player(browser, server)
    try:
        ann.page.goto(f"http://{PLAIN_NAME}:{server.port}/")
        ann.page.get_by_role("button", name="Play now Pig").click()
        ann.arrive()
        open_notices(ann)
        expect(ann.page.locator("#push-obstacle")).to_contain_text("only over HTTPS")
        expect(ann.page.locator("#push-on")).to_be_disabled()
        expect(ann.page.locator("#webhook-hosts")).to_contain_text("ntfy or Discord are off")
        expect(ann.page.locator("#webhook-form")).to_be_hidden()
    finally:
        ann.context.close()
        server.stop()
