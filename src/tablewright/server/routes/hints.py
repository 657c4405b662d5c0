"""Hints during a game, and a review after it."""

from contextlib import suppress

from fastapi import APIRouter

from tablewright import bots
from tablewright.engine.payoffs import Payoffs
from tablewright.engine.play.views import Json
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Forbidden, Refusal, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, TheCaller
from tablewright.server.storage.database import FAILURES
from tablewright.server.tables.access import players_at
from tablewright.server.tables.timing import note_hint

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/hint")
def hint(table_id: str, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Json:
    """The caller's choices, best first, each with its estimated chance of winning or, with payoffs, its payoff."""
    with tables.read(table_id) as table:
        seat, session = players_at(table, bearer)[0], table.session
        if not table.room.hints:
            raise Forbidden("The host has switched hints off at this table.")
        if session.ask_of(seat) is None:
            raise Stale("No question is open for your seat.")
        question, snapshot = session.questions[seat], Snapshot.of_step(session.facing(seat))
        payoffs = session.setup.payoffs()
    caller.limits.thoughts.take(caller.address)
    with suppress(Refusal, *FAILURES), tables.edit_room(table_id) as table:  # The hint matters more than its note.
        note_hint(table, seat, question)
    hints = tables.bot_workers.solve(snapshot, bots.hint)
    key = "payoff" if payoffs else "chance"
    ranked = [{"id": each.choice, key: _worth(each.chance, payoffs), "playouts": each.playouts} for each in hints]
    return {"question": question, "choices": ranked}


@router.get("/review")
def review(table_id: str, tables: AllTables, caller: TheCaller) -> Json:
    """Each seat's estimated chances, or payoffs, through a finished game, and where they changed most."""
    with tables.read(table_id) as table:
        if table.session.result is None:
            raise Stale("A game can be reviewed once it is over.")
        payoffs = table.session.setup.payoffs()
    caller.limits.thoughts.take(caller.address)
    found = tables.bot_workers.solve(Snapshot.of_record(tables.store.record(table)), bots.review)
    key, scale = ("payoffs", {"range": [payoffs.least, payoffs.most]}) if payoffs else ("chances", {})
    return scale | {
        "points": [{"turn": at.turn, key: [_worth(each, payoffs) for each in at.chances]} for at in found.points],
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


def _worth(share: float | None, payoffs: Payoffs | None) -> float | None:
    return share if share is None or payoffs is None else payoffs.at(share)
