"""T9.14 and T19.5 to T19.7: Flechettes and Wickettes, from square 9."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Attack, Mode
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Plan, Slot, Trice
from tablewright.games.trice.story import subject


class Paired(Trait):
    """T9.14 and T19.5: Ready, Hurl, Hurl."""

    note = "With the other hand free, two are drawn at once, to be thrown on the next two rounds."

    def readied(self, trice: Trice, table: Table, figure: Figure, plan: Plan, spare: int) -> None:
        held = kit.in_hand(figure)
        if plan.deed != deeds.DRAW.key or len(held) != 1 or held[0].kind not in (FLECHETTE.key, WICKETTE.key):
            return
        second = next((item for item in figure.slung() if item.kind == held[0].kind), None)
        if second is not None:
            second.slot = Slot.HELD
            say(table, "T9.14", f"{subject(figure)} has a second ready in the other hand.")


class OnlyThrown(Trait):
    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed != deeds.STRIKE.key or not plan.item.startswith(FLECHETTE.key)]


class Charged(Trait):
    """T19.6 and T19.7."""

    note = "Each point of fatigue it deals adds 0 to 2 more, and breaks it. Broken in the hand, it may shock its user."

    def wounding(self, attack: Attack, table: Table) -> None:
        if attack.fatigue and attack.target.st:
            more = sum([rolls.roll(table, "D /4", "T19.6", "the Wickette's charge") for _ in range(attack.fatigue)])
            attack.wounds, attack.fatigue = attack.wounds + more, attack.fatigue + more
            say(table, "T19.6", f"The Wickette discharges for {more} more fatigue, and breaks.")

    def after(self, attack: Attack, table: Table) -> None:
        trice, user = attack.trice, attack.attacker
        if not attack.fatigue or not attack.target.st or attack.item is None:
            return
        kit.remove(user.items, attack.item)
        if (
            attack.mode is Mode.STRIKE
            and not rolls.save(trice, table, user, 2, attack.fatigue, "T19.7", "escape the shock").passed
        ):
            harm.wound(trice, table, user, "T19.7", fatigue=table.roll(3, "T19.7", "the shock"))


_PAIRED: Final = Paired()
FLECHETTE: Final = Gear(
    "flechette",
    "Flechette",
    "dart",
    "A dart of fire-hardened wood, only for throwing.",
    "Unskilled DG -3T5->1 HL RQ 3",
    colour="#b98a55",
    bundled=True,
    traits=[_PAIRED, OnlyThrown()],
)
WICKETTE: Final = Gear(
    "wickette",
    "Wickette",
    "trident",
    "A stout, pronged dart that hums.",
    "Unskilled DG -3T-1>1 HL RQ 3",
    colour="#8fc7e8",
    bundled=True,
    wielded=[Charged()],
    traits=[_PAIRED],
)
