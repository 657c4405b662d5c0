import pytest

from tablewright.cli.play import saves
from tests.cli.helpers import with_oddity


@pytest.fixture(autouse=True)
def newcomer(tmp_path, monkeypatch):
    """An empty folder to work in, an empty data folder, and a plain console 80 columns wide."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saves, "user_data_path", lambda *names, **how: tmp_path / "data")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "TABLEWRIGHT_COMMAND"):
        monkeypatch.delenv(name, raising=False)
    yield from with_oddity(tmp_path / "site", monkeypatch)
