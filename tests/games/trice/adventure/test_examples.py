import pytest

from tablewright.games.trice.adventure.examples import RAJE
from tablewright.games.trice.combat import harm
from tablewright.games.trice.combat.movement import pushable
from tablewright.games.trice.rules.grid import at
from tablewright.testing import play
from tests.games.trice.helpers.positions import AHEAD, add, foe
from tests.games.trice.helpers.rounds import next_round


@pytest.mark.rule("T0.23")
def test_sackcloth(trice, aldith):
    raje = add(trice, RAJE, AHEAD)
    assert (raje.turn.allowance, foe(trice, at(0, 0), gear="Sackcloth").turn.allowance) == (3, 8)
    for injury, pushed in ((0, []), (1, [raje])):
        play(harm.wound, trice, raje, "B35", 1, injury, aldith)
        next_round(trice)
        assert pushable(trice, aldith) == pushed
