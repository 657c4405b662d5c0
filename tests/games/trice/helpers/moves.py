"""Moving a figure, by a route, by the tactics, or by its player."""

from tablewright.engine import Table
from tablewright.games.trice.combat import movement, rounds
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import Figure, Phase, Trice
from tablewright.games.trice.tactics import choose_move
from tablewright.testing import play
from tablewright.testing.script import Script


def routes(trice: Trice, figure: Figure) -> dict[int, Route]:
    """Where a figure could end its move, beginning the move if need be."""
    if not figure.turn.path:
        play(movement.begin, trice, figure)
    return Survey(trice, figure).routes()


def walk(trice: Trice, figure: Figure, *places: int, back: bool = False, **inputs) -> Script:
    """Step into each of these hexes in turn, as far as the rules allow."""

    def rule(trice: Trice, table: Table) -> bool:
        if not figure.turn.path:
            movement.begin(trice, table, figure)
        route = Route(places[-1], 0, 0, (*figure.turn.path, *places), True, False, (), 0)
        return movement.walk(trice, table, figure, route, back)

    return play(rule, trice, **inputs)


def auto_move(trice: Trice, figure: Figure, **inputs) -> Script:
    """An automated figure's whole move."""

    def rule(trice: Trice, table: Table) -> None:
        movement.begin(trice, table, figure)
        choose_move.make_move(trice, table, figure)

    return play(rule, trice, **inputs)


def take_turn(trice: Trice, figure: Figure, **inputs) -> Script:
    """One step of the Movement phase, with this figure next to move: a player is asked."""
    trice.phase = Phase.MOVEMENT
    trice.fight.queue = [figure.id, *[other for other in trice.fight.queue if other != figure.id]]
    return play(rounds.next_move, trice, **inputs)
