import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.games.trice.adventure.examples import RAJE
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.rules.notation import (
    DamageCode,
    Dice,
    NotationError,
    ProtectionCode,
    StatBlock,
    WeaponCode,
    listing,
)
from tablewright.testing import play

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def rolled(code, *dice, **known):
    return play(lambda _, table: Dice(code).roll(table, "B1", "a test", known), None, dice=dice).returned


@pytest.mark.rule("B1", "TR1", "T0.16")
def test_division_rounds_up_and_takes_one_term():
    assert rolled("10 +D /2", 3) == 12
    assert rolled("2d6 /2", 3, 4) == 4
    assert rolled("10 -D /2", 3) == 8
    assert rolled("(party +D) /4", 1, party=4) == 2
    assert Dice("D").ways() == dict.fromkeys(range(6), 1)
    assert Dice("d6 /5").ways() == {1: 5, 2: 1}


terms = st.tuples(
    st.sampled_from("+-"), st.integers(1, 2), st.sampled_from(["D", "d2", "d3", "d6", ""]), st.integers(1, 4)
)


def written(parts, gap):
    return " ".join(f"{sign}{n}{die}{gap}/{by}" for sign, n, die, by in parts)


@quick
@given(st.lists(terms, min_size=1, max_size=2), st.sampled_from(["", " "]), st.randoms(use_true_random=False))
def test_any_dice_code_rolls_and_counts_as_written(parts, gap, luck):
    faces = {"D": range(6), "d2": range(1, 3), "d3": range(1, 4), "d6": range(1, 7)}
    throws = [list(product(faces[die], repeat=n)) if die else [()] for _, n, die, _ in parts]

    def value(throw):
        totals = [sum(dice) if die else n for dice, (_, n, die, _) in zip(throw, parts, strict=True)]
        return sum(int(sign + "1") * math.ceil(total / by) for total, (sign, *_, by) in zip(totals, parts, strict=True))

    assert Dice(written(parts, gap)).ways() == Counter(map(value, product(*throws)))
    one = [luck.choice(each) for each in throws]
    assert rolled(written(parts, gap), *[face for dice in one for face in dice]) == value(one)


names = st.lists(st.sampled_from(["Spear", "Small Shield", "Half-Plate", "Light Crossbow"]), max_size=2)


@quick
@given(st.lists(st.integers(1, 20), min_size=5, max_size=5), st.integers(-5, 1), st.booleans(), names, names)
def test_any_stat_block_reads_back(numbers, net, flies, held, slung):
    strength, dx, iq, ma, eg = numbers
    gear = f"{'; '.join(held) or 'none'} (\\ {'; '.join(slung)})"
    block = StatBlock(
        f"ST {strength} +D /3, DX {dx} ({net:+}), IQ {iq},\n MA {'flying ' * flies}{ma}, AT {gear}, AR Cloth, EG {eg}"
    )
    assert set(block.st.dice.ways()) == {strength, strength + 1, strength + 2}
    assert (block.dx.dice.mean(), block.dx.net, block.iq.net) == (dx, net, None)
    assert (block.iq.dice.mean(), block.ma.dice.mean(), block.flies, block.eg) == (iq, ma, flies, eg)
    expected = [(name, False) for name in held] + [(name, True) for name in slung] + [("Cloth", False)]
    assert [item[:2] for item in block.items] == expected


@quick
@given(st.text("STDXIQMAREG dT0123456789+-/()<>=,;~\\", max_size=24))
def test_other_text_is_refused_by_name(text):
    for parser in (Dice, DamageCode, WeaponCode, ProtectionCode, StatBlock, listing):
        try:
            parser(text)
        except NotationError as error:
            assert "is not" in str(error)  # noqa: PT017


@pytest.mark.parametrize("text", ["", "10 D", "d0", "D /0", "2 +", "(D"])
def test_bad_dice_are_refused(text):
    with pytest.raises(NotationError, match="not a dice code"):
        Dice(text)


def test_unknown_gear_is_named():
    with pytest.raises(NotationError, match="glaive"):
        equipped(listing("glaive"))


@pytest.mark.rule("B2", "T0.16")
def test_slung_and_magical_items():
    assert RAJE.stats.items == [
        ("longbow", False, 1),
        ("broadsword", True, 0),
        ("dagger", True, 2),
        ("sackcloth", False, 0),
    ]


@pytest.mark.rule("B29")
@pytest.mark.parametrize(
    ("code", "tops"),
    [
        ("-4T4->0", "032100"),
        ("-3T-1<5", "001235"),
        ("-2T9->3", "012354"),
        ("-2T2-<3", "210345"),
        ("-3T5->1", "013210"),
        ("-3T-2=4", "012325"),
        ("-1T+0>0", "012345"),
    ],
)
def test_top_die_codes(code, tops):
    assert "".join(str(max(0, DamageCode(code).top(face))) for face in range(6)) == tops
