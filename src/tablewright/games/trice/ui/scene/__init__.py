"""Trice's table: the battle map during an encounter, and the party's journal between them.

Creatures, items, terrain and squares are drawn and explained from their declarations, so nothing here names one.
"""

from tablewright.engine import View
from tablewright.engine.scene import Scene
from tablewright.games.trice.state import Trice
from tablewright.games.trice.ui.scene import battle, journal


def scene(view: View[Trice]) -> Scene:
    return battle.scene(view) if view.state.on_map() else journal.scene(view)
