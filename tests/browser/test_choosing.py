"""From a tap or a key to an answer: nothing is played by a slip."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, SMALL_PHONE
from tests.games.troll_trouble.helpers import match_at, position

TWO_PEOPLE = ["human", "human"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE], ids=["mouse", "touch"])
def test_a_second_tap_does_not_answer_the_next_question(visit, device):
    """The second tap comes in the page itself, as soon as the other person's question is there."""
    me = visit(device, guard=True)
    me.start("pig", TWO_PEOPLE)
    me.page.evaluate(_TAP_AGAIN_AT_THE_NEXT_QUESTION)
    me.press_button("Hold")
    assert me.page.evaluate("tappedAgain")
    assert me.log == ["Player 1 banks 0 and has 0."]
    me.press_button("Hold")
    assert len(me.log) == 2


_TAP_AGAIN_AT_THE_NEXT_QUESTION = """() => {
  const watch = new MutationObserver(() => {
    const button = document.querySelector(`#buttons [data-offers='["hold"]']`);
    if (!button) return;
    watch.disconnect();
    button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    window.tappedAgain = true;
  });
  watch.observe(document.querySelector("#buttons"), { childList: true });
}"""


def test_a_tap_on_a_card_reads_it_and_only_a_second_plays_it(visit, tmp_path):
    game = position("E", hands=["cheese drool ladder quiver shaman"])
    match_at(game, "rope", pause="").save(tmp_path / "game.json")
    me = visit(SMALL_PHONE)
    me.open(tmp_path / "game.json")
    me.play(until=lambda: me.session.ask.rule == "TT18")
    held = list(me.session.state.hands[0].cards)
    shaman, ladder = (me.page.locator(f"#held .card[data-name={name}]") for name in ("Shaman", "Ladder"))
    assert me.page.locator("#buttons button").count() == 0, "a card is not repeated as a button"
    place = middle(ladder)

    shaman.tap()
    expect(me.page.locator("#preview")).to_contain_text("Discard one Germ")
    me.press_button("Cancel")
    shaman.tap()
    ladder.tap()
    expect(me.page.locator("#confirm")).to_contain_text("Discard Ladder")
    assert (me.session.state.hands[0].cards, middle(ladder)) == (held, place)

    ladder.tap()
    me.settle()
    assert "Ann discards Ladder." in me.log


def test_a_finger_has_44_pixels_for_each_place_or_the_camera_closes_in(visit):
    me = visit(SMALL_PHONE)
    me.start("krull-quest", TWO_PEOPLE)
    assert min(each.bounding_box()["width"] for each in me.page.locator(".reach").all()) >= 43.9
    me.choose("0")
    crowded = me.page.locator(".target[data-name^='Space 14 '] .reach")
    before = middle(crowded)
    me.page.touchscreen.tap(*before)
    assert crowded.bounding_box()["width"] >= 43.9
    assert middle(crowded) == pytest.approx(before, abs=20)
    assert me.session.state.beast == -1


def test_digits_choose_and_focus_stays_on_the_last_choice(visit):
    me = visit()
    me.start("pig", TWO_PEOPLE)
    me.page.keyboard.press("2")
    me.settle()
    me.page.keyboard.press("Enter")
    me.settle()
    assert me.log == ["Player 1 banks 0 and has 0.", "Player 2 banks 0 and has 0."]


def test_a_narrowed_question_is_cancelled_by_escape(visit):
    me = visit()
    me.start("tropes", ["human", "sensible"])
    me.play(until=lambda: me.session.ask.rule == "TV8")
    me.press_button("Build…")
    expect(me.page.locator("#buttons")).not_to_contain_text("Pass")
    me.page.keyboard.press("Escape")
    expect(me.page.locator("#buttons")).to_contain_text("Pass")


def test_a_tip_is_shown_once_and_follows_the_options(visit):
    me = visit(SMALL_PHONE)
    me.start("krull-quest", ["human", "sensible"], options={"lore": 0, "razes": 3})
    aim = "You are the Prince. You win by reaching the Black Fortress"
    expect(me.page.locator("#tip")).to_contain_text(aim)
    me.choose("0")
    expect(me.page.locator("#tip")).to_contain_text("if the Beast burns 3 villages")
    me.start("krull-quest", ["human", "sensible"])
    expect(me.page.locator("#tip")).to_have_count(0)
