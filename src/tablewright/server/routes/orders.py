"""Giving several choices at once. These routes are the browser client's own, and may change with it."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from tablewright.engine.core.choices import choice_id
from tablewright.engine.play.views import Json, choice_json, find_order
from tablewright.engine.scene import Order
from tablewright.render.svg import draw
from tablewright.server.errors import Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, Shown
from tablewright.server.tables.access import acting_seat

router = APIRouter(prefix="/api/tables/{table_id}/orders", include_in_schema=False)

_LONGEST_ID = 200


class Given(Body):
    question: int
    order: Annotated[str, Field(max_length=_LONGEST_ID)]


@router.get("")
def look(
    table_id: str, order: Annotated[str, Query(max_length=_LONGEST_ID)], tables: AllTables, bearer: Bearer = None
) -> Json:
    """An order, and those that differ from it in one part."""
    with tables.read(table_id) as table:
        found = find_order(table.session, acting_seat(table, bearer), order)
        return order_json(found) | {"changes": [choice_json(key, label) for key, label in found.changes]}


@router.post("", status_code=204)
def give(table_id: str, body: Given, tables: AllTables, bearer: Bearer = None, shown: Shown = None) -> None:
    with tables.edit_game(table_id, shown) as table:
        seat, session = acting_seat(table, bearer), table.session
        if session.ask_of(seat) is None or session.questions[seat] != body.question:
            raise Stale(f"Question {body.question} is not open for your seat.")
        session.give_order(find_order(session, seat, body.order), seat)


def order_json(order: Order) -> Json:
    return choice_json(order.id, order.label) | {"art": draw(tuple(order.art)), "choice": choice_id(order.choice)}
