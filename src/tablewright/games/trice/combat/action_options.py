"""B23: which options a figure has left, and carrying one out."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.grapple import BREAK_FREE, GRAPPLE
from tablewright.games.trice.combat.routes import so_far
from tablewright.games.trice.combat.scores import traits_of
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Trait, overriding
from tablewright.games.trice.state import Figure, Plan, Trice

COMMON: Final[tuple[Deed, ...]] = (
    *(deeds.STRIKE, deeds.FIRE, deeds.HURL, GRAPPLE, BREAK_FREE, deeds.DEFEND, deeds.DODGE, deeds.WATCH),
    *(deeds.DRAW, deeds.PICK_UP, deeds.RELOAD, deeds.STOW, deeds.HAND_OVER, deeds.MOVE),
)


def _slow_enough(figure: Figure, pace: Pace, spent: int) -> bool:
    if pace is Pace.HALF:
        return spent <= share(figure.turn.allowance, 2)
    return spent <= 2 or pace is Pace.ANY


def qualified(trice: Trice, figure: Figure, traits: list[Trait], deed: Deed, move: Route) -> bool:
    """Whether a move leaves an option open. `traits` are those of the figure."""
    in_time = not move.spent or _slow_enough(figure, deed.pace, move.spent)
    usual = in_time and (deed.in_grapple or not figure.grappling)
    for trait in traits:
        usual = trait.qualifies(trice, figure, deed, move, usual)
    return deed is deeds.MOVE or (usual and (deed.option == "ready" or not figure.down))


def remaining(trice: Trice, figure: Figure, move: Route) -> list[Deed]:
    """Which of Strike, Fire, Defend, Watch and Draw would be open after a move, given the weapons in hand."""
    traits, ready = traits_of(trice, figure), [gear for _, gear, _ in kit.weapons(figure)]
    shoots = any(gear.weapon is not None and gear.weapon.bow for gear in ready)
    usual: list[Deed] = [deeds.STRIKE, deeds.FIRE, deeds.DEFEND, deeds.WATCH, deeds.DRAW]
    return [
        deed for deed in usual if (shoots or deed is not deeds.FIRE) and qualified(trice, figure, traits, deed, move)
    ]


def plans_for(trice: Trice, figure: Figure) -> list[Plan]:
    """All that a figure could declare now. Doing nothing is always among them."""
    traits = traits_of(trice, figure)
    known = [deed for trait in traits for deed in trait.deeds(trice, figure)] + list(COMMON)
    return _plans(trice, figure, traits, known) or [Plan(deeds.MOVE.key)]


def _plans(trice: Trice, figure: Figure, traits: list[Trait], among: list[Deed]) -> list[Plan]:
    move, judges = so_far(figure), overriding(traits, "qualifies")
    plans: list[Plan] = []
    for deed in among:
        if qualified(trice, figure, judges, deed, move):
            plans += deed.plans(trice, figure)
    for trait in traits:
        plans = trait.options(trice, figure, plans)
    return plans


def is_open(trice: Trice, figure: Figure, plan: Plan) -> bool:
    """Whether a plan is among `plans_for`. Mostly it is, and its own deed can say so."""
    own = [deed for deed in COMMON if deed.key == plan.deed]
    return plan in _plans(trice, figure, traits_of(trice, figure), own) or plan in plans_for(trice, figure)


def can_act(trice: Trice, figure: Figure) -> bool:
    """Whether `plans_for` holds more than doing nothing. Defend is the quickest to check, and is mostly open."""
    if Plan(deeds.DEFEND.key) in _plans(trice, figure, traits_of(trice, figure), [deeds.DEFEND]):
        return True
    return any(plan.deed != deeds.MOVE.key for plan in plans_for(trice, figure))


def carry_out(trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
    deed = DEEDS[plan.deed]
    trice.fight.acting = figure.id
    figure.turn.acted, figure.turn.bidding, figure.turn.deed, figure.turn.dice = True, False, deed.key, dice
    if not deed.attacks and deed.option != "watch":  # B28
        figure.aim = figure.gauge = 0
    deed.perform(trice, table, figure, plan, dice)
    for trait in traits_of(trice, figure):
        trait.acted(trice, table, figure, plan)
