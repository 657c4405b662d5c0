"""Whole orders: in a fight, a move with its attack; in camp, an errand with its details."""

from collections.abc import Sequence

from tablewright.engine import Ask, Orders, View
from tablewright.engine.scene import Order
from tablewright.games.trice.state import Phase, Trice
from tablewright.games.trice.ui.orders import attacks, errands


def _offered(view: View[Trice], ask: Ask) -> Sequence[Order]:
    return errands.offered(view, ask) if view.state.phase is Phase.CAMP else attacks.offered(view, ask)


def _find(view: View[Trice], ask: Ask, wanted: str) -> Order | None:
    if view.state.phase is Phase.CAMP:
        return next((order for order in errands.offered(view, ask) if order.id == wanted), None)
    return attacks.find(view, ask, wanted)


ORDERS = Orders(_offered, _find, attacks.follow)
