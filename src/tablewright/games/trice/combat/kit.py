"""Holding, slinging and dropping things (B4, B23)."""

from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.items import UNARMED, gear_of, tagged
from tablewright.games.trice.state import NOBODY, Figure, Item, Slot, Trice


def hands_used(figure: Figure) -> int:
    return sum([gear_of(item).hands for item in figure.held()])


def in_hand(figure: Figure) -> list[Item]:
    """What it holds, apart from its own claws or horns."""
    return [item for item in figure.held() if not gear_of(item).natural]


def carrying(figure: Figure, gear: Gear) -> Item | None:
    return next((item for item in figure.items if item.kind == gear.key), None)


def holding(figure: Figure, gear: Gear) -> Item | None:
    return next((item for item in figure.held() if item.kind == gear.key), None)


def weapons(figure: Figure) -> list[tuple[str, Gear, Item | None]]:
    """Each weapon ready for use, with its tag. B39: Unarmed is always one."""
    ready: list[tuple[str, Gear, Item | None]] = []
    held = tagged(figure.held())
    for tag, item in held.items():
        gear = gear_of(item)
        if gear.weapon is not None:
            ready.append((tag, gear, item))
    if UNARMED.key not in held:
        ready.append((UNARMED.key, UNARMED, None))
    return ready


def weapon(figure: Figure, tag: str) -> tuple[Gear, Item | None]:
    item = tagged(figure.held()).get(tag)
    return (UNARMED, None) if item is None else (gear_of(item), item)


def displaced(figure: Figure, gear: Gear) -> list[Item]:
    """What is slung to take up this gear: a weapon for a weapon, a shield for a shield, then whatever frees a hand."""
    held = in_hand(figure)
    alike = [item for item in held if _kind(gear_of(item)) == _kind(gear)]
    others = [item for item in held if _kind(gear_of(item)) != _kind(gear)]
    others.sort(key=lambda item: gear_of(item).weapon is not None)
    while others and sum([gear_of(item).hands for item in others]) + gear.hands > 2:
        alike.append(others.pop(0))
    return alike


def _kind(gear: Gear) -> str:
    return "shield" if gear.shield else "weapon" if gear.weapon is not None else "other"


def take_up(figure: Figure, item: Item) -> None:
    """Hold or wear one of the figure's own items."""
    gear = gear_of(item)
    worn = [other for other in figure.items if other.slot is Slot.WORN and not gear_of(other).natural]
    for other in worn if gear.armour else displaced(figure, gear):
        other.slot = Slot.SLUNG
    item.slot = Slot.WORN if gear.armour else Slot.HELD


def remove(items: list[Item], item: Item) -> None:
    """Take out this very item, not one that equals it."""
    del items[next(at for at, other in enumerate(items) if other is item)]


def give(figure: Figure, item: Item) -> None:
    """Add an item, slung."""
    item.slot, item.owner, item.place = Slot.SLUNG, NOBODY, OFF
    figure.items.append(item)


def drop(trice: Trice, figure: Figure, item: Item, place: int = OFF) -> None:
    """Leave an item on the ground, by default in the figure's own hex."""
    remove(figure.items, item)
    item.owner, item.place = figure.id, figure.place if place == OFF else place
    trice.fight.ground.append(item)
