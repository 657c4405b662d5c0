"""What can be had in [17]: the Man-Chit and the Primal Points."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Attack, Moment
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import Figure, Item, Plan, Trice
from tablewright.games.trice.story import subject

_MISFIRED: Final = "misfired"
MAN_CHIT: Final = Gear(
    "man-chit",
    "Man Chit",
    "ticket",
    "A goblin's note of hand. Any arena will free one gladiator of your choosing for it. It has no use in the ring.",
    colour="#e8d9a8",
)


class Misfire(Effect):
    """T17.7."""

    key = "misfire"
    name = "Misfire"
    icon = "broken-arrow"
    note = "A bow and the Primal Points are out of use until this encounter is over."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        broken = [tag for tag, _, item in kit.weapons(figure) if item is not None and _MISFIRED in item.memo]
        return [plan for plan in plans if DEEDS[plan.deed].option != deeds.FIRE.option or plan.item not in broken]

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.OVER:
            for item in trice.fight.ground + [item for figure in trice.figures for item in figure.items]:
                item.memo.pop(_MISFIRED, 0)


MISFIRE: Final = Misfire()


class FirePrimal(deeds.Fire):
    """T17.6."""

    key = "fire-a-primal-point"
    name = "Fire a Primal Point"
    rule = "T17.6"

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear.key in (armoury.SMALLBOW.key, armoury.LONGBOW.key)

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"Fire a Primal Point from the {kit.weapon(figure, plan.item)[0].name}"


FIRE_PRIMAL: Final = FirePrimal()


class Knapped(Trait):
    """T17.6 to T17.8."""

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        points = kit.carrying(figure, PRIMAL_POINTS)
        return [] if points is None or _MISFIRED in points.memo else [FIRE_PRIMAL]

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        return -2 if plan is not None and plan.deed == FIRE_PRIMAL.key else 0

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        """A misfire costs more than the range saves."""
        return worth - 1.0 if plan.deed == FIRE_PRIMAL.key else worth

    def aim(self, attack: Attack) -> None:
        if attack.deed == FIRE_PRIMAL.key:
            attack.caveats.append("4 in 6 that range costs 1 or 2 less, 1 in 6 a misfire, 1 in 6 the Points are lost")

    def launch(self, attack: Attack, table: Table) -> None:
        archer = attack.attacker
        points = kit.carrying(archer, PRIMAL_POINTS)
        if attack.deed != FIRE_PRIMAL.key or points is None or attack.item is None:
            return
        face = table.roll(6, "T17.7", "the Primal Point")
        if face == 5:
            attack.cancelled = True
            attack.item.memo[_MISFIRED] = points.memo[_MISFIRED] = attack.trice.fight.effects[MISFIRE.key] = 1
            say(table, "T17.7", f"The flint cuts the bowstring. {MISFIRE.note}")
        elif face == 6:
            kit.remove(archer.items, points)
            say(table, "T17.7", f"{subject(archer)} spills the pouch, and the Primal Points are lost.")
        else:
            saved = min(table.roll(2, "T17.8", "how true the flint flies"), -attack.parts.get(attacks.RANGE, 0))
            attack.add("Primal Point", saved)
            say(table, "T17.8", f"The flint flies true, and takes {saved} off the penalty for range.")


PRIMAL_POINTS: Final = Gear(
    "primal-points",
    "Primal Points",
    "arrowhead",
    "A pouch of flint heads for a Smallbow or Longbow. A shot with one is slower, and mostly takes 1 or 2 off the "
    "penalty for range; but one in six disables the bow for the encounter, and one in six loses the pouch.",
    colour="#8d99a6",
    carried=[Knapped()],
)
