import re

import pytest
from playwright.sync_api import expect

from tablewright.engine.core.luck import Luck
from tablewright.engine.play.journal import Journal, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records import saved_game
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.questions import Declaring, Facing, Moving
from tablewright.games.trice.squares.glade.creatures import BERSERKER
from tablewright.games.trice.state import FINALE, Mark, Phase
from tests.browser.harness import DESKTOP, PHONE, SMALL_PHONE
from tests.games.trice.helpers.positions import add, position
from tests.server.services import eventually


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


def test_a_hint_for_a_move_marks_one_button_as_best_and_names_it(visit, last_fight):
    me = visit(PHONE)
    me.open(last_fight)
    me.play(until=lambda: asked(me, Moving))
    me.press_button("Whole orders")
    expect(me.page.get_by_role("button", name="Step by step")).to_be_visible()
    me.press_button("Hint")
    best = me.page.locator("#buttons button:has(.chance.best)")
    expect(best).to_have_count(1, timeout=30_000)
    expect(best).to_contain_text(me.page.locator("#hint b").inner_text().removeprefix("Best: "))
    expect(me.page.locator("#buttons .suggested .chance")).to_have_count(1)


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


def melee(tmp_path):
    """Round 1 is about to begin. Each of four heroes has a sturdy, unarmed enemy three hexes ahead."""
    trice = position(4)
    for hero in trice.heroes():
        add(trice, BERSERKER, at(8 + 2 * hero.id, 4), gear="", st=60, dx=3)
    trice.phase, trice.fight.round = Phase.INITIATIVE, 0
    session = Session(Setup(GAME, ["human"], {}), Luck(1), Journal(StepStart(trice, trice.turn, 0, 0), 1))
    session.prefer_as_usual()
    session.run()
    saved_game.save(session, tmp_path / "melee.json")
    return tmp_path / "melee.json"


def test_a_routine_round_for_four_heroes_takes_at_most_nine_taps(visit, tmp_path):
    me, taps = visit(SMALL_PHONE), 0
    me.open(melee(tmp_path))
    while me.session.state.fight.round == 1:
        assert asked(me, Moving), me.prompt
        enemy = me.page.locator(".target[data-offers*='attack-'] .reach").first
        enemy.tap()
        expect(me.page.locator("#preview")).to_contain_text(re.compile(r"dice: \d+% to roll \d+ or less"))
        assert me.page.locator("#plan polyline").count() > 0
        enemy.tap()
        me.settle()
        taps += 2
    assert taps <= 9
    assert all(hero.last.deed in ("strike", "fire") for hero in me.session.state.heroes())


def test_an_order_can_be_changed_and_manual_control_is_one_tap_away(visit, tmp_path):
    me = visit(DESKTOP)
    me.open(melee(tmp_path))
    me.page.locator(".target[data-offers*='attack-'] .reach").first.click()
    me.press_button("Change")
    me.page.locator("#list").get_by_role("button", name="7 dice").click()
    expect(me.page.locator("#preview")).to_contain_text("7 dice")
    me.press_button("Attack")
    assert "/7/strike/" in me.session.preferences[0][-1]
    me.press_button("Step by step")
    me.choose("stay")
    assert asked(me, Facing)


def test_a_bot_that_plays_the_fight_can_be_stopped(visit, tmp_path):
    me = visit(DESKTOP, pace="0.4")
    me.open(melee(tmp_path))
    me.press_button("Ask me less")
    me.page.locator("#list").get_by_role("button", name="Play this fight for me").click()
    eventually(lambda: me.session.state.fight.round > 2)
    me.press_button("Stop")
    assert not me.session.state.fight.over
    assert me.state == "question"
