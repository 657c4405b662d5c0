import pytest

from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.state import Slot
from tests.games.trice.helpers.positions import MIDDLE, put


@pytest.mark.rule("B4", "B40")
def test_current_scores(trice, aldith):
    put(trice, aldith, MIDDLE, gear="Mace; Large Shield; Leather", fatigue=2, injury=3)
    assert (aldith.strength(), dexterity(trice, aldith)) == (7, 9)
    aldith.items[1].slot = Slot.SLUNG
    assert dexterity(trice, aldith) == 10
