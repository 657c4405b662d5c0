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
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Plan, Trice

COMMON: Final[tuple[Deed, ...]] = (
    *(deeds.STRIKE, deeds.FIRE, deeds.HURL, GRAPPLE, BREAK_FREE, deeds.DEFEND, deeds.DODGE, deeds.WATCH),
    *(deeds.DRAW, deeds.PICK_UP, deeds.RELOAD, deeds.STOW, deeds.HAND_OVER, deeds.MOVE),
)


def qualified(trice: Trice, figure: Figure, traits: list[Trait], deed: Deed, move: Route) -> bool:
    """Whether a move leaves an option open. `traits` are those of the figure."""
    most = move.spent if deed.pace is Pace.ANY else 2 if deed.pace is Pace.TWO else share(figure.turn.allowance, 2)
    usual = move.spent <= most and (deed.in_grapple or not figure.grappling)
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
    traits, move = traits_of(trice, figure), so_far(figure)
    known = [deed for trait in traits for deed in trait.deeds(trice, figure)] + list(COMMON)
    plans = [
        plan for deed in known if qualified(trice, figure, traits, deed, move) for plan in deed.plans(trice, figure)
    ]
    for trait in traits:
        plans = trait.options(trice, figure, plans)
    return plans or [Plan(deeds.MOVE.key)]


def carry_out(trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
    deed = DEEDS[plan.deed]
    trice.fight.acting = figure.id
    figure.turn.acted, figure.turn.bidding, figure.turn.deed, figure.turn.dice = True, False, deed.key, dice
    if not deed.attacks and deed.option != "watch":  # B28
        figure.aim = figure.gauge = 0
    deed.perform(trice, table, figure, plan, dice)
    for trait in traits_of(trice, figure):
        trait.acted(trice, table, figure, plan)
