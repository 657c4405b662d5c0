"""B42 in the Action phase: what an automated figure, or the sensible bot, declares and bids."""

from functools import lru_cache
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.combat.scores import enemies, foes, heft, traits_of
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import DEEDS, creature_of
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Goal, Mode
from tablewright.games.trice.rules.items import UNARMED, gear_of
from tablewright.games.trice.rules.notation import DamageCode
from tablewright.games.trice.rules.questions import WAIT
from tablewright.games.trice.rules.traits import overriding
from tablewright.games.trice.state import Figure, Plan, Trice
from tablewright.games.trice.tactics import odds

NEVER: Final = -9.0


def goal_of(trice: Trice, figure: Figure) -> Goal | None:
    for trait in traits_of(trice, figure):
        goal = trait.goal(trice, figure)
        if goal is not None and not (trice.pitched() and (goal.places or goal.edges)):  # S2
            return goal
    return None


def declaration(trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> tuple[Plan, int]:
    """An automated figure's plan and bid."""
    for trait in traits_of(trice, figure):
        if (plan := trait.choose(trice, table, figure, plans)) is not None:
            return plan, 0 if plan.deed == WAIT else bid(trice, figure, plan)
    return best_plan_and_bid(trice, figure, plans)


def best_plan_and_bid(trice: Trice, figure: Figure, plans: list[Plan]) -> tuple[Plan, int]:
    bids: dict[Plan, int] = {}
    plan = best_plan(trice, figure, plans, bids)
    return plan, bids.get(plan) or bid(trice, figure, plan)


def best_plan(trice: Trice, figure: Figure, plans: list[Plan], bids: dict[Plan, int] | None = None) -> Plan:
    """The bid for each attack that is weighed goes in `bids`."""
    if len(plans) == 1:
        return plans[0]
    traits, goal = overriding(traits_of(trice, figure), "prefers"), goal_of(trice, figure)
    best, most, bids = plans[0], 2 * NEVER, {} if bids is None else bids
    for plan in plans:
        worth = _worth(trice, figure, plan, goal, bids)
        for trait in traits:
            worth = trait.prefers(trice, figure, plan, worth)
        if worth > most:
            best, most = plan, worth
    return best


def bid(trice: Trice, figure: Figure, plan: Plan) -> int:
    attack = DEEDS[plan.deed].attack(trice, figure, plan) if plan.low < plan.high else None
    return plan.low if attack is None else _bid(odds.Prospects(attack), plan)


def _bid(prospects: odds.Prospects, plan: Plan) -> int:
    """Opponents bid by B42's table. Adventurers take the bid that does most."""
    if prospects.attack.attacker.hero:
        return prospects.best_bid(plan.low, plan.high)
    return odds.standard_bid(prospects.attack, plan.low, plan.high)


def _worth(trice: Trice, figure: Figure, plan: Plan, goal: Goal | None, bids: dict[Plan, int]) -> float:
    deed = DEEDS[plan.deed]
    if deed.attacks and plan.target >= 0:
        return _attack_worth(trice, figure, plan, goal, bids)
    if deed is deeds.DRAW or deed is deeds.PICK_UP:
        items = deeds.DRAW.items(trice, figure) if deed is deeds.DRAW else deeds.PICK_UP.items(trice, figure)
        return _rearming_worth(trice, figure, gear_of(items[plan.item]))
    if deed is BREAK_FREE:
        return 9.0 if goal is not None and goal.runs else 0.1
    if deed is deeds.DEFEND:
        return 0.3 if _nearest_foe(trice, figure) <= 2 else -1.0
    if deed is deeds.DODGE:
        return 0.2 if any(shoots(foe) or creature_of(foe).hurls for foe in foes(trice, figure)) else -1.0
    if deed is deeds.WATCH:
        return 0.1 if plan.item == "aim" and figure.hero and figure.aim + figure.gauge < deeds.MOST_STORED else -1.0
    return deed.worth(trice, figure, plan)


def _attack_worth(trice: Trice, figure: Figure, plan: Plan, goal: Goal | None, bids: dict[Plan, int]) -> float:
    target, deed = trice.figures[plan.target], DEEDS[plan.deed]
    wanted = goal is not None and goal.quarry is target
    if not wanted and (target.down or not enemies(figure, target)):
        return NEVER
    if deed is deeds.HURL and not creature_of(figure).hurls:
        return NEVER
    attack = deed.attack(trice, figure, plan)
    if attack is None:
        return deed.worth(trice, figure, plan)
    if attack.mode is not Mode.STRIKE and target.grappling:
        return NEVER
    prospects = odds.Prospects(attack)
    dice = bids[plan] = _bid(prospects, plan)
    forecast = prospects.forecast(dice)
    worth = 0.35 * forecast.hit + forecast.wounds + (2.0 if wanted else 0.0)
    if figure.hero:  # Finish off the weak.
        worth *= 1 + 2 / max(2, target.strength())
    return worth / 2 if attack.gear is UNARMED and len(kit.weapons(figure)) > 1 and not figure.grappling else worth


def shoots(figure: Figure) -> bool:
    return any(gear.weapon is not None and gear.weapon.bow for _, gear, _ in kit.weapons(figure))


def _nearest_foe(trice: Trice, figure: Figure) -> int:
    return min([grid.PLACES] + [grid.distance(figure.place, foe.place) for foe in foes(trice, figure)])


def might(trice: Trice, figure: Figure, gear: Gear) -> float:
    """Roughly the damage of a weapon in this figure's hands."""
    code = gear.weapon
    if code is None:
        return 0.0
    top = _usual_top(code.damage)
    skilled = 0.5 if code.skill and code.skill == figure.proficiency else 0.0
    return top + 1.8 * (3 - code.damage.fewer) + skilled - 1.5 * max(0, code.strength - heft(trice, figure))


@lru_cache(maxsize=256)
def _usual_top(damage: DamageCode) -> float:
    return sum([max(0, damage.top(face, 2)) for face in (2, 3, 4, 4, 5, 5)]) / 6


def _rearming_worth(trice: Trice, figure: Figure, gear: Gear) -> float:
    """Take up a weapon when those in hand are no use at this distance, and a shield when a hand is free."""
    if figure.down:
        return -1.0
    if gear.shield:
        return -1.0 if kit.displaced(figure, gear) else 0.5
    code, near = gear.weapon, _nearest_foe(trice, figure)
    if code is None:
        return -1.0
    ready = [held for _, held, _ in kit.weapons(figure) if held.weapon is not None and held is not UNARMED]
    armed = any(held.weapon is not None and not held.weapon.bow for held in ready)
    if code.bow:
        return 1.0 + might(trice, figure, gear) / 10 if not ready and near > 3 else -1.0
    if armed or (ready and near > 1):
        return -1.0
    return 3.5 + might(trice, figure, gear) / 10
