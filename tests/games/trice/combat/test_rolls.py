import pytest

from tablewright.games.trice.combat import rolls
from tablewright.testing import play
from tests.games.trice.helpers.positions import AHEAD, foe


def saved(trice, figure, count, target, *dice):
    return play(rolls.save, trice, figure, count, target, "B3", "save", dice=dice).returned.passed


@pytest.mark.rule("B3")
def test_saves(trice, aldith):
    assert saved(trice, aldith, 3, 14, 4, 4, 3)
    assert not saved(trice, aldith, 3, 14, 4, 4, 4)
    assert not saved(trice, aldith, 3, 10, 4, 4, 3)
    assert saved(trice, aldith, 0, -2, 0)
    assert [
        play(lambda _, t: rolls.fixed_save(t, 2, "B3", "save"), None, dice=[4, n]).returned.passed for n in (3, 4)
    ] == [
        True,
        False,
    ]


@pytest.mark.rule("B5", "T0.19")
def test_a_goblin_saves_on_one_more(trice):
    assert saved(trice, foe(trice, AHEAD, race="goblin"), 3, 9, 4, 4, 2)
