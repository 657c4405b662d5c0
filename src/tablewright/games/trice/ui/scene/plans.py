"""An order as it is drawn on the map before it is given."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import art
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import Figure
from tablewright.games.trice.ui.scene.layout import CENTRES
from tablewright.games.trice.ui.scene.palette import BLOOD, GOLD, INK, PAPER

COLOUR: Final = GOLD


def order_id(target: int) -> str:
    """Of the usual order against an enemy."""
    return f"attack-{target}"


def move(route: Route, facing: int) -> art.Art:
    """The path, and a ring at its end that points the way that the hero would face."""
    (x, y), points = CENTRES[route.place], [CENTRES[place] for place in route.path]
    nose = [art.polar(x, y, far, 60 * facing + turn) for far, turn in ((22, -30), (38, 0), (22, 30))]
    return (
        art.line(points, stroke=INK, stroke_width=9),
        art.line(points, stroke=PAPER, stroke_width=5),
        art.circle(x, y, 22, fill="none", stroke=INK, stroke_width=8),
        art.polygon(nose, fill=PAPER, stroke=INK, stroke_width=2, stroke_linejoin="round"),
        art.circle(x, y, 22, fill="none", stroke=PAPER, stroke_width=4),
    )


def threats(place: int, enemies: Sequence[Figure]) -> art.Art:
    """A red band from each enemy that could strike there."""
    return tuple(
        art.line((CENTRES[enemy.place], CENTRES[place]), stroke=BLOOD, stroke_width=16, opacity=0.7)
        for enemy in enemies
    )
