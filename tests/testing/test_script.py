"""The scripted table and transcripts."""

import pytest
from tablewright_parry import rules

from tablewright.games.pig.rules import Pig, step
from tablewright.testing import assert_transcript, play, transcript
from tablewright.testing.transcripts import REWRITE


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({}, "P2 asks seat 0 for one of .'roll', 'hold'., but the script has nothing left"),
        ({"answers": ["fold"]}, "the script has 'fold'"),
        ({"answers": ["roll"]}, "P3 rolls a die, but the script has none left"),
        ({"answers": ["roll"], "dice": [7]}, "from 1 to 6, not 7"),
        ({"answers": ["hold"], "dice": [2]}, "dice left over"),
        ({"answers": ["hold", "hold"]}, "answers left over"),
        ({"answers": ["hold"], "draws": ["ace"]}, "draws left over"),
    ],
)
def test_a_script_fails_on_any_input_that_is_missing_illegal_or_left_over(inputs, message):
    with pytest.raises(AssertionError, match=message):
        play(step, Pig([0, 0]), **inputs)


def test_a_script_keeps_what_was_asked_and_told():
    script = play(rules.step, rules.start(2, goal=4), draws=["strike"], answers=["strike"], dice=[4, 2])
    assert [ask.rule for ask in script.asked] == ["PY3"]
    assert [(ask.rule, ask.seat) for ask in script.windows] == [("PY3", 0), ("PY4", 1)]
    assert script.told[0] == ("PY2", "You draw Strike.")
    assert script.result.winners == (0,)


def test_a_transcript_reads_as_the_game_was_played():
    """This seed's dice begin 1, 6."""
    assert transcript("pig", seed=12345, most=2).splitlines() == [
        "Pig, seed 12345",
        "Player 1: sensible",
        "Player 2: sensible",
        "",
        "== Turn 1 ==",
        "P2     ? Player 1: Roll the die to start your pot. [roll hold]",
        "       > Roll (1 chance in 6 of losing the turn)",
        "P3       Player 1 rolls 1 and loses the turn. [dice 1]",
        "",
        "== Turn 2 ==",
        "P2     ? Player 2: Roll the die to start your pot. [roll hold]",
        "       > Roll (1 chance in 6 of losing the turn)",
        "P3       Player 2 rolls 6. The pot is 6. [dice 6]",
        "",
        "Play goes on after 2 questions.",
    ]


def test_a_transcript_marks_whispers_and_ends_with_the_result():
    text = transcript("parry", players=["random", "sensible", "random"])
    assert "(to Player 3) You draw" in text
    assert text.endswith("wins (goal). First to the goal.\n")


def test_a_kept_transcript_is_written_only_when_asked_and_a_change_shows_as_a_diff(tmp_path, monkeypatch):
    path = tmp_path / "transcript.txt"
    monkeypatch.delenv(REWRITE, raising=False)
    with pytest.raises(AssertionError, match="does not exist"):
        assert_transcript(path, "parry")
    monkeypatch.setenv(REWRITE, "1")
    assert_transcript(path, "parry")
    monkeypatch.delenv(REWRITE)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert_transcript(path, "parry")
    with pytest.raises(AssertionError, match=r"-goal = 12\n\+goal = 11"):
        assert_transcript(path, "parry", 2, {"goal": 11})
