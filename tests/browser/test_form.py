"""The new-game form: its draft, its errors, its files, and the ways to share a screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from tablewright.games.tropes.ui.uploads.pages import SAMPLE
from tablewright.server.security.site import Site
from tests.browser.harness import PHONE, Player, Server
from tests.browser.test_shelf import SEATS, SMALL_PHONE

HEADER = b"name,paragraphs,examples,cost\n"


def at_form(me, game):
    me.page.goto(f"{me.server.url}/games/{game}")
    return me.page


def press_start(me):
    me.page.get_by_role("button", name=re.compile("Start the game|Open the lobby")).click()


def started(me):
    press_start(me)
    me.page.wait_for_url("**/tables/*")
    return me.session.setup


def choose_file(page, label, name, content):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def fields(page):
    return page.eval_on_selector_all(
        "#form :is(input, select)", "all => all.map((it) => [it.type, it.value, it.checked, it.hidden])"
    )


def reload(page):
    page.reload()


def leave_and_come_back(page):
    page.get_by_role("link", name="Rulebook").click()
    page.wait_for_url("**/rules")
    page.go_back()


COMING_BACK = pytest.mark.parametrize("come_back", [reload, leave_and_come_back])


@COMING_BACK
def test_seats_options_and_a_file_are_kept_and_started(visit, come_back):
    me = visit()
    page = at_form(me, "tropes")
    page.get_by_label("Name of Player 1").fill("<b>Ann</b>")
    page.get_by_label("Who plays Player 3").select_option("easy")
    page.get_by_role("button", name="Remove Player 2").click()
    page.get_by_role("radio", name="Balanced").check()
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Points to win").fill("7")
    choose_file(page, "Your own tropes", "mine.csv", SAMPLE)
    expect(page.get_by_text("mine.csv is ready: 10 rows of 6 columns.")).to_be_visible()
    before = fields(page)

    come_back(page)

    expect(page.get_by_role("cell", name="Cold Open")).to_be_visible()
    expect(page.get_by_label("Points to win")).to_be_visible()
    assert fields(page) == before
    setup = started(me)
    assert (setup.players, setup.names[0]) == (["human", "easy", "normal"], "<b>Ann</b>")
    values = setup.options.values
    assert (values["mow_target"], values["lurker_edit"], values["pages"][0]["name"]) == (7, 3, "Cold Open")


@COMING_BACK
def test_a_built_party_and_its_foes_are_kept_each_in_its_place(visit, come_back):
    me = visit()
    page = at_form(me, "trice")
    page.get_by_role("button", name="Build one").click()
    page.locator(".built").get_by_label("Name").fill("Zoë")
    page.get_by_text("Skirmish: one fight only").click()
    page.get_by_label("Foes 1").select_option("roclaw")
    page.get_by_label("Foes 2").select_option("roclaw")
    page.get_by_text("Skirmish: one fight only").click()
    expect(page.locator("summary", has_text="Skirmish")).to_contain_text("1 changed")
    before = fields(page)

    come_back(page)

    expect(page.get_by_label("Foes 2")).to_be_visible()
    assert fields(page) == before
    values = started(me).options.values
    assert [hero["name"] for hero in values["party"]] == ["Zoë"]
    assert (values["heroes"], values["max_bid"], values["foes"]) == (4, 7, ("roclaw", "roclaw"))


def test_the_form_cannot_be_used_until_its_script_has_filled_it(visit):
    me = visit()
    me.page.route("**/form.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    expect(at_form(me, "pig").get_by_text("Options", exact=True)).to_be_hidden()


def test_the_form_can_be_reset_for_good(visit):
    page = at_form(visit(), "trice")
    reset, untouched = page.get_by_role("button", name="Reset the form"), fields(page)
    expect(reset).to_be_hidden()
    page.get_by_role("button", name="Add a player").click()
    page.get_by_role("button", name="Build one").click()
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Real dice").check()
    page.reload()
    page.once("dialog", lambda question: question.dismiss())
    reset.click()
    expect(page.locator(".built")).to_have_count(1)
    expect(page.get_by_role("button", name="Build one")).to_be_hidden()
    page.once("dialog", lambda question: question.accept())
    reset.click()
    assert fields(page) == untouched
    page.reload()
    assert fields(page) == untouched
    expect(reset).to_be_hidden()


def test_the_preset_shown_is_the_one_that_the_options_amount_to(visit):
    page = at_form(visit(), "krull-quest")
    page.get_by_text("Options", exact=True).click()
    page.get_by_role("checkbox", name="Balanced").uncheck()
    expect(page.get_by_role("radio", name="As printed")).to_be_checked()
    page.get_by_label("How many men").fill("11")
    expect(page.locator("#presets :checked")).to_have_count(0)
    expect(page.locator("#own-rules")).to_be_visible()


def test_a_damaged_or_stale_draft_keeps_only_what_still_fits(visit):
    me = visit()
    page = at_form(me, "tropes")
    untouched = fields(page)

    def open_with(draft):
        page.evaluate("draft => { localStorage['tablewright:draft:tropes'] = draft }", draft)
        page.reload()

    odd = {"seats": [None] * 9, "hands": 3, "preset": [], "options": "x", "uploads": {"pages": 1}, "dice": "no"}
    for draft in ('{"seats": [', "[]", "7", json.dumps(odd)):
        open_with(draft)
        assert fields(page) == untouched

    stale = {
        "seats": [{"player": "human", "name": "Ann"}, {"player": "retired-bot", "name": 5}],
        "preset": "Gone",
        "options": {"gone": 1, "admin": True, "templates": ["gone"], "mow_target": {}},
        "uploads": {"pages": {"name": "old.csv", "value": [{"name": "A"}]}},
    }
    open_with(json.dumps(stale))
    expect(page.get_by_text("old.csv can no longer be used")).to_be_visible()
    setup = started(me)
    assert (setup.players, setup.names) == (["human", "normal"], ["Ann", "Bot 2"])
    assert setup.options == setup.game.configure(2, {**setup.game.presets(2)[0].options, "admin": True})


def test_a_damaged_party_in_a_draft_can_be_mended(visit):
    me = visit()
    page = at_form(me, "trice")
    draft = {"uploads": {"party": {"value": [{"name": "Ann", "race": "gone", "st": [], "held": 3}, 7]}}}
    page.evaluate("draft => { localStorage['tablewright:draft:trice'] = draft }", json.dumps(draft))
    page.evaluate("localStorage['tablewright:carried:trice:party'] = '[{'")
    page.reload()
    page.locator(".built summary").last.click()
    page.get_by_role("button", name="Remove this hero").click()
    assert [(hero["name"], hero["race"]) for hero in started(me).options.values["party"]] == [("Ann", "human")]


def test_an_error_is_in_the_forms_words_and_goes_once_mended(visit):
    me = visit(PHONE)
    page = at_form(me, "trice")
    refusal = page.locator("#refusal")
    page.get_by_text("Skirmish: one fight only").click()
    page.get_by_label("Allies 1").select_option("roclaw")
    page.get_by_text("Skirmish: one fight only").click()
    press_start(me)
    expect(refusal).to_have_text("The “Allies” need some “Foes” to fight.")
    expect(refusal).to_be_in_viewport()
    expect(page.get_by_label("Allies 1")).to_be_focused()
    page.get_by_label("Foes 1").select_option("roclaw")
    expect(refusal).to_have_text("")

    page.get_by_role("button", name="Add a player").click()
    page.get_by_label("Name of Player 1").fill("Ann")
    page.get_by_label("Name of Player 2").fill("ANN")
    press_start(me)
    expect(refusal).to_contain_text("already called 'Ann'")
    page.get_by_role("button", name="Remove Player 2").click()
    expect(refusal).to_have_text("")


def test_enter_in_a_field_starts_nothing_and_two_presses_start_one_game(visit):
    me = visit()
    page, asked = at_form(me, "krull-quest"), []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.url.rpartition("/")[2]))
    page.get_by_label("Name of Prince").press("Enter")
    page.get_by_label("Name of Prince").fill("Ann")
    page.evaluate("fetch('/healthz').then(() => {})")
    assert asked == []
    page.get_by_role("button", name="Start the game").evaluate("button => { button.click(); button.click(); }")
    page.wait_for_url("**/tables/*")
    assert asked.count("tables") == 1
    page.go_back()
    assert started(me).names[0] == "Ann"


def test_a_file_shows_all_its_bad_rows_and_then_what_is_in_it(visit):
    me = visit(PHONE)
    page = at_form(me, "tropes")
    assert page.locator("[accept]").count() == 0
    choose_file(page, "Your own tropes", "mine.csv", HEADER + b"A,one,3,1\nB,1,3,1\nC,1,3,99\n")
    expect(page.get_by_role("listitem")).to_contain_text(["Line 2: paragraphs", "Line 4: cost"])
    assert "422" in me.problems.pop()
    press_start(me)
    expect(page.locator("#refusal")).to_contain_text("mine.csv cannot be used")
    assert me.serious_violations() == []

    choose_file(page, "Your own tropes", "mine.csv", HEADER + b"<b>A</b>,1,3,2\n")
    expect(page.get_by_role("columnheader").first).to_have_text("Name")
    expect(page.get_by_role("cell")).to_have_text(["<b>A</b>", "1", "3", "2", "", ""])
    expect(page.locator("#refusal")).to_have_text("")
    expect(page.get_by_role("listitem")).to_have_count(0)
    assert me.serious_violations() == []
    assert not me.overflows()

    page.get_by_role("button", name="Remove", exact=True).click()
    assert started(me).options.values["pages"] is None


@pytest.mark.parametrize(
    ("game", "word", "explanation"),
    [
        ("tropes", "MoW", "Made of Win points (MoW)"),
        ("tropes", "template", "A template is a character"),
        ("tropes", "Edit", "Edit, the skill that builds pages"),
        ("troll-trouble", "Thump", "A Thump card sets a troll"),
        ("krull-quest", "Lore", "Knowledge that the Prince must find"),
        ("krull-quest", "Changeling", "a Changeling, an assassin"),
        ("trice", "bid", "A bid is how many dice"),
    ],
)
def test_a_games_own_word_is_explained_where_it_first_appears(visit, game, word, explanation):
    page = at_form(visit(), game)
    assert explanation in next(text for text in page.locator("#form label").all_text_contents() if word in text)


# The labels, placeholders and chosen menu items of the seats and built rows that are wider than their boxes.
CUT_WORDS = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const cut = (node, words, spare) => {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(node);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = node.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - spare;
    return node.clientWidth && pen.measureText(words).width > room ? [words] : [];
  };
  return [...document.querySelectorAll(":is(.seat, .built) :is(select, [placeholder]), .built label")].flatMap((node) =>
    node.matches("label") ? cut(node, node.querySelector("strong").textContent, 8)
      : node.matches("select") ? cut(node, node.selectedOptions[0].text, 16) : cut(node, node.placeholder, 0));
}"""


@pytest.mark.parametrize("game", SEATS)
def test_a_small_phone_shows_the_whole_form_with_long_names(visit, game):
    me = visit(SMALL_PHONE)
    page = at_form(me, game)
    page.locator(".seat input").first.fill("W" * 24)
    page.locator(".seat select").last.select_option("sensible")
    if game == "trice":
        page.get_by_role("button", name="Build one").tap()
        page.locator(".built").get_by_label("Name").fill("W" * 24)
        expect(page.locator(".built summary")).to_contain_text("W" * 24)
    if game == "tropes":
        choose_file(page, "Your own tropes", "W" * 80 + ".csv", HEADER + b"W" * 40 + b",1,3,1")
        page.wait_for_selector("td")
    page.eval_on_selector_all("details", "folds => folds.forEach((fold) => { fold.open = true })")
    start = page.get_by_role("button", name="Start the game")
    expect(start).to_be_in_viewport(ratio=1)
    assert start.bounding_box()["height"] < 60, "Its words fit on one line"
    assert page.evaluate(CUT_WORDS) == []
    assert not me.overflows()
    assert me.serious_violations() == []


def two_people_at_parry(me):
    page = at_form(me, "parry")
    expect(page.locator("#hands")).to_be_hidden()
    page.get_by_label("Who plays Player 2").select_option("human")
    page.get_by_label("Name of Player 2").fill("Bo")
    ways = ["Each on their own phone", "Pass this screen, with hands covered", "Open hands"]
    expect(page.locator("#hands strong")).to_have_text(ways)
    return page


def sent(me):
    with me.page.expect_request("**/api/tables") as request:
        press_start(me)
    me.page.wait_for_url("**/tables/*")
    return request.value.post_data_json


def test_covers_come_first_when_phones_cannot_reach_the_server(visit):
    me = visit()
    page = two_people_at_parry(me)
    expect(page.locator("#hands label").first).to_contain_text("serve --host 0.0.0.0")
    assert me.serious_violations() == []
    body = sent(me)
    assert (body["players"], body["covered"]) == (["human", "human"], True)


def test_phones_come_first_when_they_can_reach_the_server(browser, tmp_path):
    server = Server(tmp_path / "tables.sqlite3", site=Site(network_url="http://games.test"))
    me = Player(browser, server)
    try:
        page = two_people_at_parry(me)
        expect(page.locator("#hands")).not_to_contain_text("serve --host")
        body = sent(me)
        assert (body["players"], body["names"], body["covered"]) == (["friend", "friend"], ["", "Bo"], True)

        page.go_back()
        page.get_by_label("Open hands").check()
        page.reload()
        body = sent(me)
        assert (body["players"], body["covered"]) == (["human", "human"], False)
    finally:
        me.context.close()
        server.stop()
