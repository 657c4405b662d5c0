"""The nine squares. Each module declares one, with its entries, creatures, items, terrain and traits.

Importing a module enters it in `content.SQUARES`. A square with no entries is crossed without a fight or a mark.
"""

from importlib import import_module

from tablewright.games.trice.frame import armoury, examples, finale, party, potion

_MODULES = ("woods", "outcrop", "runestone", "copse", "glade", "canebrake", "wigwams", "creek", "terraces")

for _name in _MODULES:
    import_module(f"{__name__}.{_name}")

__all__ = ["armoury", "examples", "finale", "party", "potion"]
