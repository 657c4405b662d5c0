"""A party of the players' own: its file, its checks, and its builder. docs/trice.md gives the format.

The option's value is a list of heroes, each a dict of the builder's fields, and `finds` for any other items.
"""

import json
import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablewright.engine import BadOption, Builder, Flag, Number, Options, Text, Upload, Verdict, Word, Words, listed
from tablewright.games.trice.adventure import party
from tablewright.games.trice.adventure.armoury import ARMOURS, SHIELDS, WEAPONS
from tablewright.games.trice.adventure.races import DWARF, ELF, GOBLIN, HALFLING, HUMAN, ORC
from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules.declarations import GEAR, RACES, burden, gear_of, title
from tablewright.games.trice.state import NO_SKIRMISH, Figure, Item, Slot, Trice
from tablewright.games.trice.ui.uploads.tables import codes_of
from tablewright.games.trice.ui.uploads.toml_files import fields, one_of, read_toml, shown, slug

Row = dict[str, Any]

MOST_HEROES, MOST_FINDS, LONGEST_NAME = 4, 40, 24
_NONE = "none"
_IN_HAND = {gear.key: gear.name for gear in (*WEAPONS, *SHIELDS)}
_RACES = [HUMAN, DWARF, ELF, HALFLING, ORC, GOBLIN]
_ALIASES = {"strength": "st", "dexterity": "dx", "wits": "iq", "experience": "ep", "armor": "armour"}
_LOOKS = {"dwarf": "dwarf-face", "elf": "elf-helmet", "halfling": "hood", "orc": "orc-head", "goblin": "goblin-head"}

_FIELDS = (
    Text("name", "", title="Name", most=LONGEST_NAME),
    Word("race", "human", title="Race", words=[race.key for race in _RACES]),
    Number("st", 11, low=1, high=60, title="Strength"),
    Number("dx", 12, low=1, high=60, title="Dexterity"),
    Number("iq", 9, low=1, high=60, title="Wits"),
    Word("proficiency", _NONE, title="Proficiency", words=[_NONE, *map(slug, party.SKILLS)]),
    Word("armour", _NONE, title="Armour", words=[_NONE, *(gear.key for gear in ARMOURS)]),
    Number("level", 1, low=1, high=50, title="Level"),
    Number("ep", 0, low=-100_000, high=100_000, title="Experience"),
    Words("held", (), title="In hand", words=list(_IN_HAND), most=2),
    Words("slung", (), title="Slung", words=list(_IN_HAND), most=4),
    Flag("female", False, title="Female"),
    Flag("veteran", False, title="Veteran", help="Back from an adventure: the limits on a new hero do not apply."),
)
_BY_NAME = {field.name: field for field in _FIELDS}


def read(content: bytes) -> object:
    tables = fields(read_toml(content, "party"), ["hero"], "The party file", {"heroes": "hero"})
    heroes = tables.get("hero", [])
    return [heroes] if isinstance(heroes, dict) else heroes


def verify(value: object) -> list[Row]:
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_HEROES:
        raise BadOption(f"A party has 1 to {MOST_HEROES} heroes, each under a line that says [[hero]].")
    rows = [_checked(hero, number) for number, hero in enumerate(value, 1)]
    names = [row["name"].casefold() for row in rows]
    for number, row in enumerate(rows):
        if names[number] in names[:number]:
            raise BadOption(f"Hero {number + 1}, name: there is already a hero called {shown(row['name'])}.")
    return rows


def _checked(hero: object, number: int) -> Row:
    typed = next((name for key, name in hero.items() if slug(key) == "name"), "") if isinstance(hero, dict) else ""
    name = " ".join(unicodedata.normalize("NFC", typed).split()) if isinstance(typed, str) else ""
    if not name or len(name) > LONGEST_NAME or not re.sub("[\u200c\u200d]", "", name).isprintable():
        raise BadOption(f"Hero {number}, name: give 1 to {LONGEST_NAME} ordinary characters, not {shown(typed)}.")
    given = fields(hero, [*_BY_NAME, "finds"], name, _ALIASES)
    for score in ("st", "dx", "iq"):
        if score not in given:
            raise BadOption(f"{name}, {score}: this score is missing.")
    items = _items(given, name)
    row = {field.name: field.default for field in _FIELDS} | {"name": name}
    for key, value in given.items():
        if key not in ("name", "held", "slung", "armour", "finds"):
            try:
                row[key] = _BY_NAME[key].check(_NONE if value == "" else value)
            except BadOption as error:
                raise BadOption(f"{name}, {key}: {str(error).removeprefix(f'Option {key!r} ')}") from None
    return row | _sorted_out(items)


def _items(given: Row, name: str) -> list[Item]:
    items = []
    for key, slot in (("held", Slot.HELD), ("armour", Slot.WORN), ("slung", Slot.SLUNG), ("finds", Slot.SLUNG)):
        value = given.get(key, [])
        entries = value.split(",") if isinstance(value, str) else value
        if not isinstance(entries, (list, tuple)) or len(entries) > MOST_FINDS:
            raise BadOption(f"{name}, {key}: give a list of at most {MOST_FINDS} items, not {shown(value)}.")
        items += [_item(entry, slot, f"{name}, {key}") for entry in entries if slug(entry) not in ("", _NONE)]
    if len(items) > MOST_FINDS:
        raise BadOption(f"{name}, finds: a hero carries at most {MOST_FINDS} items.")
    return items


def _item(entry: object, slot: Slot, where: str) -> Item:
    """`"Dagger"`, `"+2 Healing Potion"`, or a table with `item`, `plus`, `place` and `memo`."""
    if isinstance(entry, str):
        plus, words = re.fullmatch(r"\s*(?:\+\s*([0-9]{1,2})\b)?(.*)", entry, re.DOTALL).groups("0")  # type: ignore[union-attr]
        entry = {"item": words, "plus": int(plus)}
    find = fields(entry, ["item", "plus", "place", "memo"], where)
    gear = GEAR[one_of(find.get("item"), [key for key, gear in GEAR.items() if not gear.natural], where)]
    slot = Slot(one_of(find.get("place", slot.value), [each.value for each in Slot], where))
    plus, memo = find.get("plus", 0), find.get("memo", {})
    if type(plus) is not int or not 0 <= plus <= 99:
        raise BadOption(f"{where}: the {gear.name}'s plus must be from 0 to 99, not {shown(plus)}.")
    if not isinstance(memo, dict) or len(memo) > 8 or not all(type(n) is int and abs(n) < 1000 for n in memo.values()):
        raise BadOption(f"{where}: the {gear.name}'s memo must be a few small whole numbers, not {shown(memo)}.")
    if slot is not Slot.SLUNG and gear.armour != (slot is Slot.WORN):
        raise BadOption(f"{where}: the {gear.name} is {'armour, and is worn' if gear.armour else 'not armour'}.")
    return Item(gear.key, slot, plus, memo=dict(memo))


def _sorted_out(items: list[Item]) -> Row:
    """Ordinary gear goes in the builder's fields, as far as they have room."""
    places: dict[Slot, list[str]] = {slot: [] for slot in Slot}
    room = {Slot.HELD: 2, Slot.WORN: 1, Slot.SLUNG: 4}
    finds = []
    for item in items:
        ordinary = GEAR[item.kind] in ARMOURS if item.slot is Slot.WORN else item.kind in _IN_HAND
        if ordinary and not item.plus and not item.memo and len(places[item.slot]) < room[item.slot]:
            places[item.slot].append(item.kind)
        else:
            finds.append({"item": item.kind, "plus": item.plus, "place": item.slot.value, "memo": dict(item.memo)})
    armour = next(iter(places[Slot.WORN]), _NONE)
    return {"held": places[Slot.HELD], "armour": armour, "slung": places[Slot.SLUNG], "finds": finds}


def enlist(row: Row, number: int, options: Options) -> Figure:
    look = party.STARTING_PARTY[number]
    icon = _LOOKS.get(row["race"], "swordwoman" if row["female"] else "swordman")
    skill = "" if row["proficiency"] == _NONE else row["proficiency"].title()
    sheet = party.Sheet(row["name"], row["race"], row["st"], row["dx"], row["iq"], "", skill, row["female"])
    same = (look.name, slug(look.race)) == (row["name"], row["race"])
    hero = party.enlist(sheet._replace(icon=look.icon if same else icon, colour=look.colour), number, 0)
    codes = dict(codes_of(options))
    hero.items = [replace(item, code=codes.get(item.kind, "")) for item in _items(row, row["name"])]
    hero.level, hero.ep = row["level"], row["ep"]
    return hero


def faults(row: Row, hero: Figure, options: Options) -> list[str]:
    return party.misfits(hero) if row["veteran"] else party.hero_faults(hero, options.values["points"])


def _judge(hero: object, number: int, options: Options) -> Verdict:
    try:
        row = _checked(hero, number + 1)
    except BadOption as error:
        return Verdict([], [str(error)])
    made = enlist(row, number, options)
    dx, ma = burden(made.items)
    spent, allowed = made.st + made.dx + made.iq, party.allowance(made, options.values["points"])
    needs = [f"{gear.name} {gear.weapon.strength}" for gear in map(gear_of, made.items) if gear.weapon]
    finds = [title(_item(find, Slot.SLUNG, "")) for find in row["finds"]]
    facts = [
        f"{spent} points" if row["veteran"] else f"{spent} of {allowed} points spent",
        f"In this gear: dexterity {made.dx - dx}, movement {made.ma - ma}, {kit.hands_used(made)} of 2 hands",
        RACES[made.race].note,
        *[f"Strength needed: {listed(dict.fromkeys(needs))}"] * bool(needs),
        *[f"Also carries: {listed(finds)}"] * bool(finds),
    ]
    return Verdict(facts, faults(row, made, options))


def _row_of(hero: Figure, veteran: bool) -> Row:
    scores = {"st": hero.st, "dx": hero.dx, "iq": hero.iq, "level": hero.level, "ep": hero.ep}
    words = {"name": hero.name, "race": hero.race, "proficiency": slug(hero.proficiency) or _NONE}
    items = [item for item in hero.items if not gear_of(item).natural][:MOST_FINDS]
    return words | scores | {"female": hero.female, "veteran": veteran} | _sorted_out(items)


def _carried(trice: Trice) -> list[Row] | None:
    """Those who are not lost, rested and rid of every passing effect. A beaten party is lost as a whole."""
    heroes = trice.heroes()
    if trice.settings.skirmish != NO_SKIRMISH or all(hero.down for hero in heroes):
        return None
    return [_row_of(hero, veteran=True) for hero in heroes]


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


PARTY = Upload(
    "party",
    None,
    title="Your own party",
    help="Build up to four heroes, or open a party file. Otherwise ours set out.",
    suffix=".toml",
    read=read,
    verify=verify,
    write=write,
    sample=Path(__file__).with_name("sample-party.toml").read_bytes(),
    most_bytes=64 * 1024,
    carried=_carried,
    builder=Builder(
        "hero",
        _FIELDS,
        [_row_of(party.enlist(sheet, 0, 0), veteran=False) for sheet in party.STARTING_PARTY],
        _judge,
    ),
)
