"""Reading, checking and writing a party file. docs/players/trice-parties.md gives the format.

A party is a list of rows, one a hero. A row has each of `FIELDS`, and `finds` for the items that they cannot hold.
"""

import json
import re
import unicodedata

from tablewright.engine import BadOption, Flag, Number, Text, Word, Words, described, has_control_characters, quoted
from tablewright.games.trice.adventure.items.armoury import ARMOURS, SHIELDS, WEAPONS
from tablewright.games.trice.adventure.own_party import NONE, PROFICIENCIES, Row
from tablewright.games.trice.adventure.races import HUMAN
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.state import Item, Slot
from tablewright.games.trice.ui.uploads.toml_files import as_key, fields, noting, one_of, read_toml

MOST_HEROES, MOST_FINDS, LONGEST_NAME = 4, 40, 24
_IN_HAND = [gear.key for gear in (*WEAPONS, *SHIELDS)]
_WORN = [gear.key for gear in ARMOURS]
_PORTABLE = {key: gear for key, gear in CATALOGUE.gear.items() if not gear.natural}
_ALIASES = {"strength": "st", "dexterity": "dx", "wits": "iq", "experience": "ep", "armor": "armour"}

FIELDS = (
    Text("name", "", title="Name", most=LONGEST_NAME),
    Word("race", HUMAN.key, title="Race", words=list(CATALOGUE.races)),
    Number("st", 11, low=1, high=60, title="Strength", help="To wield, and to last."),
    Number("dx", 12, low=1, high=60, title="Dexterity", help="To hit."),
    Number("iq", 9, low=1, high=60, title="Wits", help="To react, and to learn."),
    Word(
        "proficiency",
        NONE,
        title="Proficiency",
        help="Weapons that hit more often.",
        words=list(PROFICIENCIES),
        titles={"hilts": "Hilts (blades)", "hafts": "Hafts (spears, axes)"},
    ),
    Word("armour", NONE, title="Armour", words=[NONE, *_WORN]),
    Number("level", 1, low=1, high=50, title="Level"),
    Number("ep", 0, low=-100_000, high=100_000, title="Experience"),
    Words("held", (), title="In hand", words=_IN_HAND, most=2),
    Words("slung", (), title="Slung", help="Carried, and ready to be drawn.", words=_IN_HAND, most=4),
    Flag("female", False, title="Female"),
    Flag("veteran", False, title="Veteran", help="Back from an adventure: the limits on a new hero do not apply."),
)
_BY_NAME = {field.name: field for field in FIELDS}


def read(content: bytes) -> object:
    tables = fields(read_toml(content, "party"), ["hero"], "The party file", {"heroes": "hero"})
    heroes = tables.get("hero", [])
    return [heroes] if isinstance(heroes, dict) else heroes


def verify(value: object) -> list[Row]:
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_HEROES:
        raise BadOption(f"A party has 1 to {MOST_HEROES} heroes, each under a line that says [[hero]].")
    rows: list[Row] = []
    faults: list[str] = []
    for number, hero in enumerate(value, 1):
        if row := noting(faults, checked_row, hero, number):
            if any(row["name"].casefold() == other["name"].casefold() for other in rows):
                faults.append(f"Hero {number}, name: there is already a hero called {quoted(row['name'])}.")
            rows.append(row)
    if faults:
        raise BadOption(*faults)
    return rows


def checked_row(hero: object, number: int, titled: bool = False) -> Row:
    """A fault names its field as a file does or, if `titled`, as the form does."""
    typed = next((name for key, name in hero.items() if as_key(key) == "name"), "") if isinstance(hero, dict) else ""
    name = " ".join(unicodedata.normalize("NFC", typed).split()) if isinstance(typed, str) else ""
    if not name or len(name) > LONGEST_NAME or has_control_characters(name):
        raise BadOption(f"Hero {number}, name: give 1 to {LONGEST_NAME} ordinary characters, not {described(typed)}.")
    given = fields(hero, [*_BY_NAME, "finds"], name, _ALIASES)
    faults = [f"{name}, {score}: this score is missing." for score in ("st", "dx", "iq") if score not in given]
    items = noting(faults, _items, given, name) or []
    row = {field.name: field.default for field in FIELDS} | {"name": name}
    for key, value in given.items():
        if key not in ("name", "held", "slung", "armour", "finds"):
            field = _BY_NAME[key]
            try:
                row[key] = field.check(NONE if value == "" and isinstance(field, Word) else value)
            except BadOption as error:
                cause = str(error).removeprefix(f"Option {key!r} ")
                faults.append(f"{name}, {field.title if titled else key}: {cause}")
    if faults:
        raise BadOption(*faults)
    return row | gear_fields(items)


def _items(given: Row, name: str) -> list[Item]:
    items = []
    for key, slot in (("held", Slot.HELD), ("armour", Slot.WORN), ("slung", Slot.SLUNG), ("finds", Slot.SLUNG)):
        value = given.get(key, [])
        entries = value.split(",") if isinstance(value, str) else value
        if not isinstance(entries, (list, tuple)) or len(entries) > MOST_FINDS:
            raise BadOption(f"{name}, {key}: give a list of at most {MOST_FINDS} items, not {described(value)}.")
        items += [_item(entry, slot, f"{name}, {key}") for entry in entries if as_key(entry) not in ("", NONE)]
    if len(items) > MOST_FINDS:
        raise BadOption(f"{name}, finds: a hero carries at most {MOST_FINDS} items.")
    return items


def _item(entry: object, slot: Slot, where: str) -> Item:
    """`"Dagger"`, `"+2 Healing Potion"`, or a table with `item`, `plus`, `place` and `memo`."""
    if isinstance(entry, str):
        plus, words = re.fullmatch(r"\s*(?:\+\s*([0-9]{1,2})\b)?(.*)", entry, re.DOTALL).groups("0")  # type: ignore[union-attr]
        entry = {"item": words, "plus": int(plus)}
    find = fields(entry, ["item", "plus", "place", "memo"], where)
    gear = _PORTABLE[one_of(find.get("item"), _PORTABLE, where)]
    slot = Slot(one_of(find.get("place", slot.value), [each.value for each in Slot], where))
    plus, memo = find.get("plus", 0), find.get("memo", {})
    if type(plus) is not int or not 0 <= plus <= 99:
        raise BadOption(f"{where}: the {gear.name}'s plus must be from 0 to 99, not {described(plus)}.")
    if not isinstance(memo, dict) or len(memo) > 8 or not all(type(n) is int and abs(n) < 1000 for n in memo.values()):
        raise BadOption(f"{where}: the {gear.name}'s memo must be a table of a few small whole numbers.")
    if slot is not Slot.SLUNG and gear.armour != (slot is Slot.WORN):
        raise BadOption(f"{where}: the {gear.name} is {'armour, and is worn' if gear.armour else 'not armour'}.")
    return Item(gear.key, slot, plus, memo=dict(memo))


def gear_fields(items: list[Item]) -> Row:
    """Ordinary gear goes in the builder's fields, as far as they have room."""
    places: dict[Slot, list[str]] = {slot: [] for slot in Slot}
    room = {Slot.HELD: 2, Slot.WORN: 1, Slot.SLUNG: 4}
    finds = []
    for item in items:
        ordinary = item.kind in (_WORN if item.slot is Slot.WORN else _IN_HAND)
        if ordinary and not item.plus and not item.memo and len(places[item.slot]) < room[item.slot]:
            places[item.slot].append(item.kind)
        else:
            finds.append({"item": item.kind, "plus": item.plus, "place": item.slot.value, "memo": dict(item.memo)})
    armour = next(iter(places[Slot.WORN]), NONE)
    return {"held": places[Slot.HELD], "armour": armour, "slung": places[Slot.SLUNG], "finds": finds}


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_written(each)}" for key, each in value.items() if each) + " }"
    if isinstance(value, (list, tuple)):
        if any(isinstance(each, dict) for each in value):
            return "[\n" + "".join(f"  {_written(each)},\n" for each in value) + "]"
        return f"[{', '.join(map(_written, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[a-z]+", key) else json.dumps(key, ensure_ascii=False)


def write(rows: list[Row]) -> bytes:
    keys = [*_BY_NAME, "finds"]
    heroes = [
        "[[hero]]\n" + "".join(f"{key} = {_written(row[key])}\n" for key in keys if row[key] != []) for row in rows
    ]
    return "\n".join(heroes).encode()
