"""Where a figure could move: the hexes within reach, coloured by what it could still do there."""

from collections.abc import Collection, Mapping
from typing import Final, NamedTuple

from tablewright.engine import art
from tablewright.games.trice.combat import action_options, deeds
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import Figure, Trice
from tablewright.games.trice.ui.scene import layout
from tablewright.games.trice.ui.scene.layout import CENTRES
from tablewright.games.trice.ui.scene.palette import BLOOD, EMBER, GOLD, INK, LEAF, PAPER, SANS, SKY, pip, tag


class Zone(NamedTuple):
    name: str
    icon: str
    colour: str


SHOOT: Final = Zone("can shoot", "pocket-bow", LEAF)
STRIKE: Final = Zone("can strike", "broadsword", GOLD)
RUN: Final = Zone("move only", "boot-prints", SKY)
FRONT: Final = Zone("enemy front", "crossed-swords", BLOOD)
RISK: Final = Zone("risk on the way", "", EMBER)


def zones(trice: Trice, mover: Figure, routes: Mapping[int, Route]) -> dict[Zone, set[int]]:
    """A hex is in one of the first three, and perhaps in the other two as well."""
    found: dict[Zone, set[int]] = {SHOOT: set(), STRIKE: set(), RUN: set()}
    found[FRONT] = Survey(trice, mover).threatened
    found[RISK] = {place for place, route in routes.items() if route.risks}
    for place, route in routes.items():
        left = action_options.remaining(trice, mover, route)
        shoots = deeds.FIRE in left and place not in found[FRONT]
        found[SHOOT if shoots else STRIKE if deeds.STRIKE in left else RUN].add(place)
    return found


def drawing(trice: Trice, mover: Figure, routes: Mapping[int, Route]) -> list[art.Shape]:
    found = zones(trice, mover, routes)
    occupied = {figure.place for figure in trice.figures if figure.active()}
    shapes = [art.path(layout.area(set(range(grid.PLACES)) - routes.keys() - occupied), fill="#0a0f0c", opacity=0.38)]
    for zone in (RUN, STRIKE, SHOOT):
        shapes += _band(zone, found[zone], occupied)
    shapes.append(art.path(layout.area(found[FRONT] - occupied), fill=BLOOD, opacity=0.5))
    for zone, across in ((FRONT, -15), (RISK, 15)):
        for x, y in (CENTRES[place] for place in sorted((found[zone] & routes.keys()) - occupied)):
            shapes += _emblem(zone, x + across, y - 17, 8)
    return shapes + _key([zone for zone, places in found.items() if places])


def _band(zone: Zone, places: Collection[int], occupied: Collection[int]) -> list[art.Shape]:
    edge = layout.border(places, occupied)
    shapes = [
        art.path(edge, stroke=INK, stroke_width=6, stroke_linecap="round", opacity=0.6),
        art.path(edge, stroke=zone.colour, stroke_width=3, stroke_linecap="round"),
    ]
    if zone is RUN:
        return shapes
    marks = [art.icon(zone.icon, CENTRES[place][0], CENTRES[place][1] + 19, 16) for place in sorted(places)]
    return [art.path(layout.area(places), fill=zone.colour, opacity=0.28), *shapes, art.group(marks, fill=zone.colour)]


def _emblem(zone: Zone, x: float, y: float, radius: float) -> art.Art:
    return pip(zone.icon, x, y, radius, zone.colour) if zone.icon else tag("!", x, y, 1.6 * radius, zone.colour)


def _key(used: list[Zone]) -> list[art.Shape]:
    shapes: list[art.Shape] = []
    for at, zone in enumerate(used):
        x, y = layout.WIDTH / 2 + 170 * (at - len(used) / 2) + 20, layout.HEIGHT - 21
        shapes += _emblem(zone, x, y, 12)
        shapes.append(art.text(x + 18, y, zone.name, 17, fill=PAPER, text_anchor="start", font_family=SANS))
    return shapes


def trail(route: Route) -> list[art.Shape]:
    """Dots along the rest of a route, and a star at its end."""
    x, y = CENTRES[route.place]
    points = [CENTRES[place] for place in route.path]
    star = [art.polar(x, y, 7 if corner % 2 else 16, 36 * corner) for corner in range(10)]
    return [
        art.line(points, stroke=INK, stroke_width=9, stroke_dasharray="0 15.6"),
        art.line(points, stroke=PAPER, stroke_width=6, stroke_dasharray="0 15.6"),
        art.polygon(star, fill=PAPER, stroke=INK, stroke_width=2, stroke_linejoin="round"),
    ]
