"""B15 and B16: what a step costs, and where a move could end."""

from heapq import heappop, heappush
from typing import Final, TypeVar

from tablewright.games.trice.combat.scores import engagers, fills_hex, front, may, threatens, traits_of, walled, wallers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Step
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import overriding
from tablewright.games.trice.state import Figure, Gait, Trice

T = TypeVar("T")

_FAR: Final = 1_000_000
_COSTS: Final = [[1 if turns <= 1 else 2 for turns in row] for row in grid.TURNS]  # B15: by facing and direction.
_WAYS: Final = [[(way, to) for way, to in enumerate(near) if to != OFF] for near in NEIGHBOURS]

# A search meets the same position in playout after playout, so the latest routes and distances are kept.
_ROUTES: Final[dict[tuple[object, ...], dict[int, Route]]] = {}
_DISTANCES: Final[dict[tuple[object, ...], list[int]]] = {}
_MOST_KEPT: Final = 128


def _keep(kept: dict[tuple[object, ...], T], key: tuple[object, ...], value: T) -> T:
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[key] = value
    return value


def _ground(trice: Trice) -> tuple[object, ...]:
    return (trice.settings.hexes, *trice.fight.terrain.items())


def so_far(figure: Figure) -> Route:
    """The move that a figure has made this round."""
    turn = figure.turn
    return Route(
        figure.place, figure.facing, turn.spent, turn.path or (figure.place,), turn.forward, turn.halted, (), 0
    )


class Survey:
    """The map as one mover finds it."""

    def __init__(self, trice: Trice, figure: Figure) -> None:
        self.trice = trice
        self.figure = figure
        self.traits = traits_of(trice, figure)
        self.pricers = overriding(self.traits, "price")
        self.eased = any(trait.eases for trait in self.pricers)
        self.walls = bool(wallers(trice))
        self.engagers = engagers(trice, figure)
        self.may_disengage = not self.engagers or may(trice, figure, Act.DISENGAGE)
        self.may_step = not figure.grappling and may(trice, figure, Act.STEP)
        self.most_steps = 2 * max(figure.ma, 1)  # TR16
        self.taken: set[int] = set()
        self.threatened: set[int] = set()
        for other in trice.figures:
            if other is figure or other.place == OFF:
                continue
            if fills_hex(other) and creature_of(figure).solid and may(trice, other, Act.OBSTRUCT, figure):
                self.taken.add(other.place)
            if other.facing != OFF and threatens(trice, other, figure):
                for place in front(other.place, other.facing):
                    if place != OFF and not (self.walls and walled(trice, other.place, place)):
                        self.threatened.add(place)

    def price(self, step: Step, move: Route, to: int, direction: int, back: bool = False) -> None:
        """Fill in a step that follows a move."""
        step.origin, step.facing, step.spent, step.path, step.forward = move[:5]
        step.to, step.direction = to, direction
        step.cost = usual = _COSTS[step.facing][direction]
        step.gait = Gait.FRONT if usual == 1 else Gait.BACK if back else Gait.ABOUT
        step.halts = to in self.threatened
        step.barred = to in self.taken and not self.figure.flying
        step.disengages = False
        step.risks = ()
        step.worry = 0
        if self.engagers and move.place == self.figure.place:
            step.disengages = any(grid.distance(enemy.place, to) > 1 for enemy in self.engagers)
            if step.disengages:
                step.cost += 1
                step.barred = step.barred or not self.may_disengage
            else:
                step.halts = True
        if self.walls and to == NEIGHBOURS[move.place][direction] and walled(self.trice, move.place, to):
            step.barred = True
        if not step.barred:
            for trait in self.pricers:
                trait.price(step)
            assert self.eased or step.cost >= usual, "A trait that makes a step cheaper must set `eases`."

    def can_go_on(self, move: Route) -> bool:
        if move.halted or not self.may_step or len(move.path) > self.most_steps:
            return False
        return move.spent < self.figure.turn.allowance

    def after(self, move: Route, step: Step) -> Route | None:
        """The move with one more step, if that is legal. A first step is never too dear."""
        most = self.figure.turn.allowance
        spent = move.spent + step.cost
        if step.barred or (spent > most and len(move.path) > 1):
            return None
        risks = move.risks
        for risk in step.risks:
            if risk not in risks:
                risks = (*risks, risk)
        facing = move.facing if step.gait is Gait.BACK else step.direction
        forward = move.forward and step.gait is Gait.FRONT
        path = (*move.path, step.to)
        return Route(step.to, facing, min(spent, most), path, forward, step.halts, risks, move.worry + step.worry)

    def routes(self, most_mp: int = _FAR) -> dict[int, Route]:
        """The best way to each hex where the move could end, its own included."""
        leapers = overriding(creature_of(self.figure).traits, "leaps")
        concerned = (*self.pricers, *leapers, *wallers(self.trice))
        if not all(trait.steady for trait in concerned):
            return self.explore(most_mp)
        key = (most_mp, concerned, self.situation())
        return dict(_ROUTES.get(key) or _keep(_ROUTES, key, self.explore(most_mp)))

    def situation(self) -> tuple[object, ...]:
        """All that the routes depend on, under the base rules and `steady` traits."""
        figure = self.figure
        return (
            (so_far(figure), figure.turn.allowance, self.most_steps, self.may_step, self.may_disengage),
            (figure.kind, figure.hero, figure.seat, figure.flying, figure.prone, figure.down, *figure.memo.items()),
            (frozenset(self.taken), frozenset(self.threatened), *[enemy.place for enemy in self.engagers]),
            _ground(self.trice),
        )

    def explore(self, most_mp: int = _FAR) -> dict[int, Route]:
        """Work the routes out.

        Only the cheapest arrivals at a hex are carried on from, since a dearer one could save no more than the 1 Mp
        of turning about. A step is not priced if it would be no better even at its usual cost.
        """
        start = so_far(self.figure)
        found: dict[int, Route] = {}
        best = [_FAR] * grid.PLACES
        facings = [0] * grid.PLACES
        best[start.place] = -_FAR
        waiting = [start]
        heap = [(0, 0)]
        step = Step(self.trice, self.figure)
        leaps = overriding(creature_of(self.figure).traits, "leaps")
        while heap:
            dearness, number = heappop(heap)
            move = waiting[number]
            here = move.place
            if number and dearness > best[here]:
                continue
            if here not in found and (here not in self.taken or not number):
                found[here] = move
            if not self.can_go_on(move):
                continue
            ways, costs = _WAYS[here], _COSTS[move.facing]
            for trait in leaps:
                ways = ways + [(grid.toward(here, far), far) for far in trait.leaps(self.trice, self.figure, here)]
            for direction, to in ways:
                least = dearness + (1 if self.eased else 10 * costs[direction])
                if least > best[to] or (least == best[to] and facings[to] >> direction & 1):
                    continue
                self.price(step, move, to, direction)
                dearer = dearness + max(1, 10 * step.cost + step.worry) + (5 if step.halts else 0)
                if dearer > best[to] or (dearer == best[to] and facings[to] >> direction & 1):
                    continue
                longer = self.after(move, step)
                if longer is not None and longer.spent <= most_mp:
                    facings[to] = (facings[to] if dearer == best[to] else 0) | 1 << direction
                    best[to] = dearer
                    heappush(heap, (dearer, len(waiting)))
                    waiting.append(longer)
        return found

    def backs(self) -> dict[int, Route]:
        """Each hex that one Back step could enter."""
        move = so_far(self.figure)
        found: dict[int, Route] = {}
        if self.can_go_on(move) and may(self.trice, self.figure, Act.BACK_STEP):
            step = Step(self.trice, self.figure)
            for direction, to in enumerate(NEIGHBOURS[move.place]):
                if to != OFF and to not in self.taken and grid.turns(move.facing, direction) > 1:
                    self.price(step, move, to, direction, back=True)
                    if (longer := self.after(move, step)) is not None:
                        found[to] = longer
        return found

    def exit_cost(self, move: Route, edge: Edge) -> int | None:
        """The Mp to step off the map after a move, if that can be done."""
        if edge not in grid.edges_of(move.place) or not self.can_go_on(move):
            return None
        engaged = bool(self.engagers) and move.place == self.figure.place
        if engaged and not self.may_disengage:
            return None
        costs = _COSTS[move.facing]
        cost = min([costs[way] for way in grid.ways_off(move.place, edge)], default=2) + (1 if engaged else 0)
        return cost if len(move.path) == 1 or move.spent + cost <= self.figure.turn.allowance else None

    def exits(self, routes: dict[int, Route], edges: list[Edge]) -> dict[str, Route]:
        """The cheapest way to leave by each of these edges."""
        found: dict[str, Route] = {}
        for edge in edges:
            near = [routes[place] for place in grid.EDGES[edge] if place in routes]
            ways = [route for route in near if self.exit_cost(route, edge) is not None]
            if ways:
                found[edge.value] = min(ways, key=lambda route: 10 * route.spent + route.worry)
        return found


def open_edges(trice: Trice, figure: Figure) -> list[Edge]:
    """T0.14 and TR47: adventurers all leave by the edge that the first conscious one took."""
    if not figure.hero:
        return list(Edge)
    if trice.fight.exit is not None:
        return [trice.fight.exit]
    return [] if figure.down else list(Edge)


def walking_distances(trice: Trice, places: list[int]) -> list[int]:
    """How many steps each hex is from the nearest of these, going round walls. Do not change the list."""
    walls = wallers(trice)
    if len(places) == 1 and not walls:
        return grid.distances(places[0])
    if not all(trait.steady for trait in walls):
        return _spread(trice, places)
    key = (frozenset(places), _ground(trice) if walls else ())
    return _DISTANCES.get(key) or _keep(_DISTANCES, key, _spread(trice, places))


def _spread(trice: Trice, places: list[int]) -> list[int]:
    walls = bool(wallers(trice))
    far = [grid.PLACES] * grid.PLACES
    for place in places:
        far[place] = 0
    frontier = list(places)
    for here in frontier:
        for to in NEIGHBOURS[here]:
            if to != OFF and far[to] == grid.PLACES and not (walls and walled(trice, here, to)):
                far[to] = far[here] + 1
                frontier.append(to)
    return far
