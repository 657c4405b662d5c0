"""Gear in plain words."""

from typing import Final

from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.notation import Dice, ProtectionCode, WeaponCode

_VARIABLES: Final = ("mST", "TD")


def gear_summary(gear: Gear) -> str:
    """One line of what it does, for a label."""
    parts = [] if gear.weapon is None else [weapon_summary(gear.weapon)]
    parts += [] if gear.protection is None else [protection_summary(gear.protection)]
    return " ".join(parts) or gear.note


def weapon_summary(code: WeaponCode) -> str:
    tops = [max(0, code.damage.top(face, 2)) for face in range(6)]
    dice = 4 - code.damage.fewer
    if dice > 0:
        top = sum([tops[face] * ((face + 1) ** dice - face**dice) for face in range(6)]) / 6**dice
        highest = sum([face * ((face + 1) ** dice - face**dice) for face in range(6)]) / 6**dice
        facts = [f"About {2.5 * dice - highest + top:.1f} damage on a bid of 4 dice"]
    else:
        facts = [f"Needs more than {code.damage.fewer} dice to do damage"]
    abilities = (
        (code.bow, "shoots"),
        (code.two_handed, "takes both hands"),
        (code.jabs, "reaches 2 hexes" + (" if held in both hands" if code.jab_needs_both_hands else "")),
        (code.hurls, "made for throwing"),
        (code.close, "full damage in a grapple"),
        (code.strength > 0, f"needs strength {code.strength}"),
    )
    return "; ".join(facts + [words for has, words in abilities if has]) + "."


def protection_summary(code: ProtectionCode) -> str:
    narrow = f"{_span(code.block)} more of one made by less than {_span(code.threshold)}"
    facts = [f"Stops {_span(code.always)} of any hit, and {narrow}"]
    facts += [f"−{code.dx} dexterity"] if code.dx else []
    facts += [f"−{code.ma} movement"] if code.ma else []
    return "; ".join(facts) + "."


def _span(dice: Dice) -> str:
    if any(word in dice.text for word in _VARIABLES):
        return "a number that varies"
    results = [max(0, result) for result in dice.ways()]
    return str(results[0]) if results[0] == results[-1] else f"{results[0]} to {results[-1]}"
