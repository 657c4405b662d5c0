"""A real server on loopback, real Chromium, and ways to play at a table as a person would."""

import os
import shutil
import socket
import threading
import time
from unittest import mock

import uvicorn
from axe_playwright_python.sync_playwright import Axe

from tablewright.bots import seat_bot
from tablewright.engine.core.choices import PASS
from tablewright.engine.play.shared_screen import screen_for, set_covers
from tablewright.engine.records.saved_game import loads
from tablewright.server.app import create_app

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SIZES = {
    "360x640": SMALL_PHONE,
    "740x340": PHONE | {"viewport": {"width": 740, "height": 340}},
    "1024x768": PHONE | {"viewport": {"width": 1024, "height": 768}},
    "1280x720": {"viewport": {"width": 1280, "height": 720}},
}

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name for loopback that the browser does not trust as it does localhost, like one on a home network.
PLAIN_NAME = "games.test"
_NAMES = ["--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1"]
_SAME_TEXT_WIDTHS = "--font-render-hinting=none"  # Or the shell rounds each letter's width, as no phone does.


def launch(playwright, whole=False):
    """The headless shell is much the quicker, but only the whole browser has notifications."""
    names = _BROWSERS if whole else ("chromium-headless-shell", *_BROWSERS)
    found = os.environ.get("TABLEWRIGHT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=found, args=[*_QUIET, *_NAMES, _SAME_TEXT_WIDTHS])


class Server:
    """Its luck and its bots are seeded, so the same clicks give the same game."""

    def __init__(self, database, seed=1, site=None):
        self.database, self.seed, self.site, self.port = str(database), seed, site, 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.app = create_app(self.database, self.site, seed=self.seed)
        self._server = uvicorn.Server(uvicorn.Config(self.app, log_level="warning", timeout_graceful_shutdown=2))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.01)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()


class Player:
    """One browser profile. `problems` collects console errors and requests that leave the server's origin."""

    def __init__(self, browser, server, device=DESKTOP, pace="0", guard=False):
        """With `guard`, a tap just after a new question is ignored, as it is for people."""
        self.server, self.touch = server, device.get("has_touch", False)
        self.context = browser.new_context(**device, reduced_motion="reduce" if pace == "0" else "no-preference")
        self.context.set_default_timeout(30_000)
        self.context.add_init_script(f"try {{ localStorage['tablewright:pace'] ??= '{pace}' }} catch {{}}")
        if not guard:
            self.context.add_init_script("try { localStorage['tablewright:guard'] = '0' } catch {}")
        self.page = self.context.new_page()
        self.problems = []
        self.page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.context.on("request", self._check_origin)

    def _check_origin(self, request):
        if not request.url.removeprefix("blob:").startswith(self.server.url):
            self.problems.append(f"A request left the origin: {request.url}")

    def start(self, game, players, **settings):
        """Sit down at a new table. `settings` are the other fields of POST /api/tables."""
        self._open("/api/tables", {"game": game, "players": players, **settings})

    def open(self, saved_game):
        """Sit down at a saved game, with hands covered and the server's luck. It is spared the trial of an upload."""
        with mock.patch.object(self.server.app.state.tables.uploads, "open", lambda content, most: loads(content)):
            self._open("/api/records", saved_game.read_bytes())

    def _open(self, route, data):
        self.context.request.get(f"{self.server.url}/")
        reply = self.context.request.post(self.server.url + route, data=data)
        assert reply.status == 201, reply.text()
        self.page.goto(f"{self.server.url}/tables/{reply.json()['id']}")
        self.arrive()

    def arrive(self):
        self.page.wait_for_url("**/tables/*")
        self.page.wait_for_selector("#table[data-idle]")

    def settle(self):
        """Wait until there is something to do, or the game is over."""
        self.page.wait_for_selector("#table.yours[data-idle]:not(.busy)")

    def reload(self):
        self.page.reload()
        self.settle()

    def press(self, locator):
        locator.tap() if self.touch else locator.click()

    def press_button(self, name):
        """One of those under the prompt."""
        self.press(self.page.locator("#choices").get_by_role("button", name=name).first)
        self.settle()

    def ask_me_less(self, standing_order):
        self.press_button("Ask me less")
        self.press(self.page.locator("#list").get_by_role("button", name=standing_order))
        self.settle()

    def open_menu(self, item):
        self.press(self.page.locator("#bar [data-pane=menu]"))
        self.press(self.page.locator("#menu").get_by_text(item, exact=True))

    @property
    def state(self):
        """What the prompt is: "question", "pass", "call", "look", "roll", "over", "picked", "waiting" or "telling"."""
        return self.page.get_attribute("#prompt", "data-state")

    @property
    def prompt(self):
        return self.page.locator("#prompt h2").inner_text()

    @property
    def log(self):
        return self.page.locator("#log p > span:not(.brief)").all_text_contents()

    @property
    def over(self):
        return self.state == "over"

    @property
    def session(self):
        """The game behind the page, to look at and not to change."""
        with self.server.app.state.tables.read(self.page.url.rpartition("/")[2]) as table:
            return table.session

    def choose(self, choice, wait=True):
        """Make a choice by its id: on the board or a card if it glows there, and otherwise by its button."""
        for _ in range(6):
            found = self.page.evaluate(_WAY_TO_CHOOSE, choice)
            assert found, f"Nothing on the page offers {choice!r}. The prompt is: {self.prompt}"
            self.page.touchscreen.tap(*found) if self.touch else self.page.mouse.click(*found)
            if self.page.evaluate(_ANSWERED):
                return self.settle() if wait else None
        raise AssertionError(f"Six clicks did not reach {choice!r}.")

    def speak_up(self, seat):
        """Answer a call to the room, and take the screen."""
        self.press(self.page.locator("#buttons button:not(.primary)"))
        if self.state == "call":
            self.press_button(self.session.setup.names[seat])
        self.press_button("show my cards")

    def choose_by_keyboard(self, presses):
        for _ in range(presses):
            self.page.keyboard.press("ArrowRight")
        self.page.keyboard.press("Enter")
        self.settle()

    def play(self, bot="sensible", most=2000, until=lambda: False):
        """Click through the game as a bot would choose, uncovering hands on the way. Gives the number of moves."""
        chooser = seat_bot(bot, 0, 0)
        for moves in range(most):
            state = self.state
            if state == "over" or until():
                return moves
            session = self.session
            if state in ("pass", "look"):
                self.press_button("my cards")
                continue
            choice = chooser.answer(session.game, session.state, session.ask)
            if state == "question":
                self.choose(choice)
            elif speaker := _first_to_respond(session, chooser):
                self.speak_up(speaker[0])
                self.choose(speaker[1])
            else:
                self.press(self.page.locator("#buttons .primary"))
                self.settle()
        return most

    def serious_violations(self):
        found = Axe().run(self.page).response["violations"]
        return [
            (each["id"], [node["target"] for node in each["nodes"]][:5])
            for each in found
            if each["impact"] in ("serious", "critical")
        ]

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]


def _first_to_respond(session, chooser):
    """The seat that would play into the open call, and its choice."""
    trial = session.rehearsal()
    set_covers(trial, session.setup.humans(), True)
    for _ in screen_for(session, session.setup.humans(), True).called:
        if (choice := chooser.answer(trial.game, trial.state, trial.ask)) != PASS:
            return trial.ask.seat, choice
        trial.answer_automatically(PASS)
    return None


_ANSWERED = """async () => {
  while (!document.querySelector("#table:is(.busy, [data-idle])")) await new Promise((next) => setTimeout(next, 5));
  return !window.asked.isConnected || Boolean(document.querySelector("#table.busy"));
}"""

# Where to press: what confirms a selection, the narrowest glowing thing in view, a button, or else the list of all.
_WAY_TO_CHOOSE = """async (choice) => {
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const offers = (node) => JSON.parse(node.dataset.offers);
  const middle = (node) => {
    if (node.closest("dialog")) node.scrollIntoView({ block: "center" });
    const { left, top, width, height } = (node.querySelector(".reach") ?? node).getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const reachable = (node) => node.contains(document.elementFromPoint(...middle(node)));
  const rank = (node) => (node.closest("#confirm") ? 0 : node.matches("button") ? 2 : 1);
  const able = [...document.querySelectorAll("[data-offers]")]
    .filter((node) => offers(node).includes(choice) && reachable(node))
    .sort((a, b) => rank(a) - rank(b) || offers(a).length - offers(b).length);
  const all = [...document.querySelectorAll("#footer button")].find((each) => /^All /.test(each.textContent));
  const node = able[0] ?? all;
  window.asked = document.querySelector(able[0] && offers(node).length === 1 ? "#prompt h2" : "#table");
  return node && middle(node);
}"""
