"""T25.12 to T25.15: the Gymmal Ring, from square 5."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure import camp
from tablewright.games.trice.adventure.encounter import narrate, say
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.rules.actions import Errand
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Moment, Stat
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import Figure, Trice


class Gymmal(Effect):
    """T25.12: the ring, while it is worn. Its number is the Ep kept apart."""

    icon = "ring"
    lasting = True

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value + 1 if stat is Stat.LEVEL else value

    def earns(self, trice: Trice, figure: Figure, ep: int) -> int:
        figure.effects[self.key] += ep
        return 0

    def errands(self, trice: Trice, figure: Figure) -> Sequence[Errand]:
        rich = figure.effects[self.key] >= camp.level_price(trice, figure)
        return [RING_LEVEL, ABANDON_RING] if rich else [ABANDON_RING]

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        """T25.15."""
        if moment is Moment.ENDING:
            ABANDON_RING.perform(trice, table, figure)


class HalfWorn(Gymmal):
    key = "half-gymmal-ring"
    name = "Half Gymmal Ring"
    note = "Counts as a Level higher. New experience is kept apart, and buys wits cheaply, at the ring's risk."


class WholeWorn(Gymmal):
    key = "whole-gymmal-ring"
    name = "Whole Gymmal Ring"
    note = "Counts as one Level higher. New experience is kept apart, and buys one more Level in wits cheaply."


HALF_WORN: Final = HalfWorn()
WHOLE_WORN: Final = WholeWorn()


def _worn(hero: Figure) -> str:
    return HALF_WORN.key if HALF_WORN.key in hero.effects else WHOLE_WORN.key


class WearRing(Errand):
    key = "put-on-the-gymmal-ring"
    name = "Put on the Gymmal Ring"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return HALF_WORN.note

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        return True

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        ring = kit.carrying(hero, GYMMAL_RING)
        assert ring is not None
        kit.remove(hero.items, ring)
        hero.effects[HALF_WORN.key] = 0
        say(table, "T25.12", f"{hero.name} puts on the half ring.")


class RingLevel(Errand):
    """T25.13 and T25.14."""

    key = "gain-a-level-by-the-ring"
    name = "Gain a Level by the ring"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return f"It holds {hero.effects[_worn(hero)]} experience. Wits come cheaply, but the ring may vanish"

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        return True

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        score, worn, price = camp.choose_score(table, hero, "T25.13"), _worn(hero), camp.level_price(trice, hero)
        if score != "wits":
            hero.effects[worn] -= price
        elif worn == HALF_WORN.key:
            face = rolls.die(table, "T25.13", "the price of the Level, in fifths")
            self._settle(trice, table, hero, share(price * face, 5), face >= 3, "T25.13")
        else:
            thirds = rolls.roll(table, "D /3", "T25.14", "the price of the Level, in thirds")
            self._settle(trice, table, hero, share(price * thirds, 3), False, "T25.14")
        camp.advance(trice, table, hero, score, "T25.13")

    def _settle(self, trice: Trice, table: Table, hero: Figure, price: int, completed: bool, rule: str) -> None:
        left = hero.effects.pop(_worn(hero)) - price
        if completed:
            hero.effects[WHOLE_WORN.key] = left
        else:
            hero.ep += left
        fate = "The missing half twines itself into the ring." if completed else "The ring is gone."
        narrate(trice, table, rule, f"The Level costs {hero.name} {price} experience. {fate}")


class AbandonRing(Errand):
    """T25.15."""

    key = "abandon-the-gymmal-ring"
    name = "Abandon the Gymmal Ring"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return f"Its {hero.effects[_worn(hero)]} experience rejoins the rest, and the ring is gone"

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        hero.ep += hero.effects.pop(_worn(hero))
        say(table, "T25.15", f"{hero.name} throws the ring away, and has {hero.ep} experience.")


WEAR_RING: Final = WearRing()
RING_LEVEL: Final = RingLevel()
ABANDON_RING: Final = AbandonRing()


class Unworn(Trait):
    def errands(self, trice: Trice, figure: Figure) -> Sequence[Errand]:
        return [] if _worn(figure) in figure.effects else [WEAR_RING]


GYMMAL_RING: Final = Gear(
    "gymmal-ring",
    "Gymmal Ring",
    "ring",
    f"Half of a soapstone puzzle ring. {HALF_WORN.note}",
    colour="#b8d0b0",
    carried=[Unworn()],
)
