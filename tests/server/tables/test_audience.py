"""Who counts as watching a table of bots."""

from types import SimpleNamespace

from tablewright.server.realtime.presence import Presence
from tablewright.server.realtime.relay import Company
from tablewright.server.tables import audience
from tablewright.server.tables.room import Room


def test_a_look_counts_for_a_while_and_a_connection_at_any_server_for_as_long_as_it_lasts(monkeypatch):
    presence, clock = Presence(), SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr(audience, "time", clock)
    watching = audience.Audience(presence)
    bots, people = (SimpleNamespace(id=name, room=Room(seats, False)) for name, seats in (("a", []), ("b", [0])))
    watching.note_look(bots)
    assert not watching.may_rest(bots)
    clock.monotonic = lambda: 101 + audience.LOOK_SECONDS
    assert (watching.may_rest(bots), watching.may_rest(people)) == (True, False)
    presence.note(Company("elsewhere", "a", watchers=1))
    assert not watching.may_rest(bots)
