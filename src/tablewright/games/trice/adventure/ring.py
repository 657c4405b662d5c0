"""T0.2 and TR3: the nine squares, numbered down the columns."""

from typing import Final

from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.state import Mark, Trice

LINES: Final = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))
CLOCKWISE: Final = (1, 4, 7, 8, 9, 6, 3, 2)
OUTSIDE: Final = 0


def beyond(square: int, edge: Edge) -> int:
    """The square across one side, or OUTSIDE."""
    column, row = divmod(square - 1, 3)
    column += {Edge.LEFT: -1, Edge.RIGHT: 1}.get(edge, 0)
    row += {Edge.TOP: -1, Edge.BOTTOM: 1}.get(edge, 0)
    return 3 * column + row + 1 if 0 <= column < 3 and 0 <= row < 3 else OUTSIDE


def round_the_ring(square: int, rolled: int) -> int:
    """T10.6."""
    return CLOCKWISE[(CLOCKWISE.index(square) + (rolled if rolled % 2 else -rolled)) % len(CLOCKWISE)]


def in_line(trice: Trice, mark: Mark) -> bool:
    return any(all(trice.mark(square) is mark for square in line) for line in LINES)


def in_open_line(trice: Trice, square: int) -> bool:
    """Whether some line through a square has no X."""
    return any(all(trice.mark(each) is not Mark.RAIDERS for each in line) for line in LINES if square in line)


def entry_at(trice: Trice, square: int) -> Entry:
    return SQUARES[square].first if trice.mark(square) is Mark.NONE else SQUARES[square].marked
