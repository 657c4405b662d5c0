"""Finding a declaration by the key or number that the state holds."""

from collections.abc import Sequence
from typing import Final, TypeVar

from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.declarations import Contents, Creature, Entry, Gear, Race, Square
from tablewright.games.trice.rules.traits import Effect, Terrain
from tablewright.games.trice.state import Figure

K = TypeVar("K")
T = TypeVar("T")


class Catalogue:
    """All that the base game and these squares list, in that order. No two of a kind may share a key or a name."""

    def __init__(self, base: Contents, squares: Sequence[Square]) -> None:
        parts = [base, *[square.contents for square in squares]]
        entries = [*base.entries, *[entry for square in squares for entry in (square.first, square.marked)]]
        self.squares = _indexed("squares", [(each.number, each.name, each) for each in squares])
        self.entries = _indexed("entries", [(each.number, each.title, each) for each in entries])
        self.creatures = _indexed("creatures", [(it.key, it.name, it) for part in parts for it in part.creatures])
        self.gear = _indexed("kinds of gear", [(it.key, it.name, it) for part in parts for it in part.gear])
        self.terrain = _indexed("kinds of terrain", [(it.key, it.name, it) for part in parts for it in part.terrain])
        self.effects = _indexed("effects", [(it.key, it.name, it) for part in parts for it in part.effects])
        self.deeds = _indexed("deeds", [(it.key, it.name, it) for part in parts for it in part.deeds])
        self.errands = _indexed("errands", [(it.key, it.name, it) for part in parts for it in part.errands])
        self.races = _indexed("races", [(it.key, it.name, it) for part in parts for it in part.races])
        for creature in self.creatures.values():
            creature.allow_for_gear(self.gear)


def _indexed(what: str, rows: list[tuple[K, str, T]]) -> dict[K, T]:
    """Each row is a key, a name and the declaration that has them."""
    found: dict[K, T] = {}
    names: set[str] = set()
    for key, name, declaration in rows:
        if key == "" or not name:
            raise ValueError(f"One of the {what}, a {type(declaration).__name__}, needs a key and a name.")
        if key in found:
            raise ValueError(f"Two {what} have the key {key!r}.")
        if name.casefold() in names:
            raise ValueError(f"Two {what} have the name {name!r}.")
        found[key] = declaration
        names.add(name.casefold())
    return found


# The squares import the rules, so the rules cannot import the squares' lists. They look things up here instead, once
# the game's `__init__` has called `install`. Code that needs the lists as it loads reads `contents.CATALOGUE`.
SQUARES: Final[dict[int, Square]] = {}
ENTRIES: Final[dict[int, Entry]] = {}
CREATURES: Final[dict[str, Creature]] = {}
GEAR: Final[dict[str, Gear]] = {}
TERRAINS: Final[dict[str, Terrain]] = {}
EFFECTS: Final[dict[str, Effect]] = {}
DEEDS: Final[dict[str, Deed]] = {}
ERRANDS: Final[dict[str, Errand]] = {}
RACES: Final[dict[str, Race]] = {}


def install(catalogue: Catalogue) -> None:
    SQUARES.update(catalogue.squares)
    ENTRIES.update(catalogue.entries)
    CREATURES.update(catalogue.creatures)
    GEAR.update(catalogue.gear)
    TERRAINS.update(catalogue.terrain)
    EFFECTS.update(catalogue.effects)
    DEEDS.update(catalogue.deeds)
    ERRANDS.update(catalogue.errands)
    RACES.update(catalogue.races)


def creature_of(figure: Figure) -> Creature:
    return CREATURES[figure.kind]
