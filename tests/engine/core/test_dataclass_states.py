"""Any ordinary dataclass works as state: it is copied, saved and loaded as it is, without being made anew."""

from dataclasses import KW_ONLY, InitVar, dataclass, field, replace
from typing import Any

import pytest

import tablewright as tw
from tablewright.engine import Game, Pile, Vocabulary
from tablewright.engine.core.data import copy, for_json
from tablewright.engine.records import saved_game
from tablewright.engine.records.codec import Codec
from tablewright.engine.scene import Scene
from tablewright.testing import check


@dataclass(kw_only=True)
class Keywords:
    coins: list[int]


@dataclass(slots=True)
class Mixed:
    name: str
    _: KW_ONLY
    coins: list[int]


@dataclass
class Derived:
    stake: int
    coins: list[int] = field(init=False, default_factory=list)
    unset: int = field(init=False, compare=False, repr=False)


@dataclass(slots=True)
class Dealt:
    """Running `__post_init__` again would deal again."""

    coins: list[int]
    deals: int = 0

    def __post_init__(self):
        self.coins.append(5)
        self.deals += 1


@dataclass
class Seeded:
    first: InitVar[int]
    coins: list[int] = field(init=False)

    def __post_init__(self, first):
        self.coins = [first]


@dataclass
class Guarded:
    coins: list[int]

    def __post_init__(self):
        if self.coins:
            raise ValueError("A purse starts empty.")


@dataclass
class Indexed:
    coins: list[int]
    bag: Pile[str] = field(default_factory=Pile, compare=False)

    def __post_init__(self):
        self.by_name = {"coins": self.coins}


@dataclass(frozen=True, kw_only=True)
class Price:
    pence: int

    def __post_init__(self):
        object.__setattr__(self, "pence", self.pence * 100)


@dataclass
class Shop:
    purse: Any
    turn: int = 1


MAKERS = {
    "kw_only": lambda: Keywords(coins=[]),
    "KW_ONLY": lambda: Mixed("Ann", coins=[]),
    "init=False": lambda: Derived(3),
    "__post_init__": lambda: Dealt([]),
    "InitVar": lambda: Seeded(2),
    "a check": lambda: Guarded([]),
    "an attribute": lambda: Indexed([]),
}
CODEC = Codec(__name__)


def loaded(value):
    return CODEC.decode(CODEC.encode(value))


def step(shop, table):
    shop.purse.coins.append(table.ask(0, "S1", [1, 2]) + table.roll(6, "S1"))
    shop.turn += 1
    if shop.turn > 3:
        table.end([0], "closed")


SHOP = Game(
    name="shop",
    title="Shop",
    module=__name__,
    seats=range(1, 2),
    endings={"closed": "The shop has closed."},
    start=Shop,
    step=step,
    turn=lambda shop: shop.turn,
    vocabulary=lambda seats, options: Vocabulary([1, 2]),
    view=lambda shop, seat: list(shop.purse.coins),
    prompt=lambda view, ask: "How many?",
    scene=lambda view: Scene(width=1, height=1, status="Open"),
    appendix=lambda: "- **S1** Take one or two coins, and a die's worth more.",
)


@pytest.mark.parametrize("again", [copy, loaded])
@pytest.mark.parametrize("kind", MAKERS)
def test_a_copy_and_a_loaded_state_are_equal_and_apart(kind, again):
    purse = MAKERS[kind]()
    purse.coins.append(7)
    twin = again(purse)
    assert twin == purse
    twin.coins.append(8)
    assert purse.coins[-1] == 7


@pytest.mark.parametrize("kind", MAKERS)
def test_a_game_with_such_a_state_keeps_the_contract(kind):
    game = replace(SHOP, start=lambda seats, options: Shop(MAKERS[kind]()))
    assert check(game, 1, budget=None, processes=False).games == 2


def test_post_init_leaves_its_mark_once_in_a_whole_match():
    game = replace(SHOP, start=lambda seats, options: Shop(Dealt([])))
    match = tw.new(game, pause="dice")
    match.answer("2")
    match = tw.Match(saved_game.loads(saved_game.dumps(match._session), game))
    match.resolve(4)
    assert (match._session.state.purse.coins, match._session.state.purse.deals) == ([5, 6], 1)


@pytest.mark.parametrize("again", [copy, loaded])
def test_an_attribute_that_is_no_field_refers_to_the_twin_s_own_parts(again):
    twin = again(Indexed([1], Pile(["gem"])))
    assert twin.by_name["coins"] is twin.coins
    assert twin.bag.cards == ["gem"]


def test_a_frozen_dataclass_loads_as_it_was_stored():
    assert loaded(Price(pence=3)).pence == 300


def test_a_field_is_absent_until_it_is_set():
    purse = Derived(3)
    assert for_json(loaded(copy(purse))) == {"stake": 3, "coins": []}
    purse.unset = 4
    assert for_json(loaded(copy(purse))) == {"stake": 3, "coins": [], "unset": 4}


def test_a_stored_state_takes_defaults_but_is_refused_for_an_unknown_or_missing_field():
    assert CODEC.decode({"@": "Derived", "stake": 3}) == Derived(3)
    with pytest.raises(tw.BadRecord, match="Derived has no field 'tip'"):
        CODEC.decode({"@": "Derived", "stake": 3, "tip": 1})
    with pytest.raises(tw.BadRecord, match=r"Derived\.stake is missing"):
        CODEC.decode({"@": "Derived"})
