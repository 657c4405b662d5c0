import pytest

from tablewright.games.trice.adventure import encounter, ring
from tablewright.games.trice.adventure.summoning import has_seen, of_kind
from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.squares.terraces.creatures import ROCLAW
from tablewright.games.trice.squares.woods.creatures import BROWNIE, ROGUE_ORC, WOLFCOAT
from tablewright.games.trice.state import Mark
from tablewright.testing import play
from tests.games.trice.helpers.positions import O, X, camped, party
from tests.games.trice.helpers.rounds import arrive


@pytest.mark.rule("T0.3", "T1.1", "TR15")
def test_a_mark_lasts_until_it_is_replaced_or_cleared():
    trice = camped(square=1)
    for mark, entry in ((X, 21), (O, 21), (Mark.NONE, 1)):
        play(encounter.set_mark, trice, mark, "T0.3", "")
        assert (trice.mark(1), ring.entry_at(trice, 1).number) == (mark, entry)


@pytest.mark.rule("T0.5", "T0.6", "T0.8", "TR9", "TR13", "B2")
def test_chance_figures_come_once_and_opponents_come_afresh():
    trice = party(4)
    arrive(trice, 1, [1, 5, 3, 3, 1, 1, 1, 2, 3])
    orcs = of_kind(trice, ROGUE_ORC)
    assert [(orc.st, orc.dx) for orc in orcs] == [(13, 12), (13, 12)]
    assert of_kind(trice, BROWNIE)
    orcs[0].injury = 5
    arrive(trice, 1, [0, 0, 1, 2])
    assert [(figure.kind, figure.strength()) for figure in trice.figures[4:]] == [("rogue-orc", 11)]
    arrive(trice, 1, [0, 0, 1, 3])  # The Wolfcoat that never entered is rolled for again.
    assert not has_seen(trice, WOLFCOAT)


@pytest.mark.rule("B2", "TR13")
def test_a_varied_group_rolls_for_each():
    trice = party()
    arrive(trice, 9, [2, 1, 0, 0, 3, 5, 5, 6, 6])
    assert [(each.st, dexterity(trice, each)) for each in of_kind(trice, ROCLAW)] == [(13, 10), (15, 12)]
