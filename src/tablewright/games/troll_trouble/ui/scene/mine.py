"""Where each place is drawn, and the cutaway of the hillside behind them."""

import math
from functools import cache
from itertools import pairwise

from tablewright.engine import art
from tablewright.games.troll_trouble.components.board import CHAMBERS, EDGES, ENTRANCE, LAIR, SHAFTS, TUNNELS, is_gate

WIDTH, HEIGHT = 1240, 1016
SPACE, CHAMBER = 29, 55
GOLD = "#f2c14e"


def _along(shaft: str, x: float, y: float, across: float) -> dict[str, art.Point]:
    """A shaft sinks a little with each space, and wanders as it goes."""
    return {at: (x + across * n, y + 2.5 * n + 7 * math.sin(n * 0.9)) for n, at in enumerate(SHAFTS[shaft])}


WHERE: dict[str, art.Point] = {
    ENTRANCE: (112, 104),
    "C1": (104, 268),
    "C2U": (1022, 462),
    "C2L": (1140, 640),
    "C3": (88, 690),
    LAIR: (1108, 872),
    **_along("A", 222, 266, 80),
    **_along("U", 922, 462, -65),
    **_along("L", 1036, 650, -69),
    **_along("D", 150, 850, 74),
}
RADIUS = dict.fromkeys(WHERE, SPACE) | dict.fromkeys(CHAMBERS, CHAMBER) | {ENTRANCE: 66, LAIR: 88}

# Where a tunnel bends between two places. Each gate stands at its bend.
BENDS: dict[tuple[str, str], art.Point] = {
    ("A12", "C2U"): (1068, 368),
    ("A12", "C2L"): (1180, 450),
    ("U12", "C3"): (130, 570),
    ("L12", "C3"): (194, 690),
}
GATES = [edge for edge in EDGES if is_gate(*edge)]

# Each layer's top and colour.
_STRATA = ((150, "#6b4a2f"), (372, "#4d4038"), (566, "#413a3f"), (768, "#2f2a38"))
_CAPTIONS = (
    (700, 186, "LEVEL 1"),
    (560, 386, "LEVEL 2 · UPPER SHAFT"),
    (640, 578, "LEVEL 2 · LOWER SHAFT"),
    (580, 776, "LEVEL 3"),
)
_CLOUD = "a14 14 0 0 1 16 -18a22 22 0 0 1 40 -4a15 15 0 0 1 22 22z"
_SCENERY = (
    ("dinosaur-bones", 420, 352, 54, "#c9b08a"),
    ("ammonite-fossil", 860, 366, 38, "#c9b08a"),
    ("gold-nuggets", 62, 420, 54, GOLD),
    ("war-pick", 1180, 220, 50, "#c9b08a"),
    ("mushrooms", 330, 584, 44, "#d98f7a"),
    ("bat", 960, 566, 46, "#a79fc0"),
    ("crystal-growth", 880, 772, 52, "#7fd4e0"),
    ("crystal-cluster", 300, 780, 44, "#b48fe8"),
    ("crystal-growth", 56, 950, 60, "#b48fe8"),
    ("troll", 480, 964, 66, "#9fb08a"),
    ("skull-crossed-bones", 790, 968, 44, "#c9b08a"),
)


@cache
def backdrop() -> art.Art:
    return (
        art.gradient("sky", "#6fb3e0", "#fbe3b0"),
        art.gradient("lamp", "#ffd98a66", "#ffd98a00", radial=True),
        art.gradient("haze", "#a678ffaa", "#a678ff77", "#a678ff00", radial=True),
        art.shape("clipPath", art.rect(0, 0, WIDTH, HEIGHT, rx=22), id="cutaway"),
        art.group([*_surface(), *_rock(), *_tunnels()], clip_path="url(#cutaway)"),
    )


def _ridge(top: float, swell: float, phase: float) -> list[art.Point]:
    """The outline of everything below a wavy line."""
    crest = [(x, top + swell * (math.sin(x / 95 + phase) + 0.5 * math.sin(x / 37))) for x in range(0, WIDTH + 1, 20)]
    return [*crest, (WIDTH, HEIGHT), (0, HEIGHT)]


def _surface() -> list[art.Shape]:
    trees = [(268, 74), (318, 56), (965, 62), (1020, 84), (1082, 66), (1190, 76)]
    return [
        art.rect(0, 0, WIDTH, 170, fill="url(#sky)"),
        art.circle(1140, 46, 28, fill="#fff3c4"),
        *(art.path(f"M{x} {y}{_CLOUD}", fill="#fff", opacity=0.85) for x, y in ((236, 48), (925, 44))),
        art.polygon(_ridge(122, 10, 2), fill="#86b06a"),
        art.path("M-40 160Q10 8 120 14Q215 20 262 160Z", fill="#7b7468", stroke="#5c564d", stroke_width=5),
        *(art.icon("pine-tree", x, 144 - size / 2, size, fill="#2f6138") for x, size in trees),
        art.text(630, 62, "TROLL TROUBLE", 54, fill="#3d2a17", font_weight=800, letter_spacing=5),
        art.polygon(_ridge(138, 4, 0), fill="#4e8a3c"),
    ]


def _rock() -> list[art.Shape]:
    layers = [art.polygon(_ridge(top, 4 if top < 200 else 9, top), fill=colour) for top, colour in _STRATA]
    pebbles = [
        art.shape("ellipse", cx=n * 397 % WIDTH, cy=185 + n * n * 53 % 810, rx=5 + n % 4 * 3, ry=4 + n % 3 * 2)
        for n in range(90)
    ]
    return [
        *layers,
        art.group(pebbles, fill="#000", opacity=0.16),
        *(art.icon(name, x, y, size, fill=ink, opacity=0.4) for name, x, y, size, ink in _SCENERY),
        *(
            art.text(x, y, words, 21, fill="#f3e2c0", opacity=0.75, font_weight=700, letter_spacing=4)
            for x, y, words in _CAPTIONS
        ),
    ]


def _course(tunnel: tuple[str, ...]) -> list[art.Point]:
    points = [WHERE[tunnel[0]]]
    for edge in pairwise(tunnel):
        points += [BENDS[edge], WHERE[edge[1]]] if edge in BENDS else [WHERE[edge[1]]]
    return points


def _tunnels() -> list[art.Shape]:
    courses, caves = [_course(tunnel) for tunnel in TUNNELS], (*CHAMBERS, LAIR)
    shapes: list[art.Shape] = []
    for colour, margin in (("#8a6d4966", 15), ("#17110e", 10)):
        shapes += [art.line(course, stroke=colour, stroke_width=2 * (SPACE + margin)) for course in courses]
        shapes += [art.circle(*WHERE[cave], RADIUS[cave] + margin + 3, fill=colour) for cave in caves]
    for course in courses:
        shapes.append(
            art.line(course, stroke="#6a4a2a", stroke_width=30, stroke_dasharray="6 9", stroke_linecap="butt")
        )
        shapes += [art.line(course, stroke=ink, stroke_width=wide) for ink, wide in (("#9a9aa2", 18), ("#2a1e15", 12))]
    return shapes + [art.circle(*WHERE[cave], RADIUS[cave] * 2, fill="url(#lamp)") for cave in caves]
