"""S4 and S5: the players' own heroes, made from the rows of the `party` option, which its upload has checked."""

from collections.abc import Mapping
from typing import Any, Final

from tablewright.games.trice.adventure import party
from tablewright.games.trice.adventure.party import SKILLS
from tablewright.games.trice.adventure.races import DWARF, ELF, GOBLIN, HALFLING, ORC
from tablewright.games.trice.rules.catalogue import RACES
from tablewright.games.trice.state import Figure, Item, Slot

Row = dict[str, Any]

NONE: Final = "none"  # In a row: no proficiency, or no armour.
PROFICIENCIES: Final = {NONE: "", **{skill.lower(): skill for skill in SKILLS}}
_ICONS: Final = {
    DWARF.key: "dwarf-face",
    ELF.key: "elf-helmet",
    HALFLING.key: "hood",
    ORC.key: "orc-head",
    GOBLIN.key: "goblin-head",
}


def enlist(row: Row, number: int, codes: Mapping[str, str]) -> Figure:
    """`codes` are those of the players' own tables. One of our heroes, kept in its place, keeps its picture."""
    race, ours = RACES[row["race"]], party.STARTING_PARTY[number]
    icon = _ICONS.get(race.key, "swordwoman" if row["female"] else "swordman")
    if ours.name == row["name"] and ours.race is race:
        icon = ours.icon
    skill = PROFICIENCIES[row["proficiency"]]
    sheet = party.Sheet(row["name"], race, row["st"], row["dx"], row["iq"], [], [], skill, row["female"])
    hero = party.enlist(sheet._replace(icon=icon, colour=ours.colour), number, 0)
    hero.level, hero.ep, hero.items = row["level"], row["ep"], _items(row)
    for item in hero.items:
        item.code = codes.get(item.kind, "")
    return hero


def _items(row: Row) -> list[Item]:
    items = [Item(key, Slot.HELD) for key in row["held"]]
    items += [] if row["armour"] == NONE else [Item(row["armour"], Slot.WORN)]
    items += [Item(key, Slot.SLUNG) for key in row["slung"]]
    return items + [item_of(find) for find in row["finds"]]


def item_of(find: dict[str, Any]) -> Item:
    """One of a row's `finds`."""
    return Item(find["item"], Slot(find["place"]), find["plus"], memo=dict(find["memo"]))


def faults(row: Row, hero: Figure, points: int) -> list[str]:
    return party.misfits(hero) if row["veteran"] else party.hero_faults(hero, points)
