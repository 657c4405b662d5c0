"""Which way the sensible bot goes through the ring."""

from typing import Final

from tablewright.games.trice.adventure.ring import LINES, OUTSIDE, beyond, entry_at
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.state import Mark, Trice

_PATIENCE: Final = 0.7  # What a gain is worth if it comes one encounter later.
_FORESIGHT: Final = 20  # Encounters.
_STILL_TO_WIN: Final = 0.5  # What a sure square counts for in a line, beside one that is already O.
_LOSING_THE_RING: Final = 0.2  # The peril of a square where an X would complete the raiders' line.


def best_way(trice: Trice) -> Edge:
    """Toward the squares that would do most for a line of Os, by the safest road. With none left, out of the ring."""
    gains = {square: gain(trice, square) for square in SQUARES}
    safety = {square: 1 - _peril(trice, square) for square in SQUARES} | {OUTSIDE: 1.0}
    if not any(gains.values()):
        return max(Edge, key=lambda edge: safety[beyond(trice.square, edge)])
    near = {square: [beyond(square, edge) for edge in Edge] for square in SQUARES}
    worth = dict.fromkeys(safety, 0.0)
    for _ in range(_FORESIGHT):
        later = {square: _PATIENCE * max([worth[to] for to in near[square]]) for square in SQUARES}
        worth |= {square: safety[square] * (gains[square] + later[square]) for square in SQUARES}
    return max(Edge, key=lambda edge: worth[beyond(trice.square, edge)])


def hopeless(trice: Trice) -> bool:
    """Whether the party can see no line left to win."""
    return not any(gain(trice, square) for square in SQUARES)


def gain(trice: Trice, square: int) -> float:
    """How much nearer to a line of Os a visit should bring the party."""
    if trice.mark(square) is not Mark.NONE:
        return 0.0
    lines = 0.0
    for first, second in _rest_of_lines(square):
        lines += _standing(trice, first) * _standing(trice, second)
    return SQUARES[square].first.promise(trice) * lines


def _rest_of_lines(square: int) -> list[list[int]]:
    return [[other for other in line if other != square] for line in LINES if square in line]


def _standing(trice: Trice, square: int) -> float:
    if trice.mark(square) is Mark.NONE:
        return _STILL_TO_WIN * SQUARES[square].first.promise(trice)
    return 1.0 if trice.mark(square) is Mark.FAIRIES else 0.0


def _peril(trice: Trice, square: int) -> float:
    pressed = any(all(trice.mark(other) is Mark.RAIDERS for other in rest) for rest in _rest_of_lines(square))
    return _LOSING_THE_RING if pressed and trice.mark(square) is Mark.NONE else entry_at(trice, square).peril
