import pytest

from tablewright.engine import BadOption
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.party import Sheet, enlist, hero_faults
from tablewright.games.trice.adventure.races import ELF, HUMAN, ORC
from tablewright.games.trice.combat.scores import dexterity, speed
from tests.games.trice.helpers.positions import party, position


@pytest.mark.rule("B41", "B6", "B5")
def test_the_starting_party():
    trice = position(4)
    sheets = [(h.name, h.race, h.st, dexterity(trice, h), h.iq, speed(trice, h), h.proficiency) for h in trice.figures]
    assert sheets == [
        ("Aldith", "human", 12, 11, 9, 10, "Hilts"),
        ("Borr", "dwarf", 12, 11, 7, 8, ""),
        ("Sael", "elf", 11, 12, 9, 11, "Bows"),
        ("Tansy", "halfling", 9, 13, 9, 10, "Hafts"),
    ]
    assert [" ".join(item.kind for item in hero.held()) for hero in trice.figures] == [
        "broadsword small-shield",
        "axe small-shield",
        "longbow",
        "spear small-shield",
    ]
    assert {(hero.level, hero.ep) for hero in trice.figures} == {(1, 0)}


@pytest.mark.rule("B6", "B7", "B5", "B4")
@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (Sheet("Ann", HUMAN, 12, 12, 9, [armoury.BROADSWORD], [], "Hilts"), ""),
        (Sheet("Ann", ORC, 11, 12, 9, [armoury.BROADSWORD], []), ""),
        (Sheet("Ann", ELF, 12, 12, 9, [armoury.DAGGER], []), "only 32"),
        (Sheet("Ann", ELF, 13, 13, 6, [armoury.DAGGER], []), "at least 7"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.BROADSWORD], []), "not strong enough"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.DAGGER], [armoury.DAGGER, armoury.SLING, armoury.ROCK]), "at most 3"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.SMALL_SHIELD], [armoury.LARGE_SHIELD]), "one shield"),
        (Sheet("Ann", ELF, 11, 12, 9, [armoury.LONGBOW, armoury.SMALL_SHIELD], []), "two hands"),
        (Sheet("Ann", ELF, 12, 12, 8, [armoury.DAGGER], [], "Hilts"), "wits of 9"),
    ],
)
def test_making_an_adventurer(sheet, fault):
    found = hero_faults(enlist(sheet, 0, 0), 32)
    assert len(found) == bool(fault)
    assert fault in "".join(found)


@pytest.mark.rule("T0.1", "T0.9")
def test_seats_share_the_party():
    assert ([hero.seat for hero in party(4, 3).figures], party().rx) == ([0, 1, 2, 0], 0)
    with pytest.raises(BadOption, match="3 players need at least 3 heroes"):
        party(2, 3)
