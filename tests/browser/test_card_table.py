"""A game with no board fills the screen with a card table, whose cards and players are its controls."""

from importlib.metadata import EntryPoint

import pytest

from tablewright.engine import discovery
from tests.browser import shed
from tests.browser.harness import SIZES, SMALL_PHONE
from tests.browser.in_view import FAULTS

NAMES = ["Wolfeschlegelsteinhausen", "Александра Константинова", "Bo", "Dee Dee", "Eve", "Francesca"]

# The share of the screen that the felt and the hand take, and the narrowest card that can be chosen.
MEASURES = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
  const area = boxes("#seats, #held").reduce((sum, { width, height }) => sum + width * height, 0);
  return [area / (innerWidth * innerHeight), Math.min(...boxes(".card[data-choices]").map(({ width }) => width))];
}"""

WATCH_CARDS = """() => {
  const animate = Element.prototype.animate;
  [window.moved, window.crowded] = [[], false];
  const notice = () => (crowded ||= Boolean(document.querySelector(".squat, .overfull")));
  new MutationObserver(notice).observe(document.body, { subtree: true, attributeFilter: ["class"] });
  const turns = ({ scale }) => scale[0].startsWith("0 ");
  Element.prototype.animate = function (frames, timing) {
    const row = this.closest(".cards")?.dataset.row;
    if (row && frames.translate) moved.push([row, turns(frames)]);
    return animate.call(this, frames, timing);
  };
}"""


@pytest.fixture(autouse=True)
def prototype(monkeypatch):
    entries = discovery._entries() | {"shed": EntryPoint("shed", f"{shed.__name__}:GAME", "tablewright.games")}
    monkeypatch.setattr(discovery, "_entries", lambda: entries)


@pytest.mark.parametrize(("game", "seats", "moves"), [("shed", 6, 1), ("goofspiel", 4, 1), ("orchard", 5, 3)])
def test_a_full_table_fills_every_screen_and_is_played_by_its_cards(visit, game, seats, moves):
    me = visit(SMALL_PHONE)
    me.start(game, ["human"] + ["random"] * (seats - 1), names=NAMES[:seats])
    me.settle()
    assert me.play("random", most=moves) == moves
    assert me.page.locator("#buttons button").count() == 0
    for size, device in SIZES.items():
        me.page.set_viewport_size(device["viewport"])
        assert me.page.evaluate(FAULTS) == [], size
        share, narrowest = me.page.evaluate(MEASURES)
        assert share > 0.5, size
        assert narrowest >= 44, size


def test_a_rival_is_chosen_by_their_place_and_a_guess_by_its_card(visit):
    me = visit()
    me.start("stowaway", ["human", "sensible", "sensible"])
    me.settle()
    me.play(until=lambda: me.session.ask.rule == "SW3")
    me.page.locator('#seats [data-seat="2"]').click()
    me.page.get_by_text("Which card does Bot 3 hold?").first.wait_for()
    me.settle()
    assert me.page.evaluate(FAULTS) == []
    assert me.page.locator("#seats .middle .card[data-choices]").count() == 5
    assert me.page.locator("#held [data-choices]").count() == 0
    assert me.serious_violations() == []


def test_cards_travel_and_turn_over_as_they_are_played_and_drawn(visit):
    me = visit(pace="0.4")
    me.start("stowaway", ["human", "sensible"])
    me.settle()
    me.page.evaluate(WATCH_CARDS)
    me.play(until=lambda: me.session.turn >= 3)
    moved = me.page.evaluate("moved")
    assert ["pile:Played", False] in moved, "the viewer's own card is face up all the way"
    assert ["hand", True] in moved, "one from the deck turns over"
    assert me.page.evaluate("crowded") is False, "a card in flight is not taken for a lack of room"


def test_no_card_travels_when_the_screen_is_passed_on(visit):
    me = visit(SMALL_PHONE, pace="0.4")
    me.start("goofspiel", ["human", "human"], covered=True)
    me.settle()
    me.page.evaluate(WATCH_CARDS)
    me.press_button("I am Player 1")
    me.choose("7")
    assert (me.prompt, me.page.evaluate("moved")) == ("Pass the screen to Player 2.", [])
