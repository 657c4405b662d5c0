"""Starting a table with what a roster holds: by choice, as the sequel to another table, or as its copy."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.options import find_option
from tablewright.engine.play.views import carried_over
from tablewright.server.storage.roster import RosterEntry
from tablewright.server.storage.table_store import TableStore
from tablewright.server.tables.carrying import Departure
from tablewright.server.tables.hosted_table import HostedTable


@dataclass
class Brought:
    """Values for a new table's options, and the entries that any of them came from."""

    options: dict[str, Any] = field(default_factory=dict)
    departures: list[Departure] = field(default_factory=list)

    def take(self, entry: RosterEntry) -> None:
        self.departures = [each for each in self.departures if each.option != entry.option]
        self.options[entry.option] = entry.value
        self.departures.append(Departure(entry.option, entry.owner, entry.id, entry.version))


def chosen(store: TableStore, owner: str, game: AnyGame, wanted: Mapping[str, str]) -> Brought:
    """`wanted` has an entry's id for each option."""
    brought = Brought()
    for name, entry_id in wanted.items():
        option = find_option(game.name, game.options, name)
        with store.roster(owner) as roster:
            entry = roster.get(entry_id)
        if (entry.game, entry.option) != (game.name, option.name):
            raise BadOption(f"{quoted(entry.name)} is not for option '{option.name}' of {game.title}.")
        brought.take(entry)
    return brought


def for_sequel(store: TableStore, table: HostedTable, company: Collection[str]) -> Brought:
    """A roster's entry as it is now, if its owner will be at the new table. Otherwise, what the game carried over."""
    brought = Brought({option.name: value for option, value in carried_over(table.session)})
    for outing in store.outings(table.id):
        if outing.owner in company and all(each.option != outing.option for each in brought.departures):
            with store.roster(outing.owner) as roster:
                entry = roster.find(outing.kept_in if outing.outcome else outing.entry)
            if entry:
                brought.take(entry)
    return brought


def for_copy(store: TableStore, table_id: str, owner: str) -> list[Departure]:
    """A copy sets out from the same version as its original, so only the first of them to end replaces the entry."""
    own = [each for each in store.outings(table_id) if each.owner == owner]
    return [Departure(each.option, owner, each.entry, each.version) for each in own if each.entry]
