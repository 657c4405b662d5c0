"""B39 and B40: ordinary weapons, armour and shields."""

from typing import Final

from tablewright.games.trice.rules.declarations import Gear

_WOOD: Final = "#b98a55"
_HIDE: Final = "#a9744a"

ROCK: Final = Gear("rock", "Rock", "rock", "A stone to throw.", "Unskilled DG -3T-1>0 HL")
DAGGER: Final = Gear(
    "dagger", "Dagger", "plain-dagger", "Light, but deadly in a grapple.", "Hilts DG -3T+1<3 HH HL RQ 4"
)
WHIP: Final = Gear("whip", "Whip", "whip", "A lash with a long reach.", "Hilts DG -3T+1<2 JB RQ 7", colour=_HIDE)
RAPIER: Final = Gear("rapier", "Rapier", "piercing-sword", "A slender sword.", "Hilts DG -2T-1>2 RQ 7")
CUTLASS: Final = Gear("cutlass", "Cutlass", "crescent-blade", "A short, curved sword.", "Hilts DG -2T-1>3 RQ 8")
SHORTSWORD: Final = Gear("shortsword", "Shortsword", "gladius", "A plain sidearm.", "Hilts DG -2T+1=3 RQ 10")
BROADSWORD: Final = Gear(
    "broadsword", "Broadsword", "broadsword", "A heavy sword for one hand.", "Hilts DG -2T+1>2 RQ 12"
)
LANGSWORD: Final = Gear(
    "langsword", "Langsword", "two-handed-sword", "The longest of swords.", "Hilts DG -2T+2>2 RQ 13"
)
JAVELIN: Final = Gear(
    "javelin", "Javelin", "thrown-spear", "A light throwing spear.", "Hafts DG -2T-2>3 JB hds HL RQ 7", colour=_WOOD
)
STAFF: Final = Gear("staff", "Staff", "bo", "A stout pole.", "Hafts DG -2T-1>1 JB HN 2hd RQ 8", colour=_WOOD)
SPEAR: Final = Gear(
    "spear", "Spear", "stone-spear", "To thrust or to throw.", "Hafts DG -2T-1=4 JB hds HL RQ 9", colour=_WOOD
)
HAMMER: Final = Gear("hammer", "Hammer", "warhammer", "It seldom does little.", "Hafts DG -2T+1<4 HL RQ 10")
MACE: Final = Gear("mace", "Mace", "flanged-mace", "A flanged club.", "Hafts DG -2T+1>3 RQ 11")
AXE: Final = Gear("axe", "Axe", "wood-axe", "Terrible when it bites.", "Hafts DG -2T+2=5 RQ 12")
LANCE: Final = Gear(
    "lance", "Lance", "barbed-spear", "A horseman's long spear.", "Hafts DG -1T-2>2 JB HN 2hd RQ 12", colour=_WOOD
)
HALBERD: Final = Gear("halberd", "Halberd", "halberd", "An axe on a pole.", "Hafts DG -2T+2>3 JB HN 2hd RQ 13")
BATTLEAXE: Final = Gear("battleaxe", "Battleaxe", "battle-axe", "For the very strong.", "Hafts DG -1T+1>3 HN 2hd RQ 15")
SLING: Final = Gear("sling", "Sling", "sling", "It leaves a hand free.", "Bows DG -3T+1>1 RQ 5", colour=_HIDE)
SMALLBOW: Final = Gear(
    "smallbow", "Smallbow", "pocket-bow", "A hunter's bow.", "Bows DG -2T-2>2 HN 2hd RQ 9", colour=_WOOD
)
LONGBOW: Final = Gear("longbow", "Longbow", "bow-arrow", "A war bow.", "Bows DG -2T-1>3 HN 2hd RQ 11", colour=_WOOD)
LIGHT_CROSSBOW: Final = Gear(
    "light-crossbow",
    "Light Crossbow",
    "crossbow",
    "It must be reloaded after each shot.",
    "Bows DG -2T+1>1 HN 2hd RQ 12",
    reloads=True,
)

CLOTH: Final = Gear(
    "cloth", "Cloth", "shirt", "Quilted armour.", protection="PR 1 RT 2 BL 1 DX- 1 MA- 0", colour="#d8cfb4"
)
LEATHER: Final = Gear(
    "leather", "Leather", "leather-armor", "Boiled hide.", protection="PR 1 RT 3 BL 2 DX- 2 MA- 2", colour=_HIDE
)
HALF_PLATE: Final = Gear(
    "half-plate", "Half-Plate", "breastplate", "Steel on the body.", protection="PR 3 RT 2 BL 1 DX- 4 MA- 4"
)
FULL_PLATE: Final = Gear(
    "full-plate", "Full Plate", "chest-armor", "Steel all over.", protection="PR 3 RT 4 BL 2 DX- 5 MA- 4"
)
SMALL_SHIELD: Final = Gear(
    "small-shield",
    "Small Shield",
    "round-shield",
    "It turns narrow hits.",
    protection="Shields PR 0 RT 3 BL 3 DX- 0 MA- 0",
    colour=_WOOD,
)
LARGE_SHIELD: Final = Gear(
    "large-shield",
    "Large Shield",
    "roman-shield",
    "Broad and heavy.",
    protection="Shields PR 1 RT 4 BL 2 DX- 1 MA- 0",
    colour=_WOOD,
)

WEAPONS: Final = (
    *(ROCK, DAGGER, WHIP, RAPIER, CUTLASS, SHORTSWORD, BROADSWORD, LANGSWORD, JAVELIN, STAFF, SPEAR, HAMMER, MACE, AXE),
    *(LANCE, HALBERD, BATTLEAXE, SLING, SMALLBOW, LONGBOW, LIGHT_CROSSBOW),
)
ARMOURS: Final = (CLOTH, LEATHER, HALF_PLATE, FULL_PLATE)
SHIELDS: Final = (SMALL_SHIELD, LARGE_SHIELD)
ORDINARY: Final = (*WEAPONS, *ARMOURS, *SHIELDS)
