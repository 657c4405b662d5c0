"""A package made by `tablewright new`, installed beside an untouched Tablewright, gets everything."""

import os
import sys
import sysconfig
from types import SimpleNamespace

from tests.browser.harness import Player
from tests.packaging.helpers import succeed
from tests.packaging.test_install import copy_of_project, served

PETTINGZOO = """
from pettingzoo.test import api_test
from tablewright.envs import pettingzoo_env
api_test(pettingzoo_env("peak", 3), num_cycles=50)
"""


def test_a_new_game_is_played_checked_reported_on_and_trained_in(browser, tmp_path):
    """The environment is new, but borrows the third-party libraries of this one, which take a minute to install."""
    succeed(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = (sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-deps", "--no-compile")
    succeed(*install, copy_of_project(tmp_path / "source"), cwd=tmp_path)
    (site,) = (tmp_path / "venv").glob("**/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    tablewright = programs / "tablewright"

    succeed(tablewright, "new", "peak", cwd=tmp_path)
    succeed(*install, tmp_path / "peak", cwd=tmp_path)

    succeed(tablewright, "check", "peak", "--seats", "2", "--games", "1", cwd=tmp_path)
    succeed(tablewright, "report", "peak", "--games", "40", "--skill-games", "2", "--out", "peak.html", cwd=tmp_path)
    assert "<svg" in (tmp_path / "peak.html").read_text(encoding="utf-8")
    assert "Passed API test" in succeed(programs / "python", "-c", PETTINGZOO, cwd=tmp_path).stdout
    with served(tablewright, folder=tmp_path) as client:
        me = Player(browser, SimpleNamespace(url=str(client.base_url).rstrip("/")))
        me.start("peak", ["human", "sensible"], options={"summit": 5})
        for _ in range(3):
            if not me.over:
                me.choose("path")
        assert me.over
        assert me.problems == []
        me.context.close()
