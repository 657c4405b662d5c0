"""The room as one screen sees it. Nothing here depends on what the game hides from that screen."""

from collections.abc import Collection

from tablewright.engine.play.views import Json
from tablewright.server.realtime.presence import Presence
from tablewright.server.tables import waits
from tablewright.server.tables.claims import judges
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR, Claim, Room
from tablewright.server.tables.seating import what_leaving_does


def room_view(table: HostedTable, held: Collection[int], presence: Presence) -> Json:
    room, (present, watchers) = table.room, presence.at(table.id)
    members = {grant.seat: grant.member for grant in room.grants}
    score = table.score
    seats = [
        {
            "name": name,
            "player": "bot" if seat not in room.people else "person" if seat in members else "free",
            "present": seat in present and seat in members,
            "stand_in": seat in room.stand_ins,
            "host": seat in members and members[seat] == members.get(room.host),
            "creator": seat in members and members[seat] == members.get(CREATOR),
            "yours": seat in held,
            "open": room.is_open(seat),
            "closed": seat in room.closed,
            "resigned": seat in room.resigned,
            "abandoning": seat in room.abandoning,
            "awaited": room.lobby is not None and seat in room.lobby.awaited and seat in members,
            "wins": score[seat],
        }
        for seat, name in enumerate(table.summary.names)
    ]
    return {
        "shared": room.shared,
        "seats": seats,
        "watchers": watchers + (CREATOR in present and list(members.values()).count(members.get(CREATOR, "")) == 1),
        "host": room.host in held,
        "host_present": room.is_present(room.host, present),
        "lobby": room.lobby is not None,
        "cooperative": table.log is not None and table.session.game.cooperative,
        "claims": [_claim(room, claim, held, present) for claim in room.claims],
        "leaving": what_leaving_does(room, held, table.over) if held else None,
        "window_seconds": room.window_seconds,
        "turn_seconds": room.turn_seconds,
        "turn_ends": min((ends for seat, ends in waits.clocks(table).items() if seat in held), default=None),
        "hints": room.hints,
        "said": room.said,
        "pointed": room.pointed,
        "over": table.over,
        "crashed": table.crashed,
        "stuck": table.stuck and table.log is not None,
        "set_aside": table.set_aside,
        "ended": room.ended,
        "rematch": room.rematch,
        "offered_by": None if room.offered_by is None else table.name_of(room.offered_by),
    }


def _claim(room: Room, claim: Claim, held: Collection[int], present: set[int]) -> Json:
    seat = claim.grant.seat
    deciding = judges(room, seat, present | set(held))
    undecided = deciding - set(claim.approvals) or deciding  # If the last to decide has gone, the others say so again.
    return {"id": claim.id, "seat": seat, "name": claim.name, "yours_to_judge": bool(undecided & set(held))}
