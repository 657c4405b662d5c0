"""Everything that belongs to no square."""

from typing import Final

from tablewright.games.trice.adventure import camp, examples, finale, party, races, skirmish
from tablewright.games.trice.adventure.items import armoury, potion
from tablewright.games.trice.adventure.items.boding_draughts import BODE, BODING_DRAUGHTS
from tablewright.games.trice.combat import deeds, grapple
from tablewright.games.trice.rules.declarations import Contents
from tablewright.games.trice.rules.items import UNARMED

BASE_GAME: Final = Contents(
    creatures=[party.ADVENTURER, examples.RAJE, examples.WOLF, finale.SILENUS, finale.LONGSHANKS],
    gear=[
        *(UNARMED, *armoury.ORDINARY, examples.SACKCLOTH, examples.SNAP),
        *(finale.BARDING_PLATE, BODING_DRAUGHTS, potion.HEALING_POTION),
    ],
    terrain=[finale.HEDGE],
    effects=[potion.ADDLED],
    deeds=[
        *(deeds.STRIKE, deeds.HURL, deeds.FIRE, deeds.MOVE, deeds.DEFEND, deeds.DODGE, deeds.WATCH),
        *(deeds.DRAW, deeds.STOW, deeds.PICK_UP, deeds.HAND_OVER, deeds.RELOAD),
        *(potion.QUAFF, grapple.GRAPPLE, grapple.BREAK_FREE),
    ],
    errands=[BODE, potion.DOSE, camp.EQUIP, camp.GIVE, camp.LEVEL_UP],
    races=[races.HUMAN, races.DWARF, races.ELF, races.HALFLING, races.ORC, races.GOBLIN],
    entries=[skirmish.OPEN_GROUND, finale.SILENUS_ENTRY],
)
