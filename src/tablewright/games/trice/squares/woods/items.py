"""The Guidon Lance (T21.5, T21.6) and the Touchstone of Levitation (T11.7, T11.8, TR52)."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import narrate, say
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import heft
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Act, Moment, Newcomer, Role
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.tactics.odds import save_chance

_SIGNALLED: Final = "false signal given"
HEIGHT: Final = "height"  # In a floating figure's memo, in feet.
LIFTS: Final = [(feet, dice) for feet in (10, 20, 30) for dice in range(3, 4 + feet // 10)]
_LANDING: Final = "landing dice"


class FalseSignal(Trait):
    """T21.5, T21.6 and TR35."""

    note = "A bearer with strength 12 may try to wave off a raider who turns up by chance. The trick works only once."

    def admits(self, trice: Trice, table: Table, newcomer: Newcomer) -> bool:
        bearers = [hero for hero in trice.heroes() if kit.carrying(hero, GUIDON_LANCE) and not hero.down]
        bearers = [hero for hero in bearers if heft(trice, hero) >= 12]
        if newcomer.role is not Role.RAIDER or _SIGNALLED in trice.memo or not bearers:
            return True
        hero = max(bearers, key=lambda bearer: bearer.iq)
        prompt = f"A {newcomer.name} is coming. Does {hero.name} wave it off with the Guidon?"
        if not agree(
            table, hero.seat, "T21.5", prompt, "Give a false signal: it can work only once", "Let it come", True
        ):
            return True
        result = rolls.save(trice, table, hero, 4, hero.iq, "T21.5", "signal, needing a 0 among the dice")
        if not result.passed or 0 not in result.faces:
            return True
        trice.memo[_SIGNALLED] = 1
        narrate(trice, table, "T21.6", f"The {newcomer.name} sees the signal and turns away. It will not work twice.")
        return False


GUIDON_LANCE: Final = Gear(
    "guidon-lance",
    "Guidon Lance",
    "flying-flag",
    "A lance with the raiders' sickly pennant on it.",
    "Hafts DG -1T-2>2 JB HN 2hd RQ 12",
    colour="#a8b23c",
    carried=[FalseSignal()],
)


def lift_cost(feet: int, dice: int) -> int:
    return feet // 10 - (dice - 3)


class Aloft(Effect):
    """Its number is the round at whose end the figure comes down."""

    key = "aloft"
    name = "Aloft"
    icon = "floating-crystal"
    note = "Hanging in the air: it takes no steps, is not engaged, and trades Strikes only with flyers."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.STEP and act is not Act.BE_GRAPPLED and act is not Act.FALL

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.OVER and (
            moment is not Moment.ROUND_END or trice.fight.round < figure.effects[self.key]
        ):
            return
        del figure.effects[self.key], figure.memo[HEIGHT]
        figure.flying = False
        if (
            figure.down
            or rolls.save(trice, table, figure, figure.memo[_LANDING], figure.dx, "T11.8", "land gently").passed
        ):
            return
        harm.fall(trice, table, figure, "T11.8")
        stone = kit.carrying(figure, TOUCHSTONE)
        if stone is not None and rolls.chance(table, 2, "T11.8", "whether the Touchstone is lost"):
            kit.remove(figure.items, stone)
            say(table, "T11.8", "The Touchstone is jolted loose, and floats away.")


class OutOfReach(Effect):
    key = "levitation"
    name = "Levitation"
    icon = "floating-crystal"
    note = "Only flyers can trade Strikes with someone whom the Touchstone holds aloft."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [
            plan for plan in plans if plan.target == NOBODY or self._reaches(figure, trice.figures[plan.target], plan)
        ]

    def _reaches(self, figure: Figure, target: Figure, plan: Plan) -> bool:
        if ALOFT.key not in figure.effects and ALOFT.key not in target.effects:
            return True
        option = DEEDS[plan.deed].option
        return option in ("hurl", "fire") or (figure.flying and target.flying and option != "grapple")


class Levitate(Deed):
    key = "levitate"
    name = "Levitate"
    rule = "T11.7"
    note = "Hang out of reach until the end of the next round."
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [] if ALOFT.key in figure.effects or figure.seat == NOBODY else [Plan(self.key)]

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        offers = [
            Offer(
                (feet, landing),
                f"{feet} feet for {lift_cost(feet, landing)} fatigue",
                f"{save_chance(trice, figure, landing, figure.dx):.0%} to land gently",
            )
            for feet, landing in LIFTS
        ]
        feet, landing = decide(
            table, figure.seat, "T11.7", f"How high does {figure.name} rise, and how carefully?", offers
        )
        if not rolls.casts(trice, table, figure):
            return
        figure.flying, figure.prone = True, False
        figure.effects[ALOFT.key], figure.memo[HEIGHT], figure.memo[_LANDING] = trice.fight.round + 1, feet, landing
        trice.fight.effects[OUT_OF_REACH.key] = 0
        say(table, "T11.7", f"{figure.name} rises {feet} feet into the air.")
        harm.wound(trice, table, figure, "T11.7", fatigue=lift_cost(feet, landing))


class Buoyant(Trait):
    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [LEVITATE]


ALOFT: Final = Aloft()
OUT_OF_REACH: Final = OutOfReach()
LEVITATE: Final = Levitate()
TOUCHSTONE: Final = Gear(
    "touchstone-of-levitation",
    "Touchstone of Levitation",
    "floating-crystal",
    "Held and used, it lifts you out of reach for a round, at 1 fatigue for 10 feet, or less if you risk the landing.",
    colour="#9fd6ef",
    loot=False,
    traits=[Buoyant()],
)
