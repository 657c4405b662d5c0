"""Plain data: its ids, copies, JSON for views, and encoding for records."""

import json
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from typing import Any, NamedTuple

import pytest

from tablewright import BadRecord
from tablewright.engine import Hand, Pile, count, listed, who
from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import copy, for_json, piles_in
from tablewright.engine.core.text import with_names
from tablewright.engine.errors import RulesError
from tablewright.engine.hexes import Hex
from tablewright.engine.records.codec import Codec


class Suit(StrEnum):
    CUPS = "cups"


class Rank(IntEnum):
    HIGH_CARD = 1


class Mood(Enum):
    CALM = 1


class Pair(NamedTuple):
    suit: Suit
    rank: Rank


@dataclass
class Box:
    things: Any
    sizes: tuple[int, ...] = ()


CODEC = Codec(__name__)


@pytest.mark.parametrize(
    ("choice", "name"),
    [(None, "pass"), (True, "yes"), (False, "no"), (-1, "-1"), (Rank.HIGH_CARD, "high-card"), (Hex(1, -2), "1:-2")],
)
def test_choice_ids(choice, name):
    assert choice_id(choice) == name
    assert choice_id((Suit.CUPS, choice)) == f"cups:{name}"


def test_a_list_is_not_a_choice():
    with pytest.raises(RulesError, match="A choice must be"):
        choice_id([1])


@pytest.mark.parametrize(
    "value",
    [
        ["@tuple", "@", "@@", "@Suit.CUPS", "cups", Suit.CUPS],
        {2: (1, [None, True, 1.5]), Hex(0, 1): {3}, "@": frozenset({Mood.CALM})},
        Box([Pair(Suit.CUPS, Rank.HIGH_CARD), Box((), (1, 2))]),
        [[], (), {}, set()],
    ],
)
def test_plain_data_comes_back_from_json_and_from_a_copy_with_its_types(value):
    assert repr(CODEC.decode(json.loads(json.dumps(CODEC.encode(value))))) == repr(value)
    assert repr(copy(value)) == repr(value)


@pytest.mark.parametrize("again", [copy, lambda value: CODEC.decode(CODEC.encode(value))])
def test_a_hand_keeps_what_others_know_and_shares_nothing(again):
    hand = Hand("ab", pool="red", owner=1, never=("z",))
    hand.show(2)
    (twin,) = piles_in(again(Box({"seat": [hand]})))
    hand.add("c")
    assert (twin.cards, twin.known(2), twin.known(0)) == (["a", "b"], ["a", "b"], [])
    assert (twin.pool, twin.owner, twin.never) == ("red", 1, ("z",))


def test_what_is_not_plain_data_is_refused():
    for walk in (copy, for_json, CODEC.encode):
        with pytest.raises(RulesError, match="range"):
            walk(Box(range(3)))


@pytest.mark.parametrize(
    "stored", [{"@": "Path"}, "@Suit.SWORDS", {"@": "Box"}, {"@": "Box", "things": 1, "sizes": ["@tuple", "x"]}, {}]
)
def test_decoding_builds_only_the_games_classes_with_fields_of_the_right_type(stored):
    with pytest.raises(BadRecord, match="damaged"):
        CODEC.decode(stored)


def test_views_become_json_and_refuse_secrets():
    assert for_json(Box({Hex(0, 1): {Mood.CALM}})) == {"things": {"0:1": ["calm"]}, "sizes": []}
    with pytest.raises(RulesError, match="holds a Pile or a Hand"):
        for_json(Box([Pile("a")]))


def test_words():
    assert [count(1, "man", "men"), count(0, "man", "men"), count(2, "coin")] == ["1 man", "0 men", "2 coins"]
    assert [listed(""), listed("a"), listed("abc", "or")] == ["", "a", "a, b or c"]
    assert with_names(f"{who(11)} and {who(0)}", "abcdefghijkl") == "l and a"
