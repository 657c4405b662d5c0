"""Krull Quest from the shelf to its ending, by each way of pointing."""

import itertools

from tests.browser.harness import DESKTOP, PHONE, TABLET


def choose_short_game(me):
    me.page.goto(me.server.url)
    me.press(me.page.get_by_role("link", name="Set up Krull Quest"))
    me.press(me.page.get_by_text("Options"))
    me.page.get_by_label("Villages").fill("3")


def test_a_newcomer_plays_a_whole_game_by_mouse(visit):
    me = visit(DESKTOP)
    me.page.goto(me.server.url)
    assert me.serious_violations() == []
    me.page.get_by_role("link", name="Set up Krull Quest").click()
    me.page.get_by_label("Name of Prince").fill("Ann")
    me.page.get_by_label("Who plays Beast").select_option("sensible")
    assert me.serious_violations() == []
    me.page.get_by_role("button", name="Start the game").click()
    me.arrive()
    me.settle()
    me.page.locator("#bar").get_by_role("button", name="How to play").click()
    assert "How to play Krull Quest" in me.page.locator("dialog[open]").inner_text()
    assert me.serious_violations() == []
    me.page.keyboard.press("Escape")
    assert me.page.locator(".target").count() == 8
    assert me.serious_violations() == []

    me.play()

    assert me.prompt == ["Ann wins", "Beast (bot) wins"][me.session.result.winners[0]]
    assert me.serious_violations() == []
    me.reload()
    assert me.over


def test_two_people_play_a_whole_game_by_touch(visit):
    me = visit(TABLET)
    choose_short_game(me)
    me.page.get_by_label("Who plays Beast").select_option("human")
    assert not me.overflows()
    me.press(me.page.get_by_role("button", name="Start the game"))
    me.arrive()
    assert me.serious_violations() == []

    me.play()

    assert me.over
    assert me.session.state.razes_needed == 3
    assert not me.overflows()


def test_a_whole_game_by_keyboard_alone(visit):
    me = visit(DESKTOP)
    keys = me.page.keyboard

    def tab_to(words):
        for _ in range(40):
            keys.press("Tab")
            if words in me.page.evaluate(
                "document.activeElement.closest('label, a, button, summary')?.innerText ?? ''"
            ):
                return
        raise AssertionError(f"Tab never reaches {words!r}")

    me.page.goto(me.server.url)
    tab_to("Krull Quest")
    tab_to("Set up")
    keys.press("Enter")
    me.page.wait_for_selector(".seat")
    tab_to("Options")
    keys.press("Enter")
    tab_to("Villages")
    keys.type("3")
    tab_to("Start the game")
    keys.press("Enter")
    me.arrive()
    me.settle()

    me.choose_by_keyboard(3)
    assert me.session.state.castle == 8, "the third glowing village"
    presses = itertools.cycle([1, 2, 2])
    for _ in range(300):
        if not me.over:
            me.choose_by_keyboard(next(presses))

    assert me.over
    assert me.log[-1] in me.page.get_by_role("log").text_content(), "a screen reader is told"
    assert me.page.evaluate("document.activeElement.textContent") == me.prompt, "focus lands on the result"


def test_pig_against_two_bots(visit):
    me = visit(PHONE)
    me.start("pig", ["human", "sensible", "random"])
    assert me.serious_violations() == []
    me.play()
    assert me.over
    assert max(me.session.state.scores) >= 100
