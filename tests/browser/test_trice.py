import pytest

from tablewright.engine.core.luck import Luck
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records import saved_game
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.questions import Declaring, Facing, Moving
from tablewright.games.trice.state import FINALE, Mark, Phase
from tests.browser.harness import DESKTOP, PHONE


@pytest.fixture
def last_fight(tmp_path):
    """A party so ill thought of that the lone goblin of a lost square 1 offers it the flag, and Silenus follows."""
    session = Session(Setup(GAME, ["human"], {}), Luck(1))
    start = session.journal.steps[-1]
    start.is_setup = False
    start.state.square, start.state.marks, start.state.rx = 1, {1: Mark.RAIDERS}, -4
    session.run()
    session.answer("form-up")
    session.answer("no")
    saved_game.save(session, tmp_path / "trice.json")
    return tmp_path / "trice.json"


def asked(me, kind):
    return isinstance(me.session.ask.about, kind)


def pieces(me):
    return me.page.locator(".piece").evaluate_all("(all) => all.map((piece) => piece.outerHTML)")


def test_a_fight_by_clicking_survives_a_reload_and_leads_to_silenus(visit, last_fight):
    me = visit(DESKTOP)
    me.open(last_fight)
    me.play(until=lambda: asked(me, Declaring) and any(hero.turn.steps() for hero in me.session.state.heroes()))
    before = me.prompt, me.log[-1], pieces(me)
    me.reload()
    assert (me.prompt, me.log[-1], pieces(me)) == before
    assert me.session.state.phase is Phase.ACTION

    me.play(until=lambda: me.session.state.fight.entry == FINALE)
    assert any(hero.ep for hero in me.session.state.heroes())
    assert me.page.locator(".piece[data-name*='Silenus']").count() == 1
    me.play()
    assert me.over
    assert me.session.result.reason == "silenus"
    assert "A side path to Silenus" in me.page.locator("#board").text_content()
    assert me.serious_violations() == []


def test_a_move_is_two_taps_on_a_phone_and_the_bot_can_finish_the_fight(visit, last_fight):
    me = visit(PHONE)
    me.open(last_fight)
    me.play(until=lambda: asked(me, Moving))
    hero = me.session.state.figures[me.session.ask.about.figure]
    own_hex = me.page.locator(".target[data-offers*='stay']")
    assert own_hex.bounding_box()["width"] > 20
    assert not me.overflows()
    assert me.serious_violations() == []

    me.choose("stay")
    assert asked(me, Facing)
    right = (hero.facing + 1) % 6
    arrow = me.page.locator(f".target[data-offers='[\"face:{right}\"]']")
    assert arrow.bounding_box()["width"] > 40
    me.choose(f"face:{right}")
    assert me.session.state.figures[hero.id].facing == right

    me.ask_me_less("Play this fight for me")
    assert me.session.state.fight.over or me.session.state.fight.entry == FINALE
