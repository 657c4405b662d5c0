"""The Goon of [24], and the cover that it keeps."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.attack import functions
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Harm, Layer, Moment, Stat, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Effect, Terrain, Trait
from tablewright.games.trice.state import Figure, Plan, Trice
from tablewright.games.trice.story import subject, the

_STAGGERED: Final = "staggered until"
COVERED: Final = "behind cover"
_THICKEST: Final = 5


class Numb(Trait):
    """T24.11."""

    note = (
        "Wounds neither shake it nor knock it down, but losing two thirds of its strength in a round costs 2 dexterity."
    )

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is not Stat.DURESS:
            return value
        return 2 if figure.memo.get(_STAGGERED, -1) >= trice.fight.round else 0

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_FELLED

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        goon, until = harm.victim, trice.fight.round + 1
        if goon.active() and goon.turn.wounds >= share(2 * goon.st, 3) and goon.memo.get(_STAGGERED) != until:
            goon.memo[_STAGGERED] = until
            say(table, "T24.11", f"Even {the(goon)} felt that: −2 dexterity until the end of the next round.")


class Flaking(Trait):
    """T24.12."""

    note = "Against a hit with 2 to 4 to spare it may still stop 1 more, but one time in six it falls off for good."

    def protect(self, attack: Attack, layer: Layer, table: Table) -> None:
        trice, margin = attack.trice, attack.margin
        if layer.gear is not WOOD_BARK or layer.item is None:
            return
        if functions(trice, margin, layer.threshold) or not functions(trice, margin, _THICKEST):
            return
        rolled = rolls.die(table, "T24.12", "the Wood Bark")
        layer.threshold += share(rolled, 2)
        if not rolled:
            kit.remove(attack.target.items, layer.item)
            say(table, "T24.12", f"The bark splits and falls away, leaving {the(attack.target)} bare, and nimbler.")


WOOD_BARK: Final = Gear(
    "wood-bark",
    "Wood Bark",
    "log",
    "Slabs of bark, tied on.",
    protection="PR 1 RT 2 BL 1 DX- 1 MA- 0",
    colour="#7a5a3a",
    traits=[Flaking()],
)
GOON: Final = Creature(
    "goon",
    "Goon",
    "ogre",
    "#66753f",
    "A hulk with half-made features. There are clan tattoos on its skin.",
    "ST 15 +D, DX 9 +d3 (-1), IQ 9 +d2, MA 8, AT battleaxe, AR wood-bark, EG 5",
    traits=[Numb()],
)


class Cover(Terrain):
    """T24.10."""

    key = "goons-cover"
    name = "Goon's cover"
    icon = "evil-tree"
    colour = "#27301f"
    glyph = "&"
    note = "Until the Goon first leaves these trunks, they stop four attacks on it in six, except in a grapple."

    def _shelters(self, figure: Figure) -> bool:
        return figure.memo.get(COVERED, OFF) == figure.place and not figure.grappling

    def stepped(self, step: Step, table: Table) -> None:
        step.figure.memo.pop(COVERED, None)

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        if not self._shelters(figure):
            figure.memo.pop(COVERED, None)

    def aim_against(self, attack: Attack) -> None:
        if self._shelters(attack.target):
            attack.caveats.append("4 times in 6 its cover will stop the attack")

    def launch_against(self, attack: Attack, table: Table) -> None:
        if self._shelters(attack.target) and rolls.chance(table, 5, "T24.10", "the Goon's cover"):
            attack.cancelled = True
            say(table, "T24.10", f"{subject(attack.attacker)} hits only the tree that {the(attack.target)} is behind.")


class Hesitant(Effect):
    """T24.13."""

    key = "hesitant"
    name = "Hesitant"
    icon = "beast-eye"
    note = "It will only watch you during the first round."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.STEP

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return []

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END:
            del figure.effects[self.key]


COVER: Final = Cover()
HESITANT: Final = Hesitant()
