"""A party between adventures: what it is called, how it is listed, and the Levels that it can buy."""

from tablewright.engine import Options, Roster, Upgrade, listed
from tablewright.games.trice.adventure import camp, own_party
from tablewright.games.trice.adventure.own_party import Row
from tablewright.games.trice.options import LEVEL_PRICE
from tablewright.games.trice.rules.catalogue import RACES
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.state import Settings, Trice
from tablewright.games.trice.ui.uploads.party_file import FIELDS

_SCORES = {"st": "Strength", "dx": "Dexterity", "iq": "Wits"}
_HIGHEST = {field.name: getattr(field, "high", 0) for field in FIELDS}


def _lines(rows: list[Row]) -> list[str]:
    heroes = [own_party.enlist(row, number, {}) for number, row in enumerate(rows)]
    return [
        f"{hero.name}: Level {hero.level} {RACES[hero.race].name}, {hero.ep} experience. "
        f"Strength {hero.st}, dexterity {hero.dx}, wits {hero.iq}. {listed(map(title, hero.items)) or 'No gear'}."
        for hero in heroes
    ]


def _levels(rows: list[Row], options: Options) -> list[Upgrade]:
    """B8, as at camp."""
    rules, offers = Trice(Settings(level_price=options[LEVEL_PRICE]), []), []
    for at, row in enumerate(rows):
        price, level = camp.level_price(rules, own_party.enlist(row, at, {})), row["level"] + 1
        if row["ep"] < price or level > _HIGHEST["level"]:
            continue
        group = f"{row['name']}: Level {level} costs {price} of {row['ep']} experience"
        for score, name in _SCORES.items():
            raised = row | {"level": level, "ep": row["ep"] - price, score: row[score] + 1}
            if raised[score] <= _HIGHEST[score]:
                label = f"{name} {row[score]}\u00a0→\u00a0{raised[score]}"
                offers.append(Upgrade(f"{at}:{score}", group, label, [*rows[:at], raised, *rows[at + 1 :]]))
    return offers


ROSTER = Roster(name=lambda rows: f"{rows[0]['name']}'s party", lines=_lines, upgrades=_levels, spend="Buy Levels")
