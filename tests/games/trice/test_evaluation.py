"""The search bot's estimate is of saving the ring, and not of staying alive."""

import pytest

from tablewright.games.trice import GAME
from tablewright.games.trice.adventure.encounter import to_silenus
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.state import DRIVEN_OFF, OVERRUN, SIDE_PATH, Phase
from tests.games.trice.helpers.positions import marked, party


def chance(pattern, rx=0):
    trice = marked(pattern, rx)
    trice.figures = party(4).figures
    return GAME.evaluate(trice)[0]


def test_each_o_in_an_open_line_is_a_gain():
    assert chance("... ... ...") < chance("O.. ... ...") < chance("OO. ... ...")


def test_a_ring_with_no_line_left_is_played_out_however_fit_the_party():
    assert chance("... ... ...") > 0.5
    assert GAME.evaluate(marked("OOX XX. O.X")) is None


def test_the_raiders_favour_is_worth_nothing():
    """It leads only to meeting Silenus in a lost ring."""
    assert chance("O.. ... ...", rx=-3) <= chance("O.. ... ...")


@pytest.mark.parametrize("route", [DRIVEN_OFF, OVERRUN, SIDE_PATH])
def test_the_meeting_with_silenus_is_played_out_to_its_real_result(route):
    trice = marked("OO. ... ...")
    to_silenus(trice, route)
    assert GAME.evaluate(trice) is None


def test_a_flight_is_played_out_to_where_it_leads():
    trice = marked("O.. ... ...")
    trice.phase = Phase.MOVEMENT
    assert GAME.evaluate(trice) is not None
    trice.fight.exit = Edge.TOP
    assert GAME.evaluate(trice) is None
