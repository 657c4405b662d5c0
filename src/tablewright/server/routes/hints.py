"""Hints during a game, and a review after it."""

from fastapi import APIRouter

from tablewright import bots
from tablewright.engine.play.views import Json
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Forbidden, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, TheCaller
from tablewright.server.tables.access import players_at

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/hint")
def hint(table_id: str, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Json:
    """The caller's choices, best first, each with its estimated chance of winning."""
    with tables.read(table_id) as table:
        seat, ask = players_at(table, bearer)[0], table.session.ask
        if not table.room.hints:
            raise Forbidden("The host has switched hints off at this table.")
        if ask is None or ask.seat != seat:
            raise Stale("No question is open for your seat.")
        question, snapshot = table.session.questions[seat], Snapshot.of_step(table.session)
    caller.limits.thoughts.take(caller.address)
    hints = tables.bot_workers.solve(snapshot, bots.hint)
    ranked = [{"id": each.choice, "chance": each.chance, "playouts": each.playouts} for each in hints]
    return {"question": question, "choices": ranked}


@router.get("/review")
def review(table_id: str, tables: AllTables, caller: TheCaller) -> Json:
    """Each seat's estimated chances through a finished game, and where they changed most."""
    with tables.read(table_id) as table:
        if table.session.result is None:
            raise Stale("A game can be reviewed once it is over.")
    caller.limits.thoughts.take(caller.address)
    found = tables.bot_workers.solve(Snapshot.of_record(tables.store.record(table)), bots.review)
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
