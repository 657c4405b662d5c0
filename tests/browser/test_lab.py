"""The Lab page, with real runs in real processes."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tablewright.server.lab import runs
from tablewright.server.security.site import Site
from tests.browser.harness import SMALL_PHONE, Player

A_RUN = 90_000  # Ms.


@pytest.fixture(autouse=True)
def _usual_priority(monkeypatch):
    """Or other tests would keep the runs waiting."""
    monkeypatch.setattr(runs, "NICENESS", 0)


def run(player, button):
    player.press(player.page.get_by_role("button", name=button))
    player.page.wait_for_selector("#findings, #detail.problem", timeout=A_RUN)
    assert player.page.locator("#detail").all_inner_texts() == []
    assert not player.overflows()
    return player.page.locator("#findings").inner_text()


@pytest.mark.slow
def test_a_designer_cancels_a_run_then_reads_a_what_if_and_a_report_and_watches_a_game(visit):
    me = visit(SMALL_PHONE)
    page = me.page
    page.goto(me.server.url)
    page.get_by_role("link", name="Lab Krull Quest").tap()
    page.get_by_label("Games between bots").fill("10000")
    page.locator("#bots select").first.select_option("hard")
    assert (me.serious_violations(), me.overflows()) == ([], False)
    page.get_by_role("button", name="Run the report").dblclick()
    page.wait_for_url("**/runs/*")
    page.reload()
    expect(page.locator("#bar")).to_be_visible()
    page.wait_for_timeout(600)  # A tap sooner is taken for half of a double tap.
    page.get_by_role("button", name="Cancel").tap()
    expect(page.locator("#state")).to_have_text("Cancelled")

    page.go_back()
    expect(page.locator("#runs li")).to_have_count(1)
    expect(page.get_by_label("Games between bots")).to_have_value("10000")
    page.locator("#bots select").first.select_option("sensible")
    page.get_by_label("Games between bots").fill("40")
    page.get_by_text("A what-if").tap()
    page.get_by_role("button", name="Run the what-if").tap()
    expect(page.locator("#refusal")).to_have_text("Add a change to try.")
    page.get_by_label("Add a change").select_option("men")
    page.locator("#changes input").fill("1")
    assert "“Men: 1” makes a difference." in run(me, "Run the what-if")
    page.get_by_role("button", name="Play “Men: 1”").tap()
    me.arrive()
    assert (me.session.setup.options.values["men"], me.session.setup.players[0]) == (1, "human")

    page.go_back()
    page.get_by_role("link", name="Back to the Lab").tap()
    page.get_by_text("A report").tap()
    page.get_by_label("Games between bots").fill("10")
    assert "A typical game lasts" in run(me, "Run the report")
    assert me.serious_violations() == []
    shortest = page.locator("article", has_text="The shortest game")
    page.get_by_role("link", name="Games worth a look").tap()
    expect(shortest).to_be_in_viewport()
    turns = int(shortest.locator("p").first.inner_text().split()[0])
    shortest.get_by_role("button", name="Watch").tap()
    expect(page.locator("#replay-title")).to_have_text("Replay: turn 1")
    assert me.session.game.turn(me.session.state) == turns
    table = page.url
    page.get_by_role("link", name="Back to the report").tap()
    expect(shortest).to_be_in_viewport()
    shortest.get_by_role("button", name="Watch").tap()
    page.wait_for_url(table)


@pytest.mark.slow
def test_three_games_are_played_and_reported_on_and_the_game_is_printed_under_a_path(browser, server):
    server.stop()
    server.site = Site(public_url=f"{server.url}/games", lab=True)
    server.start()
    me = Player(browser, SimpleNamespace(url=server.site.public_url, app=server.app))
    page, lab = me.page, f"{me.server.url}/games/kuhn-poker/lab"
    with me.context:
        page.goto(lab)
        page.get_by_text("Your games", exact=True).click()
        expect(page.locator("#start")).to_be_disabled()
        won, tables = 0, []
        for _ in range(3):
            me.start("kuhn-poker", ["human", "random"])
            me.settle()
            me.play()
            won += me.session.result.winners == (0,)
            tables.append(page.url)
        me.start("kuhn-poker", ["human", "random"])

        page.goto(lab)
        expect(page.locator("#finished")).to_contain_text("You have finished 3 games")
        page.get_by_label("Games between bots").fill("20")
        findings = run(me, "Report on your games")
        assert f"Against bots, a person won {won} of 3 games." in findings
        assert "That is the mean of 3, which took from" in findings
        expect(page.locator("figure", has_text="Wins by seat")).to_contain_text("In the bots' games")
        with page.expect_download() as saved:
            page.get_by_role("link", name="Download this page").click()
        alone = saved.value.path().read_text(encoding="utf-8")
        assert ("Download replay" in alone, "<script" in alone) == (True, False)
        page.get_by_role("button", name="Watch").first.click()
        expect(page.locator("#replay")).to_be_visible()
        assert page.url in tables

        page.goto(lab)
        page.get_by_text("Print and play", exact=True).click()
        page.get_by_role("button", name="Make the PDF").click()
        with page.expect_download(timeout=A_RUN) as saved:
            page.get_by_role("link", name="Download the PDF").click(timeout=A_RUN)
        assert saved.value.suggested_filename == "kuhn-poker-print-and-play.pdf"
        assert saved.value.path().read_bytes().startswith(b"%PDF")
    assert me.problems == []
