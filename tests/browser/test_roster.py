"""The roster on the form, and the ending that feeds it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SIZES, SMALL_PHONE
from tests.browser.in_view import FAULTS
from tests.server.routes.adventures import ANN, BO, ROSTER, end_adventure

RELEASED = "tablewright:carried:trice:party"


def button(me, name):
    return me.page.get_by_role("button", name=name, exact=True)


def parties(me):
    return me.context.request.get(me.server.url + ROSTER).json()


def form_with(me, rows):
    """The form, in a browser where an earlier version kept this party."""
    me.page.goto(me.server.url)
    me.page.evaluate("([key, rows]) => { localStorage[key] = rows }", [RELEASED, json.dumps(rows)])
    me.page.goto(f"{me.server.url}/games/trice")


def end(me, ep):
    end_adventure(me.server.app, me.page.url.rpartition("/")[2], ep)
    me.page.wait_for_selector("#table[data-idle] #prompt[data-state=over]")


@pytest.mark.parametrize("size", ["360x640", "740x340", "1280x720"])
def test_the_ending_sells_levels_and_leads_to_the_next_adventure(visit, size):
    me = visit(SIZES[size])
    page = me.page
    me.start("trice", ["human"], names=["Kim"], options={"max_bid": 5})
    end(me, 320)
    expect(page.locator("#prompt")).to_contain_text("“Aldith's party” is in your roster.")
    expect(page.locator("#sheets")).to_contain_text("Tansy came through at Level 1 with 320 experience.")
    expect(page.locator("#choices .primary")).to_have_text(["Set out again"])
    assert page.evaluate(FAULTS) == []

    me.press(button(me, "Buy Levels"))
    me.press(page.get_by_role("group", name="Borr").get_by_label("Wits 7 → 8"))
    button(me, "Buy").dblclick()
    expect(page.locator("#upgrades")).to_contain_text("Borr: Level 3 costs 200 of 220 experience")
    assert me.serious_violations() == []
    me.press(button(me, "Done"))
    me.reload()
    with page.expect_navigation():
        button(me, "Set out again").evaluate("button => { button.click(); button.click(); }")
    me.arrive()
    sequel, borr = page.url, me.session.state.heroes()[1]
    assert (borr.level, borr.iq, borr.ep, me.session.names, me.session.state.settings.max_bid) == (
        2,
        8,
        220,
        ["Kim"],
        5,
    )

    page.go_back()
    me.press(page.get_by_role("link", name="Go to its game"))
    page.wait_for_url(sequel)
    page.goto(me.server.url)
    expect(page.locator(".saved li")).to_have_count(2)


def test_a_party_kept_in_the_browser_joins_the_roster_and_is_tended_on_the_form(visit):
    me = visit(SMALL_PHONE)
    page = me.page
    form_with(me, [ANN | {"level": 3}, BO])
    page.get_by_label("From your roster").select_option(label="Ann's party")
    page.once("dialog", lambda dialog: dialog.accept("<b>The Bold</b>"))
    button(me, "Rename").tap()
    expect(page.get_by_label("From your roster")).to_contain_text("<b>The Bold</b>")
    page.reload()
    expect(page.locator(".kept")).to_contain_text("Ann: Level 3 Human")
    assert me.serious_violations() == []
    assert not me.overflows()
    with page.expect_download() as download:
        button(me, "Download").tap()
    assert "level = 3" in download.value.path().read_text()

    button(me, "Start the game").tap()
    me.arrive()
    end(me, 12)
    page.get_by_role("link", name="Set up").tap()
    expect(page.locator(".kept")).to_contain_text("Ann: Level 3 Human, 12 experience")
    expect(page.locator(".kept")).to_contain_text("Past games (1)")

    page.once("dialog", lambda dialog: dialog.dismiss())
    button(me, "Remove").tap()
    assert [party["name"] for party in parties(me)] == ["<b>The Bold</b>"]
    page.once("dialog", lambda dialog: dialog.accept())
    button(me, "Remove").tap()
    expect(button(me, "Build one")).to_be_visible()
    page.reload()
    page.wait_for_load_state("networkidle")
    assert parties(me) == []


def test_a_kept_party_that_is_refused_stays_in_the_browser(visit):
    me = visit()
    form_with(me, [{"name": "Ann"}])
    expect(me.page.locator(".roster")).to_contain_text("cannot join your roster. Ann, st: this score is missing.")
    assert json.loads(me.page.evaluate("key => localStorage[key]", RELEASED)) == [{"name": "Ann"}]
    me.problems.pop()


def test_editing_a_copy_leaves_the_party_as_it_is(visit):
    me = visit()
    form_with(me, [ANN, BO])
    me.page.get_by_label("From your roster").select_option(label="Ann's party")
    button(me, "Edit a copy").click()
    expect(me.page.locator(".built")).to_have_count(2)
    button(me, "Start the game").click()
    me.arrive()
    end(me, 12)
    assert [(each["name"], each["value"][0]["ep"]) for each in parties(me)] == [
        ("Ann's party (2)", 12),
        ("Ann's party", 0),
    ]
