"""The shelf: a game in one tap, and the form in another."""

import pytest
from playwright.sync_api import expect

from tablewright.engine.discovery import find_game

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SEATS = {"krull-quest": 2, "pig": 2, "trice": 1, "troll-trouble": 3, "tropes": 4}


def at_shelf(me):
    """Gives the list to which each request for a new table is added."""
    asked = []
    me.page.on("request", lambda request: request.url.endswith("/api/tables") and asked.append(request.post_data_json))
    me.page.goto(me.server.url)
    return asked


def play_now(me, name):
    return me.page.get_by_role("button", name=f"Play now {find_game(name).title}")


@pytest.mark.parametrize(("name", "seats"), SEATS.items())
def test_play_now_starts_the_game_that_the_untouched_form_would(visit, name, seats):
    me, game = visit(SMALL_PHONE), find_game(name)
    asked = at_shelf(me)
    play_now(me, name).tap()
    me.page.wait_for_url("**/tables/*")
    quick = me.session.setup
    assert quick.players == ["human"] + ["normal"] * (seats - 1)
    assert quick.options == game.configure(seats, game.presets(seats)[0].options if game.presets(seats) else {})

    me.page.goto(me.server.url)
    me.page.get_by_role("link", name=f"Set up {game.title}").tap()
    me.page.wait_for_selector(".seat")
    me.page.get_by_role("button", name="Start the game").tap()
    me.page.wait_for_url("**/tables/*")
    formed = me.session.setup
    assert (formed.players, formed.names, formed.options) == (quick.players, quick.names, quick.options)
    assert [body["usual_preferences"] for body in asked] == [True, True]


def test_presses_make_one_table_until_the_page_comes_back(visit):
    me = visit()
    asked = at_shelf(me)
    me.page.route("**/tables/*", lambda route: route.fulfill(status=204))  # The browser then stays where it is.
    with me.page.expect_request("**/tables/*"):
        play_now(me, "pig").evaluate("button => { button.click(); button.click(); }")
    play_now(me, "trice").dispatch_event("click")
    me.page.evaluate("fetch('/healthz').then(() => {})")
    assert len(asked) == 1

    me.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    with me.page.expect_request("**/tables/*"):
        play_now(me, "pig").click()
    assert len(asked) == 2


def test_play_now_works_by_keyboard_after_a_failure_and_after_back(visit):
    me = visit()
    at_shelf(me)
    me.page.route("**/api/tables", lambda route: route.abort(), times=1)
    play_now(me, "pig").press("Enter")
    expect(me.page.get_by_role("alert")).to_contain_text("cannot be reached")
    me.problems.pop()
    me.page.keyboard.press("Enter")
    me.arrive()
    first = me.page.url

    me.page.go_back()
    expect(me.page.get_by_role("region", name="Continue")).to_contain_text("Pig")
    play_now(me, "pig").click()
    me.arrive()
    assert me.page.url != first


def test_a_small_phone_shows_several_games_ready_to_play(visit):
    me = visit(SMALL_PHONE)
    at_shelf(me)
    boxes = [button.bounding_box() for button in me.page.get_by_role("button", name="Play now").all()]
    assert sum(box["y"] + box["height"] <= 640 for box in boxes) >= 2
    assert min(box["height"] for box in boxes) >= 44
    assert not me.overflows()
    assert me.serious_violations() == []
    assert me.page.locator("[accept]").count() == 0
