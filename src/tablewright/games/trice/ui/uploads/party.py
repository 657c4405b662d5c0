"""The `party` option: its file, its builder on the new-game form, and the party that an adventure hands on."""

from pathlib import Path

from tablewright.engine import BadOption, Builder, Options, Upload, Verdict, listed
from tablewright.games.trice.adventure import own_party, party
from tablewright.games.trice.adventure.own_party import NONE, Row
from tablewright.games.trice.combat import kit
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.options import PARTY_OPTION, POINTS, gear_codes
from tablewright.games.trice.rules.catalogue import RACES
from tablewright.games.trice.rules.items import burden, gear_of, title
from tablewright.games.trice.state import NO_SKIRMISH, Figure, Trice
from tablewright.games.trice.ui.uploads.party_file import (
    FIELDS,
    MOST_FINDS,
    checked_row,
    gear_fields,
    read,
    verify,
    write,
)
from tablewright.games.trice.ui.uploads.roster import ROSTER


def _judge(hero: object, number: int, options: Options) -> Verdict:
    try:
        row = checked_row(hero, number + 1, titled=True)
    except BadOption as error:
        return Verdict([], error.args)
    made = own_party.enlist(row, number, gear_codes(options))
    dx, ma = burden(made.items)
    spent, allowed = made.st + made.dx + made.iq, party.allowance(made, options[POINTS])
    needs = [f"{gear.name} {gear.weapon.strength}" for gear in map(gear_of, made.items) if gear.weapon]
    finds = [title(own_party.item_of(find)) for find in row["finds"]]
    facts = [
        f"{spent} points" if row["veteran"] else f"{spent} of {allowed} points spent",
        f"In this gear: dexterity {made.dx - dx}, movement {made.ma - ma}, {kit.hands_used(made)} of 2 hands",
        RACES[made.race].note,
        *[f"Strength needed: {listed(dict.fromkeys(needs))}"] * bool(needs),
        *[f"Also carries: {listed(finds)}"] * bool(finds),
    ]
    return Verdict(facts, own_party.faults(row, made, options[POINTS]))


def _row_of(hero: Figure, veteran: bool) -> Row:
    scores = {"st": hero.st, "dx": hero.dx, "iq": hero.iq, "level": hero.level, "ep": hero.ep}
    words = {"name": hero.name, "race": hero.race, "proficiency": hero.proficiency.lower() or NONE}
    items = [item for item in hero.items if not CATALOGUE.gear[item.kind].natural][:MOST_FINDS]
    return words | scores | {"female": hero.female, "veteran": veteran} | gear_fields(items)


def _carried(trice: Trice) -> list[Row] | None:
    """Those who are not lost, rested and rid of every passing effect. A beaten party is lost as a whole."""
    heroes = trice.heroes()
    if trice.settings.skirmish != NO_SKIRMISH or all(hero.down for hero in heroes):
        return None
    return [_row_of(hero, veteran=True) for hero in heroes]


PARTY = Upload(
    PARTY_OPTION,
    None,
    title="Your own party",
    help="Build up to four heroes, or open a file of them. Otherwise you lead our ready-made ones.",
    suffix=".toml",
    read=read,
    verify=verify,
    write=write,
    sample=Path(__file__).with_name("sample-party.toml").read_bytes(),
    most_bytes=64 * 1024,
    carried=_carried,
    roster=ROSTER,
    builder=Builder(
        "hero",
        FIELDS,
        [_row_of(party.enlist(sheet, 0, 0), veteran=False) for sheet in party.STARTING_PARTY],
        _judge,
    ),
)
