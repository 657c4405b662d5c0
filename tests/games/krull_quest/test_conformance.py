from pathlib import Path

import pytest

import tablewright as tw
from tablewright.testing import assert_transcript, check, setups

HERE = Path(__file__).parent


@pytest.mark.parametrize("setup", setups("krull-quest"), ids=str)
def test_every_setup_keeps_the_contract(setup):
    assert check("krull-quest", *setup, budget=4, processes=False).games == 2


def test_one_seed_is_one_game_in_any_process():
    assert check("krull-quest", games=4, seed=10, budget=1).games == 4


def test_the_transcript_is_unchanged():
    assert_transcript(HERE / "transcript.txt", "krull-quest", 2, seed=1)


def test_a_game_saved_in_format_1_opens_and_plays_on():
    """In turn 1 the Prince has found the Magician, and is asked whether to reroll a new Slayer's move of 3."""
    match = tw.load(HERE / "saved.json")
    state = match.view(None)["state"]
    assert (state["prince"], state["beast"], state["aids"]) == (4, 16, ["Magician"])
    assert (state["razed"], state["slayers"]) == ([16], [{"number": 1, "at": 16}])
    assert match.question.rule == "KQ15"
    match.answer("pass")
    match.answer("anticlockwise")
    assert match.view(None)["state"]["slayers"] == [{"number": 1, "at": 13}]
