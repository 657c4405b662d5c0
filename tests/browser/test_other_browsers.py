"""A short game in Firefox and in WebKit, each driven by its makers' own means."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.in_view import FAULTS
from tests.server.services import eventually, free_port, program


@contextmanager
def firefox(folder):
    found = shutil.which("firefox-esr") or program("firefox", [])
    driver = Marionette(bin=found, port=free_port(), headless=True, workspace=str(folder), gecko_log=str(folder))
    driver.start_session()
    try:
        mouse = driver.actions.sequence
        yield (
            driver,
            driver.navigate,
            lambda node: mouse("pointer", "mouse", {"pointerType": "mouse"}).click(node).perform(),
        )
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a display of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", Path("/usr/lib").glob("*/webkit2gtk-*"))
    options.add_argument("--automation")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as display:
        try:
            variables = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver", []), env=variables)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver, driver.get, lambda node: webdriver.ActionChains(driver).click(node).perform()
        finally:
            display.terminate()


@pytest.mark.parametrize("browser_named", [firefox, webkit])
def test_a_short_game_is_set_up_and_played(server, tmp_path, browser_named):
    with browser_named(tmp_path) as (driver, go_to, click):

        def shown(selector):
            return eventually(lambda: driver.find_elements("css selector", selector))

        def state():
            return shown("#table.yours[data-idle]:not(.busy) #prompt")[0].get_attribute("data-state")

        go_to(f"{server.url}/games/tropes")
        driver.execute_script("localStorage['tablewright:pace'] = '0'")
        shown("form:not([hidden]) .seat")
        driver.execute_script(_TWO_POINTS_WIN)
        shown("form button.large")[0].click()
        moves = 0
        while state() != "over":
            assert driver.execute_async_script(f"({FAULTS})().then(arguments[arguments.length - 1])") == []
            click(
                (
                    driver.find_elements("css selector", _BUILD)
                    or shown("#choices [data-offers], .card[data-offers]:not(.dim)")
                )[-1]
            )
            moves += 1
        assert moves >= 3
        assert "win" in shown("#prompt h2")[0].text


_BUILD = """.target[data-offers^='["build'] .reach"""
_TWO_POINTS_WIN = """
  const label = [...document.querySelectorAll("label")].find((each) => each.textContent.includes("Points to win"));
  label.control.value = "2";
  label.control.dispatchEvent(new Event("input", { bubbles: true }));
  label.control.dispatchEvent(new Event("change", { bubbles: true }));
"""
