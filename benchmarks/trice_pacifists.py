"""Two Trice parties that never attack, to show that an adventure is not won by walking about."""

from tablewright.engine import Ask, Luck
from tablewright.games.trice import bot
from tablewright.games.trice.adventure import ring
from tablewright.games.trice.combat.deeds import DEFEND, MOVE
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.combat.routes import walking_distances
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.questions import GO, LEAVE, STAND, STAY, Declaring, Moving
from tablewright.games.trice.state import Trice

DEALS = ("T7.5", "T7.6", "T13.3", "T21.4", "T27.11", "T27.13")
WIGWAMS = 7
_WAY = "the runner's way"  # Kept in the fight's memo, which no rule reads by this name.


def runner(trice: Trice, ask: Ask, luck: Luck) -> object:
    """Runs from every encounter, by an edge picked at random among those that stay in the ring."""
    if _WAY not in trice.fight.memo:
        trice.fight.memo[_WAY] = luck.below(12)  # There are 2, 3 or 4 ways, and each divides 12.
    ways = _ways_within(trice)
    return _peacefully(trice, ask, ways[trice.fight.memo[_WAY] % len(ways)])


def dealer(trice: Trice, ask: Ask, luck: Luck) -> object:
    """Takes every deal, and runs toward square 7, where the Slavers offer them."""
    if ask.rule in DEALS:
        return True

    def steps_to_go(edge: Edge) -> int:
        (column, row), (to_column, to_row) = divmod(ring.beyond(trice.square, edge) - 1, 3), divmod(WIGWAMS - 1, 3)
        return abs(column - to_column) + abs(row - to_row)

    return _peacefully(trice, ask, min(_ways_within(trice), key=steps_to_go))


def _ways_within(trice: Trice) -> list[Edge]:
    return [edge for edge in Edge if ring.beyond(trice.square, edge) != ring.OUTSIDE]


def _peacefully(trice: Trice, ask: Ask, edge: Edge) -> object:
    """Makes for an edge, only defends, and otherwise does what is suggested."""
    about = ask.about
    if isinstance(about, Declaring):
        return next(deed.key for deed in (BREAK_FREE, DEFEND, MOVE) if deed.key in ask.choices)
    if isinstance(about, Moving):
        edge = trice.fight.exit or edge
        for choice in ((LEAVE, edge.value), STAND):
            if choice in ask.choices:
                return choice
        place = min(about.routes, key=walking_distances(trice, grid.EDGES[edge]).__getitem__)
        return STAY if place == trice.figures[about.figure].place else (GO, place)
    suggested = bot.suggestion(trice, ask)
    return edge.value if suggested in list(Edge) and edge.value in ask.choices else suggested
