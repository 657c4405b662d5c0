"""Hints during a game, and a review after it."""

from contextlib import suppress

from fastapi import APIRouter

from tablewright import bots
from tablewright.bots.search.decisions import Mistake
from tablewright.bots.search.estimates import UNFITTED
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.payoffs import Payoffs
from tablewright.engine.play.conceding import is_conceded
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import Json
from tablewright.engine.records.snapshot import Snapshot
from tablewright.server.errors import Forbidden, Refusal, Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, TheCaller
from tablewright.server.storage.database import FAILURES
from tablewright.server.tables.access import players_at
from tablewright.server.tables.hosted_table import HostedTable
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
    advice = tables.bot_workers.solve(snapshot, bots.advise)
    key = "payoff" if payoffs else "chance"
    ranked = [
        {"id": each.choice, key: _worth(each.chance, payoffs), "playouts": each.playouts, "standing": each.standing}
        for each in advice.hints
    ]
    return {"question": question, "choices": ranked, "source": advice.source, "stakes": advice.stakes or None}


@router.get("/review")
def review(table_id: str, tables: AllTables, caller: TheCaller) -> Json:
    """Each seat's estimated chances, or payoffs, through a finished game, and where they changed most."""
    with tables.read(table_id) as table:
        payoffs = _finished(table).setup.payoffs()
    caller.limits.thoughts.take(caller.address)
    found = tables.bot_workers.solve(Snapshot.of_record(tables.store.record(table)), bots.review)
    key, scale = ("payoffs", {"range": [payoffs.least, payoffs.most]}) if payoffs else ("chances", {})
    return scale | {
        "source": found.source,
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


@router.get("/review/{seat}")
def review_seat(table_id: str, seat: int, tables: AllTables, caller: TheCaller) -> Json:
    """How much of a seat's result came of its choices, and its costliest decisions, judged by what it knew then."""
    with tables.read(table_id) as table:
        session = _finished(table)
        if seat not in range(session.seats):
            raise IllegalChoice(f"This game has seats 0 to {session.seats - 1}, not {quoted(seat)}.")
        payoffs, conceded = session.setup.payoffs(), is_conceded(session.result)
        baseline = "sensible" if session.game.sensible else "random"
    caller.limits.thoughts.take(caller.address)
    found = tables.bot_workers.solve(Snapshot.of_record(tables.store.record(table)), bots.review_decisions, seat)
    span, split = payoffs.most - payoffs.least if payoffs else 1.0, found.split
    return ({"range": [payoffs.least, payoffs.most]} if payoffs else {}) | {
        "source": found.source,
        "baseline": baseline,
        "conceded": conceded,
        "decisions": found.decisions,
        "examined": found.examined,
        "split": split
        and {
            "start": _worth(split.start, payoffs),
            "end": _worth(split.end, payoffs),
            "choices": span * split.choices,
            "luck": span * split.luck,
            "error": span * split.error,
        },
        "mistakes": [_mistake(each, None if found.source == UNFITTED else span) for each in found.mistakes],
    }


def _finished(table: HostedTable) -> Session:
    if table.session.result is None:
        raise Stale("A game can be reviewed once it is over.")
    return table.session


def _mistake(mistake: Mistake, span: float | None) -> Json:
    """With no span, it has no figures."""
    return {
        "decision": mistake.decision,
        "turn": mistake.turn,
        "prompt": mistake.prompt,
        "chosen": {"id": mistake.chosen, "label": mistake.chosen_label.text, "detail": mistake.chosen_label.detail},
        "better": {"id": mistake.better, "label": mistake.better_label.text, "detail": mistake.better_label.detail},
        "cost": span and span * mistake.cost,
        "error": span and span * mistake.error,
    }


def _worth(share: float | None, payoffs: Payoffs | None) -> float | None:
    return share if share is None or payoffs is None else payoffs.at(share)
