"""B42 in the Movement phase: where an automated figure, or the sensible bot, goes and which way it faces."""

from collections.abc import Collection
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit, movement
from tablewright.games.trice.combat.action_options import qualified
from tablewright.games.trice.combat.routes import Survey, walking_distances
from tablewright.games.trice.combat.scores import (
    dexterity,
    engagers,
    field,
    foes,
    front,
    is_thing,
    may,
    speed,
    traits_of,
    walled,
)
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Goal, Mode
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import overriding
from tablewright.games.trice.state import Figure, Side, Trice
from tablewright.games.trice.tactics.choose_action import goal_of, shoots

ATTACKING: Final = 20.0
GOOD_SHOT: Final = 9
PINNING: Final = 12.0
NEAR_ITS_EXIT: Final = 2
TRESPASSING: Final = 100.0  # More than any move could gain.
_SQUARENESS: Final = (1.1, 1.0, -0.2, -0.5)  # The worth of facing so many hexsides away from someone.


def make_move(trice: Trice, table: Table, figure: Figure) -> None:
    """An automated figure's whole move."""
    if movement.can_take_off(trice, figure):
        movement.set_flying(trice, table, figure, True)
    if movement.can_stand(trice, figure):
        movement.stand(table, figure, best_facing(trice, figure, 3, sure=True))
        return
    if not any(trait.takes_move(trice, table, figure) for trait in traits_of(trice, figure)):
        follow(trice, table, figure, goal_of(trice, figure))
    movement.end_steps(trice, table, figure)
    if figure.active() and (most := movement.most_turns(trice, figure, figure.turn.spent)):
        movement.pivot(trice, table, figure, best_facing(trice, figure, most))


def follow(trice: Trice, table: Table, figure: Figure, goal: Goal | None) -> None:
    """Take the steps that serve a goal, or with none, the fight."""
    victim = worth_pushing(trice, figure, goal)
    if victim is not None:
        movement.push(trice, table, figure, victim, [*movement.retreats(trice, figure, victim), OFF][0])
    survey = Survey(trice, figure)
    routes = survey.routes() if goal is None else survey.routes(goal.most_mp)
    if goal is not None:
        routes = {place: route for place, route in routes.items() if len(route.path) - 1 <= goal.most_steps}
        if (way := _way_out(survey, routes, goal)) is not None:
            if movement.walk(trice, table, figure, way[0]):
                movement.leave(trice, table, figure, way[1])
            return
    if routes:
        movement.walk(trice, table, figure, best_route(trice, figure, routes, goal), survey=survey)


def worth_pushing(trice: Trice, figure: Figure, goal: Goal | None) -> Figure | None:
    """Push an enemy who would be knocked over for want of room, or to get clear of it."""
    for enemy in movement.pushable(trice, figure):
        eager = shoots(figure) or (goal is not None and goal.quarry is not enemy and bool(goal.places or goal.edges))
        room = movement.retreats(trice, figure, enemy)
        if not room or (eager and not off_limits(trice, figure, room[:1])):
            return enemy
    return None


def off_limits(trice: Trice, figure: Figure, places: Collection[int]) -> set[int]:
    """Those of these hexes that it would rather keep off."""
    wardens = overriding(field(trice), "keeps_off") if figure.side is Side.PARTY else []
    return {place for trait in wardens for place in places if trait.keeps_off(trice, place)}


def _way_out(survey: Survey, routes: dict[int, Route], goal: Goal) -> tuple[Route, Edge] | None:
    if survey.engagers and not goal.runs:
        return None
    if goal.places:
        near = {place for wanted in goal.places for place in grid.within(wanted, NEAR_ITS_EXIT)}
        routes = {place: route for place, route in routes.items() if place in near}
    exits = survey.exits(routes, list(goal.edges))
    return min([(route, Edge(edge)) for edge, route in exits.items()], key=lambda way: way[0].spent, default=None)


def best_route(trice: Trice, figure: Figure, routes: dict[int, Route], goal: Goal | None) -> Route:
    judge = _Judge(trice, figure, goal)
    best, most = next(iter(routes.values())), -1e9
    barred = off_limits(trice, figure, routes) - {figure.place}
    for route in routes.values():
        worth = judge.worth(route) - (TRESPASSING if barred and not barred.isdisjoint(route.path) else 0.0)
        if worth > most:
            best, most = route, worth
    return best


def _destinations(goal: Goal | None) -> list[int]:
    if goal is None:
        return []
    return list(goal.places) or [place for edge in goal.edges for place in grid.EDGES[edge]]


def _bound_for(trice: Trice, figure: Figure) -> list[int]:
    """The places, or the object, that it is making for."""
    goal = goal_of(trice, figure)
    if goal is not None and goal.quarry is not None and is_thing(goal.quarry):
        return [goal.quarry.place]
    return _destinations(goal)


def _must_be_stopped(trice: Trice, figure: Figure) -> bool:
    return bool(_bound_for(trice, figure)) or any(
        each.must_be_stopped(trice, figure) for each in traits_of(trice, figure)
    )


def should_move_first(trice: Trice) -> bool:
    """The party does better to move last, unless it can pin a runner who would otherwise get away."""
    for hero in [hero for hero in trice.heroes() if hero.active() and not engagers(trice, hero)]:
        for foe in foes(trice, hero):
            near = grid.distance(hero.place, foe.place) <= speed(trice, hero)
            if near and _bound_for(trice, foe) and not engagers(trice, foe):
                return True
    return False


def _quarries(trice: Trice, figure: Figure, goal: Goal | None) -> list[Figure]:
    """B42: while engaged it fights, whatever it was after."""
    if goal is not None and goal.quarry is not None and goal.quarry.place != OFF and not engagers(trice, figure):
        return [goal.quarry]
    return [foe for foe in foes(trice, figure) if may(trice, foe, Act.BE_TARGETED, figure)]


class _Judge:
    """Weighs the ends of one figure's move."""

    def __init__(self, trice: Trice, figure: Figure, goal: Goal | None) -> None:
        self.trice = trice
        self.figure = figure
        traits = traits_of(trice, figure)
        self.judges, self.advisers = overriding(traits, "qualifies"), overriding(traits, "appeal")
        self.foes = foes(trice, figure)
        self.quarries = _quarries(trice, figure, goal)
        friends = [other for other in trice.figures if other.side is Side.FRIEND and other.active()]
        self.by_friends = {place for friend in friends for place in grid.around(friend.place)}
        self.engaged = bool(engagers(trice, figure))
        self.travelling = bool(_destinations(goal)) and goal is not None and (goal.runs or not self.engaged)
        self.arc = 2 if movement.most_turns(trice, figure, 0) else 1
        self.shoots = shoots(figure)
        self.throws = creature_of(figure).hurls and bool(kit.in_hand(figure))
        self.jabs = any(attacks.can_jab(figure, gear) for _, gear, _ in kit.weapons(figure))
        self.dexterity = dexterity(trice, figure)
        self.runners = [foe for foe in self.quarries if figure.hero and _must_be_stopped(trice, foe)]
        self.loose = [foe for foe in self.runners if all(other is figure for other in engagers(trice, foe))]
        ends = _destinations(goal) if self.travelling else [self._meeting(foe) for foe in self.loose or self.quarries]
        self.far = walking_distances(trice, ends or [figure.place])
        self.from_foes = grid.distances_from([foe.place for foe in self.foes]) if figure.hero and self.shoots else []
        reach = 2 if self.jabs else 1
        self.in_reach = {place for foe in self.foes + self.quarries for place in grid.within(foe.place, reach)}
        self.threatened = {
            place for foe in self.foes if not foe.prone and not foe.grappling for place in front(foe.place, foe.facing)
        }

    def _meeting(self, foe: Figure) -> int:
        """Where to head it off, if it is bound somewhere."""
        ends = _bound_for(self.trice, foe) if self.figure.hero else []
        if not ends or grid.distance(self.figure.place, foe.place) <= 2:
            return foe.place
        way = grid.line(foe.place, grid.nearest(foe.place, ends))
        return next((to for done, to in enumerate(way) if grid.distance(self.figure.place, to) <= done + 4), way[-1])

    def worth(self, route: Route) -> float:
        worth = -self.far[route.place] - route.spent / 50 - route.worry / 40
        if self.travelling:
            worth -= 3.0 if route.place in self.threatened else 0.0
        else:
            worth = self._fighting(route, worth) + (
                PINNING if route.place in self.in_reach and self._pins(route) else 0.0
            )
        if route.place in self.by_friends and movement.affronted(self.trice, self.figure, route.facing, route.place):
            worth -= ATTACKING
        for trait in self.advisers:
            worth += trait.appeal(self.trice, self.figure, route)
        return worth

    def _pins(self, route: Route) -> bool:
        """Whether it could engage, from there, a runner whom nobody else does."""
        near = [foe for foe in self.loose if grid.distance(route.place, foe.place) == 1 and not foe.flying]
        return any(grid.turns(route.facing, grid.toward(route.place, foe.place)) <= self.arc for foe in near)

    def _fighting(self, route: Route, approach: float) -> float:
        place, figure = route.place, self.figure
        close = place in self.in_reach
        if not (close or self.shoots or self.throws or self.engaged):
            return approach
        far = grid.distances(place)
        beside = [foe for foe in self.foes if far[foe.place] <= 1] if close else []
        chance = self._shot(route) if (self.shoots or self.throws) and not beside else 0.0
        if close and (not self.shoots or self.engaged):
            near = [foe for foe in self.quarries if far[foe.place] <= (2 if self.jabs else 1)]
            if near and qualified(self.trice, figure, self.judges, deeds.STRIKE, route):
                chance = max([chance] + [self._strike(route, foe) for foe in near])
        if chance > 0:
            return (
                chance
                - 1.5 * len(beside)
                - (1.0 if place in self.threatened else 0.0)
                - route.spent / 20
                - route.worry / 20
            )
        if self.engaged and not self.shoots:
            return approach - 5.0 * len(route.path)
        if figure.hero and beside and not self.runners:
            return approach - 3.0 * len(beside)
        if figure.hero and self.shoots:
            return approach - 2.0 * max(0, 5 - self.from_foes[place])
        return approach

    def _strike(self, route: Route, foe: Figure) -> float:
        distance = grid.distance(route.place, foe.place)
        if not distance:
            return ATTACKING if self.figure.grappling or not creature_of(foe).solid else 0.0
        if distance == 1 and walled(self.trice, route.place, foe.place):
            return 0.0
        if distance == 2 and attacks.obstructions(self.trice, route.place, foe.place) != 0:
            return 0.0
        turning = grid.turns(route.facing, grid.toward(route.place, foe.place))
        if turning > self.arc and self.arc == 1:
            return 0.0
        angle = attacks.angle_of(route.place, foe)
        worth = ATTACKING + attacks.position_bonus(angle, foe) + (1.0 if angle >= 2 else 0.0)
        return worth - (4.0 if turning > self.arc else 0.0) - (5.0 if distance == 2 else 0.0) - foe.strength() / 10

    def _shot(self, route: Route) -> float:
        """B42: a missile user closes only until it has a line and a score of 9."""
        deed = deeds.FIRE if self.shoots else deeds.HURL
        if not qualified(self.trice, self.figure, self.judges, deed, route):
            return 0.0
        best = 0.0
        for foe in self.quarries:
            distance = grid.distance(route.place, foe.place)
            score = self.dexterity - attacks.range_penalty(Mode.FIRE if self.shoots else Mode.HURL, distance)
            if foe.grappling or not distance or (score < GOOD_SHOT and distance > 4):
                continue
            crowd = attacks.obstructions(self.trice, route.place, foe.place)
            if crowd is not None and (crowd < 2 or score - 2 * crowd >= GOOD_SHOT):
                score -= 2 * crowd
                turning = grid.turns(route.facing, grid.toward(route.place, foe.place))
                aimed = min(score, 14 if self.figure.hero else GOOD_SHOT) - GOOD_SHOT
                best = max(best, ATTACKING + aimed - (3.0 if turning > self.arc else 0.0))
        return best


def best_facing(trice: Trice, figure: Figure, most_turns: int, sure: bool = False) -> int:
    """Face as many near enemies as can be, or else the way it is going. A sure turn beats a risky one."""
    goal = goal_of(trice, figure)
    quarries, ends = _quarries(trice, figure, goal), _destinations(goal)
    if goal is not None and ends and (goal.runs or not engagers(trice, figure)) and figure.place not in ends:
        watched = [(grid.nearest(figure.place, ends), 1.0)]
    else:
        watched = [(foe.place, 1 / max(1, grid.distance(figure.place, foe.place)) ** 2) for foe in quarries]
    bearings = [(grid.bearing(figure.place, place), weight) for place, weight in watched if place != figure.place]
    best, most = figure.facing, -1e9
    for facing in grid.BY_TURNS[figure.facing]:
        hexsides = grid.turns(figure.facing, facing)
        if hexsides > most_turns:
            break
        worth = sum([weight * _SQUARENESS[grid.turns(facing, way)] for way, weight in bearings], 0.0)
        if hexsides > 1 and not sure:
            worth -= 0.25 * abs(worth) + (
                9.0 if movement.affronted(trice, figure, movement.stumble(figure, facing)) else 0.0
            )
        if movement.affronted(trice, figure, facing):
            worth -= 99.0
        if worth > most:
            best, most = facing, worth
    return best
