"""Getting a seat, getting it back and giving it up: on SQLite, and with each player on their own PostgreSQL server."""

import re
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.harness import SIZES, SMALL_PHONE, Player
from tests.browser.test_online import click, expect_standing, link, shared_table, sit_down, start, take_seat
from tests.server.helpers import browser as cookie_of
from tests.server.services import Postgres, ServerProcess
from tests.stored.helpers import load_release
from tests.stored.test_databases import RELEASES


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    with ExitStack() as stack:
        databases = [tmp_path_factory.mktemp("seats") / "tables.sqlite3"]
        if request.param == "postgres":
            postgres = Postgres()
            stack.callback(postgres.close)
            databases = [postgres.new_database()] * 2
        yield [stack.enter_context(ServerProcess(each)) for each in databases]


@pytest.fixture
def company(browser, servers):
    """The host, at a desk, and a friend on a small phone."""
    players = [Player(browser, servers[0], SIZES["1280x720"]), Player(browser, servers[-1], SMALL_PHONE)]
    for player in players:
        player.page.on("dialog", lambda dialog: dialog.accept("Bobbie"))
    yield players
    for player in players:
        player.context.close()
    assert [problem for player in players for problem in player.problems] == []


def for_(player, url):
    return re.sub(r"^http://[^/]+", player.server.url, url)


def seated(company, game="pig"):
    """Gives the invitation."""
    ann, bo = company
    ann.start(game, ["human", "friend"], names=["Ann", ""])
    invitation = for_(bo, link(ann, "Play"))
    sit_down(bo, invitation, "Bo")
    expect_standing(ann, "Bo", "connected")
    return invitation


def lose_everything(player):
    player.page.evaluate("localStorage.clear()")
    player.page.goto("about:blank")
    player.context.clear_cookies()


def check_screen(player):
    assert (player.serious_violations(), player.overflows()) == ([], False)


def banners(player):
    return player.page.locator("#notices")


def hold(player):
    player.settle()
    player.choose("hold", wait=False)


def test_friends_gather_in_a_lobby_and_the_host_starts(company):
    ann, bo = company
    ann.page.goto(f"{ann.server.url}/games/pig")
    ann.page.get_by_label("Name of Player 1").fill("Ann")
    click(ann, "Add a player")
    for seat in ("Player 2", "Player 3"):
        ann.page.get_by_label(f"Who plays {seat}").select_option(label="A friend online")
    click(ann, "Open the lobby")
    expect(ann.page.locator("#invite-url")).to_have_value(re.compile("#invitation="))
    check_screen(ann)
    take_seat(bo, for_(bo, ann.page.locator("#invite-url").input_value()), "<b>Bo</b>")
    names = ann.page.locator("#lobby-seats strong")
    expect(names).to_have_text(["Ann", "<b>Bo</b>", "Player 3"])
    expect(bo.page.locator("#lobby-state")).to_have_text("Waiting for the host to start.")
    expect(bo.page.locator("#start")).to_be_hidden()
    check_screen(bo)
    click(bo, "Sit here: Player 3")
    expect(bo.page.locator("#lobby-seats strong").last).to_have_text("<b>Bo</b>")
    click(bo, "Rename")
    expect(names).to_have_text(["Ann", "Player 2", "Bobbie"])
    expect(ann.page.locator("#lobby-state")).to_have_text("If you start now, a bot plays the free seat.")
    start(ann, bo)
    check_screen(bo)
    hold(ann)
    expect(bo.page).to_have_title(re.compile("Your turn"))


def test_a_lost_cookie_is_made_good_by_the_hosts_approval(company):
    (ann, bo), invitation = company, seated(company)
    hold(ann)
    lose_everything(bo)
    expect(banners(ann)).to_contain_text("Bo is away.")
    bo.page.goto(invitation)
    expect(bo.page.get_by_role("button", name="I am this player")).to_have_count(1)
    check_screen(bo)
    click(bo, "I am this player: Bo")
    expect(banners(bo)).to_contain_text("your code")
    code = re.search(r"code, (\w+)", banners(bo).inner_text())[1]
    expect(banners(ann)).to_contain_text(code)
    check_screen(ann)
    check_screen(bo)
    click(ann, "Refuse")
    expect(bo.page.locator("#toast")).to_contain_text("not approved")
    click(bo, "I have a seat here")
    click(bo, "I am this player: Bo")
    click(ann, "Approve")
    expect(bo.page).to_have_title(re.compile("Your turn"))
    expect(ann.page.locator("#chat-lines")).to_contain_text("Bo is back on a new device")


def test_a_lost_cookie_is_made_good_by_the_private_link(company):
    ann, bo = company
    seated(company)
    hold(ann)
    bo.open_menu("People")
    click(bo, "Your private link", "#people")
    expect(bo.page.locator("#me")).to_contain_text("You play as Bo.")
    check_screen(bo)
    private = bo.page.locator("#me-url").input_value()
    lose_everything(bo)
    bo.page.goto(private)
    expect(bo.page.locator("#become-title")).to_have_text("Play as Bo here?")
    assert "#" not in bo.page.url
    check_screen(bo)
    click(bo, "This is my link")
    bo.press(bo.page.locator(".saved a"))
    expect(bo.page).to_have_title(re.compile("Your turn"))


def test_a_cookie_that_is_withheld_once_costs_no_seat(company):
    ann, bo = company
    seated(company)
    hold(ann)
    page, before = bo.page.url, bo.context.cookies()

    def without_cookie(route):
        reply = httpx.get(page, trust_env=False)
        assert "&#34;cookie&#34;: false" in reply.text
        route.fulfill(body=reply.content, headers=dict(reply.headers))

    bo.page.goto("about:blank")
    bo.context.grant_permissions(["local-network-access"])  # The browser cannot tell where a fulfilled page is from.
    bo.page.route(page, without_cookie, times=1)
    bo.page.goto(page)
    expect(bo.page).to_have_title(re.compile("Your turn"))
    assert [(each["name"], each["value"]) for each in bo.context.cookies()] == [
        ("tablewright_key", each["value"]) for each in before
    ]


def test_play_goes_on_without_the_host_who_comes_back_by_a_reopened_seat(company):
    ann, bo = company
    seated(company)
    lose_everything(ann)
    expect(banners(bo)).to_contain_text("Ann is away.")
    check_screen(bo)
    click(bo, "What can I do?")
    check_screen(bo)
    click(bo, "Take over as host")
    click(bo, "Hand to a bot: Ann")
    expect(bo.page).to_have_title(re.compile("Your turn"))
    check_screen(bo)
    click(bo, "Reopen: Ann")
    expect(bo.page.locator("#links-title")).to_have_text("Ann's seat")
    check_screen(bo)
    sit_down(ann, for_(ann, bo.page.locator("#link-url").input_value()), "")
    click(bo, "Close", "#links")
    hold(bo)
    expect(ann.page).to_have_title(re.compile("Your turn"))


def test_a_resignation_and_then_a_rematch_after_a_stand_in(company):
    ann, bo = company
    seated(company)
    page = bo.page.url
    bo.page.goto("about:blank")
    expect_standing(ann, "Bo", "away")
    click(ann, "People")
    click(ann, "Hand to a bot: Bo")
    click(ann, "Close", "#people")
    ann.open_menu("Resign or abandon")
    expect(ann.page.locator("#resign-about")).to_have_text("If you resign, your rival wins.")
    check_screen(ann)
    click(ann, "Resign", "#concede")
    expect(ann.page.locator("#prompt")).to_contain_text("Bo winsAnn resigned.Games won: Ann 0, Bo 1.")
    click(ann, "Change seats")
    expect(ann.page.locator("#lobby-state")).to_have_text("Waiting for Bo to accept the rematch.")
    check_screen(ann)

    bo.page.goto(page)
    expect(banners(bo)).to_contain_text("Ann offers a rematch.")
    expect(bo.page.get_by_role("button", name="Change seats")).to_be_hidden()
    check_screen(bo)
    click(bo, "Accept")
    expect(bo.page).to_have_title(re.compile("Your turn"))
    ann.arrive()
    assert not any("rolls" in line for line in ann.log)
    expect_standing(ann, "Bo", "connected, 1 win")
    expect(bo.page.locator("#chat-lines")).to_contain_text("Ann has resigned.")


def test_a_game_is_abandoned_by_agreement_and_a_rematch_declined(visit):
    (ann, bo), watcher = shared_table(visit), visit()
    watcher.page.goto(ann.page.url)
    ann.open_menu("Resign or abandon")
    click(ann, "Propose to abandon")
    expect(banners(bo)).to_contain_text("Ann would abandon the game")
    check_screen(bo)
    click(bo, "Agree")
    for player in (ann, bo, watcher):
        expect(player.page.locator("#prompt h2")).to_have_text("Abandoned")
    expect(watcher.page.locator("#choices :is(a, button)")).to_have_text(["Review", "Other games"])
    click(ann, "Play again")
    click(bo, "Decline")
    expect(ann.page.locator("#lobby-state")).to_have_text("If you start now, a bot plays the free seat.")


def test_two_seats_on_one_device_are_parted_and_a_stranger_is_removed(visit):
    ann, bo = visit(SMALL_PHONE), visit()
    ann.page.on("dialog", lambda dialog: dialog.accept())
    ann.start("pig", ["human", "human"], names=["Ann", "Bo"])
    ann.open_menu("Share or move")
    click(ann, "Move only Bo")
    check_screen(ann)
    bo.page.goto(ann.page.locator("#link-url").input_value())
    with ann.page.expect_navigation(url=re.compile(r"/tables/\w+$")):
        click(bo, "Move here")
    expect_standing(ann, "Bo", "connected")
    hold(ann)
    expect(bo.page).to_have_title(re.compile("Your turn"))
    ann.open_menu("People")
    click(ann, "Remove: Bo")
    expect(banners(bo)).to_have_text("You are watching.")


def test_a_cookie_from_the_last_release_opens_its_seat_and_a_pasted_link_brings_it_elsewhere(browser, tmp_path):
    table = load_release(RELEASES[0], tmp_path / "old.sqlite3")[0]
    with ServerProcess(tmp_path / "old.sqlite3") as server:
        old, new = Player(browser, server), Player(browser, server, SMALL_PHONE)
        with old.context, new.context:
            name, _, value = cookie_of("Bo1")["Cookie"].partition("=")
            old.context.add_cookies([{"name": name, "value": value, "url": server.url}])
            old.page.goto(server.url)
            click(old, "Your private link")
            expect(old.page.locator("#me")).to_be_visible()
            private = old.page.locator("#me-url").input_value()
            new.page.on("dialog", lambda dialog: dialog.accept(private))
            new.page.goto(server.url)
            click(new, "I have a private link")
            with new.page.expect_navigation():
                click(new, "This is my link")
            for player in (old, new):
                player.page.goto(f"{server.url}/tables/{table['id']}")
                expect_standing(player, "Bo", "you, connected")


def test_leaving_says_when_it_will_delete_the_table(visit):
    ann, asked = visit(), []
    ann.page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    ann.start("pig", ["human", "friend"])
    click(ann, "People")
    click(ann, "Leave the table")
    ann.page.goto(ann.server.url)
    click(ann, "Leave Pig")
    assert ["it will be deleted" in message for message in asked] == [True, True]
