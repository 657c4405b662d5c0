"""The contract, in games cut short. `benchmarks/troll_trouble.py conformance` plays every seat count to the end."""

from pathlib import Path

import pytest

import tablewright as tw
from tablewright.games.troll_trouble import GAME
from tablewright.games.troll_trouble.components.cards import Card, Supply
from tablewright.testing import assert_transcript, check
from tests.games.troll_trouble.helpers import make_legal, position

HERE = Path(__file__).parent


@pytest.mark.parametrize("preset", range(3), ids=["quick", "brisk", "printed"])
@pytest.mark.parametrize("seats", GAME.seats)
def test_every_seat_count_keeps_the_contract(seats, preset):
    options = {**GAME.presets(seats)[preset].options, "round_limit": 48 // seats}
    assert check(GAME, seats, options, games=1, seed=seats, budget=0, processes=False).questions > 0


@pytest.mark.parametrize(
    "options",
    [
        {"skill_base": 3, "gate_target": 3, "tiring_trolls": False, "round_limit": 1},
        {"skill_base": 18, "gate_target": 18, "stride": 4, "round_limit": 30},
    ],
    ids=["lowest", "highest"],
)
def test_the_ends_of_each_option_keep_the_contract(options):
    assert check(GAME, 2, options, budget=1, processes=False).games == 2


def test_whole_games_keep_the_contract_and_are_the_same_in_any_process():
    assert check("troll-trouble", 3, {"brisk": True}, budget=4).reasons == {"egg": 2}


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda game: game.deck.cards.pop(), "accounted for"),
        (lambda game: game.mine.discards.append(Card.THUMP), "accounted for"),
        (lambda game: setattr(game.mine, "carrier", 0), "one Hen"),
        (lambda game: setattr(game.mine, "hen", "away"), "one Hen"),
        (lambda game: game.mine.elves[0].supplies.update({Supply.ARROWS: 4}), "between 0 and 3"),
        (lambda game: game.mine.elves[1].supplies.update({Supply.CHEESE: -1}), "between 0 and 3"),
    ],
)
def test_the_invariants_catch_a_spoilt_position(spoil, complaint):
    game = make_legal(position("A1", "A2"))
    GAME.check(game)
    spoil(game)
    with pytest.raises(AssertionError, match=complaint):
        GAME.check(game)


def test_the_transcript_is_unchanged():
    assert_transcript(HERE / "transcript.txt", "troll-trouble", 3, {"brisk": True}, seed=2, most=150)


def test_a_game_saved_in_mid_chain_opens_and_plays_on():
    """Cy has Thumped Ann on A12, and Ann has answered with Dwaddle. Cy holds a Brain; Ann has no skill card."""
    match = tw.load(HERE / "saved.json")
    chain = match.view(None)["state"]["mine"]["chain"]
    assert [(link["card"], link["seat"]) for link in chain] == [("thump", 2), ("dwaddle", 0)]
    assert (match.question.seat, match.question.rule) == (2, "TT24")
    match.answer("brain")
    match.answer("C1")
    ann = match.view(0)["state"]
    assert (ann["hand"], ann["mine"]["elves"][0]["at"]) == ([], "C1")
