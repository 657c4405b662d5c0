import pytest

from tablewright.games.troll_trouble import GAME
from tests.games.narration import Proofreader


@pytest.mark.parametrize("preset", range(3), ids=["quick", "brisk", "printed"])
@pytest.mark.parametrize("seats", GAME.seats)
def test_a_whole_game_cites_real_rules_and_leaves_no_fact_out(seats, preset):
    options = {**GAME.presets(seats)[preset].options, "round_limit": 240 // seats}
    assert Proofreader(GAME, seats, options, seed=10 * seats + preset).play().reason in GAME.endings
