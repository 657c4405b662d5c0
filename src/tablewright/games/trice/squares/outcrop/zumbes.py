"""The Zumbes of [22], and the shadow that they cast."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit, rolls
from tablewright.games.trice.combat.grapple import GRAPPLE
from tablewright.games.trice.combat.scores import enemies, engagers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.rules.items import UNARMED, gear_of, title
from tablewright.games.trice.rules.traits import Terrain, Trait
from tablewright.games.trice.state import Figure, Plan, Trice
from tablewright.games.trice.story import subject, the

_GLOOM: Final = 4


def _standing(trice: Trice) -> list[Figure]:
    return [zumbe for zumbe in of_kind(trice, ZUMBE) if zumbe.active()]


class Shadow(Terrain):
    key = "shadow"
    name = "Shadow"
    icon = "two-shadows"
    colour = "#241f33"
    glyph = ":"
    note = "A gloom that goes with a Zumbe: −4 to hit it, but 1 better for each step that it took this round."

    def places(self, trice: Trice) -> frozenset[int]:
        return frozenset([zumbe.place for zumbe in _standing(trice)])


SHADOW: Final = Shadow()


class Foreshadow(Trait):
    """T22.2 to T22.4."""

    note = (
        "Its shadow gives −4 to hit it, less 1 for each step it took, except in a grapple. Unengaged, it is as hard "
        "to shoot as a dodger. Side by side, Zumbes may halve a hit's damage."
    )

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        SHADOW.lay(trice, ())

    def aim_against(self, attack: Attack) -> None:
        zumbe = attack.target
        if not (zumbe.grappling and attack.attacker.grappling):
            attack.add("shadow", -max(0, _GLOOM - zumbe.turn.steps()))
        if attack.missile() and not zumbe.grappling and not engagers(attack.trice, zumbe):
            attack.guard = max(attack.guard, attacks.GUARD)
        if (huddle := self._huddle(attack.trice, zumbe)) > 1:
            attack.caveats.append(f"{huddle} times in 6 the joined shadows {'void' if attack.jab else 'halve'} a hit")

    def _huddle(self, trice: Trice, zumbe: Figure) -> int:
        """How many Zumbes, with this one, are all next to each other."""
        near = [other for other in _standing(trice) if grid.distance(other.place, zumbe.place) == 1]
        if any(grid.distance(a.place, b.place) == 1 for a in near for b in near):
            return 3
        return 2 if near else 1

    def lands_against(self, attack: Attack, table: Table) -> None:
        huddle = self._huddle(attack.trice, attack.target)
        if huddle > 1 and rolls.chance(table, huddle + 1, "T22.4", "the joined shadows"):
            say(table, "T22.4", f"The joined shadows swallow {'all' if attack.jab else 'half'} of the blow.")
            attack.harmless = attack.harmless or attack.jab
            attack.jab = True


def _opening(trice: Trice, attacker: int) -> str:
    return f"opening {attacker} in round {trice.fight.round}"


class Clutching(Trait):
    """T22.5 and T22.6."""

    note = (
        "A Strike that misses it leaves an opening: its reply that round is quicker and surer by as much as the miss, "
        "and may tear the weapon away. Otherwise it likes to grapple."
    )

    def after_against(self, attack: Attack, table: Table) -> None:
        if not attack.hit and not attack.missile() and not attack.target.turn.acted:
            bonus = max(1, -attack.margin)
            attack.target.memo[_opening(attack.trice, attack.attacker.id)] = bonus
            say(table, "T22.5", f"{subject(attack.attacker)} is left open: +{bonus} to the Zumbe's reply.")

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        if plan is None or plan.deed != deeds.STRIKE.key:
            return 0
        return figure.memo.get(_opening(trice, plan.target), 0)

    def _bonus(self, attack: Attack) -> int:
        return attack.attacker.memo.get(_opening(attack.trice, attack.target.id), 0) if attack.gear is UNARMED else 0

    def aim(self, attack: Attack) -> None:
        attack.add("an opening", self._bonus(attack))

    def after(self, attack: Attack, table: Table) -> None:
        weapons = [item for item in kit.in_hand(attack.target) if gear_of(item).weapon is not None]
        if self._bonus(attack) and attack.damage_rolled[:1] == [5] and weapons:
            kit.drop(attack.trice, attack.target, weapons[0], attack.attacker.place)
            say(table, "T22.6", f"It tears the {title(weapons[0])} from {the(attack.target)}, and lets it fall.")

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed == GRAPPLE.key and enemies(figure, trice.figures[plan.target]):
            return 3 * (GRAPPLE.chance(trice, figure, plan, plan.low) or 0.0)
        if plan.deed == deeds.PICK_UP.key:
            return -1.0
        return worth + (3.0 if self.precedence(trice, figure, plan) else 0.0)


NECROSIS: Final = Gear(
    "necrosis", "Necrosis", "ribcage", "Flesh past feeling.", protection="PR 0 RT 2 BL 1", natural=True
)
ZUMBE: Final = Creature(
    "zumbe-heliophage",
    "Zumbe Heliophage",
    "shambling-zombie",
    "#55605a",
    "A dead worshipper of the serpent Apep, which eats the daylight round it.",
    "ST 12 +D /2, DX 8 +d3, IQ 3, MA 4, AT unarmed, AR necrosis, EG 2",
    traits=[Foreshadow(), Clutching()],
)
