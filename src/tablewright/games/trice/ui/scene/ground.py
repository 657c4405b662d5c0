"""The ground of an encounter: the map's frame and turf, and each hex with its terrain."""

from collections import defaultdict
from functools import lru_cache
from typing import Final, NamedTuple

from tablewright.engine import art
from tablewright.engine.scene import Space
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import TERRAINS
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.state import Trice
from tablewright.games.trice.ui.scene import layout
from tablewright.games.trice.ui.scene.layout import CENTRES, HEIGHT, NAMES, RADIUS, WIDTH
from tablewright.games.trice.ui.scene.palette import INK, SANS, brightness, mix, toned

OPEN: Final = "."

_EVERYWHERE: Final = range(grid.PLACES)
_BROAD: Final = 100  # Terrain on more hexes than this is drawn as a wash, with few emblems.
_TUFT: Final = "M{x:.0f} {y:.0f}l-4 -7m4 7l1 -10m-1 10l6 -6"


class Patch(NamedTuple):
    """One terrain in one hex."""

    key: str
    broad: bool
    rims: tuple[int, ...]  # The hexsides at which the terrain ends,
    walls: tuple[int, ...]  # and those that cannot be crossed.


def _scatter(place: int, kinds: int, salt: int = 0) -> int:
    """A number that looks random, and is always the same for a hex."""
    return pow(place + 2 + 300 * salt, 5, 8191) % kinds


@lru_cache(maxsize=16)
def backdrop(colour: str, emblem: str) -> art.Art:
    turf = toned(colour, 0.46)
    shades = [
        art.path(layout.area(at for at in _EVERYWHERE if _scatter(at, 4) == shade), fill=toned(turf, tone))
        for shade, tone in enumerate((0.44, 0.45, 0.46, 0.47))
    ]
    tufts = "".join(
        _TUFT.format(x=x + _scatter(place, 30, 1) - 15, y=y + _scatter(place, 30, 2) - 8)
        for place, (x, y) in enumerate(CENTRES)
        if not _scatter(place, 3, 3)
    )
    edge = layout.border(_EVERYWHERE)
    return (
        art.gradient("sunlight", "#fff3b030", "#fff3b018", "#40502000", radial=True),
        art.rect(2, 2, WIDTH - 4, HEIGHT - 4, rx=22, fill=toned(turf, 0.13), stroke="#8d7135", stroke_width=3),
        art.path(edge, stroke="#0006", stroke_width=16, stroke_linecap="round"),
        *shades,
        art.icon(emblem, WIDTH / 2, HEIGHT / 2, 640, fill=toned(turf, 0.2), opacity=0.09),
        art.path(layout.area(_EVERYWHERE), fill="url(#sunlight)"),
        art.path(tufts, fill="none", stroke=toned(turf, 0.36), stroke_width=1.6, stroke_linecap="round"),
        art.path(layout.area(_EVERYWHERE), fill="none", stroke=toned(turf, 0.35), stroke_width=1.2),
        art.path(edge, stroke="#b99b58", stroke_width=3, stroke_linecap="round"),
        art.group(_coordinates(), fill="#cdbb8c", font_family=SANS),
    )


def outline() -> art.Art:
    """The bare hexes, for paper."""
    hexes = art.path(layout.area(_EVERYWHERE), fill="none", stroke="#6d6a60", stroke_width=1.5)
    return hexes, art.group(_coordinates(), fill=INK)


def _coordinates() -> list[art.Shape]:
    tops = [grid.at(column, 0) for column in range(grid.COLUMNS)]
    lefts = [grid.at(0, row) for row in range(grid.ROWS)]
    letters = [art.text(CENTRES[place][0], 21, NAMES[place][0], 16) for place in tops]
    return letters + [art.text(24, CENTRES[place][1], NAMES[place][1:], 16) for place in lefts]


def laid(trice: Trice) -> list[Terrain]:
    """The terrain of this encounter, the most widespread first."""
    return sorted((TERRAINS[key] for key in trice.fight.terrain), key=lambda terrain: -len(terrain.places(trice)))


def patches(trice: Trice) -> dict[int, tuple[Patch, ...]]:
    found: dict[int, tuple[Patch, ...]] = defaultdict(tuple)
    for terrain in laid(trice):
        places = terrain.places(trice)
        for place in places:
            near = [(way, other) for way, other in enumerate(grid.NEIGHBOURS[place]) if other != grid.OFF]
            rims = tuple(way for way, other in near if other not in places)
            walls = tuple(way for way, other in near if terrain.walled and terrain.walls(trice, place, other))
            found[place] += (Patch(terrain.key, len(places) > _BROAD, rims, walls),)
    return found


@lru_cache(maxsize=4096)
def hexagon(place: int, here: tuple[Patch, ...], printed: bool) -> Space:
    """A hex with nothing to choose in it. One that is not `printed` is left out of the terminal's map."""
    kinds = [TERRAINS[patch.key] for patch in reversed(here)]
    x, y = CENTRES[place]
    return Space(
        id=NAMES[place],
        x=x,
        y=y,
        name=NAMES[place],
        size=RADIUS,
        shape="hex",
        art=tuple(shape for patch in here for shape in _patch(place, patch, here)),
        note="\n".join(f"{kind.name}: {kind.note}" for kind in kinds) or "Open ground.",
        glyph="" if not printed else kinds[0].glyph if kinds else OPEN,
        next=tuple(NAMES[other] for other in grid.around(place)),
    )


def _patch(place: int, patch: Patch, here: tuple[Patch, ...]) -> list[art.Shape]:
    terrain = TERRAINS[patch.key]
    colour, covers = terrain.colour, any(not other.broad for other in here[: here.index(patch)])
    dark = toned(colour, brightness(colour) * 0.5)
    opacity = 0.6 if patch.broad or covers else 0.92
    shapes = [art.polygon(layout.corners(), fill=colour, fill_opacity=opacity, stroke=dark, stroke_opacity=0.4)]
    if patch is here[-1] and not (patch.broad and _scatter(place, 4, 4)):
        ink = dark if brightness(colour) > 0.5 else mix(colour, "#ffffff", 0.45)
        x, y, size = _scatter(place, 9, 5) - 4, _scatter(place, 7, 6) - 3, 26 if patch.broad else 38
        shapes.append(art.icon(terrain.icon, x, y, size, fill=ink, opacity=0.55 if patch.broad else 0.85))
    if patch.rims:
        shapes.append(art.path(_sides(patch.rims), stroke=dark, stroke_width=4, stroke_linecap="round"))
    if patch.rims and patch.broad:  # Its edge is most of what shows.
        shapes.append(
            art.path(_sides(patch.rims, 6), stroke=toned(colour, 0.8), stroke_width=5, stroke_linecap="round")
        )
    if patch.walls:
        wall = _sides(patch.walls)
        shapes.append(art.path(wall, stroke=INK, stroke_width=10, stroke_linecap="round"))
        shapes.append(art.path(wall, stroke=toned(colour, 0.8), stroke_width=5, stroke_dasharray="5 2"))
    return shapes


def _sides(ways: tuple[int, ...], inset: float = 1.5) -> str:
    return "".join(layout.hexside(way, radius=RADIUS - inset) for way in ways)


def rulers(depths: range) -> list[Space]:
    """The letters and numbers round the part of the map that a terminal prints. On a screen they have no size."""
    marks = [(NAMES[at][0], CENTRES[at][0], layout.level(depths[0] - 1)) for at in grid.EDGES[grid.Edge.TOP]]
    lefts = [place for place in grid.EDGES[grid.Edge.LEFT] if grid.depth(place) in depths]
    marks += [(NAMES[place][1:], layout.ACROSS / 3, CENTRES[place][1]) for place in lefts]
    return [Space(id=f"ruler-{words}", x=x, y=y, name="", size=0, shape="hex", glyph=words) for words, x, y in marks]
