"""T6.2 to T6.5: the cane and the pool of square 6."""

from collections.abc import Iterator
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.combat.routes import Survey, so_far
from tablewright.games.trice.combat.strays import stray
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Step
from tablewright.games.trice.rules.traits import Terrain, Trait
from tablewright.games.trice.state import Figure, Trice
from tablewright.games.trice.story import subject, the

AMBUSH: Final = "ambush"  # T26.6: an attack that the cane does not hinder.

_MISSILE_MA: Final = 16
_LAST_WADED: Final = "round last in the pool"
_FOOTING: Final = "last roll in the pool"


class AtHome(Trait):
    """A creature that can take some steps here as if the ground were clear."""

    def ignores(self, step: Step) -> bool:
        return True


def _hindered(step: Step) -> bool:
    for trait in creature_of(step.figure).traits:
        if isinstance(trait, AtHome) and trait.ignores(step):
            return False
    return not step.figure.flying


def _veer(table: Table, spent: int, rule: str, what: str) -> int:
    """T6.3: the hexsides turned clockwise on leaving the cane: -1, 0 or 1."""
    if rolls.roll(table, "2D", rule, f"whether the cane turns {what}") > spent:
        return 0
    return 2 * table.roll(2, rule, f"which way the cane turns {what}") - 3


class Cane(Terrain):
    """T6.2 to T6.4, and TR49."""

    key = "cane"
    name = "Cane"
    icon = "reed"
    colour = "#1f5c3f"
    glyph = "|"
    steady = True
    note = (
        "A step from cane to cane costs 1 more. Stepping out may turn you aside, the more so late in a move. "
        "Missiles fare the same, and drop after 16 points."
    )

    def _cost(self, trice: Trice, origin: int, to: int) -> int:
        return 1 if origin in self.places(trice) and to in self.places(trice) else 0

    def _leaves(self, trice: Trice, origin: int, to: int) -> bool:
        return origin in self.places(trice) and to not in self.places(trice)

    def price(self, step: Step) -> None:
        if step.origin in self.places(step.trice) and _hindered(step):
            step.cost += self._cost(step.trice, step.origin, step.to)
            if self._leaves(step.trice, step.origin, step.to):
                step.risk("leaving the cane may turn you aside", 1)

    def stepped(self, step: Step, table: Table) -> None:
        figure = step.figure
        if self._leaves(step.trice, step.origin, step.to) and _hindered(step):
            turn = _veer(table, figure.turn.spent, "T6.3", the(figure))
            if turn:
                figure.facing = (figure.facing + turn) % 6
                say(table, "T6.3", f"{subject(figure)} bursts from the cane facing {grid.COMPASS[figure.facing]}.")

    def _crosses(self, attack: Attack) -> bool:
        cane = self.places(attack.trice)
        return attack.missile() and attack.deed != AMBUSH and any(place in cane for place in attack.line)

    def aim(self, attack: Attack) -> None:
        if not self._crosses(attack):
            return
        trice, line = attack.trice, attack.line
        if sum([1 + self._cost(trice, line[at - 1], line[at]) for at in range(1, len(line))]) > _MISSILE_MA:
            attack.harmless = True
            attack.caveats.append("it will drop short in the cane")
        elif any(self._leaves(trice, line[at - 1], line[at]) for at in range(1, len(line) - 1)):
            attack.caveats.append("the cane may turn it aside, at whoever is there")

    def launch(self, attack: Attack, table: Table) -> None:
        if not self._crosses(attack):
            return
        trice, line, spent = attack.trice, attack.line, 0
        for at in range(1, len(line)):
            spent += 1 + self._cost(trice, line[at - 1], line[at])
            if spent > _MISSILE_MA:
                stray(attack, table, line[:at], [])
                return
            if at < len(line) - 1 and (way := self._turned(trice, table, line[at - 1], line[at], spent)) != OFF:
                stray(attack, table, line[: at + 1], self._onward(trice, table, line[at], way, spent))
                return

    def _turned(self, trice: Trice, table: Table, origin: int, here: int, spent: int) -> int:
        """The new direction of a missile that has just entered a hex, or OFF if it holds its course."""
        turn = _veer(table, spent, "T6.4", "the missile") if self._leaves(trice, origin, here) else 0
        if not turn:
            return OFF
        way = (grid.toward(origin, here) + turn) % 6
        say(table, "T6.4", f"The cane turns the missile {grid.COMPASS[way]} at {grid.name(here)}.")
        return way

    def _onward(self, trice: Trice, table: Table, here: int, way: int, spent: int) -> Iterator[int]:
        """A stray's hexes, one at a time, so that nothing is rolled beyond the place where it stops."""
        while (to := NEIGHBOURS[here][way]) != OFF:
            spent += 1 + self._cost(trice, here, to)
            if spent > _MISSILE_MA:
                return
            yield to
            turned = self._turned(trice, table, here, to, spent)
            here, way = to, way if turned == OFF else turned


class Pool(Terrain):
    """T6.5 and TR49."""

    key = "shallow-pool"
    name = "Shallow pool"
    icon = "swamp"
    colour = "#3f8796"
    glyph = "~"
    steady = True
    note = "Each step in rolls a die. On a 0, or less than the last roll of that move, you slither to a random hex."

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice) and _hindered(step):
            step.risk("you may slither off in the pool", 6)

    def stepped(self, step: Step, table: Table) -> None:
        trice, figure = step.trice, step.figure
        if step.to not in self.places(trice) or not _hindered(step):
            return
        last = figure.memo[_FOOTING] if figure.memo.get(_LAST_WADED) == trice.fight.round else 0
        footing = rolls.die(table, "T6.5", f"the footing of {the(figure)}")
        figure.memo[_LAST_WADED], figure.memo[_FOOTING] = trice.fight.round, footing
        if not footing or footing < last:
            _slither(trice, table, figure, table.roll(6, "T6.5", f"where {the(figure)} slithers") - 1)


def _slither(trice: Trice, table: Table, figure: Figure, way: int) -> None:
    to, slip, turn = NEIGHBOURS[figure.place][way], Step(trice, figure), figure.turn
    if to != OFF:
        Survey(trice, figure).price(slip, so_far(figure), to, way)
    if to == OFF or slip.barred:
        say(table, "T6.5", f"{subject(figure)} slips in the pool, but has nowhere to slide.")
        return
    figure.place, figure.facing = to, way
    turn.spent, turn.path = min(turn.allowance, turn.spent + slip.cost), (*turn.path, to)
    turn.heading, turn.gait, turn.halted = way, slip.gait, turn.halted or slip.halts
    say(table, "T6.5", f"{subject(figure)} slips in the pool, and slithers {grid.COMPASS[way]} to {grid.name(to)}.")


CANE: Final = Cane()
POOL: Final = Pool()


def is_obstacle(trice: Trice, place: int) -> bool:
    return place in CANE.places(trice) or place in POOL.places(trice)


def lay_canebrake(trice: Trice, pool_radius: int = 3) -> None:
    columns = {grid.column_of(place) for place in trice.settings.hexes}
    CANE.lay(trice, [place for place in range(grid.PLACES) if grid.column_of(place) in columns])
    POOL.lay(trice, grid.within(trice.numbered(3), pool_radius))
