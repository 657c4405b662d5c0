"""Everything that belongs to no square."""

from typing import Final

from tablewright.games.trice.adventure.camp import EQUIP, GIVE, LEVEL_UP
from tablewright.games.trice.adventure.examples import RAJE, SACKCLOTH, SNAP, WOLF
from tablewright.games.trice.adventure.finale import BARDING_PLATE, HEDGE, LONGSHANKS, SILENUS, SILENUS_ENTRY
from tablewright.games.trice.adventure.items.armoury import ORDINARY
from tablewright.games.trice.adventure.items.boding_draughts import BODE, BODING_DRAUGHTS
from tablewright.games.trice.adventure.items.potion import ADDLED, DOSE, HEALING_POTION, QUAFF
from tablewright.games.trice.adventure.party import ADVENTURER
from tablewright.games.trice.adventure.races import DWARF, ELF, GOBLIN, HALFLING, HUMAN, ORC
from tablewright.games.trice.adventure.skirmish import OPEN_GROUND
from tablewright.games.trice.combat.deeds import (
    DEFEND,
    DODGE,
    DRAW,
    FIRE,
    HAND_OVER,
    HURL,
    MOVE,
    PICK_UP,
    RELOAD,
    STOW,
    STRIKE,
    WATCH,
)
from tablewright.games.trice.combat.grapple import BREAK_FREE, GRAPPLE
from tablewright.games.trice.rules.declarations import Contents
from tablewright.games.trice.rules.items import UNARMED

BASE_GAME: Final = Contents(
    creatures=[ADVENTURER, RAJE, WOLF, SILENUS, LONGSHANKS],
    gear=[UNARMED, *ORDINARY, SACKCLOTH, SNAP, BARDING_PLATE, BODING_DRAUGHTS, HEALING_POTION],
    terrain=[HEDGE],
    effects=[ADDLED],
    deeds=[
        *(STRIKE, HURL, FIRE, MOVE, DEFEND, DODGE, WATCH),
        *(DRAW, STOW, PICK_UP, HAND_OVER, RELOAD),
        *(QUAFF, GRAPPLE, BREAK_FREE),
    ],
    errands=[BODE, DOSE, EQUIP, GIVE, LEVEL_UP],
    races=[HUMAN, DWARF, ELF, HALFLING, ORC, GOBLIN],
    entries=[OPEN_GROUND, SILENUS_ENTRY],
)
