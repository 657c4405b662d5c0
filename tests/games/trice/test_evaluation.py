"""The search bot's estimate is of saving the ring, and not of staying alive."""

import pytest

from tablewright.games.trice import GAME
from tablewright.games.trice.adventure.encounter import to_silenus
from tablewright.games.trice.state import DRIVEN_OFF, OVERRUN, SIDE_PATH
from tests.games.trice.helpers.positions import marked, party


def chance(pattern, rx=0):
    trice = marked(pattern, rx)
    trice.figures = party(4).figures
    return GAME.evaluate(trice)[0]


def test_each_o_in_an_open_line_is_a_gain():
    assert chance("... ... ...") < chance("O.. ... ...") < chance("OO. ... ...")


def test_a_fit_party_with_no_line_left_has_almost_no_chance():
    assert chance("OOX XX. O.X") < 0.1 < 0.5 < chance("... ... ...")


def test_the_raiders_favour_is_worth_nothing():
    """It leads only to meeting Silenus in a lost ring."""
    assert chance("O.. ... ...", rx=-3) <= chance("O.. ... ...")


@pytest.mark.parametrize("route", [DRIVEN_OFF, OVERRUN, SIDE_PATH])
def test_the_meeting_with_silenus_is_played_out_to_its_real_result(route):
    trice = marked("OO. ... ...")
    to_silenus(trice, route)
    assert GAME.evaluate(trice) is None
