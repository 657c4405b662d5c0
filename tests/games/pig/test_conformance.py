from pathlib import Path

import pytest

import tablewright as tw
from tablewright.testing import assert_transcript, check, setups

HERE = Path(__file__).parent


@pytest.mark.parametrize("setup", setups("pig"), ids=str)
def test_every_setup_keeps_the_contract(setup):
    assert check("pig", *setup, budget=4, processes=False).games == 2


def test_one_seed_is_one_game_in_any_process():
    assert check("pig", games=4, seed=10, budget=1).games == 4


def test_the_transcript_is_unchanged():
    assert_transcript(HERE / "transcript.txt", "pig", 3, seed=1)


def test_a_game_saved_in_format_1_opens_and_plays_on():
    """Ann banked 4 + 5, Bo rolled a 1, and Cy has rolled 6 and 2."""
    match = tw.load(HERE / "saved.json")
    assert match.view(None)["state"] == {"scores": [9, 0, 0], "seat": 2, "pot": 8, "turn": 3}
    match.answer("hold")
    assert match.view(0)["log"][-1]["text"] == "Cy banks 8 and has 8."
