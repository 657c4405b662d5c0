"""What players are told and shown."""

import math
from collections import Counter
from itertools import combinations

import pytest

from tablewright.engine import View
from tablewright.games.troll_trouble import GAME
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.rules.odds import at_most
from tablewright.games.troll_trouble.state import Link
from tablewright.games.troll_trouble.ui.prompts import percent
from tests.games.troll_trouble.helpers import NAMES, match_at, position, scene_of, set_skill


def labels(match):
    choices = match.view(match.question.seat)["question"]["choices"]
    return {choice["id"]: (choice["label"], choice["detail"]) for choice in choices}


def chain(match, seat=None):
    rows = [row for row in scene_of(match, seat).cards if row.kind == "stack"]
    return [(card.name, card.faded) for row in rows for card in row.cards]


def thump_on_bo(hand, **settings):
    game = position("A1", "U5", "L3", hands=["thump brain", hand, "trip"], **settings)
    set_skill(game, "squirm", 7, seat=1)
    match = match_at(game, "rope")
    match.answer("thump:1")
    return match


@pytest.mark.parametrize(
    ("needs", "ways", "shown"),
    [(2, 0, "0%"), (3, 1, "1%"), (6, 20, "9%"), (8, 56, "26%"), (10, 108, "50%"), (21, 216, "100%")],
)
def test_chances_are_exact(needs, ways, shown):
    assert (at_most(needs), percent(at_most(needs))) == (ways / 216, shown)


def test_a_near_certainty_is_not_shown_as_one():
    assert percent(1 - 1 / 216**2) == "99%"


def test_a_challenge_shows_each_chance_with_its_arithmetic():
    match = thump_on_bo("squirm drool tickle", magic=["", "double-tickle"])
    assert match.question.prompt == "Ann's troll is about to Thump you. Escape it, or lose your cards."
    detail = "Needs 7 or less on three dice; your Drool can then make it 50%"
    assert labels(match)["squirm"] == ("Squirm: 16% to escape", detail)
    assert labels(match)["tickle:double"][0] == "Tickle twice: 18% to escape"
    match.answer("squirm")
    assert labels(match) == {
        "pass": ("Pass", "The chance stays at 16%"),
        "drool": ("Play Drool", "The chance becomes 50%"),
    }


@pytest.mark.parametrize(("lives", "stake"), [(3, "a life"), (1, "your last life")])
def test_a_solo_thump_names_the_life_at_stake(lives, stake):
    match = match_at(position("U5", hands=["tickle"], solo_lives=lives), "thump")
    assert match.question.prompt == f"A troll is about to Thump you. Escape it, or lose {stake} and your cards."


def test_a_solo_loss_is_told_as_one():
    match = match_at(position("U5", solo_lives=1), "thump")
    result = match.view(0)["result"]
    assert result["headline"] == "The trolls win"
    assert result["text"] == "They took your last life after 1 round. The giant still has his hen."


@pytest.mark.parametrize(("answer", "fate"), [("dwaddle", "Cancelled"), ("squirm", "Escaped")])
def test_a_beaten_thump_says_how(answer, fate):
    game = position("A1", "U5")
    game.mine.target, game.mine.chain = 1, [Link(Card.THUMP, 0, beaten=True), Link(Card(answer), 1)]
    assert GAME.scene(View(GAME.view(game, None), None, NAMES)).cards[0].cards[0].text == f"From Ann. {fate}."


def test_the_chain_builds_and_resolves_in_everyones_sight():
    match = thump_on_bo("dwaddle dwaddle")
    assert chain(match) == [("Thump", False)]
    match.answer("dwaddle")
    assert chain(match) == chain(match, 2) == [("Thump", False), ("Dwaddle", False)]
    match.answer("brain")
    assert chain(match) == [("Thump", False), ("Dwaddle", True), ("Brain", False)]
    match.answer("dwaddle")
    assert chain(match) == []


def test_only_playable_cards_light_up_and_others_are_not_told_who_is_asked():
    match = thump_on_bo("dwaddle squirm")
    assert [(card.name, bool(card.choices)) for card in scene_of(match, 1).cards[-1].cards] == [
        ("Dwaddle", True),
        ("Squirm", False),
    ]
    assert [match.view(seat)["waiting"] for seat in (0, 2, None)] == [{"seat": None}] * 3


def test_a_seat_that_can_only_pass_is_asked_only_if_it_chooses_to_be():
    game = position("A1", "U5", "L3", hands=["thump", "dwaddle", "trip"])
    match = match_at(game, "rope")
    match.prefer(2, "always")
    match.answer("thump:1")
    match.answer("pass")
    assert (match.question.seat, list(labels(match))) == (2, ["pass"])
    assert match.question.prompt == "Ann's troll is about to Thump Bo. You have nothing to play."


def test_destinations_light_up_with_the_chance_of_getting_there():
    match = match_at(position("A10", "E", monsters={"pixie": ["L2"]}), "rope", 5)
    lit = {space.id: space.hint for space in scene_of(match, 0).spaces if space.choices}
    assert lit == dict.fromkeys(["C2U", "C2L", "U2", "L2"], "9%")
    detail = "The gate needs 6 or less; a Pixie gives you magic; 24 steps from the hen"
    assert labels(match)["L2"] == ("L2: 9%", detail)


def test_a_trip_shows_the_chance_that_it_matters():
    match = match_at(position("A1", "E", hands=["", "trip"]), "rope", 4)
    assert labels(match)["trip"] == ("Play Trip", "50% to shorten the run")


@pytest.mark.parametrize(
    ("preference", "settings", "die", "rule"),
    [
        ("trip-high", {"hands": ["", "trip"]}, 3, "TT31"),
        ("roll-first", {"hands": ["mine-cart"]}, 4, "TT35"),
        ("save-teleport", {"magic": ["teleport"]}, None, "TT42"),
    ],
)
def test_a_preference_answers_its_question(preference, settings, die, rule):
    match = match_at(position("U9", "E", **settings), "rope", *[die] * bool(die))
    assert match.question.rule == rule
    match.prefer(match.question.seat, preference)
    assert match.question is None
    assert match.chance.rule in ("TT30", "TT35")


def test_a_dementors_reach_is_marked_through_gates():
    game = position("E", monsters={"dementor": ["U2"]})
    spaces = GAME.scene(View(GAME.view(game, 0), 0, NAMES)).spaces
    assert {space.id for space in spaces if "Dementor" in space.note} == {"A12", "C2U", "U1", "U2", "U3", "U4", "U5"}


@pytest.mark.parametrize("place", ["E", "C3", "U5", "D12", "G"])
@pytest.mark.parametrize("seats", range(2, 9))
def test_elves_on_one_place_never_cover_each_other(place, seats):
    game = position(*[place] * seats, loose=place)
    scene = GAME.scene(View(GAME.view(game, None), None, NAMES))
    assert len(scene.pieces) == seats + 1
    for one, other in combinations(scene.pieces, 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) >= one.size + other.size - 0.01
    assert all(piece.size <= piece.y <= scene.height - piece.size for piece in scene.pieces)


def test_the_box_has_72_cards_and_the_printed_counters():
    game = position("E")
    box = GAME.box(View(GAME.view(game, None), None, NAMES), GAME.configure(1))
    cards = Counter(card.name for card in box.cards)
    assert (cards.total(), cards["Thump"], cards["Mine Cart"], cards["Hen"]) == (72, 8, 4, 1)
    assert Counter(piece.name for piece in box.counters) == {
        "Elf": 8,
        "Boggart": 3,
        "Dementor": 3,
        "Pixie": 2,
        "Hen": 1,
    }
