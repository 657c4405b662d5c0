import pytest

from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules.grid import at
from tests.games.trice.helpers.actions import act, deeds
from tests.games.trice.helpers.positions import MIDDLE, foe, position, put


@pytest.mark.rule("B23")
@pytest.mark.parametrize(
    ("spent", "open_now"),
    [(2, {"fire", "watch", "dodge", "draw"}), (3, {"dodge", "draw"}), (6, {"dodge", "draw"}), (7, set())],
)
def test_moving_closes_options(spent, open_now):
    trice = position(3)
    sael = trice.figures[2]
    foe(trice, at(12, 0))
    sael.turn.spent = spent
    assert deeds(trice, sael) & {"fire", "watch", "dodge", "draw"} == open_now


@pytest.mark.rule("B23", "B39")
def test_readying():
    trice = position(3)
    aldith, _, sael = trice.figures
    put(trice, sael, at(9, 7))
    foe(trice, at(9, 6))
    assert "fire" not in deeds(trice, sael)
    act(trice, sael, "draw", item="shortsword", bid=5, dice=[5, 5, 5, 1, 1])
    assert [item.kind for item in sael.held()] == ["longbow"]
    act(trice, sael, "draw", item="shortsword", bid=5, dice=[5, 5, 5, 1, 0])
    assert [item.kind for item in sael.held()] == ["shortsword"]
    act(trice, aldith, "hand-over", sael, "small-shield", dice=[1, 1, 1])
    kit.drop(trice, sael, sael.held()[0])
    act(trice, aldith, "pick-up", item="shortsword", dice=[1, 1, 1])
    assert ([item.kind for item in aldith.held()], [item.kind for item in sael.held()]) == (
        ["shortsword"],
        ["small-shield"],
    )


@pytest.mark.rule("B39")
def test_a_crossbow_is_reloaded_between_shots(trice, aldith):
    far = foe(trice, at(8, 2))
    act(trice, put(trice, aldith, MIDDLE, gear="Light Crossbow"), "fire", far, dice=[5, 5, 5])
    assert "fire" not in deeds(trice, aldith)
    act(trice, aldith, "reload", dice=[1, 1, 1])
    assert "fire" in deeds(trice, aldith)
