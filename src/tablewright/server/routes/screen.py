"""What the browser client draws. These routes are its own, and may change with it."""

import time
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query

from tablewright.engine.play import history
from tablewright.engine.play.journal import ANSWER
from tablewright.engine.play.session import LOG_TAIL, Sitting
from tablewright.engine.play.shared_screen import Holder, screen_for
from tablewright.engine.play.views import Json, game_view, log_line, preferences_json, surroundings
from tablewright.render.html import card_rows
from tablewright.render.svg import Layer
from tablewright.server.errors import Forbidden, Missing
from tablewright.server.routes.dependencies import AllTables, Bearer
from tablewright.server.routes.frames import Film
from tablewright.server.routes.play import moment
from tablewright.server.tables.hosted_table import may_see_all, seats_of

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)

_FRAMES = 24
_RECAP = 200

Count = Annotated[int | None, Query(ge=0)]


@router.get("/screen")
def screen(
    table_id: str,
    tables: AllTables,
    bearer: Bearer = None,
    after: Count = None,
    viewer: Count = None,
    holder: Count = None,
    turn: int = -1,
) -> Json:
    """The table as it stands for the seats at one screen, and the frames that lead there.

    The client has shown `after` lines of `viewer`'s log, and `holder` uncovered the screen in `turn`.
    """
    with tables.reading(table_id) as table:
        sitting, seats = table.sitting, seats_of(table, bearer)
        _check_viewer(viewer, seats)
        shown = screen_for(sitting, seats, table.room.covered, None if holder is None else Holder(holder, turn))
        seat, covered = shown.viewer, table.room.covered and len(seats) > 1 and sitting.has_secrets()
        seen = sitting.journal.lines(seat) if after is None else history.renumber(sitting.journal, viewer, after, seat)
        film, view = Film(sitting.game), game_view(sitting, seat)
        reel = _reel(sitting, film, seat, seen)
        may_undo, closes = [holder] if covered else seats, tables.autoplay.window_closes(table)
        return reel | {
            "now": None if reel["more"] else film.frame(view),
            "view": surroundings(sitting, view) | {"log": []},
            "hands": [] if covered or reel["more"] else _other_hands(sitting, [each for each in seats if each != seat]),
            "cover": {"passTo": shown.pass_to, "anyone": shown.anyone, "moment": moment(sitting)} if covered else None,
            "undo": next((each for each in seats if each in may_undo and sitting.can_undo(each)), None),
            "preferences": [_preferences(sitting, each) for each in seats if each == seat or not covered],
            "whole": may_see_all(table, seats),
            "stuck": table.stuck,
            "ended": table.room.ended,
            "hints": table.room.hints,
            "secondsLeft": max(0, closes - time.time()) if closes and view.ask else None,
        }


@router.get("/checkpoints")
def checkpoints(table_id: str, tables: AllTables, bearer: Bearer = None, viewer: Count = None) -> list[Json]:
    """For a replay: each stored turn, and how many lines the viewer's log had by then."""
    with tables.reading(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        journal = table.sitting.journal
        lines = history.lines_before(journal, viewer)
        return [{"turn": mark.turn, "after": after} for mark, after in zip(journal.checkpoints, lines, strict=True)]


@router.get("/checkpoints/{number}")
def checkpoint(table_id: str, number: int, tables: AllTables, bearer: Bearer = None, viewer: Count = None) -> Json:
    with tables.reading(table_id) as table:
        sitting = table.sitting
        _check_viewer(viewer, seats_of(table, bearer))
        if not 0 <= number < len(sitting.journal.checkpoints):
            raise Missing("The game has no such turn.")
        view = history.view_at(sitting, sitting.journal.checkpoints[number].state, viewer)
        after = history.lines_before(sitting.journal, viewer)[number]
        return {"now": Film(sitting.game).frame(view), "after": after, "log": _log(sitting, viewer, after)}


@router.get("/frames")
def frames(table_id: str, tables: AllTables, bearer: Bearer = None, viewer: Count = None, after: Count = 0) -> Json:
    with tables.reading(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        return _reel(table.sitting, Film(table.sitting.game), viewer, after or 0)


@router.get("/recap")
def recap(table_id: str, tables: AllTables, bearer: Bearer = None, viewer: Count = None, after: Count = None) -> Json:
    """The lines of the viewer's log after a number or, with none, since its own last answer."""
    with tables.reading(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        journal = table.sitting.journal
        if after is None:
            own = (each.events for each in reversed(journal.inputs) if each.kind == ANSWER and each.seat == viewer)
            after = sum(event.reaches(viewer) for event in journal.events[: next(own, len(journal.events))])
        total = journal.lines(viewer)
        missed = max(0, total - after)
        return {"missed": missed, "lines": _log(table.sitting, viewer, total, min(missed, _RECAP))}


def _check_viewer(viewer: int | None, seats: list[int]) -> None:
    if viewer is not None and viewer not in seats:
        raise Forbidden("That seat is not at this screen.")


def _reel(sitting: Sitting, film: Film, seat: int | None, after: int) -> Json:
    """The log up to a line, and a frame for each of the next few."""
    names, total = sitting.seating.names, sitting.journal.lines(seat)
    moments = history.moments(sitting, seat, after, _FRAMES)
    return {
        "after": min(after, total),
        "log": _log(sitting, seat, min(after, total)),
        "frames": [film.frame(each.view) | {"line": log_line(each.event, each.number, names)} for each in moments],
        "more": after + len(moments) < total,
    }


def _log(sitting: Sitting, seat: int | None, last: int, most: int = LOG_TAIL) -> list[Json]:
    journal = sitting.journal
    later = journal.lines(seat) - last
    events = journal.tail(seat, later + most)
    events = events[: len(events) - later]
    return [log_line(event, last - len(events) + 1 + at, sitting.seating.names) for at, event in enumerate(events)]


def _preferences(sitting: Sitting, seat: int) -> Json:
    return {"seat": seat, "name": sitting.seating.names[seat], "preferences": preferences_json(sitting, seat)}


def _other_hands(sitting: Sitting, seats: list[int]) -> Layer:
    if not sitting.has_secrets():
        return []
    rows = [
        replace(row, id=f"{seat}:{row.id}", title=f"{sitting.seating.names[seat]}'s hand")
        for seat in seats
        for row in sitting.game.scene(game_view(sitting, seat)).cards
        if row.kind == "hand"
    ]
    return card_rows(rows)
