from tests.browser.harness import PHONE
from tests.games.troll_trouble.helpers import match_at, position


def stack(me):
    return me.page.locator(".stack .card strong").all_inner_texts()


def test_a_solo_game_is_played_to_its_end(visit):
    me = visit(PHONE)
    me.start("troll-trouble", ["human"], options={"brisk": True})
    assert me.serious_violations() == []
    assert not me.overflows()
    assert me.play() > 5
    assert me.over
    assert me.session.result.reason in ("egg", "lives")


def test_a_thump_dwaddle_brain_chain_survives_a_reload(visit, tmp_path):
    """Three people share a screen, with hands covered. Ann Thumps Bo, Cy Dwaddles for him, and Ann has a Brain."""
    saved = tmp_path / "chain.json"
    game = position("A1", "U5", "L3", hands=["thump brain", "cheese", "dwaddle"])
    match_at(game, "rope", pause="").save(saved)
    me = visit()
    me.open(saved)
    me.press_button("show my cards")
    me.choose("thump:1")

    assert (me.prompt, stack(me)) == ("Pass the screen to Bo.", ["Thump"])
    me.press_button("show my cards")
    me.choose("pass")
    assert me.prompt == "Ann's troll is about to Thump Bo. Does anyone else play Dwaddle?"
    assert me.page.locator(".hand .card").count() == 0
    me.speak_up(2)
    me.choose("dwaddle")

    me.reload()
    assert stack(me) == ["Thump", "Dwaddle"]
    assert me.page.locator(".hand .card").count() == 0
    me.speak_up(0)
    me.choose("brain")
    me.play(until=lambda: me.state == "question" and me.session.ask.rule == "TT28")

    assert me.prompt == "Ann: Your troll has caught Bo. Choose the chamber to send them to."
    assert stack(me) == ["Thump", "Dwaddle", "Brain"]
    assert me.serious_violations() == []
    me.choose("C2U")
    assert stack(me) == []
    assert {"THUMP! Bo loses Cheese.", "The troll tosses Bo into chamber C2U."} <= set(me.log)


def test_letting_a_run_go_and_taking_the_screen_back_is_one_tap(visit, tmp_path):
    match = match_at(position("A10", "E", hands=["cheese", "trip"]), "rope", 5)
    match.save(tmp_path / "run.json")
    me = visit(PHONE)
    me.open(tmp_path / "run.json")
    assert me.prompt == "Ann has rolled 5 to run. Does anyone play Trip?"
    me.press_button("I am Ann: run")
    assert me.prompt.startswith("Ann: You have 5 steps")
    assert me.page.locator(".hand .card strong").all_text_contents() == ["Cheese", "Rope"]
