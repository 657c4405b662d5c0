"""What friends at their own screens see of each other."""

from playwright.sync_api import expect

from tests.browser.harness import SMALL_PHONE
from tests.browser.test_online import click, link, move, shared_table


def test_a_replay_says_when_it_is_your_turn_and_a_partner_can_point(visit):
    ann, bo = shared_table(visit)
    bo.open_menu("Replay")
    expect(bo.page.locator("#replay-title")).to_be_visible()
    assert bo.page.locator("#replay-notice").text_content() == ""
    move([ann, bo], "hold")
    expect(bo.page.locator("#replay-notice")).to_have_text("It is your turn in the game.")
    click(bo, "Back to the game")
    bo.settle()

    click(bo, "Point at a place")
    bo.page.locator(".target").first.tap()
    expect(ann.page.locator("#pointed")).to_have_text("Bo")
    expect(ann.page.locator("#pointed")).to_be_visible()
    assert (bo.page.locator("#confirm button").count(), len(bo.log)) == (0, 1)


def test_on_a_phone_the_chat_leaves_the_board_in_view_and_a_message_can_be_dismissed(visit):
    ann, bo = shared_table(visit)
    bo.page.set_viewport_size(SMALL_PHONE["viewport"])
    click(ann, "Chat")
    ann.page.keyboard.type("hello")
    ann.page.keyboard.press("Enter")
    bo.page.locator("#toast", has_text="Ann: hello").tap()
    assert bo.page.locator("#toast").text_content() == ""
    click(bo, "Chat")
    board, chat = bo.page.locator('[data-layer="backdrop"]').bounding_box(), bo.page.locator("#chat").bounding_box()
    assert board["y"] + board["height"] <= chat["y"] + 1


def test_a_watcher_is_offered_nothing_that_would_only_refuse(visit):
    ann, _ = shared_table(visit, "parry")
    watcher = visit()
    watcher.page.goto(link(ann, "Watch"))
    watcher.arrive()
    click(watcher, "Menu")
    expect(watcher.page.locator("#menu .actions > :visible")).to_have_text(
        ["Replay", "People", "Share or move", "Back to the shelf"]
    )
    expect(watcher.page.locator("#undo")).to_be_hidden()


def test_the_time_to_respond_starts_when_the_question_is_shown(visit):
    ann, bo = shared_table(visit, "parry")
    ann.open_menu("People")
    ann.page.get_by_label("Time to respond").select_option(label="2 minutes")
    click(ann, "Close", "#people")
    for player in (ann, bo):
        player.page.evaluate("document.getElementById('pace').value = '0.4'")
    while (ask := ann.session.ask).rule != "PY4":
        move([ann, bo])
    (ann, bo)[ask.seat].settle()
    with ann.server.app.state.tables.read(ann.page.url.rpartition("/")[2]) as table:
        assert table.room.clock_started
        assert table.window_closes() > table.room.paused_at + 120
