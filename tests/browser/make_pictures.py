"""Remakes the README's pictures: python -m tests.browser.make_pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import DESKTOP, SMALL_PHONE, Player, Server, launch
from tests.browser.test_in_view import first_preset

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SHARP_PHONE = SMALL_PHONE | {"device_scale_factor": 2}

# The game, its seats, the screen, and how many moves are made first.
SCENES = (
    ("krull-quest", 2, DESKTOP, 14),
    ("troll-trouble", 3, SHARP_PHONE, 9),
    ("tropes", 3, SHARP_PHONE, 14),
    ("trice", 1, SHARP_PHONE, 12),
)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        for game, seats, device, moves in SCENES:
            server = Server(Path(folder, f"{game}.sqlite3"))
            me, options = Player(browser, server, device), first_preset(game, seats)
            me.start(game, ["human"] + ["sensible"] * (seats - 1), options=options)
            me.settle()
            me.play(most=moves)
            me.page.screenshot(path=PICTURES / f"{game}.jpg", quality=80)
            me.context.close()
            server.stop()


if __name__ == "__main__":
    main()
