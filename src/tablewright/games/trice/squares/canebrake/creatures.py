"""The snakes of [6], and the Reptuls of [26]."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import dexterity, wits
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Attack, Mode, Stat, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.canebrake.ground import AtHome, is_obstacle
from tablewright.games.trice.state import Figure, Gait, Side, Slot, Trice
from tablewright.games.trice.story import subject

_COILED: Final = "round halted by the ground"


class Parrying(Trait):
    """T26.7."""

    def aim_against(self, attack: Attack) -> None:
        if attack.mode is Mode.FIRE:
            attack.layers = [layer for layer in attack.layers if layer.gear is not MAIN_GAUCHE]


MAIN_GAUCHE: Final = Gear(
    "main-gauche",
    "Main-gauche",
    "trench-knife",
    "A dagger for the off hand, with a broad guard. It is a shield against all but shots, and cannot be hurled.",
    "Hilts DG -3T+1<3 HH RQ 4",
    "Shields PR 0 RT 2 BL 2 DX- 0 MA- 0",
    carried=[Parrying()],
)


class Darting(Trait):
    """T26.3."""

    note = "With no armour or ordinary shield, it often turns about for 1 point less."

    def pay(self, step: Step, table: Table) -> None:
        reptul = step.figure
        if step.gait is not Gait.ABOUT or any(item.slot is Slot.WORN for item in reptul.items):
            return
        if not any(kit.holding(reptul, shield) for shield in armoury.SHIELDS):
            quick = rolls.save(step.trice, table, reptul, 3, wits(step.trice, reptul), "T26.3", "whip round").passed
            step.cost -= 1 if quick else 0


class Biting(Trait):
    """T26.4."""

    note = "In a grapple it bites as well, for one more damage die."

    def aim(self, attack: Attack) -> None:
        if attack.attacker.grappling and attack.mode is Mode.STRIKE:
            attack.more_damage_dice += 1


REPTUL: Final = Creature(
    "reptul",
    "Reptul",
    "lizardman",
    "#2f7f86",
    "A lizard that walks like a man, with a long-bladed spear and a parrying dagger.",
    "ST 8 +d4, DX 12 +D /3, IQ 7 +D /4, MA 9, AT spear, AR main-gauche, EG 3",
    traits=[Darting(), Biting()],
)


class Slithering(AtHome):
    """T6.9 and T6.10."""

    note = "It turns nimbly. Cane or water halts it, but next round it glides through them for half its move."

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value + dexterity(trice, figure) if stat is Stat.PIVOT else value

    def ignores(self, step: Step) -> bool:
        rested = step.figure.memo.get(_COILED) == step.trice.fight.round - 1
        return rested and len(step.path) <= share(step.figure.turn.allowance, 2)

    def price(self, step: Step) -> None:
        if is_obstacle(step.trice, step.to) and not self.ignores(step):
            step.halts = True

    def stepped(self, step: Step, table: Table) -> None:
        if is_obstacle(step.trice, step.to) and not self.ignores(step):
            step.figure.memo[_COILED] = step.trice.fight.round


class Entangling(Trait):
    """T6.8."""

    note = "A hit with zeroes among its dice may cost the victim an action not yet taken."

    def after(self, attack: Attack, table: Table) -> None:
        target, zeroes = attack.target, attack.roll.count(0)
        if not attack.hit or not zeroes or target.turn.acted or not target.st:
            return
        if not rolls.save(attack.trice, table, target, 3 + zeroes, target.strength(), "T6.8", "shake it off").passed:
            harm.lose_action(target)
            say(table, "T6.8", f"{subject(target)} is caught in the coils, and loses this round's action.")


OUTGRAB: Final = Gear(
    "outgrab",
    "Outgrab",
    "snake-bite",
    "A lunge with a long reach.",
    "DG -2T-2=4 JB",
    natural=True,
    wielded=[Entangling()],
)
WRITHING: Final = Gear(
    "convulsive-writhing",
    "Convulsive Writhing",
    "snake-spiral",
    "The more strength the snake has left, the more hits it twists away from.",
    protection="PR d2 -1 RT mST /3 BL d3",
    natural=True,
)
SURPENTUX: Final = Creature(
    "congery-surpentux",
    "Congery Surpentux",
    "snake",
    "#7a5fa8",
    "A giant, eel-like snake. It has no venom and no friends.",
    "ST 10 +D /2, DX 8 +2d2, IQ 2 +d2, MA 8, AT outgrab, AR convulsive-writhing, EG 4",
    Side.WILD,
    traits=[Slithering()],
)
