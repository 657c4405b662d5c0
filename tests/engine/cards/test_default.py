"""The scene and the prompt of a game that declares none."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import pytest

import tablewright as tw
from tablewright.engine import View
from tablewright.engine.cards.default import default_prompt, default_scene
from tablewright.engine.discovery import find_game, game_names
from tablewright.render.html import scene_layers
from tablewright.testing import check
from tests.engine.cards.test_table import rows


def scene_of(state):
    return default_scene(View(state, 0, ["Ann", "Bo"]))


def figures(scene):
    return {panel.title: {stat.name: stat.value for stat in panel.stats} for panel in scene.panels}


def test_the_usual_fields_of_a_card_game_go_to_their_places():
    scene = scene_of(
        {
            "round": 2,
            "seat": 1,
            "hands": [["king"], []],
            "hand_sizes": [1, 3],
            "deck": 9,
            "discards": ["jack"],
            "melds": [[], [4]],
            "trump": "hearts",
            "coins": [5, 6],
            "pot": 3,
        }
    )
    assert (scene.status, [panel.title for panel in scene.panels if panel.active]) == ("Round 2", ["Bo"])
    assert figures(scene) == {"Ann": {"Coins": 5}, "Bo": {"Coins": 6}, "Table": {"Pot": 3}}
    assert rows(scene) == {
        (0, "Your hand"): [("King", 1)],
        (1, "Hand"): [("back", 3)],
        (None, "Deck"): [("back", 9)],
        (None, "Discards"): [("Jack", 1)],
        (None, "Trump"): [("Hearts", 1)],
        (0, "Melds"): [],
        (1, "Melds"): [("4", 1)],
    }


def test_cards_stay_in_the_middle_when_there_happen_to_be_as_many_as_seats():
    scene = scene_of({"offer": ["a", "b"], "prizes": [3, 4]})
    assert rows(scene) == {(None, "Offer"): [("A", 1), ("B", 1)], (None, "Prizes"): [("3", 1), ("4", 1)]}


def test_a_hand_is_sorted_as_a_player_would():
    hand = rows(scene_of({"hand": ["blue-3", "red-10", "red-2"]}))[0, "Your hand"]
    assert [name for name, _ in hand] == ["Blue 3", "Red 2", "Red 10"]


class Spot(NamedTuple):
    x: int
    y: int


@dataclass
class Player:
    role: str
    card: str | None
    at: Spot


def test_records_are_flattened_and_a_record_for_each_seat_goes_to_that_seat():
    scene = scene_of(
        {"players": [Player("spy", None, Spot(1, 2)), Player("cook", "a", Spot(0, 0))], "ship": Spot(3, 4)}
    )
    assert figures(scene) == {
        "Ann": {"Role": "spy", "At": "x 1 y 2"},
        "Bo": {"Role": "cook", "At": "x 0 y 0"},
        "Table": {"Ship x": 3, "Ship y": 4},
    }
    assert rows(scene) == {(0, "Card"): [], (1, "Card"): [("A", 1)]}


@pytest.mark.parametrize(
    ("state", "words"),
    [(7, 7), (None, "-"), (True, "yes"), (1 / 3, "0.3333"), ({3, 1, 2}, "1, 2, 3"), ("x" * 99, "x" * 57 + "...")],
)
def test_anything_else_is_a_few_words(state, words):
    assert figures(scene_of(state))["Table"] == {"State": words}


@pytest.mark.parametrize("name", game_names())
def test_any_games_view_can_be_drawn(name):
    match = tw.new(name, seed=1)
    session = match._session
    scene = default_scene(View(session.game.view(session.state, 0), 0, session.names))
    assert len(scene_layers(scene)["seats"]) == match.seats + 1


def test_a_game_with_secrets_and_no_presentation_passes_the_kit():
    bare = replace(find_game("stowaway"), scene=default_scene, prompt=default_prompt)
    assert check(bare, 3, games=1, processes=False).games == 1
