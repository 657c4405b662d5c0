import pytest

from tablewright.games.trice.adventure import loot, steps
from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.state import Phase, Side
from tablewright.testing import play
from tests.games.trice.helpers.positions import foe, position


@pytest.mark.rule("T0.10", "B9", "T0.20")
def test_looting():
    trice = position(entry=1)
    aldith = trice.figures[0]
    kit.drop(trice, aldith, aldith.held()[0])
    foe(trice, at(0, 0), gear=r"Longhorn; Bluff Front \ Mace; Leather", down=True, injury=12)
    foe(trice, at(2, 0), gear="Axe", side=Side.FRIEND, down=True, injury=12)
    trice.figures[1].items[2].entry = 1
    asked = play(loot.take_one, trice, answers=[("take", "mace")]).asked[0]
    assert asked.choices == ["done", ("take", "mace"), ("take", "leather")]
    assert {item.kind for item in aldith.held()} == {"broadsword", "small-shield"}
    assert (aldith.slung()[-1].kind, aldith.slung()[-1].entry, aldith.slung()[-1].memo) == ("mace", 1, {})


@pytest.mark.rule("TR12")
def test_a_party_that_fled_gets_no_loot():
    trice = position()
    foe(trice, at(0, 0), gear="Mace", down=True, injury=12)
    trice.phase, trice.fight.fled = Phase.LOOT, True
    play(steps.step, trice)
    assert (trice.phase, len(trice.figures[0].items)) == (Phase.OUTCOME, 4)
