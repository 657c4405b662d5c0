import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Player, Server, launch


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def whole_browser(playwright):
    with launch(playwright, whole=True) as chromium:
        yield chromium


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "tables.sqlite3")
    yield running
    running.stop()


@pytest.fixture
def visit(browser, server):
    """Makes players, each with a browser profile of their own, and fails if any met an error."""
    players = []

    def make(*args, **kwargs):
        players.append(Player(browser, server, *args, **kwargs))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [problem for player in players for problem in player.problems] == []
