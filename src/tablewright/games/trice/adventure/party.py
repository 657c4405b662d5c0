"""B6, B7 and B41: making adventurers."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tablewright.engine import BadOption, listed
from tablewright.games.trice.adventure.items.armoury import (
    AXE,
    BROADSWORD,
    CLOTH,
    DAGGER,
    LEATHER,
    LONGBOW,
    ORDINARY,
    SHORTSWORD,
    SLING,
    SMALL_SHIELD,
    SPEAR,
    WEAPONS,
)
from tablewright.games.trice.adventure.races import DWARF, ELF, HALFLING, HUMAN
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import heft
from tablewright.games.trice.rules.catalogue import GEAR, RACES
from tablewright.games.trice.rules.declarations import Creature, Gear, Race
from tablewright.games.trice.rules.items import gear_of, title
from tablewright.games.trice.state import Figure, Item, Settings, Side, Slot, Trice

LEAST_SCORE: Final = 7
MOST_WEAPONS: Final = 3
PROFICIENT_IQ: Final = 9
SKILLS: Final = ("Hilts", "Hafts", "Bows")

ADVENTURER: Final = Creature(
    "adventurer",
    "Adventurer",
    "swordwoman",
    "#3f7fd0",
    "One of the party, snatched from the road to defend the fairy ring.",
    "ST 0, DX 0, IQ 0, MA 0, AT none, AR none, EG 0",
    Side.PARTY,
)


class Sheet(NamedTuple):
    """An adventurer as first made."""

    name: str
    race: Race
    st: int
    dx: int
    iq: int
    ready: list[Gear]  # Held or worn.
    slung: list[Gear]
    proficiency: str = ""
    female: bool = False
    icon: str = "swordwoman"
    colour: str = "#3f7fd0"


STARTING_PARTY: Final = (
    Sheet("Aldith", HUMAN, 12, 12, 9, [BROADSWORD, SMALL_SHIELD, CLOTH], [DAGGER], "Hilts", True),
    Sheet("Borr", DWARF, 12, 13, 7, [AXE, SMALL_SHIELD, LEATHER], [DAGGER], "", False, "dwarf-face", "#1f9c96"),
    Sheet("Sael", ELF, 11, 12, 9, [LONGBOW], [SHORTSWORD, DAGGER], "Bows", False, "bowman", "#7d62d9"),
    Sheet("Tansy", HALFLING, 9, 14, 9, [SPEAR, SMALL_SHIELD, CLOTH], [SLING, DAGGER], "Hafts", True, "hood", "#c98a1c"),
)


def enlist(sheet: Sheet, number: int, seat: int) -> Figure:
    race = sheet.race
    hero = Figure(
        number, ADVENTURER.key, sheet.name, sheet.icon, sheet.colour, Side.PARTY, sheet.st, sheet.dx, sheet.iq, race.ma
    )
    hero.race, hero.hero, hero.seat = race.key, True, seat
    hero.female, hero.proficiency = sheet.female, sheet.proficiency
    hero.items = [Item(gear.key, Slot.WORN if gear.armour else Slot.HELD) for gear in sheet.ready]
    hero.items += [Item(gear.key, Slot.SLUNG) for gear in sheet.slung]
    return hero


def allowance(hero: Figure, points: int) -> int:
    """B5, B6 and S4."""
    return points + RACES[hero.race].points + hero.level - 1


def hero_faults(hero: Figure, points: int) -> list[str]:
    """B6 and B7: why a new adventurer may not be made so."""
    gear = [gear_of(item) for item in hero.items]
    weapons = [each for each in gear if GEAR[each.key] in WEAPONS]
    allowed, spent = allowance(hero, points), hero.st + hero.dx + hero.iq
    strength = heft(Trice(Settings(), [hero]), hero)
    heavy = [each.name for each in weapons if each.weapon is not None and each.weapon.strength > strength]
    skills = ["", *SKILLS]
    special = [title(item) for item in hero.items if item.plus or GEAR[item.kind] not in ORDINARY]
    checks = (
        (spent > allowed, f"has {spent} points in strength, dexterity and wits, but only {allowed} to spend"),
        (min(hero.st, hero.dx, hero.iq) < LEAST_SCORE, f"needs at least {LEAST_SCORE} in every score"),
        (len(weapons) > MOST_WEAPONS, f"may start with at most {MOST_WEAPONS} weapons"),
        (len([each for each in gear if each.shield]) > 1, "may start with only one shield"),
        (len([each for each in gear if each.armour]) > 1, "may start with only one suit of armour"),
        (bool(heavy), f"is not strong enough for the {listed(heavy)}"),
        (bool(special), f"cannot start with the {listed(special)}"),
        (hero.proficiency not in skills, f"can be proficient only in {listed(SKILLS, 'or')}"),
        (bool(hero.proficiency) and hero.iq < PROFICIENT_IQ, f"needs wits of {PROFICIENT_IQ} for a proficiency"),
    )
    return [f"{hero.name} {fault}." for broken, fault in checks if broken] + misfits(hero)


def misfits(hero: Figure) -> list[str]:
    """B4: what not even a veteran can do."""
    worn = [item for item in hero.items if item.slot is Slot.WORN]
    checks = ((kit.hands_used(hero) > 2, "has only two hands"), (len(worn) > 1, "can wear only one suit of armour"))
    return [f"{hero.name} {fault}." for broken, fault in checks if broken]


def muster(sheets: Sequence[Sheet], seats: int, points: int) -> list[Figure]:
    heroes = [enlist(sheet, number, 0) for number, sheet in enumerate(sheets)]
    return seated(heroes, seats, [fault for hero in heroes for fault in hero_faults(hero, points)])


def seated(heroes: list[Figure], seats: int, wrong: list[str]) -> list[Figure]:
    """T0.1: the seats take adventurers in turn."""
    if len(heroes) < seats:
        raise BadOption(f"{seats} players need at least {seats} heroes, not {len(heroes)}.")
    if wrong:
        raise BadOption(" ".join(wrong))
    for hero in heroes:
        hero.seat = hero.id % seats
    return heroes
