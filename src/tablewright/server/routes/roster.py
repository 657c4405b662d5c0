"""The roster of the browser that asks, and what a finished table has left in it. No route reaches another's."""

from typing import Any

import msgspec
from fastapi import APIRouter

from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Upgrade, Upload
from tablewright.engine.play.views import Json
from tablewright.server.errors import Forbidden, Stale
from tablewright.server.routes.dependencies import AllTables, Body, Caller, NamedGame, TheCaller
from tablewright.server.routes.games import upload_of
from tablewright.server.storage import outings
from tablewright.server.storage.outings import Outing
from tablewright.server.storage.roster import PlayerRoster, RosterEntry
from tablewright.server.tables.carrying import Homecoming, carried_options, first_name, homecomings
from tablewright.server.tables.hosted_table import HostedTable

router = APIRouter(prefix="/api", include_in_schema=False)


class NewEntry(Body):
    value: Any


class Name(Body):
    name: str


class Purchase(Body):
    upgrade: str
    version: int


@router.get("/games/{game}/roster/{option}")
def entries(game: NamedGame, option: str, tables: AllTables, caller: TheCaller) -> list[Json]:
    """Latest first."""
    upload = _carried_option(game, option)
    with tables.store.roster(caller.owner) as roster:
        return [_described(entry, upload) for entry in _entries_for(roster, game, upload)]


@router.post("/games/{game}/roster/{option}", status_code=201)
def add(game: NamedGame, option: str, body: NewEntry, tables: AllTables, caller: TheCaller) -> Json:
    """A value that the roster already holds is not added twice."""
    upload = _carried_option(game, option)
    value = msgspec.json.decode(msgspec.json.encode(upload.verify(body.value)))  # As it would be stored.
    caller.admit_new_table()
    with tables.store.edit_roster(caller.owner) as roster:
        same = next((entry for entry in _entries_for(roster, game, upload) if entry.value == value), None)
        return _described(same or roster.add(game.name, upload.name, first_name(upload, value), value), upload)


@router.post("/roster/{entry_id}/name", status_code=204)
def rename(entry_id: str, body: Name, tables: AllTables, caller: TheCaller) -> None:
    with tables.store.edit_roster(caller.owner) as roster:
        roster.rename(roster.get(entry_id), body.name)


@router.delete("/roster/{entry_id}", status_code=204)
def remove(entry_id: str, tables: AllTables, caller: TheCaller) -> None:
    with tables.store.edit_roster(caller.owner) as roster:
        roster.remove(roster.get(entry_id))


@router.get("/tables/{table_id}/roster")
def after_game(table_id: str, tables: AllTables, caller: TheCaller) -> list[Json]:
    """For each option that a finished game carries over or took from the caller's roster, how things stand."""
    with tables.read(table_id) as table, tables.store.roster(caller.owner) as roster:
        standings = [_standing(table, roster, home) for home in homecomings(table.session)]
    return [each for each in standings if each["value"] is not None or each["entry"]]


@router.post("/tables/{table_id}/roster/{option}", status_code=204)
def keep(table_id: str, option: str, tables: AllTables, caller: TheCaller) -> None:
    """Put what a finished game carries over in the caller's roster, unless it is there."""
    with tables.read(table_id) as table:
        home = _homecoming(table, option, caller)
        with tables.store.edit_roster(caller.owner) as roster:
            outing = _outing(table, roster, home)
            if roster.find(outing.kept_in) is None:
                outings.settle(roster, outing, home)


@router.post("/tables/{table_id}/roster/{option}/upgrades", status_code=204)
def buy(table_id: str, option: str, body: Purchase, tables: AllTables, caller: TheCaller) -> None:
    """`version` is the entry's as the caller saw it, so that a repeat buys nothing more."""
    with tables.read(table_id) as table:
        home = _homecoming(table, option, caller)
        with tables.store.edit_roster(caller.owner) as roster:
            outing = _outing(table, roster, home)
            entry = roster.get(outing.kept_in)
            upgrade = next((each for each in _upgrades(table, roster, outing, entry) if each.id == body.upgrade), None)
            if upgrade is None or entry.version != body.version:
                raise Stale(f"That is not on offer for {quoted(entry.name)} now. Look at it again.")
            roster.change(entry, upgrade.value)


def _carried_option(game: AnyGame, name: str) -> Upload:
    upload = upload_of(game, name)
    if upload not in carried_options(game):
        raise BadOption(f"Option '{upload.name}' is not carried from game to game.")
    return upload


def _entries_for(roster: PlayerRoster, game: AnyGame, upload: Upload) -> list[RosterEntry]:
    return [entry for entry in roster.entries() if (entry.game, entry.option) == (game.name, upload.name)]


def _homecoming(table: HostedTable, option: str, caller: Caller) -> Homecoming:
    upload = _carried_option(find_game(table.game), option)
    if caller.owner not in table.room.members():
        raise Forbidden("Only the players of this game can do that.")
    for home in homecomings(table.session):
        if home.option == upload.name and home.value is not None:
            return home
    raise Stale(f"This game has left no {upload.name} for the next.")


def _outing(table: HostedTable, roster: PlayerRoster, home: Homecoming) -> Outing:
    found = outings.outings_at(roster.db, table.id)
    own = (each for each in found if (each.owner, each.option) == (roster.owner, home.option))
    return next(own, Outing(table.id, home.option, roster.owner))


def _upgrades(table: HostedTable, roster: PlayerRoster, outing: Outing, entry: RosterEntry) -> list[Upgrade]:
    """They are bought under the options of the game that an entry last came home from, until it sets out again."""
    upload = upload_of(table.session.game, entry.option)
    if upload.roster.upgrades is None or entry.source != table.id or outings.next_table(roster.db, outing, entry):
        return []
    return list(upload.roster.upgrades(upload.check(entry.value), table.session.setup.options))


def _standing(table: HostedTable, roster: PlayerRoster, home: Homecoming) -> Json:
    upload, outing = upload_of(table.session.game, home.option), _outing(table, roster, home)
    entry = roster.find(outing.kept_in)
    upgrades = _upgrades(table, roster, outing, entry) if entry else []
    return {
        "option": home.option,
        "value": home.value,
        "file": upload.write is not None,
        "outcome": outing.outcome,
        "entry": entry and _described(entry, upload),
        "latest": entry is not None and entry.source == table.id,
        "next_table": entry and outings.next_table(roster.db, outing, entry),
        "spend": upload.roster.spend,
        "upgrades": [{"id": each.id, "group": each.group, "label": each.label} for each in upgrades],
    }


def _described(entry: RosterEntry, upload: Upload) -> Json:
    """An entry that newer rules refuse is still listed, with the reason."""
    try:
        value = upload.check(entry.value)
        lines = list(upload.roster.lines(value)) if upload.roster.lines else []
    except BadOption as error:
        lines = [str(error)]
    history = [{"at": each.at, "headline": each.headline, "text": each.text} for each in entry.history]
    about = {"id": entry.id, "name": entry.name, "version": entry.version, "value": entry.value}
    return about | {"lines": lines, "history": history}
