import pytest

from tablewright.games.trice.rules.catalogue import CREATURES
from tests.games.trice.helpers import DUMMY


@pytest.fixture(autouse=True)
def _dummy(monkeypatch):
    """The rules can look the Dummy up during a test of Trice, and no other test meets it."""
    monkeypatch.setitem(CREATURES, DUMMY.key, DUMMY)
