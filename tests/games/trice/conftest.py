import pytest

from tablewright.games.trice.rules.catalogue import CREATURES
from tablewright.testing.script import Script
from tests.games.trice.helpers.citing import assert_cited, assert_explained, assert_worded
from tests.games.trice.helpers.positions import AHEAD, DUMMY, foe, position


@pytest.fixture(autouse=True)
def _dummy(monkeypatch):
    """The rules can look the Dummy up during a test of Trice, and no other test meets it."""
    monkeypatch.setitem(CREATURES, DUMMY.key, DUMMY)


@pytest.fixture(autouse=True)
def _citing(monkeypatch):
    """Whatever a scripted rule tells, rolls or asks must cite a real rule, in whole words."""

    def checked(name, check):
        usual = getattr(Script, name)
        monkeypatch.setattr(Script, name, lambda script, *facts: check(*facts) or usual(script, *facts))

    checked("hear", lambda audience, rule, line, facts: assert_cited(rule, line(*facts)))
    checked("die", lambda sides, low, left, rule, why, by: assert_explained(rule, why))
    checked("select", lambda things, rule: assert_cited(rule))
    checked("answer", lambda seat, rule, choices, about, window: assert_worded(rule, about))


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
