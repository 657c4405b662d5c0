import pytest

from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.runestone.items import _DREADS, REPELLED
from tablewright.games.trice.squares.terraces.creatures import FAUN, ROCLAW, VOLDJIN
from tablewright.games.trice.squares.terraces.ground import lay_terraces
from tablewright.games.trice.state import Side
from tablewright.games.trice.tactics import choose_action
from tests.games.trice.helpers import MIDDLE, NORTH, act, add, auto_move, foe, plans, position, put, routes

AHEAD = at(8, 6)


@pytest.mark.rule("T9.6")
def test_a_halberd_from_the_players_own_tables_still_slashes():
    trice = position(entry=9)
    aldith, roclaw = put(trice, trice.figures[0], MIDDLE, gear=""), add(trice, ROCLAW, AHEAD)
    roclaw.held()[0].code = "Hafts DG -2T+0>0 HN 2hd RQ 9"
    act(trice, roclaw, "strike", aldith, bid=4, dice=[1, 1, 1, 1, 1, 2, 3])
    assert aldith.suffered == 2 + 3


@pytest.mark.rule("T9.10")
@pytest.mark.parametrize(("word", "stored"), [("aim", (1, 0)), ("gauge", (0, 1))])
def test_an_adventurer_made_to_watch_chooses_how(word, stored):
    trice = position(entry=9)
    aldith, faun = trice.figures[0], add(trice, FAUN, AHEAD, side=Side.PROVOKED)
    act(trice, faun, "prance", aldith, dice=[5, 5, 5, 4, 4, 4], answers=[("watch", word)])
    assert (aldith.turn.deed, (aldith.aim, aldith.gauge)) == ("watch", stored)


@pytest.mark.rule("T9.3", "T23.10")
def test_the_terrace_does_not_open_a_step_that_something_else_bars():
    trice = position(entry=9)
    lay_terraces(trice, overgrown=False)
    wielder, victim = trice.figures[0], foe(trice, at(8, 3), NORTH)
    victim.effects[REPELLED.key], victim.memo[_DREADS] = 1, wielder.id
    victim.turn.path = (victim.place,)
    assert at(8, 2) in routes(trice, victim)
    assert at(8, 4) not in routes(trice, victim)


@pytest.mark.rule("T9.12", "T9.14")
def test_the_voldjin_draws_its_darts_as_it_comes():
    trice = position(entry=9)
    put(trice, trice.figures[0], at(12, 12))
    voldjin = add(trice, VOLDJIN, at(12, 0))
    auto_move(trice, voldjin)
    assert voldjin.turn.spent == 12 // 2
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "draw"


@pytest.mark.rule("T9.12")
def test_the_voldjin_throws_its_darts_even_at_plate():
    trice = position(entry=9)
    put(trice, trice.figures[0], MIDDLE, gear="Mace; Full Plate; Large Shield")
    voldjin = add(trice, VOLDJIN, at(8, 5), gear="Flechette")
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "hurl"


@pytest.mark.rule("T9.12", "T9.15")
def test_right_behind_someone_the_voldjin_grapples_with_darts_in_hand():
    trice = position(entry=9)
    voldjin = add(trice, VOLDJIN, at(8, 8), NORTH, gear="Flechette")
    assert choose_action.best_plan(trice, voldjin, plans(trice, voldjin)).deed == "grapple"
