"""The room as one screen sees it. Nothing here depends on a secret of the game."""

from collections.abc import Collection

from tablewright.engine.play.views import Json
from tablewright.server.realtime.presence import Presence
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import CREATOR


def room_view(table: HostedTable, held: Collection[int], presence: Presence) -> Json:
    room, (present, watchers) = table.room, presence.at(table.id)
    members = {grant.seat: grant.member for grant in room.grants}
    seats = [
        {
            "name": name,
            "player": "bot" if seat not in room.people else "person" if seat in members else "free",
            "present": seat in present and seat in members,
            "stand_in": seat in room.stand_ins,
            "host": seat in members and members[seat] == members.get(room.host),
            "yours": seat in held,
        }
        for seat, name in enumerate(table.summary.names)
    ]
    return {
        "shared": room.shared,
        "seats": seats,
        "watchers": watchers + (CREATOR in present and list(members.values()).count(members.get(CREATOR, "")) == 1),
        "host": room.host in held,
        "window_seconds": room.window_seconds,
        "hints": room.hints,
        "said": room.said,
        "pointed": room.pointed,
        "over": table.over,
        "crashed": table.crashed,
        "stuck": table.stuck and table.log is not None,
        "ended": room.ended,
        "rematch": room.rematch,
    }
