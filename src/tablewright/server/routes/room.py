"""Joining, moving and leaving; the chat; and what the host controls."""

import time
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Response
from pydantic import Field

from tablewright.bots import bot_names
from tablewright.engine.core.text import has_control_characters, listed
from tablewright.engine.errors import quoted
from tablewright.engine.play.views import Json
from tablewright.server.errors import Damaged, Forbidden, Missing, Refusal, Stale
from tablewright.server.realtime.room_view import room_view
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, TheCaller, TheHub
from tablewright.server.security import keys
from tablewright.server.security.limits import MAX_MESSAGE
from tablewright.server.tables import seating, waits
from tablewright.server.tables.access import check_host, member_at
from tablewright.server.tables.opening import Opened, opened
from tablewright.server.tables.room import CREATOR, new_grant

router = APIRouter(prefix="/api/tables/{table_id}")

IDLE_SECONDS = 120  # After so long without a move, even a connected player counts as absent.


class Joining(Body):
    invitation: str
    seat: int
    name: str = ""


class StandIn(Body):
    seat: int
    on: bool


class Settings(Body):
    """Whatever is left out stays as it is."""

    window_seconds: Annotated[int, Field(ge=1, le=7 * 86400)] | None = None
    turn_seconds: Annotated[int, Field(ge=60, le=14 * 86400)] | None = None
    hints: bool = True


class ChatMessage(Body):
    text: Annotated[str, Field(max_length=MAX_MESSAGE)]


@router.get("/room")
def room(table_id: str, tables: AllTables, hub: TheHub, bearer: Bearer = None) -> Json:
    with tables.read(table_id) as table:
        return room_view(table, table.room.held_by(bearer), hub.presence)


@router.post("/join")
def join(table_id: str, body: Joining, tables: AllTables, caller: TheCaller) -> Opened:
    """Take a free seat. Asking again from the same browser changes nothing."""
    with tables.edit_game(table_id) as table:
        room, setup, given = table.room, table.setup, keys.hashed(body.invitation)
        special = room.reserved.get(body.seat) == given
        if body.seat in room.seats_of(caller.owner):
            return opened(table_id, len(setup.names), room.tokens_for(caller.key))
        if not special and given not in room.invitations:
            raise Forbidden("That is not this table's invitation. Ask for the link again.")
        if table.over or not room.is_free(body.seat) or body.seat in room.resigned:
            raise Stale("This game is over." if table.over else "That seat is not free.")
        if not special and not room.is_open(body.seat):
            raise Forbidden("That seat needs the host's approval. Open the invitation again, and ask for it.")
        seating.check_may_sit(table, body.seat, caller.owner)
        setup.check_name(body.seat, body.name)
        seating.sit(table, new_grant(body.seat, caller.key), body.name)
        table.say(f"{table.name_of(body.seat)} has taken a seat.")
        return opened(table_id, len(setup.names), room.tokens_for(caller.key))


@router.post("/move")
def move(table_id: str, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Opened:
    """Swap tokens for new ones, which belong to this browser. The old ones stop working, at any rematch too."""
    with tables.edit_room(table_id) as table:
        room, old = table.room, member_at(table, bearer)
        held = {seat: room.grant(seat, caller.key) for seat in old}
        room.shared |= len(room.members()) > 1
        moved = {keys.hashed(old[grant.seat]): grant for grant in room.grants if grant.seat in old}
        if room.shared and (seats := [seat for seat in old if seat != CREATOR]):
            table.say(f"{listed(map(table.name_of, seats))} moved to another device.")
    tables.move_rematches(room.rematch, moved)
    return opened(table_id, len(table.summary.names), held)


@router.post("/leave", status_code=204)
def leave(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """Give up these tokens' seats. A bot plays each until somebody takes it. The last to leave removes the table."""
    with tables.edit_room(table_id) as table:
        seating.leave(table, member_at(table, bearer))


@router.delete("", status_code=204)
def remove(table_id: str, tables: AllTables, caller: TheCaller) -> None:
    """Leave with all that this browser holds."""
    try:
        with tables.edit_room(table_id) as table:
            held = table.room.tokens_for(caller.key)
            if not held:
                raise Missing("This browser has no such table.")
            seating.leave(table, held)
    except Damaged:
        tables.store.leave_damaged(table_id, caller.owner)


@router.post("/stand-ins", status_code=204)
def stand_in(table_id: str, body: StandIn, tables: AllTables, hub: TheHub, bearer: Bearer = None) -> None:
    """Hand a seat to a bot, or back. The host can for anyone absent, and each player for their own."""
    with tables.edit_room(table_id) as table:
        room, own = table.room, body.seat in member_at(table, bearer)
        if not own:
            check_host(table, bearer)
        if body.seat not in room.people:
            raise Refusal(f"Seat {quoted(body.seat)} is not a person's seat.")
        name = table.name_of(body.seat)
        if not body.on and body.seat in (*room.resigned, *room.closed):
            raise Stale(f"{name} is out of this game, so a bot plays that seat to the end.")
        if body.on and body.seat not in room.stand_ins:
            if not own and body.seat in hub.presence.at(table_id)[0] and time.time() < room.paused_at + IDLE_SECONDS:
                raise Stale(f"{name} is connected. A bot can take over after two minutes without a move.")
            room.stand_ins[body.seat] = bot_names(table.session.game)[0]
            table.say(f"A bot is playing for {name}.")
        elif not body.on and body.seat in room.stand_ins:
            del room.stand_ins[body.seat]
            room.paused_at = time.time()
            table.say(f"The bot has stopped playing for {name}.")


@router.post("/settings", status_code=204)
def settings(table_id: str, body: Settings, tables: AllTables, bearer: Bearer = None) -> None:
    with tables.edit_room(table_id) as table:
        room, seconds = table.room, body.window_seconds
        check_host(table, bearer)
        if "window_seconds" in body.model_fields_set and seconds != room.window_seconds:
            room.window_seconds, room.paused_at = seconds, time.time()
            table.say(
                f"A chance to respond now {f'passes after {_span(seconds)}' if seconds else 'has no time limit'}."
            )
        if "turn_seconds" in body.model_fields_set:
            waits.set_clock(table, body.turn_seconds)
        if "hints" in body.model_fields_set and body.hints != room.hints:
            room.hints = body.hints
            table.say(f"Hints are {'on' if body.hints else 'off'}.")


@router.post("/retry", status_code=204)
def retry(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """After a crash in a bot's move, let it try again."""
    with tables.edit_room(table_id) as table:
        member_at(table, bearer)
        if table.room.crash:
            table.room.crash.automatic = False


@router.post("/end", status_code=204)
def end(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """Give up a game that has crashed, so that anyone can download its record and report."""
    with tables.edit_room(table_id) as table:
        check_host(table, bearer)
        if not table.crashed:
            raise Stale("Only a game that has crashed can be ended.")
        if not table.room.ended:
            table.room.ended = True
            table.say("The host has ended the game after a crash.")


@router.get("/chat")
def chat(table_id: str, tables: AllTables, after: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    with tables.read(table_id):
        return Response(msgspec.json.encode(tables.store.messages(table_id, after)), media_type="application/json")


@router.post("/chat", status_code=204)
def say(table_id: str, body: ChatMessage, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> None:
    with tables.edit_room(table_id) as table:
        held, text = member_at(table, bearer), _checked_text(body.text)
        seat = next((seat for seat in held if seat != CREATOR), CREATOR)
        caller.limits.messages.take(f"{table_id}/{seat}")
        table.say(text, seat)


def _checked_text(given: str) -> str:
    text = " ".join(given.split())
    if not text:
        raise Refusal("The message is empty.")
    if has_control_characters(text):
        raise Refusal("The message has a control character in it.")
    return text


def _span(seconds: int) -> str:
    unit, length = next(each for each in (("h", 3600), ("min", 60), ("s", 1)) if seconds % each[1] == 0)
    return f"{seconds // length} {unit}"
