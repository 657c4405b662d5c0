import pytest

from tablewright.games.trice.combat import movement
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.state import Side
from tablewright.testing import play
from tests.games.trice.helpers.actions import lined_up
from tests.games.trice.helpers.moves import auto_move
from tests.games.trice.helpers.positions import foe, put
from tests.games.trice.helpers.rounds import next_round


@pytest.mark.rule("B42")
def test_an_opponent_goes_round_to_the_back(trice, aldith):
    enemy = foe(trice, at(10, 9), 5, gear="Mace")
    auto_move(trice, enemy)
    assert enemy.place == at(8, 8)
    assert lined_up(trice, enemy, "strike", aldith).score() == 16


@pytest.mark.rule("B42")
def test_an_archer_closes_only_until_its_score_is_nine(trice, aldith):
    put(trice, aldith, at(8, 14))
    archer = foe(trice, at(8, 1), gear="Longbow", dx=11)
    auto_move(trice, archer)
    assert grid.distance(archer.place, aldith.place) == 11
    next_round(trice)
    auto_move(trice, archer)
    assert archer.turn.steps() == 0


def test_the_sensible_bot_does_not_stop_facing_a_friend(trice, aldith):
    foe(trice, at(8, 0))
    aldith.ma = 3
    friends = [foe(trice, place, side=Side.FRIEND) for place in (at(8, 3), at(7, 3), at(9, 3))]
    auto_move(trice, aldith)
    play(movement.finish, trice, aldith)
    assert aldith.turn.steps() > 0
    assert {friend.side for friend in friends} == {Side.FRIEND}
