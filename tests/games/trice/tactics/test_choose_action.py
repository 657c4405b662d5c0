import pytest

from tablewright.games.trice.tactics import choose_action
from tests.games.trice.helpers.actions import plans
from tests.games.trice.helpers.positions import AHEAD, foe


@pytest.mark.rule("B42")
@pytest.mark.parametrize(
    ("gear", "bids"),
    [("Dagger", {14: 5, 15: 6}), ("Mace", {8: 4, 13: 4, 14: 5, 17: 5, 18: 6}), ("Lance", {8: 3, 9: 4})],
)
def test_an_opponents_bids(trice, aldith, gear, bids):
    enemy = foe(trice, AHEAD, gear=gear)
    for score, bid in bids.items():
        enemy.dx = score
        assert choose_action.bid(trice, enemy, plans(trice, enemy, "strike")[0]) == bid


@pytest.mark.rule("B42")
def test_an_engaged_archer_draws_a_sword(trice):
    archer = foe(trice, AHEAD, gear=r"Longbow \ Dagger; Shortsword")
    plan = choose_action.best_plan(trice, archer, plans(trice, archer))
    assert (plan.deed, plan.item, choose_action.bid(trice, archer, plan)) == ("draw", "shortsword", 3)
