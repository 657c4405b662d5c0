"""Trice's table: the battle map during an encounter, and the party's journal between them.

Creatures, items, terrain and squares are drawn and explained from their declarations, so nothing here names one.
"""

from tablewright.engine import View
from tablewright.engine.scene import Scene
from tablewright.games.trice.state import Phase, Trice
from tablewright.games.trice.ui.scene import battle, camp, journal


def scene(view: View[Trice]) -> Scene:
    if view.state.on_map():
        return battle.scene(view)
    return camp.scene(view) if view.state.phase is Phase.CAMP else journal.scene(view)
