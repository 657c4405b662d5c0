"""The Sylvan Kine of [25], its statues and the Plantares."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import deeds, harm, rolls
from tablewright.games.trice.combat.scores import engagers, foes, is_thing, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Mode, Moment, Stat, Step
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.notation import DamageCode, share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Terrain, Trait
from tablewright.games.trice.state import Figure, Plan, Slot, Trice
from tablewright.games.trice.story import subject, the

STATUES: Final = (4, 5, 6)
_CUT: Final = "cut"
_CHARGED: Final = "charged"
_TREMOR: Final = DamageCode("-1T+0>0")


def toppled(number: int) -> str:
    return f"statue {number} toppled"


class Lashing(Trait):
    """T25.3."""

    note = "Each round it lashes all beside it for 0 to 5 fatigue, less 1 for each damage die it was struck with."

    def after_against(self, attack: Attack, table: Table) -> None:
        if attack.mode is Mode.STRIKE:
            attack.target.memo[_CUT] = attack.target.memo.get(_CUT, 0) + len(attack.damage_dice)

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.ACTED:
            return
        cut = figure.memo.pop(_CUT, 0)
        for victim in trice.figures:
            beside = victim.active() and grid.distance(figure.place, victim.place) <= 1
            if beside and not is_thing(victim) and victim.kind != SYLVAN_KINE.key:
                self._lash(trice, table, victim, cut)

    def _lash(self, trice: Trice, table: Table, victim: Figure, cut: int) -> None:
        face = rolls.die(table, "T25.3", f"a Plantare lashing {victim.name}")
        codes = [gear_of(item).protection for item in victim.items if item.slot is not Slot.SLUNG]
        armour = sum([code.always.roll(table, "T25.3", "armour") for code in codes if code is not None])
        less = "".join([f", less {points} for {why}" for points, why in ((cut, "cuts"), (armour, "armour")) if points])
        say(table, "T25.3", f"A Plantare lashes {the(victim)} for {face}{less}.")
        harm.wound(trice, table, victim, "T25.3", fatigue=max(0, face - cut - armour))


PLANTARE: Final = Creature(
    "plantare",
    "Plantare",
    "carnivorous-plant",
    "#2f7d3a",
    "A plant that does not like to be trodden near.",
    traits=[Lashing()],
    solid=False,
)


class Tendrils(Terrain):
    """T25.2."""

    key = "plantare-tendrils"
    name = "Plantare tendrils"
    icon = "vines"
    colour = "#35622f"
    glyph = '"'
    steady = True
    note = "A move stops here, within reach of a Plantare."

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice) and step.figure.kind != SYLVAN_KINE.key:
            step.halts = True
            step.risk("stops within a Plantare's reach", 25)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        if route.place not in self.places(trice) or figure.kind == SYLVAN_KINE.key:
            return 0.0
        near = [each for each in of_kind(trice, PLANTARE) if grid.distance(each.place, route.place) <= 1]
        return -len(near) * (8.0 if figure.strength() > 5 else 25.0)


TENDRILS: Final = Tendrils()


class Brittle(Trait):
    """T25.10."""

    note = "It blocks steps and missiles, until the Kine hits it."

    def after_against(self, attack: Attack, table: Table) -> None:
        statue = attack.target
        if attack.hit and attack.attacker.kind == SYLVAN_KINE.key:
            attack.trice.memo[
                toppled(next(each for each in STATUES if attack.trice.numbered(each) == statue.place))
            ] = 1
            harm.collapse(attack.trice, table, statue, dead=True)
            say(table, "T25.10", "The statue bursts into salt, and is trodden into the turf.")


SALT_STATUE: Final = Creature(
    "salt-statue", "Salt Statue", "stone-bust", "#9aa3ad", "Life-sized, and all of salt.", traits=[Brittle()]
)


class PawTheEarth(deeds.Ready):
    """T25.7."""

    key = "paw-the-earth"
    name = "Paw the earth"

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [] if _CHARGED in figure.memo else [Plan(self.key, high=trice.settings.max_bid)]

    def words(self) -> Sequence[str]:
        return ("",)

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        figure.memo[_CHARGED] = 1
        say(table, "T25.7", f"{subject(figure)} lowers its horns, and the ground hums.")

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 0.31


PAW: Final = PawTheEarth()


class Tremor(Trait):
    """T25.5 and T25.7."""

    note = "Once it has pawed the earth, its next hit does a die more. It charges statues if it can reach nobody."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [PAW]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        """A Strike or a Ready allows only half a move, so it plods until it has pawed the earth."""
        if engagers(trice, figure):
            return None
        half = share(figure.turn.allowance, 2)
        reach = grid.within(figure.place, half + 1)
        statues = [statue for statue in of_kind(trice, SALT_STATUE) if statue.active() and statue.place in reach]
        if statues and not any(foe.place in reach for foe in foes(trice, figure)):
            return Goal(quarry=statues[0])
        return None if _CHARGED in figure.memo else Goal(most_mp=half)

    def aim(self, attack: Attack) -> None:
        if _CHARGED in attack.attacker.memo and attack.gear is LONGHORN:
            attack.code = _TREMOR

    def after(self, attack: Attack, table: Table) -> None:
        if attack.hit and attack.code is _TREMOR:
            del attack.attacker.memo[_CHARGED]

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.STRIKE.key or plan.item != LONGHORN.key:
            return worth
        target = trice.figures[plan.target]
        return 0.5 if target.kind == SALT_STATUE.key else worth + 1


class Stolid(Trait):
    """T25.8 and T25.9."""

    note = "It shakes off each round's fatigue. It cannot be driven back above strength 5, but may then give up."

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return figure.turn.incidental if stat is Stat.RECOVERY else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_PUSHED or figure.strength() <= 5

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        if not rolls.save(
            trice, table, figure, 3, figure.strength() + wits(trice, figure), "T25.9", "keep heart"
        ).passed:
            say(table, "T25.9", f"{subject(figure)} lies down, beaten.")
            harm.collapse(trice, table, figure)


class Bluff(Trait):
    """T25.6."""

    note = "It protects only the front, where two thirds of any wound is mere fatigue."

    def aim_against(self, attack: Attack) -> None:
        if attack.angle <= 1:
            attack.unskilled = True
        else:
            attack.layers = [layer for layer in attack.layers if layer.gear is not BLUFF_FRONT]


LONGHORN: Final = Gear("longhorn", "Longhorn", "bull-horns", "A wide sweep of horn.", "DG -2T-1>1", natural=True)
BLUFF_FRONT: Final = Gear(
    "bluff-front",
    "Bluff Front",
    "bull",
    "A brow like a bank of earth.",
    protection="PR 1 RT 3 BL 1",
    natural=True,
    traits=[Bluff()],
)
SYLVAN_KINE: Final = Creature(
    "sylvan-kine",
    "Sylvan Kine",
    "bison",
    "#7a5230",
    "A squat, earth-coloured ox that takes you for trespassers.",
    "ST 16 +D /2, DX 10 +d2, IQ 5, MA 6, AT longhorn, AR bluff-front, EG 4",
    traits=[Tremor(), Stolid()],
)
