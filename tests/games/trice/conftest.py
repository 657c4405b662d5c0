import pytest

from tablewright.games.trice.rules.catalogue import CREATURES
from tests.games.trice.helpers.positions import AHEAD, DUMMY, foe, position


@pytest.fixture(autouse=True)
def _dummy(monkeypatch):
    """The rules can look the Dummy up during a test of Trice, and no other test meets it."""
    monkeypatch.setitem(CREATURES, DUMMY.key, DUMMY)


@pytest.fixture
def trice():
    """Open ground. A square's tests override this with their own entry."""
    return position()


@pytest.fixture
def aldith(trice):
    return trice.figures[0]


@pytest.fixture
def enemy(trice):
    """Right in front of Aldith, and too strong to fall to one hit."""
    return foe(trice, AHEAD, st=30)
