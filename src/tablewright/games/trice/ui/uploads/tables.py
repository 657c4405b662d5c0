"""The players' own weapon and armour tables and numbered hexes, in place of our reconstructions (B39, B40, B44)."""

import re
from pathlib import Path
from typing import Any

from tablewright.engine import BadOption, Upload, described
from tablewright.games.trice.adventure.items.armoury import ARMOURS, SHIELDS, WEAPONS
from tablewright.games.trice.options import TABLES_OPTION, VARIANTS, numbered_hexes
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.notation import NotationError, ProtectionCode, WeaponCode
from tablewright.games.trice.ui.uploads.toml_files import fields, noting, read_toml

_WEAPONS = {gear.key: gear for gear in WEAPONS}
_PROTECTION = {gear.key: gear for gear in (*ARMOURS, *SHIELDS)}
_WORDS = {word.upper(): word for word in ("Unskilled", "Hilts", "Hafts", "Bows", "Shields", "hds", "2hd")}
_PLAIN_PROTECTION = re.compile(r"(Shields )?PR \d RT \d BL \d DX- \d MA- \d")


def verify(value: object) -> dict[str, Any]:
    tables = fields(value, ["weapons", "armour", "hexes"], "The tables", {"armor": "armour"})
    weapons = fields(tables.get("weapons", {}), _WEAPONS, "[weapons]")
    armour = fields(tables.get("armour", {}), _PROTECTION, "[armour]")
    numbered = fields(tables.get("hexes", {}), [str(number) for number in grid.NUMBERED], "[hexes]")
    faults: list[str] = []
    checked: dict[str, Any] = {
        "weapons": {key: noting(faults, _weapon, key, code) for key, code in weapons.items()},
        "armour": {key: noting(faults, _protection, key, code) for key, code in armour.items()},
        "hexes": {number: noting(faults, _hex, number, where) for number, where in numbered.items()},
    }
    if faults:
        raise BadOption(*faults)
    places = numbered_hexes(checked["hexes"])
    for number, place in enumerate(places, 1):
        if (first := places.index(place) + 1) < number:
            raise BadOption(f"[hexes]: {first} and {number} are both on {grid.name(place)}.")
    return checked


def _tidy(code: object, where: str) -> str:
    if not isinstance(code, str) or len(code) > 80:
        raise BadOption(f"{where}: give its code in quotes, not {described(code)}.")
    words = re.sub(r"[−–]", "-", code).upper().split()
    return " ".join(_WORDS.get(word, word) for word in words)


def _weapon(key: str, code: object) -> str:
    where, ours = f"[weapons], {_WEAPONS[key].name}", _WEAPONS[key].weapon
    assert ours is not None
    text = _tidy(code, where)
    try:
        theirs = WeaponCode(text if not text.startswith("DG") else f"{ours.skill} {text}")
    except NotationError as error:
        raise BadOption(f"{where}: {error}") from None
    if theirs.bow != ours.bow:
        raise BadOption(f"{where}: it {'is' if ours.bow else 'is not'} one of the Bows, and that cannot change.")
    return theirs.text


def _protection(key: str, code: object) -> str:
    where, gear = f"[armour], {_PROTECTION[key].name}", _PROTECTION[key]
    text = "Shields " * gear.shield + _tidy(code, where).removeprefix("Shields ")
    if not _PLAIN_PROTECTION.fullmatch(text):
        raise BadOption(
            f"{where}: {described(code)} is not like 'PR 1 RT 2 BL 1 DX- 1 MA- 0', with numbers from 0 to 9."
        )
    return ProtectionCode(text).text


def _hex(number: str, where: object) -> str:
    """By its name on the map, or as [column, row] counted from 0."""
    names = {grid.name(place): place for place in range(grid.PLACES)}
    place = grid.OFF
    if isinstance(where, str):
        place = names.get(where.strip().upper(), grid.OFF)
    elif isinstance(where, list) and len(where) == 2 and all(type(each) is int for each in where):
        place = grid.at(*where)
    if place == grid.OFF:
        raise BadOption(
            f"[hexes], {number}: give a hex from A1 to Q15, or [column, row] from 0, not {described(where)}."
        )
    return grid.name(place)


TABLES = Upload(
    TABLES_OPTION,
    None,
    title="Your own weapon tables",
    help="A file that replaces our numbers for weapons and armour, and the spaces where foes appear.",
    section=VARIANTS,
    suffix=".toml",
    read=lambda content: read_toml(content, "tables"),
    verify=verify,
    sample=Path(__file__).with_name("sample-tables.toml").read_bytes(),
    most_bytes=64 * 1024,
)
