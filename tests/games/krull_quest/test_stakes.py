"""What a hint says is at stake."""

import pytest

from tablewright.engine import Ask, View
from tablewright.games.krull_quest import GAME
from tablewright.games.krull_quest.state import WAYS, Aid, Die, Roll
from tests.games.krull_quest.helpers import position


@pytest.mark.parametrize(
    ("changeling", "aids", "phrase"),
    [(10, [], "the Prince's life"), (11, [], "a village"), (10, [Aid.CYCLOPS], "a village")],
)
def test_a_changeling_that_could_kill_the_prince_matters_more_than_a_village(changeling, aids, phrase):
    """From 1, a 3 leads to the village on 4. A Changeling moves up to 6, and cannot kill beside the Cyclops."""
    ask = Ask(0, "KQ7", WAYS, Roll(Die.PRINCE_MOVE, 3, 1))
    view = View(position(changelings=[changeling], aids=aids), 0, GAME.roles, ask)
    assert GAME.stakes(view, ask).startswith(phrase)
