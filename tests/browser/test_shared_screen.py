"""Several people with secret hands at one screen, in the test game Parry."""

import pytest
from playwright.sync_api import expect

import tablewright as tw
from tests.browser.harness import TABLET

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def only_cy_can_parry(tmp_path):
    """Ann is about to play, and holds a Strike."""
    for seed in range(500):
        match = tw.new("parry", seats=3, seed=seed, names=NAMES)
        ann, bo, cy = (hand.cards for hand in match._session.state.hands)
        if "strike" in ann and "parry" in cy and "parry" not in ann + bo:
            match.save(tmp_path / "game.json")
            return tmp_path / "game.json"
    raise AssertionError("No seed deals those hands.")


def cards_on_show(me):
    return me.page.locator(".hand .card").count()


def test_covered_hands_are_handed_over_and_a_window_names_nobody(visit, only_cy_can_parry):
    me = visit(TABLET)
    me.open(only_cy_can_parry)
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Ann.", 0)
    assert not any("You draw" in line for line in me.log)
    me.press_button("I am Ann")
    assert cards_on_show(me) == 4

    me.choose("strike")

    assert (me.prompt, cards_on_show(me)) == ("Does anyone respond?", 0)
    assert "You draw" not in me.page.locator("body").text_content()
    assert me.serious_violations() == []
    me.press_button("Wait, I respond")
    me.press_button("Bo")
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Bo.", 0)
    me.press_button("I am Bo")
    assert cards_on_show(me) == 3
    me.choose("pass")
    assert (me.prompt, cards_on_show(me)) == ("Does anyone respond?", 0)
    me.speak_up(2)
    me.choose("parry")
    assert "Cy plays a Parry." in me.log
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Ann.", 0)
    me.press_button("I am Ann")
    me.choose("pass")
    me.press_button("No, play on")
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Bo.", 0)


def test_anyone_can_look_at_their_cards_and_a_reload_covers_them(visit, only_cy_can_parry):
    me = visit(TABLET)
    me.open(only_cy_can_parry)
    me.press_button("Look at my cards")
    me.press_button("Cy")
    assert cards_on_show(me) == 0
    me.press_button("I am Cy")
    assert "Parry" in me.page.locator("#held").inner_text()
    me.press_button("Cover my cards")
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Ann.", 0)
    me.press_button("I am Ann")
    me.reload()
    assert (me.prompt, cards_on_show(me)) == ("Pass the screen to Ann.", 0)


def test_a_download_in_mid_game_warns_that_it_shows_every_hand(visit, only_cy_can_parry):
    me, warnings, downloads = visit(), [], []
    me.open(only_cy_can_parry)
    me.page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    me.page.on("request", lambda request: request.url.endswith("/record") and downloads.append(request))
    me.open_menu("Download this game")
    me.press_button("I am Ann")
    assert (warnings, downloads) == (["The file shows everybody's hidden cards and picks. Go on?"], [])


def test_with_phones_as_hands_the_first_screen_is_only_the_board(visit):
    board, ann = visit(), visit(TABLET)
    board.page.goto(f"{board.server.url}/games/parry")
    board.page.get_by_label("Who plays Player 2").select_option("human")
    board.page.get_by_label("Each on their own phone").check()
    board.page.get_by_role("button", name="Open the lobby").click()
    expect(board.page.locator("#invite-qr svg")).to_be_visible()
    ann.page.goto(board.page.locator("#invite-url").input_value())
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_role("button", name="Sit down").tap()
    board.page.get_by_role("button", name="Start the game").click()
    ann.settle()
    expect(board.page.locator("#seats")).to_contain_text("Ann")
    expect(board.page.locator("#notices")).to_contain_text("This screen is the board.")
    assert (cards_on_show(board), cards_on_show(ann)) == (0, len(ann.session.state.hands[0]))


def test_open_hands_are_all_on_show(visit):
    me = visit()
    me.page.goto(f"{me.server.url}/games/parry")
    expect(me.page.get_by_text("with hands covered")).to_be_hidden()
    me.page.get_by_label("Who plays Player 2").select_option("human")
    me.page.get_by_label("Open hands").check()
    me.page.get_by_role("button", name="Start the game").click()
    me.arrive()
    assert cards_on_show(me) == sum(len(hand) for hand in me.session.state.hands)
    assert me.serious_violations() == []


def test_never_for_this_card_passes_at_once(visit):
    me = visit()
    me.start("parry", ["human", "human"])
    me.play(until=lambda: me.session.ask.rule == "PY4")
    seat, turn = me.session.ask.seat, me.session.turn
    me.ask_me_less("Never ask about Parry")
    assert me.session.turn > turn
    assert me.session.preferences[seat] == ["never:parry"]
