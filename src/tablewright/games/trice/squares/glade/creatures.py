"""The bower of [5], and the Berserkers who would wreck it."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.races import GOBLIN
from tablewright.games.trice.adventure.summoning import first_of
from tablewright.games.trice.combat import deeds, harm, rolls
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.combat.scores import engagers, wits
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Moment, Stat
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Plan, Trice
from tablewright.games.trice.story import the
from tablewright.games.trice.tactics import choose_action

_DRIFT: Final = "drift"
_SANE: Final = 9


class Flimsy(Trait):
    """TR25."""

    note = "One hit smashes it."

    def after_against(self, attack: Attack, table: Table) -> None:
        if attack.hit:
            harm.collapse(attack.trice, table, attack.target, dead=True)
            say(table, "T5.11", "The bower comes down in a heap of twigs and petals.")


BOWER: Final = Creature(
    "bower", "Bower", "gate", "#d58fb8", "An arch of living flowers.", traits=[Flimsy()], solid=False
)


def frenzied(trice: Trice, figure: Figure) -> bool:
    return wits(trice, figure) < _SANE


class Frenzy(Trait):
    """T5.7 to T5.10."""

    note = (
        "Its wits drift each round. Under 9 it strikes after 4 hexes, wins tied bids and rerolls 1s too, but cannot "
        "defend, disengage, step back, pivot or drive anyone back. Under 6 it loses 1 dexterity a point."
    )

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.RECOVERED and figure.active():
            before = wits(trice, figure)
            after = max(2, min(_SANE, before + rolls.roll(table, "d3 -2", "T5.7", f"the wits of {the(figure)}")))
            figure.memo[_DRIFT] = figure.memo.get(_DRIFT, 0) + after - before
            say(table, "T5.7", f"The wits of {the(figure)} {'stay at' if after == before else 'drift to'} {after}.")

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is Stat.IQ:
            return value + figure.memo.get(_DRIFT, 0)
        if stat is Stat.DX:
            return value - max(0, 6 - wits(trice, figure))
        return value + 1 if stat is Stat.TIES and frenzied(trice, figure) else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act not in (Act.DISENGAGE, Act.BACK_STEP, Act.PIVOT, Act.PUSH) or not frenzied(trice, figure)

    def qualifies(self, trice: Trice, figure: Figure, deed: Deed, move: Route, usual: bool) -> bool:
        if deed is deeds.STRIKE:
            return usual or (len(move.path) - 1 <= 4 and frenzied(trice, figure))
        return usual and not ((deed.option == "defend" or deed is BREAK_FREE) and frenzied(trice, figure))

    def aim(self, attack: Attack) -> None:
        if frenzied(attack.trice, attack.attacker):
            attack.reroll_up_to = 1


class Wrecking(Trait):
    """T5.11."""

    note = "Unless it is engaged, it makes for the bower to smash it."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        bower = first_of(trice, BOWER)
        return Goal(quarry=bower) if bower is not None and bower.active() else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.STRIKE.key or trice.figures[plan.target].kind != BOWER.key:
            return worth
        return choose_action.NEVER if engagers(trice, figure) else worth + 20


MATTOCK: Final = Gear("mattock", "Mattock", "mining", "A digging tool.", "Unskilled DG -2T2-<3 HN 2hd RQ 10")
BERSERKER: Final = Creature(
    "goblin-berserker",
    "Goblin Berserker",
    "goblin-head",
    "#b03a2e",
    "Drugged and goaded until little is left but the urge to break things.",
    "ST 10 +D /3, DX 11 +d3 (-2), IQ 9 (-2), MA 10 (-2), AT mattock, AR leather, EG 4",
    race=GOBLIN,
    traits=[Frenzy(), Wrecking()],
)
