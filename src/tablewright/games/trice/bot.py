"""The sensible bot: the opponents' own tactics, played for the party."""

from typing import Any

from tablewright.engine import Ask, Luck
from tablewright.games.trice.combat import flight, movement
from tablewright.games.trice.combat.bidding import heading
from tablewright.games.trice.combat.routes import walking_distances
from tablewright.games.trice.combat.scores import foes
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.questions import (
    FACE,
    FORM_UP,
    GO,
    LEAVE,
    PUSH,
    STAND,
    STAY,
    Bidding,
    Declaring,
    Facing,
    Moving,
    Placing,
    Question,
)
from tablewright.games.trice.state import Trice
from tablewright.games.trice.tactics import choose_action, choose_move


def sensible(trice: Trice, ask: Ask, luck: Luck) -> object:
    return suggestion(trice, ask)


def plausible(trice: Trice, ask: Ask, choice: object) -> bool:
    """A beginner does not run off alone, or end the adventure, by mistake."""
    if isinstance(ask.about, Question):
        return not any(offer.confirm for offer in ask.about.offers if offer.choice == choice)
    return not (isinstance(choice, tuple) and choice[0] == LEAVE)


def suggestion(trice: Trice, ask: Ask) -> Any:
    about = ask.about
    if isinstance(about, Moving):
        return _move(trice, about)
    if isinstance(about, Facing):
        most = 3 if about.free else max([grid.turns(trice.figures[about.figure].facing, way) for way in _facings(ask)])
        return (FACE, choose_move.best_facing(trice, trice.figures[about.figure], most, about.free))
    if isinstance(about, Declaring):
        return heading(choose_action.best_plan(trice, trice.figures[about.figure], list(about.plans)))
    if isinstance(about, Bidding):
        plan, dice = choose_action.best_plan_and_bid(trice, trice.figures[about.figure], list(about.plans))
        return (plan.deed, plan.item, dice)
    return FORM_UP if isinstance(about, Placing) else about.suggested


def _facings(ask: Ask) -> list[int]:
    return [choice[1] for choice in ask.choices if isinstance(choice, tuple)]


def _move(trice: Trice, about: Moving) -> Any:
    figure, fled = trice.figures[about.figure], trice.fight.exit
    goal = choose_action.goal_of(trice, figure)
    if fled is not None and figure.hero:  # Stragglers follow, but the last waits at the edge for the fallen.
        if fled.value in about.exits and not flight.lost_by_leaving(trice, figure, fled):
            return (LEAVE, fled.value)
        far = walking_distances(trice, grid.EDGES[fled])
        place = min(about.routes, key=lambda to: far[to])
    elif movement.can_stand(trice, figure):
        return STAND
    elif goal is not None and (ways := [edge for edge in goal.edges if edge.value in about.exits]):
        return (LEAVE, ways[0].value)
    elif figure.down or not (foes(trice, figure) or (goal is not None and goal.edges)):
        return STAY
    elif (victim := choose_move.worth_pushing(trice, figure, None)) is not None:
        return (PUSH, victim.id)
    else:
        place = choose_move.best_route(trice, figure, about.routes, goal).place
    return STAY if place == figure.place else (GO, place)
