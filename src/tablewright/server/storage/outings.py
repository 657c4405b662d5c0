"""Which entry of a roster plays at which table, and what becomes of it when the game ends."""

import time
from collections.abc import Sequence

import msgspec
import sqlalchemy as sa

from tablewright.server.storage import schema
from tablewright.server.storage.roster import NoRoom, PastGame, PlayerRoster, RosterEntry
from tablewright.server.tables.carrying import Departure, Homecoming, Outcome

_outings = schema.outings.c


class Outing(msgspec.Struct):
    table_id: str
    option: str
    owner: str
    entry: str | None = None  # What set out, if it came from the roster,
    version: int = 0  # and its version then.
    outcome: Outcome | None = None  # None until the game ends.
    kept_in: str | None = None  # The entry that holds what came of it.
    updated: float = 0.0


def outings_at(db: sa.Connection, table_id: str) -> list[Outing]:
    query = sa.select(schema.outings).where(_outings.table_id == table_id).order_by(_outings.updated)
    return [msgspec.convert(row, Outing, from_attributes=True) for row in db.execute(query)]


def set_out(db: sa.Connection, table_id: str, departures: Sequence[Departure]) -> None:
    for each in departures:
        _save(db, Outing(table_id, each.option, each.owner, each.entry, each.version))


def next_table(db: sa.Connection, after: Outing, entry: RosterEntry) -> str | None:
    """An unfinished game for which the entry, as it is now, has set out since."""
    same = (_outings.owner == entry.owner) & (_outings.entry == entry.id) & (_outings.version == entry.version)
    query = sa.select(_outings.table_id).where(same, _outings.outcome.is_(None), _outings.updated > after.updated)
    return db.scalars(query.order_by(_outings.updated.desc())).first()


def come_home(db: sa.Connection, table_id: str, homecomings: Sequence[Homecoming], host: str | None) -> None:
    """As a game ends. What came from no roster goes to the host's."""
    for home in homecomings:
        outing = next((each for each in outings_at(db, table_id) if each.option == home.option), None)
        if outing is None and host and home.value is not None:
            outing = Outing(table_id, home.option, host)
        if outing is not None:
            roster = PlayerRoster(db, outing.owner)
            roster.lock()
            try:
                settle(roster, outing, home)
            except NoRoom:
                outing.outcome = Outcome.NO_ROOM
                _save(db, outing)


def settle(roster: PlayerRoster, outing: Outing, home: Homecoming) -> None:
    """An entry is replaced only if it is still as it set out. Otherwise what came home is kept beside it."""
    entry, past = roster.find(outing.entry), PastGame(time.time(), outing.version, home.headline, home.text)
    if home.value is None:
        outing.outcome = Outcome.UNCHANGED
        if entry:
            entry.history.append(past)
            roster.save(entry)
    elif entry is None:
        outing.outcome = Outcome.ADDED
        entry = roster.add(home.game, home.option, home.name, home.value, outing.table_id, [past])
    elif entry.version == outing.version:
        outing.outcome, entry.source = Outcome.UPDATED, outing.table_id
        entry.history.append(past)
        roster.change(entry, home.value)
    else:
        outing.outcome = Outcome.FORKED
        shared = [each for each in entry.history if each.version < outing.version]
        history = [msgspec.structs.replace(each, version=0) for each in (*shared, past)]
        entry = roster.add(home.game, home.option, entry.name, home.value, outing.table_id, history)
    outing.kept_in = entry.id if entry else None
    _save(roster.db, outing)


def _save(db: sa.Connection, outing: Outing) -> None:
    outing.updated = time.time()
    this = (_outings.table_id == outing.table_id, _outings.option == outing.option, _outings.owner == outing.owner)
    db.execute(schema.outings.delete().where(*this))
    db.execute(schema.outings.insert(), msgspec.to_builtins(outing))
