"""A figure's items: the gear that each is, what to call it, and what it all weighs."""

from collections.abc import Iterable
from typing import Final

from tablewright.games.trice.rules.catalogue import GEAR
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.notation import Listed, NotationError
from tablewright.games.trice.state import Item, Slot

TAG_ENDINGS: Final = ("", "-2", "-3")


UNARMED: Final = Gear("unarmed", "Unarmed", "fist", "Fists and feet.", "Unskilled DG -3T-1>2 HH", natural=True)


def gear_of(item: Item) -> Gear:
    return GEAR[item.kind].recoded(item.code) if item.code else GEAR[item.kind]


def title(item: Item) -> str:
    return gear_of(item).title(item)


def equipped(listed: Iterable[Listed], entry: int = 0) -> list[Item]:
    """The items of a stat block: worn, slung or held."""
    items = []
    for key, slung, plus in listed:
        gear = GEAR.get(key)
        if gear is None:
            raise NotationError(f"No gear has the key {key!r}.")
        items.append(Item(gear.key, Slot.SLUNG if slung else Slot.WORN if gear.armour else Slot.HELD, plus, entry))
    return items


def tagged(items: Iterable[Item], by_slot: bool = False) -> dict[str, Item]:
    """Words for choosing among items: "dagger", and "dagger-2" for one that differs from the first."""
    tags: dict[str, Item] = {}
    for item in items:
        for ending in TAG_ENDINGS:
            known = tags.setdefault(item.kind + ending, item)
            if known is item:
                break
            if known.plus == item.plus and known.memo == item.memo and (known.slot is item.slot or not by_slot):
                break
    return tags


def burden(items: Iterable[Item]) -> tuple[int, int]:
    """B40: what the armour worn and the shield held take from DX and from MA."""
    dx = ma = 0
    for item in items:
        code = gear_of(item).protection
        if code is not None and item.slot is not Slot.SLUNG:
            dx, ma = dx + code.dx, ma + code.ma
    return dx, ma
