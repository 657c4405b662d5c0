"""Several people with secret hands at one keyboard."""

import itertools
from unittest import mock

import pytest

import tablewright as tw
from tablewright.cli.terminal import Terminal
from tests.cli.helpers import run

CLEARED = "<cleared>"


def start(*parries):
    """Save a game in which Ann can strike, and just these of Ann, Bo and Cy hold a Parry."""
    for seed in itertools.count():
        match = tw.new("parry", seats=3, seed=seed, names=["Ann", "Bo", "Cy"])
        hands = [match.view(seat)["state"]["known"][seat] for seat in range(3)]
        holders = tuple(seat for seat in range(3) if "parry" in hands[seat])
        if "strike" in hands[0] and len(hands[0]) == 4 and holders == parries and match.question.seat == 0:
            match.save("game.json")
            return


def screens(*typed):
    with mock.patch.object(Terminal, "clear", lambda terminal: terminal.say(CLEARED)):
        return run("resume", "game.json", typed=typed).out.split(CLEARED)


def test_no_hand_is_shown_before_its_owner_has_the_keyboard():
    start(2)
    (screen,) = screens()
    assert "Pass the keyboard to Ann" in screen
    assert "Your hand" not in screen
    assert "You draw" not in screen


def test_the_screen_is_cleared_between_holders():
    start(2)
    ann, bo, after = screens("", "rest", "")
    assert ann.count("Your hand") == 1
    assert bo.index("Ann rests.") < bo.index("Pass the keyboard to Bo") < bo.index("Your hand")
    assert "Your hand" not in after


def test_a_window_looks_the_same_whoever_holds_the_card():
    start(1)
    bo_holds = screens("", "strike")[1]
    start(2)
    assert screens("", "strike")[1] == bo_holds
    assert "Does anyone respond?" in bo_holds
    assert "Your hand" not in bo_holds


def test_whoever_speaks_up_gets_the_keyboard_with_or_without_a_card():
    start(2)
    _, bo, cy, *_ = screens("", "strike", "Bo", "", "pass", "3", "", "parry")
    assert bo.index("Pass the keyboard to Bo") < bo.index("Your hand")
    assert cy.index("Does anyone respond?") < cy.index("Pass the keyboard to Cy") < cy.index("Parry the Strike?")
    assert "Cy plays a Parry." in [line["text"] for line in tw.load("game.json").view(None)["log"]]


def test_the_room_is_asked_even_if_nobody_could_respond():
    start()
    assert "Does anyone respond?" in screens("", "strike")[1]


def test_anyone_may_look_at_their_cards_before_the_keyboard_is_passed():
    start(2)
    looked, after = screens("Cy", "", "")
    assert looked.index("Pass the keyboard to Cy") < looked.index("Parry") < looked.index("cover your hand")
    assert "Pass the keyboard to Ann" in after


def test_enter_passes_for_everyone():
    start(1, 2)
    assert "Ann scores" in screens("", "strike", "")[1]


def test_the_room_cannot_read_or_set_what_is_private():
    start(2)
    public = screens("", "strike", "log 99", "look hand", "prefer")[1]
    assert "You draw" not in public
    assert "Nothing here is called 'hand'" in public
    assert "That is for a player whose own view is on the screen." in public


def test_open_hands_go_straight_to_the_seat_asked_and_offer_shortcuts():
    start(2)
    outcome = run("resume", "game.json", "--open-hands", typed=["strike", "prefer 3"])
    assert "Cy: Parry the Strike?" in outcome.out
    assert "'prefer 3': Never ask about Parry" in outcome.words
    assert "Ann scores" in outcome.out
    assert "Pass the keyboard" not in outcome.out
    assert outcome.out.endswith("resume --open-hands game.json\n")


def test_a_bot_s_secrets_stay_out_of_the_game_and_its_replay():
    played = run("play", "parry", "--seed", 1, "--save", "game.json").out
    assert played.count("You draw") == run("replay", "game.json").out.count("You draw") == 2  # The deal, and turn 1.
    assert run("replay", "game.json", "--player", 2).out.count("You draw") == 1


@pytest.mark.parametrize("roll", ["2 5", "2,5", "25"])
def test_a_whole_roll_is_typed_at_once(roll):
    seed = next(seed for seed in itertools.count() if tw.new("parry", seed=seed).question.choices[0].id == "strike")
    line = ("play", "parry", "--players", "human,human", "--open-hands", "--real-dice", "--seed", seed)
    outcome = run(*line, typed=["strike", "pass", "6", roll])
    assert "Type all 2 dice" in outcome.out
    assert "Player 1 scores 5." in outcome.out


def test_clearing_wipes_the_scrollback_too(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    start(2)
    out = run("resume", "game.json", typed=["", "rest"]).out
    assert out.index("Your hand") < out.index("\x1b[2J") < out.index("\x1b[3J") < out.index("keyboard to Bo")
