from pathlib import Path

import pytest

import tablewright as tw
from tablewright.games.tropes import GAME
from tablewright.games.tropes.ui.uploads.pages import SAMPLE, read
from tablewright.testing import assert_transcript, check

HERE = Path(__file__).parent


@pytest.mark.parametrize("admin", [False, True])
@pytest.mark.parametrize("seats", GAME.seats)
def test_every_table_keeps_the_contract(seats, admin):
    options = {"admin": admin, "round_limit": 20 // seats}  # `tablewright check tropes` plays at full length.
    games = 2 if admin == seats % 2 else 1  # The second is between sensible bots.
    assert check("tropes", seats, options, games=games, seed=10 * seats + admin, budget=1, processes=False).questions


@pytest.mark.parametrize("seats", GAME.seats)
def test_an_edit_war_keeps_it(seats):
    options = {**GAME.presets(seats)[0].options, "round_limit": 20 // seats}
    assert check("tropes", seats, options, games=2, seed=seats, budget=1, processes=False).questions


def test_the_recommended_settings_and_own_pages_keep_it_in_any_process():
    options = {**GAME.presets(3)[1].options, "pages": read(SAMPLE), "round_limit": 4}
    assert check("tropes", 3, options, budget=1).games == 2


def test_the_transcript_is_unchanged():
    assert_transcript(HERE / "transcript.txt", "tropes", 4, {"admin": True}, seed=1)


def test_a_game_saved_in_mid_fight_opens_and_plays_on():
    """Ann's Improvised Weapon has missed Bo, and Bo's has missed her. She may counter with the Ban Hammer."""
    match = tw.load(HERE / "saved.json")
    fight = match.view(None)["state"]["web"]["fight"]
    assert [(strike["attacker"], strike["outcome"]) for strike in fight] == [(0, "miss"), (1, "miss")]
    for answer in ("ban-hammer:1", "pass", "steal"):
        match.answer(answer)
    assert [troper["mow"] for troper in match.view(None)["state"]["web"]["tropers"]] == [2, 1, 0]
    assert (match.question.seat, match.question.rule) == (2, "TV35")
