import pytest

from tablewright.games.tropes import GAME
from tests.games.narration import Proofreader


@pytest.mark.parametrize("admin", [False, True])
@pytest.mark.parametrize("preset", range(2), ids=["edit-war", "recommended"])
@pytest.mark.parametrize("seats", GAME.seats)
def test_a_whole_game_cites_real_rules_and_leaves_no_fact_out(seats, preset, admin):
    options = {**GAME.presets(seats)[preset].options, "admin": admin, "choose_templates": admin}
    assert Proofreader(GAME, seats, options, seed=10 * seats + 2 * preset + admin).play().reason in GAME.endings
