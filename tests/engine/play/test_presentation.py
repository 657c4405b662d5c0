"""What a game declares for its players beyond the rules: weights of lines, tips, endings and usual preferences."""

from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.engine import Luck, Preference, art, detail, news, who
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view, tips_for
from tablewright.engine.records import saved_game
from tablewright.engine.scene import Ending, Tip
from tablewright.games.pig import GAME as PIG


def told(pig, table):
    table.tell("P1", detail, "A die.")
    table.tell("P1", str, "A move.")
    table.tell("P1", news, "A win.")
    table.tell("P1", news, f"{who(1)} is hit.", 1)
    if table.ask(0, "P2", [None, "hold"]):
        table.end([], "goal")
    table.ask(1, "P2", ["roll", "hold"])


GAME = replace(PIG, step=told, prompt=lambda view, ask: "Go on?", label=lambda view, choice: str(choice), tips=None)


@pytest.mark.parametrize(("seat", "last"), [(0, ""), (1, "news"), (None, "news")])
def test_a_line_has_a_weight_for_each_reader_and_keeps_it_when_saved(seat, last):
    match = tw.new(GAME, names=["Ann", "Bo"])
    for each in (match, tw.Match(saved_game.loads(saved_game.dumps(match._session), GAME))):
        lines = [(line["text"], line["weight"]) for line in each.view(seat)["log"]]
        assert lines == [("A die.", "detail"), ("A move.", ""), ("A win.", "news"), ("Bo is hit.", last)]


def test_tips_are_for_whoever_is_asked():
    session = tw.new(replace(GAME, tips=lambda view, ask: [Tip(ask.rule, f"For {view.names[ask.seat]}.")]))._session
    assert tips_for(session, game_view(session, 0)) == [Tip("P2", "For Player 1.")]
    assert tips_for(session, game_view(session, 1)) == []


def test_a_game_without_tips_teaches_how_to_play_as_its_options_have_it():
    session = tw.new(replace(GAME, how_to_play=lambda seats, options: [f"You are {seats}.", "Roll."]), 3)._session
    assert [tip.text for tip in tips_for(session, game_view(session, 0))] == ["You are 3.", "Roll."]


@pytest.mark.parametrize(
    ("changes", "seats", "headline"),
    [
        ({"ending": None}, 2, "Nobody wins"),
        ({"ending": None, "seats": range(1, 3)}, 1, "Defeat"),
        ({"ending": lambda view: Ending(f"{view.names[0]} gives up", "")}, 2, "Player 1 gives up"),
    ],
)
def test_an_ending_is_in_the_game_s_own_words_if_it_has_any(changes, seats, headline):
    match = tw.new(replace(GAME, **changes), seats)
    match.answer("hold")
    assert match.view(0)["result"]["headline"] == headline


def test_a_usual_preference_is_on_only_when_asked_for_and_only_for_people():
    game = replace(GAME, preferences=[Preference("quiet", "Never ask", lambda pig, ask: True, usual=True)])
    assert tw.new(game).question.seat == 0
    session = Session(Setup(game, ["human", "random"]), Luck(1))
    session.prefer_as_usual()
    session.run()
    assert (session.ask.seat, session.preferences) == (1, [["quiet"], []])


def test_text_is_made_smaller_only_if_it_would_not_fit():
    def size(words):
        return dict(art.text(0, 0, words, 20, fit=108).attributes)["font_size"]

    assert (size("short"), size("m" * 20), size("字" * 12)) == (20, pytest.approx(10), 9)
