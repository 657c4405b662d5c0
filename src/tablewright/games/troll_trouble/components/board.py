"""The mine's 54 places, its gates, and where a roll can take an elf. A place is its name: "E", "C2U", "A10"."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Final

Route = tuple[str, ...]

ENTRANCE: Final = "E"
LAIR: Final = "G"
AWAY: Final = "away"  # Off the board.
ANYWHERE: Final = "anywhere"  # The heading of an elf that may walk either way.

CHAMBERS: Final[tuple[str, ...]] = ("C1", "C2U", "C2L", "C3")
SHAFTS: Final[dict[str, Route]] = {shaft: tuple([f"{shaft}{n}" for n in range(1, 13)]) for shaft in "AULD"}

# TT1: each tunnel, from its top to its bottom.
TUNNELS: Final[tuple[Route, ...]] = (
    (ENTRANCE, "C1", *SHAFTS["A"]),
    ("A12", "C2U", *SHAFTS["U"], "C3"),
    ("A12", "C2L", *SHAFTS["L"], "C3"),
    ("C3", *SHAFTS["D"], LAIR),
)
PLACES: Final[tuple[str, ...]] = tuple(dict.fromkeys([place for tunnel in TUNNELS for place in tunnel]))
EDGES: Final[list[tuple[str, str]]] = [edge for tunnel in TUNNELS for edge in pairwise(tunnel)]
NEIGHBOURS: Final[dict[str, list[str]]] = {
    place: [a if b == place else b for a, b in EDGES if place in (a, b)] for place in PLACES
}

# TT2: a gate is an edge between two levels.
LEVEL: Final[dict[str, int]] = {
    **dict.fromkeys(PLACES, 2),
    **dict.fromkeys(TUNNELS[0], 1),
    **dict.fromkeys(TUNNELS[3], 3),
}

# TT3.
ADJOINING: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(SHAFTS["A"], ("C1", "C2U", "C2L")),
    **dict.fromkeys(SHAFTS["U"], ("C2U", "C3")),
    **dict.fromkeys(SHAFTS["L"], ("C2L", "C3")),
    **dict.fromkeys((*SHAFTS["D"], LAIR), ("C3",)),
    ENTRANCE: ("C1",),
    "C1": ("C2U", "C2L"),
    "C3": ("C2U", "C2L"),
    "C2U": ("C1", "C2L", "C3"),
    "C2L": ("C1", "C2U", "C3"),
}

_SHAFT_BELOW: Final = {ENTRANCE: "A", "C1": "A", "C2U": "U", "C2L": "L", "C3": "D", LAIR: "D"}


def _distances_from(start: str) -> dict[str, int]:
    found, queue = {start: 0}, [start]
    for place in queue:
        for onward in NEIGHBOURS[place]:
            if onward not in found:
                found[onward] = found[place] + 1
                queue.append(onward)
    return found


DISTANCE: Final[dict[str, dict[str, int]]] = {place: _distances_from(place) for place in PLACES}


def is_gate(here: str, there: str) -> bool:
    return LEVEL[here] != LEVEL[there]


def gates_on(route: Route) -> list[tuple[str, str]]:
    return [(route[at - 1], route[at]) for at in range(1, len(route)) if is_gate(route[at - 1], route[at])]


def space_in(shaft: str, section: int, space: int) -> str:
    """TT4: a section die of 1 to 3 is the lower half of the shaft."""
    return SHAFTS[shaft][space - 1 + (6 if section <= 3 else 0)]


def shaft_for_hen(place: str) -> str:
    """TT44: the shaft that a hen fumbled here lands in."""
    return _SHAFT_BELOW.get(place, place[0])


@dataclass(frozen=True)
class Reach:
    """Where a move of `points` can end. The mine's one loop is 28 edges long, so each end has a single route."""

    points: int
    ends: tuple[str, ...]
    routes: tuple[Route, ...]  # Each starts where the elf stands.
    has_two_gates: bool

    def route_to(self, end: str) -> Route:
        return self.routes[self.ends.index(end)]


@cache
def run_reach(start: str, points: int, heading: str, exact: bool, barred: Route) -> Reach:
    """TT32 to TT34. To go on with a move already begun, `barred` has the places behind and any gate declined."""
    routes: list[Route] = []
    growing: list[Route] = [(start,)]
    for route in growing:
        here, left = route[-1], points - len(route) + 1
        onward = [
            there
            for there in _steps(here, heading)
            if left > 0 and there not in route + barred and not (exact and left > 1 and there in (ENTRANCE, LAIR))
        ]
        if not onward or (here in CHAMBERS and len(route + barred) > 1):
            routes.append(route)
        growing.extend([(*route, there) for there in onward])
    return _reach(points, routes)


@cache
def scramble_reach(start: str, points: int, hen: str) -> Reach:
    """TT45: any part of the way to the hen."""
    routes: list[Route] = [(start,)]
    for _ in range(min(points, DISTANCE[start][hen])):
        routes.append((*routes[-1], _steps(routes[-1][-1], hen)[0]))
    return _reach(points, routes)


def _steps(here: str, heading: str) -> list[str]:
    if heading == ANYWHERE:
        return NEIGHBOURS[here]
    return [there for there in NEIGHBOURS[here] if DISTANCE[there][heading] < DISTANCE[here][heading]]


def _reach(points: int, routes: list[Route]) -> Reach:
    two_gates = any(len(gates_on(route)) > 1 for route in routes)
    return Reach(points, tuple([route[-1] for route in routes]), tuple(routes), two_gates)
