"""Which way the sensible bot goes through the ring."""

from tablewright.games.trice.adventure.ring import LINES, OUTSIDE, beyond
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.state import Mark, Trice


def best_way(trice: Trice) -> Edge:
    """Toward unmarked squares on lines that could still be all O, and away from those it keeps coming back to."""
    worth = {square: _promise(trice, square) for square in SQUARES}

    def prospect(edge: Edge) -> float:
        first = beyond(trice.square, edge)
        further = [worth[square] / (2 << _apart(first, square)) for square in SQUARES if square != first]
        return worth[first] + max(further) - trice.memo.get(f"arrivals {first}", 0) / 2

    return max([edge for edge in Edge if beyond(trice.square, edge) != OUTSIDE], key=prospect)


def _promise(trice: Trice, square: int) -> float:
    if trice.mark(square) is not Mark.NONE:
        return 0.0
    lines = [[trice.mark(each) for each in line] for line in LINES if square in line]
    return 2.0 + sum([(1, 3, 9)[marks.count(Mark.FAIRIES)] for marks in lines if Mark.RAIDERS not in marks])


def _apart(a: int, b: int) -> int:
    return abs((a - 1) // 3 - (b - 1) // 3) + abs((a - 1) % 3 - (b - 1) % 3) - 1
