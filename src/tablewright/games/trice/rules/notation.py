"""The module's own notation: dice (B1), damage codes (B29), gear (B39, B40) and stat blocks (B2)."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from tablewright.engine import Table

_TERM: Final = re.compile(
    r"\s*([+-]?)\s*(?:\(([^()]+)\)|([1-9]\d?)?(D|d[1-9]\d?)\b|(\d{1,3})|([A-Za-z]+))(?:\s*/\s*([1-9]\d?))?\s*"
)
_CODE: Final = re.compile(r"-(\d)T([+-][\dD]|\d-)([<>=])(\d)")
_BLOCK: Final = re.compile(r"ST (.+), DX (.+), IQ (.+), MA (flying )?(.+), AT (.+), AR (.+), EG (\d+)")
_ATTRIBUTE: Final = re.compile(r"(.+?)(?: \(([+-]\d+)\))?")
_WEAPON: Final = re.compile(
    r"(?:(Unskilled|Hilts|Hafts|Bows|Weird) )?DG (\S+)((?: (?:JB hds|JB|HL|HH|HN 2hd))*)(?: RQ (\d+))?"
)
_PROTECTION: Final = re.compile(r"(Shields )?PR (.+) RT (.+) BL (.+?)(?: DX- (\d) MA- (\d))?")
_NOTHING_KNOWN: Final[dict[str, int]] = {}


class NotationError(ValueError):
    """Text that is not in the module's notation."""


class Dice:
    """A sum such as `10 +D /2` or `(party +D) /4`. `D` runs from 0 to 5, and a word stands for a number given later."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.terms: list[_Term] = []
        done = 0
        while done < len(text) or not self.terms:
            found = _TERM.match(text, done)
            if found is None or (self.terms and not found[1]):
                raise NotationError(f"{text!r} is not a dice code such as '10 +D /2'.")
            self.terms.append(_Term(found))
            done = found.end()

    def roll(self, table: Table, rule: str, why: str = "", known: Mapping[str, int] = _NOTHING_KNOWN) -> int:
        return sum([term.roll(table, rule, why, known) for term in self.terms])

    def ways(self, known: Mapping[str, int] = _NOTHING_KNOWN) -> dict[int, int]:
        """Each result, and in how many ways the dice can give it."""
        ways = {0: 1}
        for term in self.terms:
            ways = _added(ways, term.ways(known))
        return dict(sorted(ways.items()))

    def mean(self, known: Mapping[str, int] = _NOTHING_KNOWN) -> float:
        ways = self.ways(known)
        return sum([result * number for result, number in ways.items()]) / sum(ways.values())


class _Term:
    def __init__(self, found: re.Match[str]) -> None:
        sign, bracket, count, die, constant, word, divisor = found.groups("")
        self.sign = -1 if sign == "-" else 1
        self.bracket = Dice(bracket) if bracket else None
        self.count = int(count or "1") if die else 0
        self.sides = int(die[1:] or "6")
        self.low = 0 if die == "D" else 1
        self.constant = int(constant or "0")
        self.word: str = word
        self.divisor = int(divisor or "1")

    def roll(self, table: Table, rule: str, why: str, known: Mapping[str, int]) -> int:
        if self.bracket is not None:
            return self._finish(self.bracket.roll(table, rule, why, known))
        rolled = sum(table.rolls(self.count, self.sides, rule, why, self.low))
        return self._finish(rolled + self._fixed(known))

    def ways(self, known: Mapping[str, int]) -> dict[int, int]:
        raw = {self._fixed(known): 1} if self.bracket is None else self.bracket.ways(known)
        for _ in range(self.count):
            raw = _added(raw, dict.fromkeys(range(self.low, self.low + self.sides), 1))
        ways: dict[int, int] = {}
        for total, number in raw.items():
            ways[self._finish(total)] = ways.get(self._finish(total), 0) + number
        return ways

    def _fixed(self, known: Mapping[str, int]) -> int:
        if self.word and self.word not in known:
            raise NotationError(f"A dice code cannot use {self.word!r} here.")
        return known[self.word] if self.word else self.constant

    def _finish(self, total: int) -> int:
        return self.sign * share(total, self.divisor)


def _added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    ways: dict[int, int] = {}
    for a, these in first.items():
        for b, those in second.items():
            ways[a + b] = ways.get(a + b, 0) + these * those
    return ways


def share(number: int, divisor: int) -> int:
    """B1: every division rounds up."""
    return -(-number // divisor)


class DamageCode:
    """`-2T+1>2`: two dice fewer than the hit roll had, and 1 more on a Top die that shows over 2."""

    def __init__(self, text: str) -> None:
        found = _CODE.fullmatch(text)
        if found is None:
            raise NotationError(f"{text!r} is not a damage code such as '-2T+1>2'.")
        self.text = text
        self.fewer = int(found[1])
        self.change: str = found[2]
        self.test: str = found[3]
        self.against = int(found[4])

    def applies(self, rolled: int) -> bool:
        if self.test == "=":
            return rolled == self.against
        return rolled < self.against if self.test == "<" else rolled > self.against

    def needs_die(self, rolled: int) -> bool:
        return self.change.endswith("D") and self.applies(rolled)

    def top(self, rolled: int, die: int = 0) -> int:
        """What a Top die becomes, before any bonus and the floor of 0. `die` is the new D, if it needs one."""
        if not self.applies(rolled):
            return rolled
        if self.change.endswith("-"):
            return int(self.change[0]) - rolled
        amount = die if self.change.endswith("D") else int(self.change[1])
        return rolled + amount if self.change.startswith("+") else rolled - amount


class WeaponCode:
    """`Hafts DG -2T-2=5 JB hds HL RQ 5`. A creature's own attack has no class."""

    def __init__(self, text: str) -> None:
        found = _WEAPON.fullmatch(text)
        if found is None:
            raise NotationError(f"{text!r} is not a weapon such as 'Hafts DG -2T-1=4 JB hds HL RQ 9'.")
        skill, damage, abilities, strength = found.groups("")
        self.text = text
        self.skill: str = skill
        self.damage = DamageCode(damage)
        self.jabs = "JB" in abilities
        self.jab_needs_both_hands = "JB hds" in abilities
        self.hurls = "HL" in abilities
        self.close = "HH" in abilities
        self.two_handed = "HN 2hd" in abilities
        self.strength = int(strength or "0")
        self.bow = skill == "Bows"


class ProtectionCode:
    """`PR 1 RT 2 BL d2 DX- 1 MA- 2`, after `Shields` for a shield. Its dice may use `mST` and `TD`."""

    def __init__(self, text: str) -> None:
        found = _PROTECTION.fullmatch(text)
        if found is None:
            raise NotationError(f"{text!r} is not protection such as 'PR 1 RT 2 BL 1 DX- 1 MA- 0'.")
        shield, always, threshold, block, dx, ma = found.groups("")
        self.text = text
        self.shield = bool(shield)
        self.always = Dice(always)
        self.threshold = Dice(threshold)
        self.block = Dice(block)
        self.wearable = bool(dx)
        self.dx = int(dx or "0")
        self.ma = int(ma or "0")


class Attribute:
    """`9 +d3 (-1)`: the dice, and any net modifier."""

    def __init__(self, text: str) -> None:
        found = _ATTRIBUTE.fullmatch(text)
        assert found is not None
        self.dice = Dice(found[1])
        self.net: int | None = int(found[2]) if found[2] else None


class Listed(NamedTuple):
    """An item of a stat block."""

    key: str  # Of its gear.
    slung: bool
    plus: int  # A magic weapon's bonus, or a potion's doses.


def listing(text: str) -> list[Listed]:
    r"""`spear (\ dagger; ~ +2 healing-potion)`: gear goes by its key, and all that follows a `\` is slung."""
    items: list[Listed] = []
    for part, names in enumerate(text.split("\\")):
        for entry in re.split(r"[();~]", names):
            found = re.fullmatch(r"\s*(?:\+(\d) )?([A-Za-z][\w' -]*?)?\s*", entry)
            if found is None:
                raise NotationError(f"{entry.strip()!r} is not an item such as 'dagger' or '+2 healing-potion'.")
            if found[2] and found[2] != "none":
                items.append(Listed(found[2], part > 0, int(found[1] or "0")))
    return items


class StatBlock:
    r"""`ST 11 +D /3, DX 9 +d3 (-1), IQ 7, MA 10, AT spear (\ dagger), AR large-shield, EG 4`."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())
        found = _BLOCK.fullmatch(self.text)
        if found is None:
            raise NotationError(f"{text!r} is not a stat block: it needs ST, DX, IQ, MA, AT, AR and EG, in order.")
        self.st = Attribute(found[1])
        self.dx = Attribute(found[2])
        self.iq = Attribute(found[3])
        self.flies = bool(found[4])
        self.ma = Attribute(found[5])
        self.items = listing(found[6]) + listing(found[7])
        self.eg = int(found[8])

    def with_names(self, names: Mapping[str, str]) -> str:
        """The block as the module prints it, with the name of each item in place of its key."""
        scores, at, gear = self.text.partition(" AT ")
        return scores + at + re.sub(r"[a-z][a-z0-9-]*", lambda word: names.get(word[0], word[0]), gear)
