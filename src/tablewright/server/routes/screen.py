"""What the browser client draws. These routes are its own, and may change with it."""

import time
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

import msgspec
from fastapi import APIRouter, Query, Response

from tablewright.engine.play import history, shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.shared_screen import Holder, Screen, screen_for
from tablewright.engine.play.views import (
    Json,
    game_view,
    log_events,
    log_line,
    log_lines,
    orders_for,
    preferences_json,
    surroundings,
    tips_for,
)
from tablewright.render.html import card_rows
from tablewright.render.svg import Layer
from tablewright.server.errors import Forbidden, Missing
from tablewright.server.routes.compression import Encodings, encoded, reply, takes_gzip
from tablewright.server.routes.dependencies import AllTables, Bearer
from tablewright.server.routes.frames import Film, digest
from tablewright.server.routes.orders import order_json
from tablewright.server.tables.access import is_covered, may_roll_for, may_see_all, seats_of
from tablewright.server.tables.hosted_table import HostedTable, digest_of
from tablewright.server.tables.registry import TableRegistry

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)

_FRAMES = 24
_PAGE = 200
_LONGEST_HELD = 2000

Count = Annotated[int | None, Query(ge=0)]


class Shown(NamedTuple):
    """What a browser has, as `screen` describes it."""

    after: int | None
    viewer: int | None
    holder: Holder | None
    held: frozenset[str]


@router.get("/screen")
def screen(
    table_id: str,
    tables: AllTables,
    bearer: Bearer = None,
    after: Count = None,
    viewer: Count = None,
    holder: Count = None,
    turn: int = -1,
    moment: str = "",
    held: Annotated[str, Query(max_length=_LONGEST_HELD)] = "",
    encodings: Encodings = "",
) -> Response:
    """The table as it stands for the seats at one screen, and the frames that lead there.

    The client has shown `after` lines of `viewer`'s log, and `holder` uncovered the screen in `turn`, at `moment`.
    It still has what the reply with this `held` left it with.
    """
    has = Shown(after, viewer, None if holder is None else Holder(holder, turn, moment), frozenset(held.split(".")))
    with tables.read(table_id) as table:
        seats = seats_of(table, bearer)
        _check_viewer(viewer, seats)

        def body() -> bytes:
            return encoded(msgspec.json.encode(_screen(tables, table, seats, has)), encodings)

        watching = (table.version, has, takes_gzip(encodings))
        return reply(body() if seats else table.memo.recall("watchers' screen", watching, body), encodings)


def _screen(tables: TableRegistry, table: HostedTable, seats: list[int], has: Shown) -> Json:
    session = table.session
    shown = screen_for(session, seats, table.room.covered, has.holder)
    seat, covered = shown.viewer, is_covered(table, seats)
    asked = shared_screen.as_asked(session, seats, seat) if covered and seat is not None else session
    seen = session.lines(seat) if has.after is None else history.renumber(session, has.viewer, has.after, seat)
    film, view = Film(session.game, table.memo, has.held), game_view(asked, seat)
    reel = _reel(table, film, seat, seen, has.held)
    may_undo, closes = [seat] if covered else seats, tables.autoplay.window_closes(table)
    orders = None if reel["more"] or covered else orders_for(session, view)
    now = None if reel["more"] else film.frame(view, orders or ())
    return reel | {
        "now": now,
        "held": ".".join([*film.digests(), _log_digest(session, seat, reel["after"] + len(reel["frames"]))]),
        "digest": digest_of(table.views_for(seats)),
        "orders": None if orders is None else list(map(order_json, orders)),
        "view": surroundings(asked, view),
        "tips": tips_for(asked, view),
        "answered": None if seat is None else history.lines_at_last_answer(session, seat),
        "hands": [] if covered or reel["more"] else _other_hands(session, [each for each in seats if each != seat]),
        "cover": _cover(session, seats, shown) if covered else None,
        "undo": next((each for each in reversed(seats) if each in may_undo and session.can_undo(each)), None),
        "rolls": session.chance is not None and may_roll_for(table, seats, session.chance.seat),
        "undoRoll": may_roll_for(table, seats, session.last_roller) and session.can_undo_roll(seats),
        "preferences": [_preferences(session, each) for each in seats if each == seat or not covered],
        "whole": may_see_all(table, seats),
        "secrets": session.has_secrets(),
        "stuck": table.stuck,
        "ended": table.room.ended,
        "hints": table.room.hints and asked is session,
        "secondsLeft": max(0, closes - time.time()) if closes and view.ask else None,
    }


@router.get("/log")
def log(
    table_id: str, last: Annotated[int, Query(ge=0)], tables: AllTables, bearer: Bearer = None, viewer: Count = None
) -> list[Json]:
    """A page of the viewer's log, ending with line number `last`."""
    with tables.read(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        return log_lines(table.session, viewer, min(last, table.session.lines(viewer)), _PAGE)


@router.get("/checkpoints")
def checkpoints(table_id: str, tables: AllTables, bearer: Bearer = None, viewer: Count = None) -> list[Json]:
    """For a replay: each stored turn, and how many lines the viewer's log had by then. The last stop is the present."""
    with tables.read(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        turns = zip(table.session.checkpoints, history.lines_before(table.session, viewer), strict=True)
        present = {"turn": None, "after": table.session.lines(viewer)}
        return [*({"turn": start.turn, "after": after} for start, after in turns), present]


@router.get("/checkpoints/{number}")
def checkpoint(
    table_id: str,
    number: int,
    tables: AllTables,
    bearer: Bearer = None,
    viewer: Count = None,
    encodings: Encodings = "",
) -> Response:
    with tables.read(table_id) as table:
        session = table.session
        _check_viewer(viewer, seats_of(table, bearer))
        if not 0 <= number <= len(session.checkpoints):
            raise Missing("The game has no such turn.")
        if number == len(session.checkpoints):
            view, after = replace(game_view(session, viewer), ask=None), session.lines(viewer)
        else:
            view = history.view_at(session, session.checkpoints[number].state, viewer)
            after = history.lines_before(session, viewer)[number]
        now = Film(session.game, table.memo).frame(view)
        return _json({"now": now, "after": after, "log": log_lines(session, viewer, after)}, encodings)


@router.get("/frames")
def frames(
    table_id: str,
    tables: AllTables,
    bearer: Bearer = None,
    viewer: Count = None,
    after: Count = 0,
    encodings: Encodings = "",
) -> Response:
    with tables.read(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        return _json(_reel(table, Film(table.session.game, table.memo), viewer, after or 0), encodings)


@router.get("/recap")
def recap(table_id: str, tables: AllTables, bearer: Bearer = None, viewer: Count = None, after: Count = None) -> Json:
    """The lines of the viewer's log after a number or, with none, since its own last answer."""
    with tables.read(table_id) as table:
        _check_viewer(viewer, seats_of(table, bearer))
        if after is None:
            after = history.lines_at_last_answer(table.session, viewer)
        total = table.session.lines(viewer)
        missed = max(0, total - after)
        return {"missed": missed, "lines": log_lines(table.session, viewer, total, min(missed, _PAGE))}


def _check_viewer(viewer: int | None, seats: list[int]) -> None:
    if viewer is not None and viewer not in seats:
        raise Forbidden("That seat is not at this screen.")


def _json(content: Json, encodings: str) -> Response:
    return reply(encoded(msgspec.json.encode(content), encodings), encodings)


def _reel(table: HostedTable, film: Film, seat: int | None, after: int, held: Collection[str] = ()) -> Json:
    """The log up to a line, unless the browser holds it, and a frame for each of the next few."""
    session = table.session
    names, total = session.names, session.lines(seat)
    after = min(after, total)
    retold: dict[int, Any] = table.memo.recall("retold", table.played, dict, versions=1)
    moments = history.moments(session, seat, after, _FRAMES, retold)
    return {
        "after": after,
        "log": None if _log_digest(session, seat, after) in held else log_lines(session, seat, after),
        "frames": [
            film.frame(each.view) | {"line": log_line(each.event, each.number, names, seat)} for each in moments
        ],
        "more": after + len(moments) < total,
    }


def _log_digest(session: Session, seat: int | None, last: int) -> str:
    return digest((seat, last, session.names, [event.text for event in log_events(session, seat, last)]))


def _cover(session: Session, seats: list[int], shown: Screen) -> Json:
    active = session.game.active(session.state)
    return {
        "moment": shared_screen.moment(session),
        "passTo": shown.pass_to,
        "call": shown.call,
        "called": shown.called,
        "active": active if active in seats else None,
    }


def _preferences(session: Session, seat: int) -> Json:
    return {"seat": seat, "name": session.names[seat], "preferences": preferences_json(session, seat)}


def _other_hands(session: Session, seats: list[int]) -> Layer:
    if not session.has_cards():
        return []
    rows = [
        replace(row, id=f"{seat}:{row.id}", title=f"{session.names[seat]}'s hand")
        for seat in seats
        for row in session.game.scene(game_view(session, seat)).cards
        if row.kind == "hand"
    ]
    return card_rows(rows)
