"""What a table offers besides making moves."""

import re

from playwright.sync_api import expect

from tablewright.engine.core.text import with_names
from tests.browser.harness import DESKTOP, PHONE

TWO_PEOPLE = ["human", "human"]


def type_roll(me, face):
    me.page.keyboard.press(face)
    me.settle()


def tables_on_the_shelf(me):
    return len(set(re.findall(r'href="/tables/([^"]+)"', me.context.request.get(me.server.url).text())))


def real_dice_game(me):
    me.start("krull-quest", TWO_PEOPLE, real_dice=True)
    me.choose("0")
    me.choose("14")


def test_bot_turns_are_shown_step_by_step_and_can_be_skipped(visit):
    me = visit(pace="1.8")
    me.start("krull-quest", ["sensible", "human"])
    me.page.locator(".target").first.click()
    expect(me.page.locator("#news .latest")).to_contain_text("The Black Fortress appears")
    assert me.page.locator(".target:visible").count() == 0
    me.page.wait_for_function("() => document.getAnimations().some((each) => each.effect.target.matches('.piece'))")
    expect(me.page.locator("#news .latest")).to_contain_text("The Prince rides to")
    assert me.page.locator("#news .latest .die").count() == 1, "the die stands beside what it was for"
    assert not any("Beast's move" in line for line in me.log)

    me.press_button("Skip ahead")

    assert me.prompt.startswith("Move the Black Fortress")
    assert me.log == [event.text for event in me.session.journal.events]
    assert me.page.locator("#news .latest .pip").count() == me.session.ask.about.face


def test_a_log_line_opens_its_rule(visit):
    me = visit()
    me.start("krull-quest", TWO_PEOPLE)
    me.choose("12")
    me.page.locator("#log").get_by_role("link", name="KQ4").click()
    expect(me.page.locator("dialog[open]")).to_contain_text("chooses any village as the Castle")
    assert me.serious_violations() == []


def test_undo_takes_back_a_choice_but_not_a_roll(visit):
    me = visit()
    me.start("krull-quest", TWO_PEOPLE)
    me.choose("12")
    me.page.get_by_role("button", name="Undo").click()
    me.settle()
    assert me.prompt.startswith("Prince: Choose a village")
    assert me.log == []
    me.choose("4")
    me.choose("18")
    me.page.get_by_role("button", name="Undo").click(force=True)
    expect(me.page.get_by_role("alert")).to_contain_text("Undo stops at a roll")
    assert (me.session.state.castle, me.session.state.beast) == (4, 18)


def test_real_dice_are_tapped_and_a_mistake_can_be_corrected(visit):
    me = visit(PHONE)
    real_dice_game(me)
    assert me.prompt == "Prince: roll a die (1 to 6) for the Prince's move."
    assert me.page.locator("#buttons button").count() == 6
    me.press_button("3")
    me.page.get_by_role("button", name="Undo").tap()
    me.settle()
    me.press_button("4")
    me.choose("clockwise")
    me.press_button("6")
    me.press_button("Correct the last roll")
    me.press_button("2")
    me.press_button("5")
    assert me.log[-1] == "The village gives the Prince 5 men. He now has 15."
    assert me.prompt == "Beast: roll a die (1 to 6) for the Beast's move."


def test_the_magician_can_be_told_to_ask_only_about_harm(visit):
    me = visit()
    real_dice_game(me)
    type_roll(me, "4")
    me.choose("clockwise")
    type_roll(me, "6")
    type_roll(me, "1")  # The Magician joins.
    type_roll(me, "1")  # The Beast can reach 13 or 15: no harm.
    assert "Have the Magician roll it again?" in me.prompt

    me.ask_me_less("Only offer the Magician for rolls that can hurt")

    assert me.prompt == "Beast: Move the Black Fortress 1 space, either way."
    me.choose("clockwise")
    type_roll(me, "5")
    me.choose("22")
    type_roll(me, "1")
    me.choose("clockwise")
    type_roll(me, "1")  # From 15 it can reach the village on 16.
    assert "burns the village" in me.page.locator("#buttons").inner_text()
    me.page.get_by_role("button", name="Menu").click()
    expect(
        me.page.get_by_role("checkbox", name="Only offer the Magician for rolls that can hurt Prince")
    ).to_be_checked()


def test_inspecting_never_plays(visit):
    me = visit(PHONE)
    me.start("krull-quest", TWO_PEOPLE)
    note = me.page.locator("#note")
    me.page.locator('.space[data-name^="Space 2 "]').tap()
    expect(note).to_contain_text("Open road")
    me.page.locator("#seats").get_by_role("button", name="Prince").tap()
    me.page.locator("#drawer .chip").first.tap()
    expect(note).to_contain_text("rolled again")
    me.page.get_by_role("button", name="Close", exact=True).tap()

    me.page.get_by_role("button", name="Inspect").tap()
    me.page.locator(".target").nth(3).tap()
    expect(note).to_contain_text("Village 12")
    me.page.get_by_role("button", name="Inspect").tap()

    box = me.page.locator(".target").nth(4).bounding_box()
    touch = me.context.new_cdp_session(me.page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(note).to_contain_text("Village 16")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    me.choose("20")
    assert me.session.state.castle == 20
    me.choose("2")
    me.page.get_by_role("button", name="Inspect").tap()
    me.page.locator("#buttons button").first.tap()
    expect(note).to_contain_text("Nothing is played")
    assert me.session.state.prince == 20


def test_back_closes_the_drawer_and_then_leaves_the_table(visit):
    me = visit(PHONE)
    me.page.goto(me.server.url)
    me.start("pig", TWO_PEOPLE)
    me.page.get_by_role("button", name="Log").tap()
    me.page.go_back()
    expect(me.page.locator("#drawer")).to_be_hidden()
    assert "/tables/" in me.page.url
    me.page.get_by_role("button", name="Menu").tap()
    me.page.get_by_role("button", name="Close", exact=True).tap()
    me.page.evaluate("history.back()")
    me.page.wait_for_url(f"{me.server.url}/")


def test_a_restart_loses_nothing(visit, server):
    me = visit()
    me.start("krull-quest", ["human", "sensible"])
    me.play(most=4)
    before = (me.prompt, me.log[-10:])
    me.page.goto("about:blank")
    server.stop()
    server.start()

    me.page.goto(server.url)
    me.page.get_by_role("region", name="Continue").get_by_role("link").click()
    me.settle()

    assert (me.prompt, me.log[-10:]) == before
    assert me.play(most=2) == 2


def test_a_downloaded_game_opens_in_another_browser(visit, tmp_path):
    me, friend = visit(), visit()
    me.start("krull-quest", TWO_PEOPLE, names=["<b>Zoë</b>", "Bo"])
    me.play(most=5)
    me.page.get_by_role("button", name="Menu").click()
    with me.page.expect_download() as download:
        me.page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "game.json")
    (tmp_path / "cut.json").write_bytes((tmp_path / "game.json").read_bytes()[:200])

    friend.page.goto(friend.server.url)
    assert friend.page.get_by_role("region", name="Continue").count() == 0
    friend.page.locator("#file").set_input_files(tmp_path / "cut.json")
    expect(friend.page.get_by_role("alert")).to_contain_text("cut short")
    assert "422" in friend.problems.pop()
    friend.page.locator("#file").set_input_files(tmp_path / "game.json")
    friend.arrive()

    assert (friend.prompt, friend.log) == (me.prompt, me.log)
    assert friend.page.locator(".panel h3").first.inner_text().startswith("<b>Zoë</b>")


def test_replay_steps_through_a_game_and_plays_on_from_a_turn(visit):
    me = visit(DESKTOP)
    me.start("krull-quest", ["human", "sensible"])
    me.play(until=lambda: me.session.state.turn == 4)
    first_table, events = me.page.url, me.session.journal.events
    second_turn = [event.text for event in events if event.turn == 2]

    me.open_menu("Replay")
    me.page.get_by_role("button", name="Next turn").click()
    expect(me.page.locator("#status")).to_contain_text("Turn 2")
    me.page.get_by_role("button", name="Step").click()
    expect(me.page.locator("#news .latest")).to_have_text(second_turn[1])  # The die before it is a detail.
    assert me.serious_violations() == []
    me.page.get_by_role("button", name="Play on from this turn").dblclick()
    me.page.wait_for_url(lambda url: url != first_table)
    me.arrive()
    me.settle()

    assert me.session.state.turn == 2
    expect(me.page.locator("#copy")).to_be_visible()
    assert tables_on_the_shelf(me) == 2
    assert me.log[:-1] == [event.text for event in events if event.turn < 2]
    me.page.goto(first_table)
    me.settle()
    assert me.session.state.turn == 4


def test_a_rematch_can_change_seats(visit):
    me = visit()
    me.start("krull-quest", ["human", "sensible"], names=["Ann", ""], options={"razes": 1})
    me.play()
    first_table = me.page.url
    me.page.get_by_role("button", name="Change seats").dblclick()
    me.page.wait_for_url(lambda url: url != first_table)
    me.settle()
    assert me.session.setup.names == ["Prince (bot)", "Ann"]
    assert me.session.state.razes_needed == 1
    assert me.prompt.startswith("Choose where your Black Fortress appears")
    assert tables_on_the_shelf(me) == 2


def test_the_replay_reaches_both_ends_and_stops_there(visit):
    me = visit()
    me.start("krull-quest", ["sensible", "sensible"], options={"razes": 2})
    me.settle()
    me.open_menu("Replay")
    title, slider = me.page.locator("#replay-title"), me.page.get_by_role("slider")
    back, on = (me.page.get_by_role("button", name=name) for name in ("Previous turn", "Next turn"))
    expect(title).to_be_focused()
    slider.press("End")
    expect(me.page.locator("#news .latest")).to_have_text(me.session.events[-1].text)
    expect(on).to_be_disabled()
    back.click()
    expect(title).to_have_text(f"Replay: turn {me.session.state.turn}")
    me.page.get_by_role("button", name="Step").click()
    me.page.wait_for_function("(turn) => document.querySelector('#news').textContent.includes('rides')")
    back.click()
    expect(title).to_have_text(f"Replay: turn {me.session.state.turn}")
    slider.press("Home")
    expect(title).to_have_text("Replay: set-up")
    expect(back).to_be_disabled()


def test_the_whole_log_can_be_scrolled_back_to_after_a_reload(visit):
    me = visit()
    me.start("pig", ["sensible"] * 6)
    me.settle()
    me.reload()
    whole = [with_names(event.text, me.session.names) for event in me.session.events]
    assert len(me.log) < len(whole)
    while len(me.log) < len(whole):
        shown = len(me.log)
        me.page.get_by_role("button", name="Show earlier moves").click()
        expect(me.page.locator("#log p")).not_to_have_count(shown)
    assert me.log == whole
    expect(me.page.get_by_role("button", name="Show earlier moves")).to_be_hidden()
