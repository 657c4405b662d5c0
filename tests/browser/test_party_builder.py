"""Building a Trice party, and setting out again with it."""

from playwright.sync_api import expect

import tablewright as tw
from tests.browser.harness import PHONE


def test_a_party_is_built_with_live_totals_and_fights_a_skirmish(visit):
    me = visit(PHONE)
    page = me.page
    page.goto(f"{me.server.url}/games/trice")
    page.get_by_role("button", name="Build one").tap()
    hero = page.locator(".built")
    expect(hero.locator("summary")).to_contain_text("33 of 33 points spent")
    hero.get_by_label("Name").fill("<b>Zoë</b>")
    hero.get_by_label("Strength").fill("11")
    expect(hero.locator("summary")).to_contain_text("<b>Zoë</b> is not strong enough for the Broadsword.")
    page.get_by_role("button", name="Start the game").tap()
    expect(page.locator("#refusal")).to_contain_text("not strong enough")

    hero.get_by_label("In hand 1").select_option("mace")
    expect(hero.locator("summary")).to_contain_text("32 of 33 points spent")
    page.get_by_text("Skirmish: one fight only").tap()
    page.get_by_label("Foes 1").select_option("roclaw")
    assert me.serious_violations() == []
    assert not me.overflows()
    page.get_by_role("button", name="Start the game").tap()
    me.arrive()

    zoe, roclaw = me.session.state.figures
    assert (zoe.name, zoe.st, zoe.held()[0].kind, roclaw.kind) == ("<b>Zoë</b>", 11, "mace", "roclaw")


def test_new_heroes_get_names_that_are_not_taken(visit):
    me = visit()
    me.page.goto(f"{me.server.url}/games/trice")
    me.page.get_by_role("button", name="Build one").click()
    me.page.locator(".built").get_by_label("Name").fill(" BORR")
    for _ in range(3):
        me.page.get_by_role("button", name="Add a hero").click()
    expect(me.page.locator(".built summary strong")).to_have_text(["BORR", "Aldith", "Sael", "Tansy"])


def test_a_skirmish_is_picked_from_the_creatures_cards(visit):
    me = visit(PHONE)
    page = me.page
    page.goto(f"{me.server.url}/games/trice")
    page.get_by_text("Skirmish: one fight only").tap()
    page.get_by_text("Browse all").first.tap()
    page.get_by_role("button", name="Add Longshanks").tap()
    expect(page.get_by_label("Foes 1")).to_have_value("longshanks")
    assert me.serious_violations() == []
    assert not me.overflows()
    page.reload()
    expect(page.locator(".word-card")).to_contain_text("Strength 16, dexterity 13, wits 13, movement 10")


def test_a_party_that_comes_home_can_set_out_again(visit, tmp_path):
    for seed in range(20):
        match, bot = tw.new("trice", seed=seed), tw.bot("sensible", seed=seed)
        while match.result is None:
            match.answer(bot.choose(match))
        if match.result.reason == "silenus":
            break
    match.save(tmp_path / "won.json")
    heroes = [(hero.name, hero.level, hero.ep) for hero in match._session.state.heroes()]
    me = visit()
    me.open(tmp_path / "won.json")
    with me.page.expect_download() as download:
        me.page.get_by_role("button", name="Download the party").click()
    assert download.value.path().read_text().count("veteran = true") == len(heroes)

    with me.page.expect_navigation():
        me.page.get_by_role("button", name="Set out again").click()
    me.arrive()

    assert [(hero.name, hero.level, hero.ep) for hero in me.session.state.heroes()] == heroes
