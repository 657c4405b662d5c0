"""T7.2 and T27.1 to T27.5: the wigwams of square 7, and the fire that may take them."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import is_thing
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF, SOUTH
from tablewright.games.trice.rules.hook_arguments import Attack, Mode, Moment, Stat, Step
from tablewright.games.trice.rules.items import gear_of, title
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.squares.woods.items import HEIGHT
from tablewright.games.trice.state import Figure, Item, Trice
from tablewright.games.trice.story import subject

SCORCHED: Final = "scorched"

_SOUTH_EAST: Final = 2
_FLAME_HEIGHT: Final = 20
_FIBRE: Final = ("whip", "cloth", "sackcloth", "man-chit", "feathered-cloak", "crusted-woolen")
_WOOD: Final = ("flechette", "wickette", "boding-draughts", "wood-bark", "small-shield", "large-shield")
_FLETCHED: Final = ("smallbow", "longbow", "light-crossbow", "joint-crossbow")


def entrance(trice: Trice, number: int) -> int:
    """The way into the wigwam at a numbered hex. On the bottom row, that hex is its own."""
    below = NEIGHBOURS[trice.numbered(number)][SOUTH]
    return trice.numbered(number) if below == OFF else below


def _wigwam(trice: Trice, number: int) -> list[int]:
    """Its hexes, the entrance first."""
    place = trice.numbered(number)
    return [each for each in (entrance(trice, number), place, NEIGHBOURS[place][_SOUTH_EAST]) if each != OFF]


class Wigwam(Terrain):
    """T7.2 and TR28."""

    key = "wigwam"
    name = "Wigwam"
    icon = "tipi"
    colour = "#e3d3b4"
    glyph = "A"
    steady = True
    walled = True
    note = "Its walls stop steps, attacks and engagement. The lowest hex is its entrance, and is open all round."

    def walls(self, trice: Trice, a: int, b: int) -> bool:
        places = self.places(trice)
        if a not in places and b not in places:
            return False
        walled = False
        for number in range(2, 7):
            hexes = _wigwam(trice, number)
            if a in hexes and b in hexes:
                return False
            walled = walled or ((a in hexes or b in hexes) and hexes[0] != a and hexes[0] != b)
        return walled


def is_combustible(item: Item) -> bool:
    gear = gear_of(item)
    wooden = item.kind in _WOOD or (gear.weapon is not None and gear.weapon.skill in ("Hafts", "Bows"))
    return wooden or item.kind in _FIBRE


def _burns_up(table: Table, item: Item) -> bool:
    """T27.3: a condition check, and a second straight after a first failure."""
    why = f"the condition of the {title(item)}"
    if SCORCHED not in item.memo:
        if rolls.die(table, "T27.3", why) < 4:
            return False
        item.memo[SCORCHED] = 1
        say(table, "T27.3", f"The {title(item)} is scorched. One more failure will destroy it.")
    return rolls.die(table, "T27.3", why) >= 3


def _scorch(table: Table, items: list[Item], exposed: list[Item]) -> None:
    for item in exposed:
        if is_combustible(item) and _burns_up(table, item):
            kit.remove(items, item)
            say(table, "T27.3", f"The {title(item)} burns to nothing.")


def _burn(trice: Trice, table: Table, figure: Figure) -> None:
    say(table, "T27.2", f"{subject(figure)} is in the flames.")
    harm.wound(trice, table, figure, "T27.2", injury=1)
    _scorch(table, figure.items, list(figure.items))


class Blazes(Terrain):
    """T27.1 to T27.5. They are 20 feet high, so flyers burn too, but a Touchstone can lift someone clear."""

    key = "blazes"
    name = "Blazes"
    icon = "wildfires"
    colour = "#f0661e"
    glyph = "&"
    steady = True
    note = (
        "Each step in, and each round ended here, is 1 injury and may burn up wood and cloth. Dexterity is 2 lower "
        "here, and one arrow in three that crosses is lost."
    )

    def _engulfs(self, trice: Trice, figure: Figure) -> bool:
        return figure.place in self.places(trice) and figure.memo.get(HEIGHT, 0) <= _FLAME_HEIGHT

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value - 2 if stat is Stat.DX and self._engulfs(trice, figure) else value

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice):
            step.risk("each hex of fire is 1 injury, and may burn your gear", 80)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return -25.0 if route.place in self.places(trice) else 0.0

    def stepped(self, step: Step, table: Table) -> None:
        if step.to in self.places(step.trice):
            _burn(step.trice, table, step.figure)

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.ROUND_END:
            fire, ground = self.places(trice), trice.fight.ground
            _scorch(table, ground, [item for item in ground if item.place in fire])
            for figure in trice.figures:
                if self._engulfs(trice, figure) and not figure.dead and not is_thing(figure):
                    _burn(trice, table, figure)

    def _singes(self, attack: Attack) -> bool:
        arrow = attack.mode is Mode.FIRE and attack.gear.key in _FLETCHED
        return arrow and any(place in self.places(attack.trice) for place in attack.line)

    def aim(self, attack: Attack) -> None:
        if self._singes(attack):
            attack.caveats.append("the fire spoils one arrow in three")

    def launch(self, attack: Attack, table: Table) -> None:
        if self._singes(attack) and rolls.die(table, "T27.4", "the arrow in the flames") >= 4:
            attack.cancelled = True
            say(table, "T27.4", f"{subject(attack.attacker)} shoots, but the arrow flares up and goes wide.")


WIGWAM: Final = Wigwam()
BLAZES: Final = Blazes()


def pitch_wigwams(trice: Trice) -> None:
    WIGWAM.lay(trice, [place for number in range(2, 7) for place in _wigwam(trice, number)])
