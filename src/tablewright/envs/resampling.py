"""Positions that one seat cannot tell from the real one, for OpenSpiel's searches.

The cards are dealt afresh, as for our own bots. A tabular policy knows only the information states of real histories,
so where changing a few draws and picks gives a history that leads to the new deal, that is used. Otherwise the position
is adrift: it has no history, and the other seats recall only what was public.
"""

from collections import Counter

from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, RulesError
from tablewright.engine.play.twins import twin_for
from tablewright.envs.position import FACES, Position, Viewer
from tablewright.envs.spec import answer_forced

_MOST_DEALS = 1000
_LONGEST_RETOLD = 60  # Moves. Playing a longer history again would cost a search more than its playouts do.


def resampled(real: Position, seat: int, luck: Luck) -> Position:
    for _ in range(_MOST_DEALS):
        twin = _redealt(real, seat, luck)
        if twin is not None and _alike(twin, real, seat):
            retold = _retold(real, twin) if real.length <= _LONGEST_RETOLD else None
            return retold if retold is not None and _alike(retold, real, seat) else twin
    raise RulesError(f"None of {_MOST_DEALS} fresh deals looks the same to seat {seat}. Run `tablewright check`.")


def _alike(one: Position, other: Position, seat: int) -> bool:
    same_stop = one.asked() == other.asked() and one.session.result == other.session.result
    return same_stop and one.information(seat) == other.information(seat)


def _redealt(real: Position, seat: int, luck: Luck) -> Position | None:
    session = twin_for(real.session, seat, luck)
    if session is None or (session.ask is not None and len(session.ask.choices) == 1):
        return None
    answer_forced(session)
    viewers: list[Viewer] = [None, *range(real.spec.seats)]
    recalled = {viewer: real.recall(seat if viewer == seat else None) for viewer in viewers}
    return Position.adrift(real.spec, session, real.length, recalled)


def _retold(real: Position, twin: Position) -> Position | None:
    """The real history with other cards dealt and other picks made, if that leads to the twin's."""
    path = real.path()
    if path[0].length:
        return None
    changes = _other_draws(path, _cards(twin))
    for at, before in enumerate(path[:-1], 1):
        seat = before.asked()
        if seat in twin.session.picks and before.session.together is real.session.together:
            changes[at] = real.spec.numbers[twin.session.picks[seat]]
    first = min(changes, default=len(path))
    position = path[first - 1]
    try:
        for at in range(first, len(path)):
            position = position.after(changes.get(at, path[at].action))
    except IllegalChoice:
        return None
    return position if _cards(position) == _cards(twin) and position.session.picks == twin.session.picks else None


def _other_draws(path: list[Position], wanted: list[Counter[str]]) -> dict[int, int]:
    """For each card that a pile is not to hold, the move that last dealt it there, and another draw for that move."""
    held, changes = _cards(path[-1]), {}
    unwanted = [have - want for have, want in zip(held, wanted, strict=True)]
    lacking = [list((want - have).elements()) for have, want in zip(held, wanted, strict=True)]
    for at in range(len(path) - 1, 0, -1):
        before, after = path[at - 1], path[at]
        if before.session.chance is None or after.action < FACES:
            continue
        card = after.outcome(after.action)
        if not any(cards[card] for cards in unwanted):
            continue
        for pile, (then, now) in enumerate(zip(_cards(before), _cards(after), strict=False)):
            if now[card] > then[card] and pile < len(unwanted) and unwanted[pile][card]:
                unwanted[pile][card] -= 1
                changes[at] = after.drawing(lacking[pile].pop())
                break
    return changes


def _cards(position: Position) -> list[Counter[str]]:
    return [Counter(pile.cards) for pile in piles_in(position.session.state)]
