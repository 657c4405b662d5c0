"""TR49, for a missile that a flare or the cane turns to the south-east."""

import pytest

from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules.grid import at, radial
from tablewright.games.trice.squares.canebrake.ground import CANE
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.games.trice.squares.runestone.flares import FLARE
from tablewright.games.trice.state import Side
from tests.games.trice.helpers.actions import act
from tests.games.trice.helpers.positions import (
    MIDDLE,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH_EAST,
    SOUTH_WEST,
    add,
    foe,
    position,
    put,
)
from tests.games.trice.helpers.rounds import told

pytestmark = pytest.mark.rule("TR49")


class Range:
    """Aldith, with dexterity 12, aims past a place where the missile turns after flying 1 hex."""

    def __init__(self, ground):
        self.trice = position(2)
        self.aldith, self.borr = self.trice.figures
        put(self.trice, self.borr, at(0, 0))
        put(self.trice, self.aldith, MIDDLE, NORTH_EAST, "Longbow", proficiency="")
        self.aimed_at = foe(self.trice, at(11, 5))
        ground.lay(self.trice, [MIDDLE if ground is CANE else at(9, 6)])
        self.turning = [0, 1, 2] if ground is CANE else [3, 3]
        self.path = radial(at(9, 6), SOUTH_EAST)

    def loose(self, *dice, deed="fire", **inputs):
        return told(act(self.trice, self.aldith, deed, self.aimed_at, dice=[*self.turning, *dice], **inputs))


@pytest.fixture(params=[CANE, FLARE], ids=["cane", "flare"])
def shot(request):
    return Range(request.param)


def test_it_attacks_the_first_conscious_figure_even_a_comrade(shot):
    fallen, beyond = foe(shot.trice, shot.path[0], down=True), foe(shot.trice, shot.path[2])
    put(shot.trice, shot.borr, shot.path[1], gear="")
    shot.loose(1, 1, 1, 3)
    assert [each.suffered for each in (shot.aimed_at, fallen, shot.borr, beyond)] == [0, 0, 3, 0]


@pytest.mark.parametrize(("along", "score"), [(1, 12), (2, 11), (5, 11), (6, 10)])
def test_it_has_the_original_bid_and_the_range_flown(shot, along, score):
    """The hex at `along` is 2 more than that from the archer, and every full 4 hexes give -1."""
    foe(shot.trice, shot.path[along])
    assert f"5+5+5+5+5 = 25 against {score}" in shot.loose(5, 5, 5, 5, 5, bid=5)


def test_it_picks_at_random_in_a_shared_hex(shot):
    first, second = foe(shot.trice, shot.path[1], grappling=True), foe(shot.trice, shot.path[1], grappling=True)
    shot.loose(1, 1, 1, 3, draws=[second.id])
    assert (first.suffered, second.suffered) == (0, 3)


@pytest.mark.parametrize(("facing", "wounds"), [(NORTH_WEST, 2), (NORTH, 2), (SOUTH_WEST, 2), (NORTH_EAST, 3)])
def test_a_shield_covers_the_side_by_which_it_arrives(shot, facing, wounds):
    """It arrives from the north-west, though the archer is nearer to due west. A Large Shield always stops 1."""
    struck = foe(shot.trice, shot.path[0], facing, "Large Shield")
    shot.loose(1, 1, 1, 3)
    assert struck.suffered == wounds


def test_an_object_stops_it_and_a_hurled_weapon_lands_there(shot):
    put(shot.trice, shot.aldith, MIDDLE, NORTH_EAST, "Spear")
    add(shot.trice, SALT_STATUE, shot.path[1])
    behind = foe(shot.trice, shot.path[2])
    assert "hits nobody" in shot.loose(deed="hurl")
    assert (behind.suffered, [item.place for item in shot.trice.fight.ground]) == (0, [shot.path[1]])


@pytest.mark.parametrize("met", [True, False])
def test_a_hurled_weapon_lands_by_whoever_it_meets_or_at_the_edge(shot, met):
    put(shot.trice, shot.aldith, MIDDLE, NORTH_EAST, "Spear")
    if met:
        foe(shot.trice, shot.path[1])
    shot.loose(*[5, 5, 5] * met, deed="hurl")
    assert [item.place for item in shot.trice.fight.ground] == [shot.path[1 if met else -1]]
    assert not kit.in_hand(shot.aldith)


def test_it_provokes_nobody(shot):
    friend = foe(shot.trice, shot.path[1], side=Side.FRIEND)
    shot.loose(1, 1, 1, 3)
    assert (friend.suffered, friend.side, friend.was_attacked()) == (3, Side.FRIEND, False)


@pytest.mark.parametrize(("canes", "wounds"), [(1, 3), (2, 0)])
def test_in_cane_it_drops_after_16_points(canes, wounds):
    """It turns after 1 point. Fifteen hexes on it has spent 16, unless a step from cane to cane adds 1."""
    trice = position()
    aldith = put(trice, trice.figures[0], at(0, 1), NORTH_EAST, "Longbow")
    aimed_at, path = foe(trice, at(2, 0)), radial(at(1, 0), SOUTH_EAST)
    struck = foe(trice, path[14])
    CANE.lay(trice, [at(0, 1), *path[15 - canes : 15]])
    act(trice, aldith, "fire", aimed_at, dice=[0, 1, 2, *[1, 1, 1, 3] * bool(wounds)])
    assert struck.suffered == wounds
