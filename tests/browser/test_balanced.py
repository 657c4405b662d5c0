import pytest

from tests.browser.harness import DESKTOP


@pytest.mark.parametrize(("game", "changes"), [("krull-quest", {"men": 20}), ("tropes", {"lurker_edit": 3})])
def test_the_balanced_preset_starts_a_balanced_game(visit, server, game, changes):
    me = visit(DESKTOP)
    me.page.goto(f"{server.url}/games/{game}")
    preset = me.page.get_by_role("radio", name="Balanced")
    assert preset.is_checked() == (game == "krull-quest")
    preset.check()
    me.page.get_by_role("button", name="Start the game").click()
    me.arrive()
    setup = me.session.setup
    assert setup.options == setup.game.configure(len(setup.players), {"balanced": True} | changes)
