"""Friends at their own screens."""

import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from tablewright_parry import rules

from tablewright.bots import seat_bot
from tablewright.server.security.site import Site
from tests.browser.harness import DESKTOP, PHONE, PLAIN_NAME, Player, Server
from tests.server.services import Nginx, eventually, free_port

expect.set_options(timeout=30_000)


class Hosting:
    """A server with a password, under a path behind nginx, on plain HTTP. A second nginx is one player's own line."""

    def __init__(self, browser, folder):
        self.browser, self.players, port = browser, [], free_port()
        site = Site(public_url=f"http://{PLAIN_NAME}:{port}/games", password="open sesame")
        self.server = Server(folder / "tables.sqlite3", site=site)
        self.proxy = Nginx(folder / "proxy", port, self.server.port)
        self.line = Nginx(folder / "line", free_port(), port)

    def visit(self, through, device=DESKTOP):
        way = SimpleNamespace(url=f"http://{PLAIN_NAME}:{through.port}/games", app=self.server.app)
        self.players.append(Player(self.browser, way, device))
        return self.players[-1]

    def restart(self):
        self.server.stop()
        for player in self.players:
            expect(player.page.locator("#toast")).to_contain_text("cannot be reached")
        self.server.start()
        for player in self.players:
            player.server.app = self.server.app
            expect(player.page.locator("#toast")).not_to_contain_text("cannot be reached")


@pytest.fixture
def hosting(browser, tmp_path):
    running = Hosting(browser, tmp_path)
    yield running
    for player in running.players:
        player.context.close()
    for service in (running.line, running.proxy, running.server):
        service.stop()


def click(player, name, within=None):
    player.press((player.page.locator(within) if within else player.page).get_by_role("button", name=name).first)


def link(player, kind):
    click(player, "Menu")
    click(player, "Share or move")
    click(player, kind, "#link-kinds")
    url = player.page.locator("#link-url").input_value()
    click(player, "Close", "#links")
    return url


def take_seat(player, invitation, name):
    player.page.goto(invitation)
    player.page.get_by_label("Your name").fill(name)
    with player.page.expect_navigation():
        click(player, "Sit down")


def start(host, *guests):
    click(host, "Start the game")
    for player in (host, *guests):
        player.arrive()


def sit_down(player, invitation, name):
    take_seat(player, invitation, name)
    player.page.wait_for_selector("#table[data-idle]:not(:has(~ dialog[open]))")


def move(players, choice=None):
    """Whoever is asked makes one choice, by clicking. `players` is in the order of the seats."""
    session = players[0].session
    player, before = players[session.ask.seat], sum(session.questions)
    choice = choice or seat_bot("sensible", 0, 0).decide(session)
    player.settle()
    player.choose(choice, wait=False)
    eventually(lambda: player.session.result or sum(player.session.questions) > before)
    player.page.wait_for_selector("#table[data-idle]:not(.busy)")


def expect_standing(player, name, words):
    expect(player.page.locator(f"#people-list li:has(strong:text-is('{name}'))")).to_contain_text(words)


def shared_table(visit, game="pig", **settings):
    ann, bo = visit(), visit(PHONE)
    ann.start(game, ["human", "friend"], names=["Ann", ""], **settings)
    sit_down(bo, link(ann, "Play"), "Bo")
    expect_standing(ann, "Bo", "connected")
    return ann, bo


def test_two_play_and_one_watches_behind_a_proxy_through_a_cut_and_a_restart(hosting):
    ann, bo, cy = hosting.visit(hosting.proxy), hosting.visit(hosting.line, PHONE), hosting.visit(hosting.proxy)
    ann.page.goto(f"{ann.server.url}/games/parry")
    assert ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    ann.page.get_by_label("Name of Player 1").fill("Ann")
    ann.page.get_by_label("Who plays Player 2").select_option(label="A friend online")
    click(ann, "Open the lobby")
    ann.page.get_by_role("textbox", name="Password").fill("open sesame")
    click(ann, "Go on")
    click(ann, "Copy")
    expect(ann.page.locator("#invite-copied")).to_have_text("Copied.")
    invitation = ann.page.locator("#invite-url").input_value()
    assert invitation.startswith(f"{ann.server.url}/tables/")
    take_seat(bo, invitation.replace(ann.server.url, bo.server.url), "Bo")
    start(ann, bo)
    cy.page.goto(link(ann, "Watch"))
    expect(ann.page.locator("#people-watching")).to_have_text("1 watching.")
    expect(cy.page.locator("#notices")).to_have_text("You are watching.")
    for _ in range(3):
        move([ann, bo])
    while ann.session.ask.seat != 0:
        move([ann, bo])

    hosting.line.freeze()
    while ann.session.ask.seat == 0:
        move([ann, bo])
    expect(bo.page.locator("#toast")).to_contain_text("cannot be reached")
    hosting.line.stop()
    expect_standing(ann, "Bo", "away")
    hosting.line.start()
    expect(bo.page).to_have_title("● Your turn · Parry · Tablewright")
    move([ann, bo])

    hosting.restart()
    while ann.session.result is None:
        move([ann, bo])

    headline = f"{['Ann', 'Bo'][ann.session.result.winners[0]]} wins"
    for player in (ann, bo, cy):
        expect(player.page.locator("#prompt h2")).to_have_text(headline)
        assert [line for line in player.log if not line.startswith("You draw") and "steals" not in line][-8:] == [
            line for line in cy.log if "steals" not in line
        ][-8:]
        assert [each for each in player.problems if "WebSocket" not in each and "Failed to load" not in each] == []
    assert not any(line.startswith("You draw") for line in cy.log)
    secrets = [invitation.partition("=")[2], *ann.page.evaluate(_TOKENS), *bo.page.evaluate(_TOKENS)]
    logged = (hosting.proxy.folder / "access.log").read_text()
    assert "/join" in logged
    assert [secret for secret in secrets if secret in logged] == []


_TOKENS = "JSON.parse(document.getElementById('table').dataset.table).tokens.filter(Boolean)"

_NOTE_ALERTS = """() => {
  window.alerts = [];
  document.hasFocus = () => false;
  OscillatorNode.prototype.start = () => alerts.push("sound");
  OscillatorNode.prototype.stop = () => {};
  window.Notification = function (title) { alerts.push(title); };
  Notification.requestPermission = async () => "granted";
}"""


def test_chat_alerts_and_a_recap(visit):
    ann, bo = shared_table(visit)
    bo.page.evaluate(_NOTE_ALERTS)
    bo.open_menu("People")
    bo.page.get_by_label("Notify me").check()
    assert bo.serious_violations() == []
    click(bo, "Close", "#people")
    click(ann, "Chat")
    ann.page.keyboard.type("<b>hello</b>")
    ann.page.keyboard.press("Enter")
    expect(bo.page.locator("#chat-unread")).to_have_text("1")
    click(bo, "Chat")
    expect(bo.page.locator("#chat-lines")).to_contain_text("Ann: <b>hello</b>")
    assert not bo.overflows()
    bo.page.go_back()
    expect(bo.page.locator("#chat")).to_be_hidden()
    click(bo, "Chat")
    click(bo, "Close the chat")

    assert "Your turn" in ann.page.title()
    assert bo.page.evaluate("alerts") == []
    move([ann, bo], "hold")
    expect(bo.page).to_have_title("● Your turn · Pig · Tablewright")
    expect(ann.page).to_have_title("Pig · Tablewright")
    assert set(bo.page.evaluate("alerts")) == {"sound", "Your turn"}
    expect(ann.page.locator("#seats .active")).to_contain_text("Bo")

    page = ann.page.url
    ann.page.goto("about:blank")
    move([bo, bo], "hold")
    ann.page.goto(page)
    click(ann, "while you were away")
    expect(ann.page.locator("#recap-lines li")).to_have_text(["Bo banks 0 and has 0."])


def test_a_seat_moves_to_another_device_goes_to_a_bot_and_back_and_is_left(visit):
    ann, phone = shared_table(visit)
    laptop = visit()
    laptop.page.goto(link(phone, "Move my seat"))
    expect(laptop.page.locator("#move-title")).to_have_text("Play as Bo on this device?")
    click(laptop, "Move here")
    expect(phone.page.locator("#toast")).to_contain_text("You are watching")

    page = laptop.page.url
    laptop.page.goto("about:blank")
    move([ann, laptop], "hold")
    click(ann, "People")
    expect(ann.page.locator("#people-list")).to_contain_text("away")
    click(ann, "Hand to a bot: Bo")
    ann.page.get_by_label("Allow hints").uncheck()
    click(ann, "Close", "#people")
    ann.settle()
    assert any(line.startswith("Bo rolls") for line in ann.log)
    expect(ann.page.get_by_role("button", name="Hint")).to_have_count(0)

    laptop.page.goto(page)
    click(laptop, "Play it myself")
    expect(ann.page.locator("#seats [data-seat='1']")).to_have_attribute("data-presence", "present")
    move([ann, laptop], "hold")
    laptop.settle()
    laptop.page.on("dialog", lambda dialog: dialog.accept())
    click(laptop, "People")
    click(laptop, "Leave the table")
    laptop.page.wait_for_url(f"{laptop.server.url}/")
    assert laptop.page.get_by_role("region", name="Continue").count() == 0
    expect(ann.page.locator("#notices")).to_contain_text("A seat is free.")


def test_a_window_shows_its_clock_and_a_crash_offers_a_report(visit, monkeypatch):
    ann, bo = shared_table(visit, "parry")
    click(ann, "People")
    ann.page.get_by_label("Time to respond").select_option(label="1 hour")
    click(ann, "Close", "#people")
    while (ask := ann.session.ask).rule != "PY4":
        move([ann, bo])
    asked, other = (bo, ann) if ask.seat else (ann, bo)
    expect(asked.page.locator("#clock")).to_have_text("This passes by itself in 60 minutes.")
    expect(other.page.locator("#prompt h2")).to_have_text("Waiting for someone to decide…")
    assert other.page.locator("#clock").inner_text() == ""

    monkeypatch.setattr(rules, "end_turn", None)
    click(asked, "Let it stand")
    expect(other.page.locator("#notices")).to_contain_text("The game has crashed.")
    assert "500" in eventually(lambda: asked.page.title() and asked.problems).pop()
    ann.page.on("dialog", lambda dialog: dialog.accept())
    click(ann, "End the game")
    with bo.page.expect_download() as download:
        click(bo, "Download the report")
    assert "TypeError" in json.loads(download.value.path().read_bytes())["crash"]["trace"][-1]
    expect(asked.page.locator("#prompt h2")).to_have_text("This game was ended after a crash.")
