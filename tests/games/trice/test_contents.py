"""The lists of what the base game and each square declare."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tablewright.games import trice as package
from tablewright.games.trice.adventure.contents import BASE_GAME
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear, Race
from tablewright.games.trice.rules.traits import Effect, Terrain

KINDS = {
    "creatures": Creature,
    "gear": Gear,
    "terrain": Terrain,
    "effects": Effect,
    "deeds": Deed,
    "errands": Errand,
    "races": Race,
    "entries": Entry,
}
FOLDERS = dict(
    enumerate(["woods", "outcrop", "runestone", "copse", "glade", "canebrake", "wigwams", "creek", "terraces"], 1)
)
ROOT = Path(package.__file__).parent


def listed_in(contents):
    return [each for kind in KINDS for each in getattr(contents, kind)]


def declared_in(*folders):
    """Each declaration that a module there makes, and the name of each class there that has its own key or number."""
    made, classes = set(), set()
    for folder in folders:
        for path in (ROOT / folder).rglob("[a-z]*.py"):
            module = import_module(".".join([package.__name__, *path.relative_to(ROOT).with_suffix("").parts]))
            source = path.read_text(encoding="utf-8")
            values = [getattr(module, name) for name in re.findall(r"^(\w+)(?::.*?)? = ", source, re.MULTILINE)]
            made |= {value for value in values if isinstance(value, tuple(KINDS.values()))}
            classes |= set(re.findall(r"^class (\w+)\(.*\n(?:\n| .*\n)*?    (?:key|number) = ", source, re.MULTILINE))
    return made, classes


def assert_lists_all(listed, *folders):
    made, classes = declared_in(*folders)
    assert made - set(listed) == set(), "declared here, but not listed"
    assert classes - {type(each).__name__ for each in listed} == set(), "declared here, but not listed"
    assert [each.name for each in set(listed) - made if not isinstance(each, Entry)] == [], "from another folder"


@pytest.mark.parametrize(("number", "folder"), FOLDERS.items())
def test_a_square_lists_what_its_folder_declares(number, folder):
    square = CATALOGUE.squares[number]
    assert_lists_all([square.first, square.marked, *listed_in(square.contents)], f"squares/{folder}")


def test_the_base_game_lists_what_is_declared_outside_the_squares():
    assert_lists_all(listed_in(BASE_GAME), "rules", "combat", "tactics", "adventure")


def test_every_folder_is_a_square_of_the_game():
    assert {path.parent.name for path in ROOT.glob("squares/*/*.py")} == set(FOLDERS.values())
    assert sorted(CATALOGUE.squares) == list(FOLDERS)


def test_combat_code_names_no_creature_or_item():
    source = " ".join(
        path.read_text("utf-8") for folder in ("combat", "tactics") for path in ROOT.glob(f"{folder}/*.py")
    )
    things = [*CATALOGUE.creatures.values(), *CATALOGUE.gear.values()]
    names = [each.name for each in things if each.key not in ("unarmed", "adventurer")]
    assert [name for name in names if re.search(rf"\b{name}\b", source)] == []
    keys = [each.key for square in CATALOGUE.squares.values() for each in listed_in(square.contents)]
    assert [key for key in keys if f'"{key}"' in source] == []
    assert not re.search(r'memo(\[|\.get\()"', source)
    assert "trice.squares" not in source


def test_every_declaration_explains_itself():
    assert all(
        each.note and each.icon and each.colour for each in (*CATALOGUE.gear.values(), *CATALOGUE.creatures.values())
    )
