import pytest

from tablewright.games.trice.rules.catalogue import GEAR

WEAPONS = """
Unarmed Unskilled 3 012234 0 HH|Rock Unskilled 3 001234 0 HL|Dagger Hilts 3 123345 4 HH HL|Whip Hilts 3 122345 7 JB
Rapier Hilts 2 012234 7|Cutlass Hilts 2 012334 8|Shortsword Hilts 2 012445 10|Broadsword Hilts 2 012456 12
Langsword Hilts 2 012567 13|Javelin Hafts 2 012323 7 JB hds HL|Staff Hafts 2 011234 8 2hd JB
Spear Hafts 2 012335 9 JB hds HL|Hammer Hafts 2 123445 10 HL|Mace Hafts 2 012356 11|Axe Hafts 2 012347 12
Lance Hafts 1 012123 12 2hd JB|Halberd Hafts 2 012367 13 2hd JB|Battleaxe Hafts 1 012356 15 2hd|Sling Bows 3 013456 5
Smallbow Bows 2 012123 9 2hd|Longbow Bows 2 012334 11 2hd|Light-Crossbow Bows 2 013456 12 2hd
"""


@pytest.mark.rule("B39", "T0.18")
def test_the_weapon_table():
    for row in WEAPONS.strip().replace("\n", "|").split("|"):
        name, skill, fewer, tops, strength, *notes = row.split()
        code = GEAR[name.lower()].weapon
        assert (code.skill, code.damage.fewer, code.strength) == (skill, int(fewer), int(strength)), name
        assert "".join(str(max(0, code.damage.top(face))) for face in range(6)) == tops, name
        has = (code.close, code.hurls, code.jabs, code.jab_needs_both_hands, code.two_handed)
        assert has == tuple(note in notes for note in ("HH", "HL", "JB", "hds", "2hd")), name


@pytest.mark.rule("B40", "T0.21")
@pytest.mark.parametrize(
    ("key", "numbers"),
    [
        ("cloth", (1, 2, 1, 1, 0)),
        ("leather", (1, 3, 2, 2, 2)),
        ("half-plate", (3, 2, 1, 4, 4)),
        ("full-plate", (3, 4, 2, 5, 4)),
        ("small-shield", (0, 3, 3, 0, 0)),
        ("large-shield", (1, 4, 2, 1, 0)),
        ("leathern-jack", (1, 2, 1, 0, 2)),
        ("hidebound-jupon", (1, 2, 1.5, 1, 2)),
        ("barding-plate", (3, 2, 1, 5, 2)),
    ],
)
def test_the_armour_table(key, numbers):
    code = GEAR[key].protection
    assert (code.always.mean(), code.threshold.mean(), code.block.mean(), code.dx, code.ma) == numbers
