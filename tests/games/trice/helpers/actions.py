"""Declaring and carrying out options. Dice are given in the order that they are rolled."""

from tablewright.games.trice.combat import action_options
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.tactics import choose_action
from tablewright.testing import play
from tablewright.testing.script import Script


def plans(trice: Trice, figure: Figure, deed: str = "", target: Figure | None = None, item: str = "") -> list[Plan]:
    """What a figure could declare, narrowed by whichever of these are given."""
    return [
        plan
        for plan in action_options.plans_for(trice, figure)
        if deed in ("", plan.deed) and (target is None or plan.target == target.id) and item in ("", plan.item)
    ]


def deeds(trice: Trice, figure: Figure) -> set[str]:
    return {plan.deed for plan in plans(trice, figure)}


def declared(trice: Trice, figure: Figure) -> Plan:
    """What the tactics would have a figure do."""
    return choose_action.best_plan(trice, figure, plans(trice, figure))


def lined_up(trice: Trice, figure: Figure, deed: str, target: Figure, item: str = "") -> Attack:
    """The attack before any dice: see its `score()`, `layers` and so on."""
    attack = DEEDS[deed].attack(trice, figure, plans(trice, figure, deed, target, item)[0])
    assert attack is not None
    return attack


def act(
    trice: Trice, figure: Figure, deed: str, target: Figure | None = None, item: str = "", bid: int = 3, **inputs
) -> Script:
    """Carry out a legal option, with the first weapon unless `item` says. `inputs` are dice, answers and draws."""
    legal = plans(trice, figure, deed, target, item)
    assert legal, f"{figure.name} cannot {deed}: only {sorted(deeds(trice, figure))}."
    plan = legal[0] if target is not None else next((each for each in legal if each.target == NOBODY), legal[0])
    assert plan.low <= bid <= plan.high
    return play(action_options.carry_out, trice, figure, plan, bid, **inputs)
