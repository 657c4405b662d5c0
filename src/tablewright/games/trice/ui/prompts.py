"""What each question says, and what each choice would lead to. The player never has to do the arithmetic."""

from functools import lru_cache
from typing import Any

from tablewright.engine import Ask, View, count, listed
from tablewright.engine.scene import Label
from tablewright.games.trice import bot
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, flight, movement
from tablewright.games.trice.combat.action_options import remaining
from tablewright.games.trice.combat.bidding import heading
from tablewright.games.trice.combat.scores import engagers, foes, front, hostiles, is_thing, threatens, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.grid import COMPASS
from tablewright.games.trice.rules.items import tagged, title
from tablewright.games.trice.rules.questions import (
    BACK,
    DROP,
    FIRST,
    FORM_UP,
    GO,
    LAND,
    LEAVE,
    ONWARD,
    PUSH,
    STAND,
    STAY,
    WAIT,
    Bidding,
    Declaring,
    Facing,
    Moving,
    Placing,
    Question,
    Route,
)
from tablewright.games.trice.state import NOBODY, Figure, Plan, Side, Trice
from tablewright.games.trice.story import capital, the
from tablewright.games.trice.tactics import choose_action, odds


@lru_cache(maxsize=4)
def _suggestions(ask: Ask) -> list[Any]:
    return []


def suggested(trice: Trice, ask: Ask) -> Any:
    """The sensible bot's answer, worked out once for all of a question's labels."""
    known = _suggestions(ask)
    if not known or known[0] is not ask.about:
        known[:] = [ask.about, bot.suggestion(trice, ask)]
    return known[1]


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def prompt(view: View[Trice], ask: Ask) -> str:
    trice, about = view.state, ask.about
    if isinstance(about, Question):
        return about.prompt
    return _prompt(trice, trice.figures[about.figure], about)


def _prompt(trice: Trice, figure: Figure, about: object) -> str:
    if isinstance(about, Placing):
        return f"Form up, or choose where {figure.name} starts."
    if isinstance(about, Moving):
        points = count(figure.turn.allowance - figure.turn.spent, "movement point")
        if figure.down or figure.prone:
            return (
                f"{figure.name} is {'barely awake' if figure.down else 'on the ground'}, with {points}. Choose a hex."
            )
        return f"{figure.name} {'is engaged, and has' if engagers(trice, figure) else 'has'} {points}. Where to?"
    if isinstance(about, Facing):
        return f"Which way does {figure.name} face?"
    if isinstance(about, Declaring):
        aimed = [plan for plan in about.plans if plan.target != NOBODY and DEEDS[plan.deed].attacks]
        if aimed and all(trice.figures[plan.target].down for plan in aimed) and not hostiles(trice):
            return f"No enemy is left standing. Does {figure.name} spare the fallen?"
        if any(plan.deed != deeds.HURL.key and trice.figures[plan.target] in foes(trice, figure) for plan in aimed):
            return f"{figure.name} acts. Choose a target, or another action."
        return f"{figure.name} has no enemy in reach{', but for a throw' if aimed else ''}. Choose an action."
    assert isinstance(about, Bidding)
    return _bid_prompt(trice, figure, choose_action.best_plan(trice, figure, list(about.plans)))


def _bid_prompt(trice: Trice, figure: Figure, plan: Plan) -> str:
    deed = DEEDS[plan.deed]
    attack, way = deed.attack(trice, figure, plan), deed.label(trice, figure, plan)
    words = f"{figure.name}: {way[0].lower()}{way[1:]}"
    if attack is not None:
        words += f" at {the(attack.target)}" + "".join([f", but {caveat}" for caveat in attack.caveats])
    rival = max([other.turn.dice for other in trice.figures if other.turn.bidding and not with_party(other)], default=0)
    return f"{words}. {f'An enemy has bid {rival}. ' if rival else ''}How many dice?"


def label(view: View[Trice], choice: Any) -> Label:
    trice, ask = view.state, view.ask
    assert ask is not None
    about, best = ask.about, choice == suggested(trice, ask)
    if isinstance(about, Question):
        offer = next(offer for offer in about.offers if offer.choice == choice)
        return Label(offer.label, offer.detail, "" if best else offer.group, best, offer.confirm)
    figure = trice.figures[about.figure]
    if isinstance(about, Moving) and isinstance(choice, tuple) and choice[0] == LEAVE:
        return _flight(trice, figure, grid.Edge(choice[1]), best)
    if isinstance(about, Moving):
        text, detail, group = _move(trice, figure, about, choice)
    elif isinstance(about, Facing):
        text, detail, group = _facing(trice, figure, about, choice)
    elif isinstance(about, Declaring):
        text, detail, group = _declaration(trice, figure, about, choice)
    elif isinstance(about, Bidding):
        text, detail, group = _bid(trice, figure, about, choice, suggested(trice, ask))
    elif choice == FORM_UP:
        text, detail, group = "Form up", "Take the usual places", ""
    else:
        text, detail, group = f"Start at {grid.name(choice[1])}", "", "Choose a hex"
    return Label(text, detail, "" if best else group, best)


def still_open(trice: Trice, figure: Figure, route: Route) -> str:
    """What a move would leave the figure able to do."""
    names = [deed.name.lower() for deed in remaining(trice, figure, route) if deed is not deeds.DRAW]
    return f"can still {listed(names, 'or')}" if names else "no action afterwards"


def route_detail(trice: Trice, figure: Figure, route: Route) -> str:
    near = [foe for foe in foes(trice, figure) if grid.distance(foe.place, route.place) == 1]
    pinning = [
        the(foe) for foe in near if route.place in front(foe.place, foe.facing) and threatens(trice, foe, figure)
    ]
    flanked = [(foe, attacks.angle_of(route.place, foe)) for foe in near]
    facts = [count(route.spent, "point"), still_open(trice, figure, route)]
    facts += [f"engaged by {listed(pinning)}"] if pinning else []
    facts += [f"{'behind' if angle == 3 else 'beside'} {the(foe)}" for foe, angle in flanked if angle >= 2]
    return capital("; ".join([*facts, *route.risks]))


def _move(trice: Trice, figure: Figure, about: Moving, choice: Any) -> tuple[str, str, str]:
    if choice == STAY:
        return "Stay here", capital(still_open(trice, figure, about.routes[figure.place])), ""
    if choice == STAND:
        return "Stand up", "Takes the whole move, and leaves no action", ""
    if isinstance(choice, str):
        return "Land" if choice == LAND else "Take off", "", ""
    verb, what = choice
    if verb == GO:
        way = COMPASS[grid.toward(figure.place, what)]
        return f"Move to {grid.name(what)}", route_detail(trice, figure, about.routes[what]), f"Move {way}"
    if verb == BACK:
        detail = f"Without turning. {route_detail(trice, figure, about.backs[what])}"
        return f"Step back to {grid.name(what)}", detail, "Step back"
    other = the(trice.figures[what])
    if verb == PUSH:
        return f"Drive {other} back", "One hex, for free; then move as usual", ""
    assert verb == FIRST
    return f"Move {other} first", "", "Move someone else first"


def _flight(trice: Trice, figure: Figure, edge: grid.Edge, best: bool) -> Label:
    text, group = f"Flee by the {edge.value} edge", "" if best or trice.fight.exit else "Flee"
    if lost := listed([hero.name for hero in flight.lost_by_leaving(trice, figure, edge)]):
        warning = f"{lost} cannot reach that edge, and would be lost for good"
        return Label(text, warning, group, best, confirm=f"{warning}. Flee all the same?")
    others = [hero for hero in trice.heroes() if figure.hero and hero.place != grid.OFF and hero.id != figure.id]
    if others and all(hero.down for hero in others):
        return Label(text, f"{listed([hero.name for hero in others])} will go along", group, best)
    follows = "The rest must follow by this edge, or be lost" if others and trice.fight.exit is None else ""
    return Label(text, follows, group, best)


def _facing(trice: Trice, figure: Figure, about: Facing, choice: Any) -> tuple[str, str, str]:
    if choice == ONWARD:
        return "Keep moving", f"{count(figure.turn.allowance - figure.turn.spent, 'point')} left", ""
    way = choice[1]
    ahead = [the(foe) for foe in foes(trice, figure) if foe.place in front(figure.place, way)]
    facts = [f"faces {listed(ahead)}"] if ahead else []
    if not about.free and grid.turns(figure.facing, way) > 1:
        chance = odds.save_chance(trice, figure, movement.PIVOT_DICE, movement.pivot_target(trice, figure))
        facts.append(f"{percent(chance)} to turn so far, or else one hexside")
        facts += [
            f"failure provokes {the(friend)}"
            for friend in movement.affronted(trice, figure, movement.stumble(figure, way))
        ]
    if not about.free:
        facts += [f"provokes {the(friend)}!" for friend in movement.affronted(trice, figure, way)]
    return f"{'Keep facing' if way == figure.facing else 'Face'} {COMPASS[way]}", capital("; ".join(facts)), ""


def _declaration(trice: Trice, figure: Figure, about: Declaring, choice: Any) -> tuple[str, str, str]:
    if choice == WAIT:
        return "Wait", "Decide after the next action, if any", "Other"
    if isinstance(choice, tuple) and choice[0] == DROP:
        return f"Drop the {title(tagged(figure.held())[choice[1]])}", "Free: then choose an action", "Gear"
    plans = [plan for plan in about.plans if heading(plan) == choice]
    plan = choose_action.best_plan(trice, figure, plans)
    deed, dice = DEEDS[plan.deed], choose_action.bid(trice, figure, plan)
    if plan.target == NOBODY:
        group = "Gear" if deed.option == "ready" else "Watch" if deed is deeds.WATCH else ""
        return deed.label(trice, figure, plan), prospect(trice, figure, plan, dice) or deed.note, group
    target = trice.figures[plan.target]
    if not deed.attacks:
        return f"Help {the(target)}", listed(dict.fromkeys([DEEDS[each.deed].name for each in plans]), "or"), "Gear"
    if target.down:
        return f"Finish off {the(target)}", "Kills without a roll", "Other"
    detail = f"{deed.label(trice, figure, plan)}: {prospect(trice, figure, plan, dice)}"
    if target.side is Side.FRIEND:
        return f"Attack {the(target)}", f"A friend, who would turn on you! {detail}", "Other"
    thrown = all(each.deed == deeds.HURL.key for each in plans)
    return f"Attack {the(target)}", detail, "Throw a weapon" if thrown else "Other" if is_thing(target) else ""


def prospect(trice: Trice, figure: Figure, plan: Plan, dice: int) -> str:
    deed = DEEDS[plan.deed]
    attack = deed.attack(trice, figure, plan)
    if attack is None:
        chance = deed.chance(trice, figure, plan, dice)
        return "" if chance is None else f"{percent(chance)} to succeed"
    forecast = odds.forecast(attack, dice)
    hurts = not attack.harmless and not is_thing(attack.target)
    hit = f"{percent(forecast.hit)} to roll {attacks.ceiling(attack, dice)} or less" if forecast.hit else "must miss"
    return hit + (f", {forecast.wounds:.1f} wounds" if hurts and forecast.hit else "")


def _bid(trice: Trice, figure: Figure, about: Bidding, choice: Any, best: Any) -> tuple[str, str, str]:
    plan = next(plan for plan in about.plans if (plan.deed, plan.item) == choice[:2])
    deed, dice = DEEDS[plan.deed], choice[2]
    way, detail = deed.label(trice, figure, plan), prospect(trice, figure, plan, dice) or deed.note
    if plan.low == plan.high:
        return way, detail, ""
    return (f"{dice} dice", detail, "") if choice[:2] == best[:2] else (f"{way}: {dice} dice", detail, way)
