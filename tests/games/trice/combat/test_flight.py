"""Who gets away with the last conscious adventurer."""

from types import SimpleNamespace

import pytest

from tablewright.games.trice import GAME, bot
from tablewright.games.trice.combat import harm, rounds
from tablewright.games.trice.rules.grid import OFF, Edge, at
from tablewright.games.trice.ui import prompts
from tablewright.testing import play
from tests.games.trice.helpers.moves import take_turn
from tests.games.trice.helpers.positions import NORTH, SOUTH, foe, position, put
from tests.games.trice.helpers.rounds import told


def last_one_standing(place, facing=NORTH):
    """Aldith is by the top edge, and Borr has fallen."""
    trice = position(2)
    foe(trice, at(16, 14))
    aldith, borr = trice.figures[:2]
    return trice, put(trice, aldith, at(8, 1)), put(trice, borr, place, facing, down=True, fatigue=14)


@pytest.mark.rule("TR47", "T0.15")
@pytest.mark.parametrize(
    ("row", "facing", "lost"),
    [(0, NORTH, False), (2, NORTH, False), (3, NORTH, True), (1, SOUTH, False), (2, SOUTH, True)],
)
def test_the_fallen_go_along_if_three_points_take_them_off_the_edge(row, facing, lost):
    """Each step costs 1, the one off the map too, and turning about costs 1 more."""
    trice, aldith, borr = last_one_standing(at(2, row), facing)
    script = take_turn(trice, aldith, answers=[("leave", "top")])
    assert (borr.lost, borr.place, borr.fled, trice.fight.fled) == (lost, OFF, None if lost else Edge.TOP, True)
    assert ("Borr is left behind" in told(script)) == lost


@pytest.mark.rule("TR47")
def test_the_move_is_a_fresh_one_but_only_by_the_same_edge():
    trice, aldith, borr = last_one_standing(at(2, 0))
    borr.turn.spent, borr.turn.halted, borr.turn.path = 3, True, (at(2, 1), at(2, 0))
    take_turn(trice, aldith, answers=[("leave", "top")])
    assert not borr.lost
    trice, aldith, borr = last_one_standing(at(0, 7))
    take_turn(trice, aldith, answers=[("leave", "top")])
    assert borr.lost


@pytest.mark.rule("TR47", "T0.15")
@pytest.mark.parametrize(("row", "lost"), [(2, False), (3, True)])
def test_a_straggler_who_falls_near_the_edge_gets_away(row, lost):
    trice, aldith, borr = last_one_standing(at(2, row))
    borr.down, borr.fatigue = False, 0
    take_turn(trice, aldith, answers=[("leave", "top")])
    play(harm.wound, trice, borr, "B35", 0, 20)
    play(rounds.next_action, trice)
    assert (borr.lost, trice.fight.fled) == (lost, True)


def leaving(trice, hero):
    """The question of a move, and the label on fleeing by the top edge."""
    ask = take_turn(GAME.copy(trice), hero, answers=[("leave", "top")]).asked[0]
    return ask, prompts.label(SimpleNamespace(state=trice, ask=ask), ("leave", "top"))


@pytest.mark.rule("TR47")
def test_whoever_would_be_lost_is_named_first():
    trice, aldith, borr = last_one_standing(at(8, 3))
    assert "Borr cannot reach that edge" in leaving(trice, aldith)[1].confirm
    borr.place = at(8, 2)  # His way lies through the hex that she is leaving.
    label = leaving(trice, aldith)[1]
    assert (label.confirm, label.detail) == ("", "Borr will go along")
    put(trice, borr, at(8, 9), down=False, fatigue=0)
    assert leaving(trice, aldith)[1].confirm == ""


@pytest.mark.parametrize(("row", "leaves"), [(2, True), (3, False)])
def test_a_sensible_straggler_waits_for_a_fallen_comrade(row, leaves):
    trice, aldith, _ = last_one_standing(at(2, row))
    trice.fight.exit = Edge.TOP
    assert (bot.suggestion(trice, leaving(trice, aldith)[0]) == ("leave", "top")) == leaves
