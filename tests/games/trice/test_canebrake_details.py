import pytest

from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.squares.canebrake.entries import THINNED
from tests.games.trice.helpers import arrive, form_up, happen, party


@pytest.mark.rule("T26.6")
def test_the_ambushers_spear_follows_the_players_own_tables():
    trice = party()
    trice.settings = trice.settings._replace(codes=(("spear", "Hafts DG -2T+0>0 HL RQ 1"),))
    trice.memo[THINNED], trice.figures[0].items = 0, []
    arrive(trice, 26, [1, 1, 1, 0, 0])
    form_up(trice)
    trice.fight.initiative = (0, 3)
    happen(trice, Moment.INITIATIVE, dice=[2, 1, 1, 1, 5, 1, 4])  # The ambush, a hit on four dice, two of damage.
    assert trice.figures[0].suffered == 1 + 4
