"""An order to attack: a hex, a facing, a weapon and a bid in one. It answers the rules' questions as they come up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from tablewright.engine import Ask, View, art, listed
from tablewright.engine.scene import Label, Order
from tablewright.games.trice import bot
from tablewright.games.trice.combat import deeds, movement, scores
from tablewright.games.trice.combat.action_options import COMMON, plans_for, qualified
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.hook_arguments import Goal
from tablewright.games.trice.rules.questions import AT, FACE, GO, STAY, Bidding, Declaring, Facing, Moving, Route
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.story import capital, the
from tablewright.games.trice.tactics import choose_action, choose_move, odds
from tablewright.games.trice.ui import prompts
from tablewright.games.trice.ui.scene import figures, plans

_JAB: Final = 2  # The farthest that a blow reaches.
_MOST_TRIES: Final = 8  # Hexes tried for each enemy, best first.
_IDLE: Final = (deeds.DEFEND, deeds.DODGE, deeds.WATCH, deeds.MOVE)


class Parts(NamedTuple):
    hero: int
    target: int
    place: int
    facing: int
    dice: int
    deed: str
    item: str

    def __str__(self) -> str:
        return "/".join(map(str, self))


def _parts_in(text: str) -> Parts | None:
    *numbers, deed, item = [*text.split("/", 6), "", ""][:7]
    if len(numbers) != 5 or not all(number.isascii() and number.isdigit() and len(number) < 5 for number in numbers):
        return None
    hero, target, place, facing, dice = map(int, numbers)
    return Parts(hero, target, place, facing, dice, deed, item)


class _Stance:
    """The game as it would be with the hero at the end of a route, facing some way."""

    def __init__(self, trice: Trice, hero: Figure, route: Route, facing: int) -> None:
        turn = replace(hero.turn, spent=route.spent, path=route.path, forward=route.forward, halted=route.halted)
        self.route = route
        self.hero = replace(hero, place=route.place, facing=facing, turn=turn)
        self.trice = replace(trice, figures=[self.hero if each is hero else each for each in trice.figures])

    def attacks_on(self, target: int) -> list[Plan]:
        open_now = plans_for(self.trice, self.hero)
        return [plan for plan in open_now if plan.target == target and DEEDS[plan.deed].attacks]

    def parts(self, plan: Plan, dice: int | None = None) -> Parts:
        bid = choose_action.bid(self.trice, self.hero, plan) if dice is None else dice
        return Parts(self.hero.id, plan.target, self.hero.place, self.hero.facing, bid, plan.deed, plan.item)

    def best(self, target: int) -> Plan | None:
        """Its best attack, if that keeps its weapon in its hand."""
        usual = [plan for plan in self.attacks_on(target) if DEEDS[plan.deed] is not deeds.HURL]
        return choose_action.best_plan(self.trice, self.hero, usual) if usual else None


def _facings(trice: Trice, hero: Figure, route: Route) -> list[int]:
    """Those that it could try for at the end of a route, the likeliest first."""
    most, there = movement.most_turns(trice, hero, route.spent), _Stance(trice, hero, route, route.facing)
    ways = sorted(range(6), key=lambda way: grid.turns(route.facing, way))
    best = choose_move.best_facing(there.trice, there.hero, most)
    return [best] + [way for way in ways if way != best and grid.turns(route.facing, way) <= most]


def _from_hex(trice: Trice, hero: Figure, route: Route, target: int) -> tuple[_Stance, Plan] | None:
    for facing in _facings(trice, hero, route):
        stance = _Stance(trice, hero, route, facing)
        if (plan := stance.best(target)) is not None:
            return stance, plan
    return None


def _in_range(trice: Trice, hero: Figure, move: Moving, foe: Figure) -> dict[int, Route]:
    traits, shoots = scores.traits_of(trice, hero), choose_action.shoots(hero)
    return {
        place: route
        for place, route in move.routes.items()
        if (shoots and qualified(trice, hero, traits, deeds.FIRE, route))
        or (grid.distance(place, foe.place) <= _JAB and qualified(trice, hero, traits, deeds.STRIKE, route))
    }


def _usual(trice: Trice, hero: Figure, move: Moving, foe: Figure, advised: int) -> tuple[_Stance, Plan] | None:
    """From the hex that the tactics advise if that will do, and otherwise from the best for this enemy."""
    routes = _in_range(trice, hero, move, foe)
    for _ in range(min(len(routes), _MOST_TRIES)):
        route = routes.get(advised) or choose_move.best_route(trice, hero, routes, Goal(quarry=foe))
        if found := _from_hex(trice, hero, routes.pop(route.place), foe.id):
            return found
    return None


def offered(view: View[Trice], ask: Ask) -> list[Order]:
    """One for each enemy that could be attacked this round."""
    trice, move = view.state, ask.about
    if not isinstance(move, Moving):
        return []
    hero, advice = trice.figures[move.figure], prompts.suggested(trice, ask)
    advised = hero.place if advice == STAY else advice[1] if isinstance(advice, tuple) and advice[0] == GO else grid.OFF
    foes = [] if hero.down else scores.foes(trice, hero)
    found = [each for foe in foes if (each := _usual(trice, hero, move, foe, advised))]
    best = _advised(trice, hero, move.routes.get(advised))
    return [
        _order(
            trice,
            stance,
            plan,
            stance.parts(plan),
            plans.order_id(plan.target),
            (stance.route.place, plan.target) == (advised, best),
        )
        for stance, plan in found
    ]


def _advised(trice: Trice, hero: Figure, route: Route | None) -> int:
    """Whom the tactics would attack after their own move."""
    if route is None:
        return NOBODY
    stance = _Stance(trice, hero, route, _facings(trice, hero, route)[0])
    return choose_action.best_plan(stance.trice, stance.hero, plans_for(stance.trice, stance.hero)).target


def find(view: View[Trice], ask: Ask, wanted: str) -> Order | None:
    trice, move = view.state, ask.about
    usual = None if "/" in wanted else next((order for order in offered(view, ask) if order.id == wanted), None)
    parts = _parts_in(usual.plan if usual else wanted)
    if parts is None or not isinstance(move, Moving) or parts.hero != move.figure or parts.place not in move.routes:
        return None
    hero, route = trice.figures[move.figure], move.routes[parts.place]
    if parts.facing not in _facings(trice, hero, route):
        return None
    stance = _Stance(trice, hero, route, parts.facing)
    plan = _planned(stance.attacks_on(parts.target), parts)
    if plan is None:
        return None
    changes = [(str(other), label) for other, label in _changes(trice, move, stance, plan, parts) if other != parts]
    return replace(_order(trice, stance, plan, parts, wanted, False), changes=changes)


def _planned(open_now: Sequence[Plan], parts: Parts) -> Plan | None:
    same = [plan for plan in open_now if (plan.target, plan.deed, plan.item) == (parts.target, parts.deed, parts.item)]
    return next((plan for plan in same if plan.low <= parts.dice <= plan.high), None)


def _changes(trice: Trice, move: Moving, stance: _Stance, plan: Plan, parts: Parts) -> Iterator[tuple[Parts, Label]]:
    hero, route = trice.figures[move.figure], stance.route

    def change(text: str, group: str, there: _Stance, way: Plan, dice: int | None = None) -> tuple[Parts, Label]:
        other = there.parts(way, dice)
        return other, Label(text, capital(prompts.prospect(there.trice, there.hero, way, other.dice)), group)

    for dice in range(plan.low, plan.high + 1):
        yield change(f"{dice} dice", "The bid", stance, plan, dice)
    for way in stance.attacks_on(parts.target):
        if way != plan:
            yield change(DEEDS[way.deed].label(stance.trice, stance.hero, way), "The attack", stance, way)
    for place, other in _in_range(trice, hero, move, trice.figures[parts.target]).items():
        if place != parts.place and (found := _from_hex(trice, hero, other, parts.target)):
            yield change(f"From {grid.name(place)}", "The hex", *found)
    for facing in _facings(trice, hero, route):
        turned = _Stance(trice, hero, route, facing)
        if _planned(turned.attacks_on(parts.target), parts):
            yield change(f"Face {grid.COMPASS[facing]}", "The facing", turned, plan, parts.dice)


def _order(trice: Trice, stance: _Stance, plan: Plan, parts: Parts, key: str, suggested: bool) -> Order:
    hero, route, target = stance.hero, stance.route, trice.figures[parts.target]
    stays = route.place == trice.figures[parts.hero].place
    threats = scores.engagers(stance.trice, hero)
    way = DEEDS[plan.deed].label(stance.trice, hero, plan)
    facts = [f"{way}, {parts.dice} dice: {prompts.prospect(stance.trice, hero, plan, parts.dice)}"]
    facts += [f"in reach of {listed([the(foe) for foe in threats])}"] if threats else []
    if grid.turns(route.facing, parts.facing) > 1:
        turning = odds.save_chance(trice, hero, movement.PIVOT_DICE, movement.pivot_target(trice, hero))
        facts.append(f"{prompts.percent(turning)} to turn so far")
    facts += [f"provokes {the(friend)}" for friend in movement.affronted(stance.trice, hero, parts.facing)]
    attack = DEEDS[plan.deed].attack(stance.trice, hero, plan)
    chance = "" if attack is None else prompts.percent(odds.forecast(attack, parts.dice).hit)
    drawn: art.Art = (
        *plans.threats(route.place, threats),
        *plans.move(route, parts.facing),
        *figures.arrow(route.place, target.place, plans.COLOUR, f"{parts.dice} dice {chance}"),
    )
    return Order(
        id=key,
        label=Label(f"Attack {the(target)}", "; ".join([*facts, *route.risks]), suggested=suggested),
        choice=STAY if stays else (GO, route.place),
        plan=str(parts),
        art=drawn,
    )


def follow(trice: Trice, ask: Ask, given: Sequence[str]) -> object:
    """An order that can no longer be carried out leaves the question to the player."""
    about = ask.about
    if ask.rule == "B10":
        return about.suggested if about.suggested == "last" else None
    if not isinstance(about, Facing | Declaring | Bidding):
        return None
    hero = trice.figures[about.figure]
    parts = next((each for each in map(_parts_in, given) if each and each.hero == hero.id), None)
    if isinstance(about, Facing):
        return (FACE, parts.facing) if parts and parts.place == hero.place else bot.suggestion(trice, ask)
    if parts is None:
        return _obvious(trice, ask, hero, about) if isinstance(about, Declaring) else None
    if _planned(about.plans, parts) is None or trice.figures[parts.target].down:
        return None
    return (AT, parts.target) if isinstance(about, Declaring) else (parts.deed, parts.item, parts.dice)


def _obvious(trice: Trice, ask: Ask, hero: Figure, about: Declaring) -> object:
    """The only enemy in reach or, with none and nothing special to do, standing ready."""
    best = choose_action.best_plan(trice, hero, list(about.plans))
    foes = [foe.id for foe in scores.foes(trice, hero)]
    in_reach = {plan.target for plan in about.plans if plan.target in foes and DEEDS[plan.deed] is not deeds.HURL}
    if in_reach:
        return (AT, best.target) if in_reach == {best.target} else None
    ordinary = all(DEEDS[plan.deed] in COMMON for plan in about.plans) or hero.strength() == hero.st
    return bot.suggestion(trice, ask) if foes and ordinary and DEEDS[best.deed] in _IDLE else None
