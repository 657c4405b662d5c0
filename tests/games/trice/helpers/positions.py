"""Setting out a position.

trice = position()                          # Open ground in round 1, with Aldith at (8, 7) facing north.
orc = add(trice, ROGUE_ORC, at(8, 6), SOUTH, st=12)
act(trice, trice.figures[0], "strike", orc, bid=4, dice=[1, 2, 3, 4, 5, 5])
"""

from collections.abc import Iterable, Iterator

from tablewright.engine import Table, slug
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import steps
from tablewright.games.trice.adventure.summoning import summon
from tablewright.games.trice.combat.scores import allowance
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.rules.notation import listing
from tablewright.games.trice.state import Fight, Figure, Mark, Phase, Side, Trice
from tablewright.testing import play

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
MIDDLE = at(8, 7)
AHEAD = at(8, 6)
X, O = Mark.RAIDERS, Mark.FAIRIES  # noqa: E741
DUMMY = Creature("dummy", "Dummy", "cog", "#888888", "For tests.", "ST 12, DX 12, IQ 9, MA 10, AT none, AR none, EG 4")


class _LowDice(Table):
    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        return low


def party(heroes: int = 1, seats: int = 1, **settings: object) -> Trice:
    """An adventure that has not begun."""
    return GAME.start(seats, GAME.configure(seats, {"heroes": heroes, **settings}))


def position(heroes: int = 1, entry: int = 0, mark: Mark = Mark.NONE, **settings: object) -> Trice:
    """Round 1 of an entry that has not been set up. The heroes face north from (8, 7), (10, 7), (12, 7), (14, 7)."""
    trice = party(heroes, **settings)
    trice.square, trice.phase, trice.turn = entry % 10 or 5, Phase.ACTION, 1
    trice.fight, trice.trail = Fight(entry, mark, round=1), [entry]
    trice.marks = {} if mark is Mark.NONE else {trice.square: mark}
    for hero in trice.figures:
        put(trice, hero, at(8 + 2 * hero.id, 7), NORTH)
    return trice


def camped(heroes=1, square=5, fled=None, seats=1):
    trice = party(heroes, seats)
    trice.square, trice.fight.over, trice.fight.exit, trice.fight.fled = square, True, fled, fled is not None
    play(steps.take_stock, trice)
    return trice


def marked(pattern, rx=0):
    """Marks by rows, as the ring looks."""
    trice = party()
    trice.square, trice.rx = 5, rx
    squares = zip((1, 4, 7, 2, 5, 8, 3, 6, 9), pattern.replace(" ", ""), strict=True)
    trice.marks = {square: Mark(mark) for square, mark in squares if mark != "."}
    return trice


def put(trice: Trice, figure: Figure, place: int, facing: int = NORTH, gear: str | None = None, **fields) -> Figure:
    r"""Stand a figure somewhere. `gear` replaces its items, as in "Spear; Leather \ Dagger"; `fields` set the rest."""
    figure.place, figure.facing = place, facing
    if gear is not None:
        figure.items = equipped([item._replace(key=slug(item.key)) for item in listing(gear)])
    for name, value in fields.items():
        assert hasattr(figure, name), name
        setattr(figure, name, value)
    figure.turn.allowance = allowance(trice, figure)
    return figure


def add(trice: Trice, creature: Creature, place: int, facing: int = SOUTH, gear: str | None = None, **fields) -> Figure:
    """Bring on a creature for which every die has rolled its lowest."""
    (figure,) = summon(trice, _LowDice(False), creature, [place], facing=facing)
    return put(trice, figure, place, facing, gear, **fields)


def foe(trice: Trice, place: int, facing: int = SOUTH, gear: str = "", side: Side = Side.RAIDER, **fields) -> Figure:
    """A raider with no powers: ST 12, DX 12, IQ 9, MA 10, EG 4."""
    return add(trice, DUMMY, place, facing, gear, side=side, **fields)


def turning(figure: Figure, facings: Iterable[int] = range(6)) -> Iterator[int]:
    """Have a figure face each way in turn."""
    for facing in facings:
        figure.facing = facing
        yield facing
