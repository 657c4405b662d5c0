"""The nine squares. Each module declares one, with its entries, creatures, items, terrain and traits.

Importing a module enters it in `content.SQUARES`.
"""

from importlib import import_module

from tablewright.games.trice.adventure import armoury, examples, finale, party, potion
from tablewright.games.trice.rules.declarations import CREATURES, GEAR, Creature, Gear
from tablewright.games.trice.rules.traits import TERRAINS, Terrain

__all__ = ["NATIVES", "armoury", "examples", "finale", "party", "potion"]

_MODULES = ("woods", "outcrop", "runestone", "copse", "glade", "canebrake", "wigwams", "creek", "terraces")


def _declared() -> list[Creature | Gear | Terrain]:
    return [*CREATURES.values(), *GEAR.values(), *TERRAINS.values()]


def _load(module: str) -> list[Creature | Gear | Terrain]:
    known = _declared()
    import_module(f"{__name__}.{module}.contents")
    return [each for each in _declared() if each not in known]


NATIVES = {number: _load(module) for number, module in enumerate(_MODULES, 1)}  # What each square brings.
