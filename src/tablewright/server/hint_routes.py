"""Hints during a game, and a review after it."""

import secrets

from fastapi import APIRouter

from tablewright import bots
from tablewright.engine.views import Json
from tablewright.server.deps import AllTables, Bearer, players_at
from tablewright.server.errors import Stale

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/hint")
def hint(table_id: str, tables: AllTables, bearer: Bearer = None) -> Json:
    """The caller's choices, best first, each with its estimated chance of winning."""
    with tables.reading(table_id) as table:
        seat, ask = players_at(table, bearer)[0], table.sitting.ask
        if ask is None or ask.seat != seat:
            raise Stale("No question is open for your seat.")
        question, twin = table.sitting.questions[seat], table.sitting.resampled(secrets.randbits(48))
    ranked = [{"id": each.choice, "chance": each.chance, "playouts": each.playouts} for each in bots.hint(twin)]
    return {"question": question, "choices": ranked}


@router.get("/review")
def review(table_id: str, tables: AllTables) -> Json:
    """Each seat's estimated chances through a finished game, and where they changed most."""
    with tables.reading(table_id) as table:
        sitting = table.sitting
        if sitting.result is None:
            raise Stale("A game can be reviewed once it is over.")
    found = bots.review(sitting)
    return {
        "points": [{"turn": point.turn, "chances": list(point.chances)} for point in found.points],
        "turning_points": [
            {
                "seat": each.seat,
                "checkpoint": each.before.checkpoint,
                "from": found.points.index(each.before),
                "to": found.points.index(each.after),
            }
            for each in found.turning_points
        ],
    }
