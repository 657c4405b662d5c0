"""B6, B7 and B41: making adventurers."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tablewright.engine import BadOption, listed
from tablewright.games.trice.adventure.armoury import ARMOURS, SHIELDS, WEAPONS
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import heft
from tablewright.games.trice.rules.declarations import GEAR, RACES, Creature, equipped, gear_of, title
from tablewright.games.trice.rules.notation import listing
from tablewright.games.trice.rules.traits import key_of
from tablewright.games.trice.state import Figure, Settings, Side, Slot, Trice

LEAST_SCORE: Final = 7
MOST_WEAPONS: Final = 3
PROFICIENT_IQ: Final = 9
SKILLS: Final = ("Hilts", "Hafts", "Bows")

ADVENTURER: Final = Creature(
    "Adventurer",
    "swordwoman",
    "#3f7fd0",
    "One of the party, snatched from the road to defend the fairy ring.",
    "ST 0, DX 0, IQ 0, MA 0, AT none, AR none, EG 0",
    Side.PARTY,
)


class Sheet(NamedTuple):
    """An adventurer as first made. `gear` is in the notation of a stat block."""

    name: str
    race: str
    st: int
    dx: int
    iq: int
    gear: str
    proficiency: str = ""
    female: bool = False
    icon: str = "swordwoman"
    colour: str = "#3f7fd0"


STARTING_PARTY: Final = (
    Sheet("Aldith", "Human", 12, 12, 9, r"Broadsword; Small Shield; Cloth \ Dagger", "Hilts", True),
    Sheet("Borr", "Dwarf", 12, 13, 7, r"Axe; Small Shield; Leather \ Dagger", "", False, "dwarf-face", "#1f9c96"),
    Sheet("Sael", "Elf", 11, 12, 9, r"Longbow \ Shortsword; Dagger", "Bows", False, "bowman", "#7d62d9"),
    Sheet(
        "Tansy", "Halfling", 9, 14, 9, r"Spear; Small Shield; Cloth \ Sling; Dagger", "Hafts", True, "hood", "#c98a1c"
    ),
)


def enlist(sheet: Sheet, number: int, seat: int) -> Figure:
    race = RACES[key_of(sheet.race)]
    hero = Figure(
        number, ADVENTURER.key, sheet.name, sheet.icon, sheet.colour, Side.PARTY, sheet.st, sheet.dx, sheet.iq, race.ma
    )
    hero.race, hero.hero, hero.seat = race.key, True, seat
    hero.female, hero.proficiency = sheet.female, sheet.proficiency
    hero.items = equipped(listing(sheet.gear))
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
    ordinary = [*WEAPONS, *ARMOURS, *SHIELDS]
    skills = ["", *SKILLS]
    special = [title(item) for item in hero.items if item.plus or GEAR[item.kind] not in ordinary]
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
