"""T9.2 to T9.4: the ground of square 9."""

from functools import cache
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.grid import PLACES
from tablewright.games.trice.rules.hook_arguments import Attack, Step
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.state import Figure, Gait, Trice


@cache
def _upper_hexes(brink: int) -> frozenset[int]:
    return frozenset([place for place in range(PLACES) if grid.depth(place) <= grid.depth(brink)])


def _is_upper(trice: Trice, place: int) -> bool:
    return grid.depth(place) <= grid.depth(trice.numbered(4))


def _changes_level(trice: Trice, path: tuple[int, ...]) -> bool:
    upper = _upper_hexes(trice.numbered(4))
    return not upper.isdisjoint(path) and not upper.issuperset(path)


class Terrace(Terrain):
    """T9.2 and T9.3. B20: a flyer crosses freely."""

    key = "upper-terrace"
    name = "Upper terrace"
    icon = "stairs"
    colour = "#8f9150"
    glyph = "^"
    steady = True
    note = "Attacks are +1 downhill and −1 uphill. A move between levels is all forward steps, and leaves no action."

    def aim(self, attack: Attack) -> None:
        above, below = _is_upper(attack.trice, attack.attacker.place), _is_upper(attack.trice, attack.target.place)
        if above != below:
            attack.add("downhill" if above else "uphill", 1 if above else -1)

    def price(self, step: Step) -> None:
        if (step.gait is not Gait.FRONT or not step.forward) and not step.figure.flying:
            step.barred = step.barred or _changes_level(step.trice, (step.to, step.origin, *step.path))

    def qualifies(self, trice: Trice, figure: Figure, deed: Deed, move: Route, usual: bool) -> bool:
        return usual and (figure.flying or not _changes_level(trice, move.path))


class Growth(Terrain):
    """T9.4."""

    key = "garden-growth"
    name = "Garden growth"
    icon = "sprout"
    colour = "#5d7a38"
    glyph = "."
    steady = True
    note = "A step straight ahead costs 1 more half the time. Steps to the left or right of ahead do not."

    def _tangles(self, step: Step) -> bool:
        return step.direction == step.facing and not step.figure.flying

    def price(self, step: Step) -> None:
        if self._tangles(step):
            step.risk("each step straight ahead may cost 1 more", 5)

    def pay(self, step: Step, table: Table) -> None:
        if self._tangles(step):
            step.cost += table.roll(2, "T9.4", "the garden growth") - 1


TERRACE: Final = Terrace()
GROWTH: Final = Growth()


def lay_terraces(trice: Trice, overgrown: bool = True) -> None:
    if overgrown:
        GROWTH.lay(trice, range(PLACES))
    TERRACE.lay(trice, [place for place in range(PLACES) if _is_upper(trice, place)])
