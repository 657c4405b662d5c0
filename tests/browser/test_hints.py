"""The Hint button, and the review after a game."""

import re

from playwright.sync_api import expect

import tablewright as tw
from tests.browser.harness import PHONE


def test_a_hint_ranks_the_choices_and_plays_nothing(visit, tmp_path):
    match = tw.new("pig", pause="dice")
    for _ in range(15):
        match.answer("roll")
        match.resolve(6)
    match.save(tmp_path / "pot-of-90.json")
    me = visit(PHONE)
    me.open(tmp_path / "pot-of-90.json")

    me.page.get_by_role("button", name="Hint").tap()

    expect(me.page.locator(".chance")).to_have_count(2, timeout=30_000)
    expect(me.page.locator("#buttons button")).to_have_text([re.compile("Roll.*Worse"), re.compile("Hold.*Best")])
    expect(me.page.locator("#hint")).to_contain_text("Best: Hold. At stake: a pot of 90, which is 10 short of a win.")
    assert me.session.state.pot == 90
    assert me.serious_violations() == []
    me.page.get_by_role("button", name="Hide hint").tap()
    expect(me.page.locator(".chance, #hint")).to_have_count(0)


def test_a_review_plots_each_seat_and_leads_to_a_turning_point(visit):
    me = visit()
    me.start("krull-quest", ["sensible", "sensible"], options={"lore": 0})
    me.settle()
    me.page.get_by_role("button", name="Review").click()
    expect(me.page.locator("#review polyline")).to_have_count(2, timeout=30_000)
    assert me.serious_violations() == []
    tint = me.page.locator("#seats [data-seat='1']").get_attribute("data-tint")
    assert tint in me.page.locator("#review polyline").last.get_attribute("stroke")
    me.page.go_back()
    expect(me.page.locator("#review")).to_be_hidden()
    me.page.get_by_role("button", name="Review").click()
    turn = me.page.locator("#review-body li").first.inner_text().partition(":")[0]
    me.page.get_by_role("button", name="Watch").first.click()
    expect(me.page.locator("#replay-title")).to_have_text(f"Replay: {turn.lower()}")


def test_a_review_shows_a_costly_decision_and_goes_back_to_it(visit):
    me = visit(PHONE)
    me.start("goofspiel", ["human", "sensible"], options={"cards": 2})
    prize, finished = me.session.state.prize, me.page.url
    me.choose(str(3 - prize))
    me.page.get_by_role("button", name="Review").tap()
    expect(me.page.locator("#mistakes li")).to_contain_text(f"Better: {prize}", timeout=30_000)
    assert me.serious_violations() == []
    me.page.get_by_role("button", name="Try again from here").tap()
    me.page.wait_for_url(lambda url: not url.startswith(finished))
    me.settle()
    assert me.prompt == f"The prize is worth {prize}. What do you bid?"
