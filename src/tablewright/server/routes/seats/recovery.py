"""Ways back to a seat whose token is lost, and ways on when a player or the host is not there.

None of them hands over a seat whose player is connected.
"""

import secrets
import time

from fastapi import APIRouter

from tablewright.engine.errors import quoted
from tablewright.engine.play.views import Json
from tablewright.server.errors import Forbidden, Refusal, Stale
from tablewright.server.realtime.hub import Hub
from tablewright.server.routes.dependencies import AllTables, Bearer, Body, TheCaller, TheHub
from tablewright.server.routes.room import IDLE_SECONDS
from tablewright.server.routes.seats.links import with_qr
from tablewright.server.security import keys
from tablewright.server.tables import claims, seating
from tablewright.server.tables.access import check_host, member_at, players_at
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR, Claim, new_grant

router = APIRouter(prefix="/api/tables/{table_id}")

_MOST_CLAIMS = 8


class Seat(Body):
    seat: int


class NewClaim(Body):
    invitation: str
    seat: int
    name: str = ""


class Verdict(Body):
    approve: bool


@router.post("/claims", status_code=201)
def claim(table_id: str, body: NewClaim, tables: AllTables, hub: TheHub, caller: TheCaller) -> Json:
    """Say "I am this player". The token works once the claim is approved. Asking again changes nothing."""
    with tables.edit_room(table_id) as table:
        room = table.room
        if keys.hashed(body.invitation) not in room.invitations:
            raise Forbidden("That is not this table's invitation. Ask for the link again.")
        _check_may_change_hands(table, body.seat, hub)
        seating.check_may_sit(table, body.seat, caller.owner)
        name = table.setup.check_name(body.seat, body.name) if room.is_free(body.seat) else ""
        asked = next((each for each in room.claims if each.grant.member == caller.owner), None)
        if asked is None or asked.grant.seat != body.seat:
            caller.limits.claims.take(caller.address)
            others = [each for each in room.claims if each is not asked]
            asked = Claim(secrets.token_hex(3), new_grant(body.seat, caller.key), [], name)
            room.claims = [*others[1 - _MOST_CLAIMS :], asked]
            table.say(f"Somebody with the invitation asks to play as {table.name_of(body.seat)}.")
        return {"id": asked.id, "token": keys.derived(caller.key, asked.grant.salt)}


@router.post("/claims/{claim_id}", status_code=204)
def judge(table_id: str, claim_id: str, body: Verdict, tables: AllTables, hub: TheHub, bearer: Bearer = None) -> None:
    """The host decides or, if the host is away, all the other players who are here. The seat's holder can refuse."""
    with tables.edit_game(table_id) as table:
        room, held = table.room, member_at(table, bearer)
        asked = next((each for each in room.claims if each.id == claim_id), None)
        if asked is None:
            raise Stale("That request has already been answered.")
        seat = asked.grant.seat
        judges = claims.judges(room, seat, hub.presence.at(table_id)[0] | set(held))
        if not judges & set(held) and (body.approve or seat not in held):
            raise Forbidden("That is for the host to decide.")
        if not body.approve:
            room.claims.remove(asked)
            table.say(f"The request to play as {table.name_of(seat)} was refused.")
            return
        _check_may_change_hands(table, seat, hub)
        seating.check_may_sit(table, seat, asked.grant.member)
        asked.approvals = sorted({*asked.approvals, *held})
        if judges <= set(asked.approvals):
            claims.honour(table, asked)


@router.post("/reopen")
def reopen(table_id: str, body: Seat, tables: AllTables, hub: TheHub, caller: TheCaller, bearer: Bearer = None) -> Json:
    """For the host: void an absent seat's token. Only the invitation that this gives can take it, hand and all."""
    with tables.edit_room(table_id) as table:
        _check_anothers(table, body.seat, bearer)
        _check_may_change_hands(table, body.seat, hub)
        if body.seat in table.room.resigned:
            raise Stale("That seat has resigned, so a bot plays it to the end.")
        invitation = keys.new_key()
        table.room.revoke(claims.lost_with(table.room, body.seat))
        table.room.reserved[body.seat], table.room.shared = keys.hashed(invitation), True
        table.say(f"The host has reopened {table.name_of(body.seat)}'s seat. Its old device only watches.")
    link = f"{caller.base_url}/tables/{table_id}#invitation={invitation}&seat={body.seat}"
    return {"invitation": invitation} | with_qr(link)


@router.post("/remove", status_code=204)
def remove(table_id: str, body: Seat, tables: AllTables, hub: TheHub, bearer: Bearer = None) -> None:
    """For the host: put somebody out, for good. A bot plays the seat until it is reopened or claimed.

    Nobody ever takes it from a player who was connected and had played, or removing would be a way to see a hand.
    """
    with tables.edit_room(table_id) as table:
        room, seat = table.room, body.seat
        _check_anothers(table, seat, bearer)
        grant, creator = room.grant_at(seat), room.grant_at(CREATOR)
        if grant is None or table.over:
            raise Stale("This game is over." if table.over else "Nobody holds that seat.")
        if creator and creator.member == grant.member:
            raise Forbidden("Whoever made the table cannot be removed. A bot can play for them while they are away.")
        if table.log and room.is_present(seat, hub.presence.at(table_id)[0]) and table.session.has_played(seat):
            room.closed.append(seat)
        table.say(f"The host has removed {table.name_of(seat)} from the table.")
        seating.vacate(table, [seat])
        room.barred.append(grant.member)
        room.guarded = True  # They still have the invitation.


@router.post("/host", status_code=204)
def take_over(table_id: str, tables: AllTables, hub: TheHub, bearer: Bearer = None) -> None:
    """A player becomes the host, if the host is away or keeps the table waiting. Its creator can at any time."""
    with tables.edit_room(table_id) as table:
        room, held = table.room, member_at(table, bearer)
        if room.host in held:
            return
        if CREATOR not in held and room.is_present(room.host, hub.presence.at(table_id)[0]) and not _stalls(table):
            raise Stale("The host is connected. You can take over once they have kept you waiting for two minutes.")
        room.host = CREATOR if CREATOR in held else players_at(table, bearer)[0]
        name = table.name_of(max(held)) if max(held) != CREATOR else "The table's creator"
        table.say(f"{name} has taken over as host.")


def _stalls(table: HostedTable) -> bool:
    """Whose window is open is a secret, so a long one counts against the host whoever has it."""
    room = table.room
    if table.log is None or table.over or time.time() < room.paused_at + IDLE_SECONDS:
        return False
    asks, hosts = table.session.open_asks, room.seats_of(room.host_member() or "")
    return not asks or any(ask.window or ask.seat in hosts for ask in asks)


def _check_anothers(table: HostedTable, seat: int, bearer: str | None) -> None:
    check_host(table, bearer)
    _check_person(table, seat)
    if seat in table.room.seats_of(table.room.host_member() or ""):
        raise Refusal("That seat is your own. Move it, or leave the table.")


def _check_person(table: HostedTable, seat: int) -> None:
    if seat not in table.room.people:
        raise Refusal(f"Seat {quoted(seat)} is not a person's seat.")


def _check_may_change_hands(table: HostedTable, seat: int, hub: Hub) -> None:
    _check_person(table, seat)
    if table.over:
        raise Stale("This game is over.")
    if seat in table.room.resigned and table.room.is_free(seat):
        raise Stale("That seat has resigned, so a bot plays it to the end.")
    if seat in table.room.closed:
        raise Stale("That seat's player was removed in the middle of the game, so a bot plays it to the end.")
    if table.room.is_present(seat, hub.presence.at(table.id)[0]):
        raise Stale(f"{table.name_of(seat)} is connected, so that seat cannot change hands.")
