"""The Elf Laggards of [29], and their juggling."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.races import ELF
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import action_options, deeds, kit
from tablewright.games.trice.combat.scores import enemies
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Moment
from tablewright.games.trice.rules.items import gear_of, title
from tablewright.games.trice.rules.questions import WAIT
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import Figure, Plan, Side, Slot, Trice
from tablewright.games.trice.story import subject

_POISED: Final = "poised"  # The dice of its Ready, until the round ends.
_CAUGHT: Final = "caught"
_TOSS_DICE: Final = 4
_LONGEST_TOSS: Final = 4
_PATIENCE: Final = 4
_PICKINGS: Final = (armoury.CUTLASS, armoury.HAMMER, armoury.SPEAR)


class Poise(deeds.Ready):
    """TR54: a Ready that does nothing else."""

    key = "get-set-to-catch"
    name = "Get set to catch"
    note = "If it passes by 4 or more, a friend can toss it a weapon to strike with at once."
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, high=trice.settings.max_bid)]

    def words(self) -> Sequence[str]:
        return ("",)

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        pass


class Toss(deeds.Hurl):
    """T29.3: a Hurl at a friend, harmlessly."""

    key = "toss"
    name = "Toss"
    rule = "T29.3"
    note = "If it is caught, the catcher may strike with it at once."
    attacks = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return self.toward(trice, figure, [each for each in of_kind(trice, LAGGARD) if _POISED in each.memo])

    def toward(self, trice: Trice, figure: Figure, catchers: list[Figure]) -> list[Plan]:
        return [
            Plan(self.key, catcher.id, tag, _TOSS_DICE, _TOSS_DICE)
            for catcher in catchers
            if catcher is not figure and catcher.side is figure.side and catcher.active() and not catcher.grappling
            for tag, gear, item in kit.weapons(figure)
            if self.suits(gear, item) and self.reaches(trice, figure, gear, catcher)
        ]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return -1.0 if figure.hero else 0.9

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"Toss over the {kit.weapon(figure, plan.item)[0].name}"


POISE: Final = Poise()
TOSS: Final = Toss()


class Juggling(Effect):
    """T29.3: what those around a Laggard can do."""

    key = "juggling"
    name = "Juggling"
    icon = "juggler"
    note = "A Laggard who is set to catch can be tossed a weapon by a friend."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [TOSS]

    def aim(self, attack: Attack) -> None:
        attack.harmless = attack.harmless or attack.deed == TOSS.key

    def after(self, attack: Attack, table: Table) -> None:
        catcher, item = attack.target, attack.item
        if attack.deed != TOSS.key or not attack.hit or item is None or _POISED not in catcher.memo:
            return
        for old in [each for each in kit.in_hand(catcher) if not gear_of(each).shield]:
            kit.drop(attack.trice, catcher, old)
        kit.remove(attack.attacker.items, item)
        kit.give(catcher, item)
        kit.take_up(catcher, item)
        catcher.memo[_CAUGHT], catcher.turn.acted = catcher.memo.pop(_POISED), False
        catcher.turn.plan = None
        say(table, "T29.3", f"{subject(catcher)} snatches the {title(item)} from the air, already swinging.")


JUGGLING: Final = Juggling()


class QuickFingered(Trait):
    """T29.3 and T29.4."""

    note = "Set to catch, it can be tossed a weapon and strike at once, so suddenly that armour and shields block less."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [POISE]

    def readied(self, trice: Trice, table: Table, figure: Figure, plan: Plan, spare: int) -> None:
        if spare >= deeds.READY_BONUS and plan.deed not in (deeds.DRAW.key, deeds.STOW.key):
            figure.memo[_POISED] = figure.turn.dice
            say(table, "T29.3", f"{subject(figure)} holds out a hand.")

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        if _CAUGHT not in figure.memo:
            return plans
        dice, held = figure.memo[_CAUGHT], [item.kind for item in kit.in_hand(figure)]
        strikes = [plan for plan in plans if plan.deed == deeds.STRIKE.key and plan.item in held]
        return [Plan(plan.deed, plan.target, plan.item, dice, dice) for plan in strikes] + [Plan(deeds.MOVE.key)]

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if _CAUGHT in attack.attacker.memo and layer.gear is not None:
            layer.threshold = max(0, layer.threshold - table.roll(3, "T29.4", f"the {layer.name}, taken by surprise"))

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ACTED:
            figure.memo.pop(_POISED, 0)
            figure.memo.pop(_CAUGHT, 0)

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        """They try it when one has an enemy in reach and the other, close by, has none."""
        for other in of_kind(trice, LAGGARD):
            if other is not figure and other.active() and not other.turn.acted and _CAUGHT not in figure.memo:
                if _would_toss(trice, other, figure):
                    return Plan(POISE.key, low=_TOSS_DICE, high=_TOSS_DICE)
                if _would_toss(trice, figure, other):
                    return Plan(WAIT)
        return None


def _would_toss(trice: Trice, thrower: Figure, catcher: Figure) -> bool:
    if grid.distance(thrower.place, catcher.place) > _LONGEST_TOSS or not TOSS.toward(trice, thrower, [catcher]):
        return False
    theirs, its = action_options.plans_for(trice, thrower), action_options.plans_for(trice, catcher)
    able = any(plan.deed == POISE.key for plan in theirs) and any(plan.deed == POISE.key for plan in its)
    return able and _can_strike(trice, catcher, its) and not _can_strike(trice, thrower, theirs)


def _can_strike(trice: Trice, figure: Figure, plans: list[Plan]) -> bool:
    targets = [trice.figures[plan.target] for plan in plans if plan.deed == deeds.STRIKE.key]
    return any(target.active() and enemies(figure, target) for target in targets)


class Fickle(Trait):
    """T29.2 and T29.5."""

    note = "It loses interest after 4 rounds. If the whole party ends its move backing away, it may change sides."

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        for slot in (Slot.HELD, Slot.SLUNG):
            gear: Gear = _PICKINGS[table.roll(3, "T29.2", "a Laggard's weapon") - 1]
            figure.items.append(gear.make(entry=trice.fight.entry))
            figure.items[-1].slot = slot

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        bored = trice.fight.round > _PATIENCE and figure.side is not Side.PARTY
        return Goal(edges=list(Edge), runs=True) if bored else None


LAGGARD: Final = Creature(
    "elf-laggard",
    "Elf Laggard",
    "carnival-mask",
    "#7f6a9e",
    "A camp follower in a goblin mask, on whichever side has the better leavings.",
    "ST 9 +d2, DX 12 +D /3, IQ 8 +d2, MA 11, AT none, AR small-shield, EG 4",
    race=ELF,
    traits=[QuickFingered(), Fickle()],
    aura=JUGGLING,
)
