"""T13.5 to T13.9: what the runestone does to a weapon that strikes it."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.camp import ITEM
from tablewright.games.trice.adventure.encounter import HERO, award, narrate, say
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.rules.items import gear_of, tagged, title
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Effect
from tablewright.games.trice.state import LEADER, Figure, Item, Trice

TENDED: Final = "runestone tended"  # In the adventure's.
_REBOUNDS: Final = "rebounds"
_MOST_BENT: Final = 3


class Bent(Effect):
    """T13.6. Its number, in a weapon's memo, is how far the automatic miss is lowered."""

    key = "bent"
    name = "Bent"
    icon = "battered-axe"
    note = "Bent on the runestone, it misses outright on a lower roll than it should."

    def aim(self, attack: Attack) -> None:
        attack.limit_change -= 0 if attack.item is None else attack.item.memo[self.key]


class Runed(Effect):
    """T13.8."""

    key = "runed"
    name = "Runed"
    icon = "rune-sword"
    note = "Drawn from the runestone: it needs 1 more strength, and does 1 more when an extra die matches a damage die."

    def damage_listed(self, attack: Attack, table: Table) -> None:
        if rolls.die(table, "T13.8", "the runes on the weapon") in attack.damage_rolled:
            attack.damage_dice[0] += 1
            say(table, "T13.8", "The runes on the weapon flare: 1 more damage.")


class Heavier(Effect):
    """T13.8. Its number, in a weapon's memo, is how often it has been drawn. The note of `Runed` speaks for it."""

    key = "heavier"
    name = "Heavier"

    def aim(self, attack: Attack) -> None:
        attack.more_strength += 0 if attack.item is None else attack.item.memo[self.key]


BENT: Final = Bent()
RUNED: Final = Runed()
HEAVIER: Final = Heavier()


def _blades(hero: Figure) -> dict[str, Item]:
    """Its weapons that Strike with skill."""
    codes = [(item, gear_of(item).weapon) for item in hero.items]
    return tagged([item for item, code in codes if code is not None and code.skill != "Unskilled" and not code.bow])


def _odds(item: Item) -> str:
    sinks = max(0, 2 - item.memo.get(_REBOUNDS, 0))
    return f"67% to rebound, {(6 - sinks) / 18:.0%} to bend, {sinks / 18:.0%} to sink in and be left behind"


def try_weapons(trice: Trice, table: Table) -> None:
    """T13.5 and TR23: as many blows as the party likes."""
    while able := [hero for hero in trice.heroes() if not hero.down and _blades(hero)]:
        offers = [Offer(False, "Leave the stone alone")]
        offers += [
            Offer((HERO, hero.id), f"{hero.name} strikes it", "The weapon may bend, break or sink in", figure=hero.id)
            for hero in able
        ]
        prompt = "Broken blades jut from one end of the stone, as if it had swallowed them. Does anyone try a blow?"
        choice = decide(table, LEADER, "T13.5", prompt, offers)
        if not choice:
            break
        hero = trice.figures[choice[1]]
        blades = _blades(hero)
        weapons = [Offer((ITEM, tag), f"The {title(item)}", _odds(item)) for tag, item in blades.items()]
        tag = decide(table, hero.seat, "T13.5", f"What does {hero.name} strike the stone with?", weapons)[1]
        _strike(trice, table, hero, blades[tag])
    for item in trice.left + [item for each in trice.heroes() for item in each.items]:
        item.memo.pop(_REBOUNDS, 0)


def _strike(trice: Trice, table: Table, hero: Figure, item: Item) -> None:
    rebounds, name = item.memo.get(_REBOUNDS, 0), f"{hero.name}'s {gear_of(item).name}"
    if rolls.chance(table, 5, "T13.5", "whether the weapon rebounds"):
        item.memo[_REBOUNDS] = rebounds + 1
        say(table, "T13.5", f"{name} rebounds, ringing.")
    elif not rolls.chance(table, 5 + rebounds, "T13.5", "whether the weapon bends"):
        kit.remove(hero.items, item)
        item.owner = hero.id
        trice.left.append(item)
        narrate(trice, table, "T13.5", f"{name} sinks into the stone, and will not come out. Perhaps another day.")
    else:
        bent = item.memo[BENT.key] = item.memo.get(BENT.key, 0) + table.roll(3, "T13.6", "how badly it bends")
        if bent > _MOST_BENT:
            kit.remove(hero.items, item)
            award(trice, table, -10, "T13.6", f"{name} breaks.", hero)
        else:
            narrate(trice, table, "T13.6", f"{name} is bent, and now misses outright on a roll {bent} lower.")


def draw_weapons(trice: Trice, table: Table) -> None:
    """T13.7 to T13.9, and TR55."""
    under = 3 if TENDED in trice.memo else 4
    for item in list(trice.left):
        hero, name = trice.figures[item.owner], gear_of(item).name
        prompt = f"{hero.name} left a {name} in the runestone. Go and try it?"
        yes = f"Try it: {under - 1} in 6 that it has snapped, and {((7 - under) / 6) ** 2:.0%} that it comes out"
        if hero.lost or not agree(table, hero.seat, "T13.7", prompt, yes, "Leave it for now", True):
            continue
        if rolls.chance(table, under, "T13.7", "whether the weapon has snapped"):
            kit.remove(trice.left, item)
            narrate(trice, table, "T13.7", f"Only a stump of {hero.name}'s {name} is left in the stone.")
        elif rolls.chance(table, under, "T13.7", "whether the weapon is stuck"):
            narrate(trice, table, "T13.7", f"{hero.name}'s {name} is still there, but will not budge today.")
        else:
            kit.remove(trice.left, item)
            item.memo[RUNED.key], item.memo[HEAVIER.key] = 1, item.memo.get(HEAVIER.key, 0) + 1
            kit.give(hero, item)
            award(trice, table, 25, "T13.7", f"The {name} slides out, heavier than it was and alive with runes.", hero)
