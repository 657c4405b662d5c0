"""How each seat's chances went through a finished game."""

from contextlib import suppress
from itertools import pairwise
from math import sqrt
from typing import Final, NamedTuple

from tablewright.bots.search.estimates import source_of
from tablewright.bots.search.judging import judge_for, outcome
from tablewright.bots.search.lookahead import Lookahead, OutOfTime
from tablewright.bots.search.race import Budget
from tablewright.bots.search.worlds import Worlds
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play.conceding import is_conceded
from tablewright.engine.play.session import Session

_MOST_POINTS: Final = 120
_REVIEW_PLAYOUTS: Final = 200  # From each point.
_MOST_TURNING_POINTS: Final = 3
_LEAST_SWING: Final = 0.08
_DOUBT: Final = 0.5  # Added to a sum of squares, so that a few playouts that happen to agree do not look certain.


class Point(NamedTuple):
    """Each seat's chance of winning at the start of a turn, or at the end of the game."""

    checkpoint: int  # An index into the journal's checkpoints. The end is one past the last.
    turn: int
    chances: list[float]
    error: float  # The largest standard error among them.


class TurningPoint(NamedTuple):
    before: Point
    after: Point
    seat: int  # Whose chance moved the most.
    change: float


class Review(NamedTuple):
    points: list[Point]
    turning_points: list[TurningPoint]  # In the order of play.
    source: str  # Of the figures: see `estimates`.


def review(session: Session, seconds: float | None = 3.0, playouts: int = _REVIEW_PLAYOUTS, seed: int = 0) -> Review:
    """How a finished game went, with every hand known. The less time there is, the fewer and rougher its points."""
    if session.result is None:
        raise IllegalChoice("A game can be reviewed only once it is over.")
    checkpoints, deadline = session.checkpoints, Budget(None, seconds).deadline
    samples: dict[int, list[list[float]]] = {at: [] for at in _coarse_to_fine(len(checkpoints))}
    judge = judge_for(session.game, session.seats, session.setup.options)
    tables = {at: Lookahead(session, deadline, checkpoints[at], judge) for at in samples}
    worlds = Worlds(Luck(seed))
    with suppress(OutOfTime):
        for _ in range(playouts):
            world = worlds.next()
            for at, table in tables.items():
                samples[at].append(table.play(world))
    points = [_point(at, checkpoints[at].turn, samples[at]) for at in sorted(samples) if samples[at]]
    result = session.result
    if is_conceded(result) and session.setup.payoffs() and points:  # It has no payoffs, so it ends as it stood.
        last = points[-1].chances
    elif is_conceded(result):
        last = [float(seat in result.winners) for seat in range(session.seats)]
    else:
        last = outcome(result, session.seats, tables[0].payoffs)
    points.append(Point(len(checkpoints), checkpoints[-1].turn, last, 0.0))
    return Review(points, _turning_points(points), source_of(judge))


def _coarse_to_fine(checkpoints: int) -> list[int]:
    """Evenly spread checkpoints, in an order whose every beginning covers the whole game."""
    count = min(checkpoints, _MOST_POINTS)
    order = sorted(range(count), key=lambda number: f"{number:08b}"[::-1])
    return [number * (checkpoints - 1) // max(count - 1, 1) for number in order]


def _point(checkpoint: int, turn: int, samples: list[list[float]]) -> Point:
    count = len(samples)
    chances = [sum([sample[seat] for sample in samples]) / count for seat in range(len(samples[0]))]
    squares = [sum([(sample[seat] - chance) ** 2 for sample in samples]) for seat, chance in enumerate(chances)]
    return Point(checkpoint, turn, chances, sqrt(max(squares) + _DOUBT) / count)


def _turning_points(points: list[Point]) -> list[TurningPoint]:
    """The largest swings that are more than noise. Between two rivals, a swing is told as the gainer's."""
    swings: list[TurningPoint] = []
    for before, after in pairwise(points):
        changes = [later - earlier for earlier, later in zip(before.chances, after.chances, strict=True)]
        change = max(changes) if max(changes) >= -0.9 * min(changes) else min(changes)
        if abs(change) >= max(_LEAST_SWING, 2 * sqrt(before.error**2 + after.error**2)):
            swings.append(TurningPoint(before, after, changes.index(change), change))
    largest = sorted(swings, key=lambda swing: -abs(swing.change))[:_MOST_TURNING_POINTS]
    return sorted(largest, key=lambda swing: swing.before.checkpoint)
