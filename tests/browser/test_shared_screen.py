"""Several people with secret hands at one screen, in the test game Parry."""

import pytest
from playwright.sync_api import expect

import tablewright as tw
from tests.browser.harness import TABLET

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def only_cy_can_parry(tmp_path):
    """Ann is about to play, and holds a Strike."""
    for seed in range(500):
        match = tw.new("parry", seats=3, seed=seed, names=NAMES)
        ann, bo, cy = (hand.cards for hand in match._session.state.hands)
        if "strike" in ann and "parry" in cy and "parry" not in ann + bo:
            match.save(tmp_path / "game.json")
            return tmp_path / "game.json"
    raise AssertionError("No seed deals those hands.")


def cards_on_show(me):
    return me.page.locator("#held .card").count()


def test_covered_hands_are_handed_over_and_a_window_names_nobody(visit, only_cy_can_parry):
    me = visit(TABLET)
    me.open(only_cy_can_parry)
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Ann.", 0)
    assert not any("You draw" in line for line in me.log)
    me.press_button("I am Ann")
    assert cards_on_show(me) == 4

    me.choose("strike")

    assert (me.prompt, cards_on_show(me)) == ("Anyone respond?", 0)
    assert not any("You draw" in line for line in me.log)
    assert me.serious_violations() == []
    me.press_button("Bo")
    expect(me.page.get_by_role("alert")).to_have_text("Bo has no response to this.")
    assert me.prompt == "Anyone respond?"
    me.press_button("Cy")
    assert cards_on_show(me) == 3
    me.choose("parry")
    assert "Cy plays a Parry." in me.log
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Bo.", 0)


def test_nobody_responds(visit, only_cy_can_parry):
    me = visit(TABLET)
    me.open(only_cy_can_parry)
    me.press_button("I am Ann")
    me.choose("strike")
    me.reload()
    me.press_button("I am Ann")
    me.press_button("No, play on")
    assert me.session.state.scores[0] > 0
    assert "parry" in me.session.state.hands[2]


def test_open_hands_are_all_on_show(visit):
    me = visit()
    me.page.goto(f"{me.server.url}/games/parry")
    expect(me.page.get_by_text("with hands covered")).to_be_hidden()
    me.page.get_by_label("Who plays Player 2").select_option("human")
    me.page.get_by_label("Open hands").check()
    me.page.get_by_role("button", name="Start the game").click()
    me.arrive()
    assert cards_on_show(me) == sum(len(hand) for hand in me.session.state.hands)
    assert me.serious_violations() == []


def test_never_for_this_card_passes_at_once(visit, only_cy_can_parry):
    me = visit()
    me.open(only_cy_can_parry)
    me.press_button("I am Ann")
    me.choose("strike")
    me.press_button("Cy")
    me.press_button("Never ask about Parry")
    assert me.session.state.scores[0] > 0
    assert me.session.preferences[2] == ["never:parry"]
