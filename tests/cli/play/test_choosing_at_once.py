"""Simultaneous and secret choices, and payoffs, at one keyboard."""

from unittest import mock

import tablewright as tw
from tablewright.cli.terminal import Terminal
from tablewright.engine.scene import Label
from tests.cli.helpers import run

CLEARED = "<cleared>"
WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"]
GOOFSPIEL = ("play", "goofspiel", "--players", "human,human", "--names", "Ann,Bo", "--seed", 1)


def screens(*arguments, typed):
    with mock.patch.object(Terminal, "clear", lambda terminal: terminal.say(CLEARED)):
        return [" ".join(screen.split()) for screen in run(*arguments, typed=typed).out.split(CLEARED)]


def test_picks_go_round_under_covers_in_a_game_with_no_cards():
    def before_saving(screen):
        return screen.partition("The game is saved")[0]

    ann, bo, reveal = screens(*GOOFSPIEL, typed=["", "7", "", "9"])
    assert ann.index("Pass the keyboard to Ann") < ann.index("Ann: The prize")
    assert bo.index("Pass the keyboard to Bo") < bo.index("Bo: The prize")
    assert bo == screens(*GOOFSPIEL, typed=["", "8", "", "9"])[1]
    assert reveal.index("Ann bids 7 and Bo bids 9.") < reveal.index("Pass the keyboard to Ann")
    assert "What do you bid?" not in before_saving(reveal)


def test_a_pick_can_be_read_and_changed_until_the_last_is_in():
    _, look, _, reveal = screens(*GOOFSPIEL, typed=["", "7", "Ann", "", "change", "3", "", "9"])
    assert "You picked: 7." in look
    assert "Ann bids 3 and Bo bids 9." in reveal


def test_seats_may_pick_out_of_order_and_a_round_resumes_where_it_stopped():
    screens(*GOOFSPIEL, "--save", "game.json", typed=["Bo", "", "9"])
    assert "Ann bids 2 and Bo bids 9." in screens("resume", "game.json", typed=["", "2"])[1]


def test_with_open_hands_nothing_is_covered_and_undo_takes_a_pick_back():
    (screen,) = screens(*GOOFSPIEL, "--open-hands", typed=["7", "undo", "3", "9"])
    assert "Pass the keyboard" not in screen
    assert "Ann bids 3 and Bo bids 9." in screen
    assert "resume --open-hands" in screen


def test_hints_and_the_ending_give_payoffs():
    (screen,) = screens(*GOOFSPIEL, "--open-hands", "--option", "cards=2", typed=["2", "hint", "1"])
    assert "Your expected payoff, roughly" in screen
    assert "%" not in screen
    ann_wins = "The prize is worth 2. What" in screen
    assert ("Payoffs: Ann +1, Bo -1." if ann_wins else "Payoffs: Ann -1, Bo +1.") in screen


def test_a_forced_secret_choice_is_handed_to_its_seat_and_confirmed_with_enter():
    matches = (tw.new("stowaway", seats=3, seed=seed, names=["Ann", "Bo", "Cy"]) for seed in range(200))
    next(match for match in matches if len(match.question.choices) == 1).save("game.json")
    shown = screens("resume", "game.json", "--players", "human,human,human", typed=[""])[0]
    assert shown.index("Pass the keyboard to Ann") < shown.index("Press Enter for your only choice.")
    assert "respond" not in shown
    assert tw.load("game.json").question.id == 1
    screens("resume", "game.json", typed=["", ""])
    question = tw.load("game.json").question
    assert (question.seat, question.id) != (0, 1)


def test_a_typed_prefix_narrows_a_long_list():
    with mock.patch("tablewright.cli.play.game.label_of", lambda game, view, bid: Label(WORDS[bid - 1])):
        (screen,) = screens(*GOOFSPIEL, "--open-hands", typed=["t", "back", "f", "2", "tw", "twe"])
    assert "1 two 2 three 3 ten 4 twelve 5 thirteen 'back': The other choices" in screen
    assert "Ann bids 5 and Bo bids 12." in screen
