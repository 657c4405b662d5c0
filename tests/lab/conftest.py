import os

import pytest

from tablewright.cli.play import saves
from tablewright.engine import discovery
from tests.cli.helpers import ROOT


@pytest.fixture(autouse=True)
def designer(tmp_path, monkeypatch):
    """An empty folder and data folder, with the games beside this file installed, in child processes too."""
    info = tmp_path / "site" / "wager-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: wager\nVersion: 1\n")
    entries = "[tablewright.games]\nwager = tests.lab.wager:GAME\nduel = tests.lab.wager:DUEL\n"
    entries += "camp = tests.lab.planted:CAMP\nnamed = tests.lab.planted:NAMED\nthrows = tests.lab.planted:FAIR\n"
    entries += "hoard = tests.lab.hoard:GAME\n"
    (info / "entry_points.txt").write_text(entries)
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([os.environ["PYTHONPATH"], str(info.parent), str(ROOT)]))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saves, "user_data_path", lambda *names, **how: tmp_path / "data")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "TABLEWRIGHT_COMMAND"):
        monkeypatch.delenv(name, raising=False)
    discovery._entries.cache_clear()
    yield
    discovery._entries.cache_clear()
