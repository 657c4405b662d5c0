"""B9 and T0.10: what is picked up after a fight."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import fittest, receive
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import with_party
from tablewright.games.trice.rules.catalogue import ENTRIES
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.items import gear_of, tagged, title
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.rules.summaries import gear_summary
from tablewright.games.trice.state import LEADER, NOBODY, Figure, Item, Slot, Trice
from tablewright.games.trice.tactics.choose_action import might

TAKE: Final = "take"
DONE: Final = "done"
_CLEARLY_BETTER: Final = 0.6


def gather(trice: Trice) -> list[Item]:
    """Give the adventurers back what they dropped, and heap up the rest."""
    ground = trice.fight.ground
    for item in list(ground):
        owner = None if item.owner == NOBODY else trice.figures[item.owner]
        if owner is not None and owner.hero:
            kit.remove(ground, item)
            kit.give(owner, item)
            if not gear_of(item).armour and not kit.displaced(owner, gear_of(item)):
                kit.take_up(owner, item)
    for figure in trice.figures:
        if figure.down and not with_party(figure):
            ground += [item for item in figure.items if gear_of(item).loot]
            figure.items = [item for item in figure.items if not gear_of(item).loot]
    for item in ground:
        item.slot, item.owner, item.place = Slot.SLUNG, NOBODY, OFF
    return [item for item in ground if gear_of(item).loot]


def take_one(trice: Trice, table: Table) -> bool:
    """Says whether the party took something, and so may take more."""
    heap = gather(trice)
    spoils = tagged(heap)
    warning = ENTRIES[trice.fight.entry].loot_note
    wanted = [(TAKE, tag) for tag, item in spoils.items() if _wanting(trice, gear_of(item)) and not warning]
    offers = [Offer(DONE, "Leave the rest" if trice.fight.looted else "Take nothing")]
    offers += [
        Offer((TAKE, tag), f"Take the {title(item)}", gear_summary(gear_of(item))) for tag, item in spoils.items()
    ]
    prompt = f"The field is yours. Take anything that was left on it? {warning}".strip()
    choice = decide(table, LEADER, "T0.10", prompt, offers, [*wanted, DONE][0])
    if choice == DONE:
        return False
    item = spoils[choice[1]]
    taken = bundle(heap, item)
    eager = _wanting(trice, gear_of(item))
    for each in taken:
        kit.remove(trice.fight.ground, each)
    receive(trice, table, taken, "T0.10", sorted(fittest(trice), key=lambda hero: hero.id not in eager))
    trice.fight.looted.append(item.kind)
    return True


def bundle(items: list[Item], item: Item) -> list[Item]:
    return [other for other in items if other.kind == item.kind] if gear_of(item).bundled else [item]


def _wanting(trice: Trice, gear: Gear) -> list[int]:
    """The adventurers who would be better off with it."""
    if gear.weapon is None and gear.protection is None:
        return [hero.id for hero in trice.heroes()]
    return [hero.id for hero in trice.heroes() if _improves(trice, hero, gear)]


def _improves(trice: Trice, hero: Figure, gear: Gear) -> bool:
    owned = [gear_of(item) for item in hero.items]
    if gear.weapon is None or gear.weapon.bow or gear.hands > 1:
        return False
    swords = [each for each in owned if each.weapon is not None and not each.weapon.bow]
    return might(trice, hero, gear) > max([0.0] + [might(trice, hero, each) for each in swords]) + _CLEARLY_BETTER
