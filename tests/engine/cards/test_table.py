"""A card table made from lists of cards."""

import pytest

from tablewright.engine import Ask, View
from tablewright.engine.cards import Face, card_table
from tablewright.engine.errors import RulesError

NAMES = ["Ann", "Bo", "Cy"]


def view(*choices, seat=0):
    return View(None, seat, NAMES, Ask(seat, "R1", choices) if choices else None)


def rows(scene):
    """Each row's cards in a few words, by its seat and title."""
    return {
        (row.seat, row.title): [("back" if card.face_down else card.name, card.copies) for card in row.cards]
        for row in scene.cards
    }


def lit(scene):
    return {(row.title, card.name): card.choices for row in scene.cards for card in row.cards if card.choices}


def test_a_hand_is_what_the_viewer_knows_and_backs_for_the_rest():
    scene = card_table(view(seat=1), hands=[["cook"], ["cook", "storm"], []], hand_sizes=[3, 2, 0])
    assert rows(scene) == {
        (0, "Hand"): [("Cook", 1), ("back", 2)],
        (1, "Your hand"): [("Cook", 1), ("Storm", 1)],
        (2, "Hand"): [],
    }
    assert [row.seat for row in scene.cards if row.kind == "hand"] == [1]


def test_a_spectator_holds_no_hand():
    assert {row.kind for row in card_table(view(seat=None), hand_sizes=[1, 1, 1]).cards} == {"rival"}


def test_a_number_is_so_many_backs_and_only_a_long_row_is_stacked():
    middle = {"Short": ["a", "a"], "Long": ["a", "a", "b", "a", "a"]}
    assert rows(card_table(view(), piles={"Deck": 10**9, "Gone": 0}, middle=middle)) == {
        (None, "Deck"): [("back", 10**9)],
        (None, "Gone"): [],
        (None, "Short"): [("A", 1), ("A", 1)],
        (None, "Long"): [("A", 2), ("B", 1), ("A", 2)],
    }


def test_a_face_is_used_and_a_missing_one_is_made_from_the_id():
    faces = {7: Face("crown", "#123456", "Wins.", "7", "King")}
    king, *suit, minus = card_table(view(), faces, middle={"Row": [7, "red-1", "red_12", -3]}).cards[0].cards
    assert (king.name, king.icon, king.colour, king.text, king.corner) == ("King", "crown", "#123456", "Wins.", "7")
    assert [card.name for card in (*suit, minus)] == ["Red 1", "Red 12", "-3"]
    assert suit[0].colour == suit[1].colour


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (["a", "b", None], {("Your hand", "A"): ["a"], ("Your hand", "B"): ["b"]}),
        (["b", "c"], {("Market", "B"): ["b"], ("Market", "C"): ["c"]}),
        (["a", "c"], {("Your hand", "A"): ["a"], ("Market", "C"): ["c"]}),
        (
            [("a", 1), ("a", 2), ("sell", "b")],
            {("Your hand", "A"): [("a", 1), ("a", 2)], ("Your hand", "B"): [("sell", "b")]},
        ),
        ([1], {("Your hand", "1"): [1]}),
        (["deck", "e"], {("Deck", ""): ["deck"]}),
    ],
    ids=["the hand first", "one row has all", "several rows", "tuples", "a number", "piles by title"],
)
def test_the_cards_that_answer_light_up(choices, expected):
    table = {"hands": [["a", "b", 1], [], []], "middle": {"Market": ["b", "c"]}, "piles": {"Deck": 3, "Gone": ["e"]}}
    assert lit(card_table(view(*choices), **table)) == expected


def test_seats_answer_their_targets_and_plays_keep_cards_from_doing_so():
    choices = [1, ("steal", 2), True]
    scene = card_table(view(*choices), hands=[[1, 2], [], []], plays=(), targets=choices)
    assert lit(scene) == {}
    assert [panel.choices for panel in scene.panels] == [[], [1], [("steal", 2)]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"stats": {"Points": [1, 2]}}, "each of the 3 seats in 'Points', not 2"),
        ({"hands": [[]]}, "each of the 3 seats in 'hands', not 1"),
        ({"middle": {"Prize": "king"}}, r"a list of cards for 'Prize', not one card. Write \['king'\]"),
    ],
)
def test_an_argument_of_the_wrong_shape_is_named(arguments, cause):
    with pytest.raises(RulesError, match=cause):
        card_table(view(), **arguments)
