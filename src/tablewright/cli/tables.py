"""`tablewright tables`: an operator's commands for what a server has stored."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from tablewright.cli.flags import Database
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.core.text import count
from tablewright.engine.errors import TablewrightError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tablewright.server.storage.listings import TableListing

app = typer.Typer(
    help="List and remove a server's tables. The server can go on running.", no_args_is_help=True, rich_markup_mode=None
)

Ids = Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Only these. Eight characters are enough.")]
OlderThan = Annotated[int | None, typer.Option(min=0, max=36500, metavar="DAYS", help="Only with no move for so long.")]
Finished = Annotated[bool, typer.Option("--finished", help="Only games that are over.")]
OfGame = Annotated[str | None, typer.Option(metavar="NAME", help="Only of this game, which need not be installed.")]


@app.command("list")
def list_tables(
    ids: Ids = None, older_than: OlderThan = None, finished: Finished = False, game: OfGame = None, db: Database = None
) -> None:
    """List tables, oldest first. With the same arguments, `remove` removes just these."""
    from tablewright.server.launch import default_database
    from tablewright.server.upkeep import inventory

    terminal = Terminal()
    with inventory.maintaining(db or default_database()) as database:
        found = inventory.find_tables(database, inventory.Selection(ids or (), older_than, finished, game))
        sizes = [inventory.stored_bytes(database, each.id) for each in found]
    if found:
        terminal.verbatim(_line("Id", "Game", "Last move", "Size", "State", "Players"), "bold")
    for each, size in zip(found, sizes, strict=True):
        day = time.strftime("%Y-%m-%d", time.localtime(max(0, min(each.updated, time.time()))))
        terminal.verbatim(_line(each.id, each.game, day, _size(size), _state(each), ", ".join(each.summary.names)))
    terminal.verbatim(f"{count(len(found), 'table')}, {_size(sum(sizes))}.")


@app.command()
def remove(
    ids: Ids = None, older_than: OlderThan = None, finished: Finished = False, game: OfGame = None, db: Database = None
) -> None:
    """Remove tables for good, and give their space back. Rosters stay."""
    from tablewright.server.launch import default_database
    from tablewright.server.upkeep import inventory, space

    if not ids and older_than is None and not finished and game is None:
        raise TablewrightError("Say which tables: give their ids, or --older-than, --finished or --game.")
    with inventory.maintaining(db or default_database()) as database:
        before = space.size_on_disk(database)
        removed = inventory.remove_tables(database, inventory.Selection(ids or (), older_than, finished, game))
        Terminal().verbatim(f"Removed {count(removed, 'table')}.")
        _give_back(database, before, rewrite=False)


@app.command()
def retry(ids: Ids = None, game: OfGame = None, db: Database = None) -> None:
    """Bring back tables that were set aside because their rules stuck. Mend the rules and restart the server first."""
    from tablewright.server.launch import default_database
    from tablewright.server.upkeep import inventory

    with inventory.maintaining(db or default_database()) as database:
        retried = inventory.retry_tables(database, inventory.Selection(ids or (), game=game))
    Terminal().verbatim(f"Brought back {count(retried, 'table')}.")


@app.command()
def compact(db: Database = None) -> None:
    """Give back all the space that the database does not use. Play may wait meanwhile."""
    from tablewright.server.launch import default_database
    from tablewright.server.upkeep import inventory, space

    with inventory.maintaining(db or default_database()) as database:
        _give_back(database, space.size_on_disk(database), rewrite=True)


def _give_back(database: "Connection", before: int, rewrite: bool) -> None:
    from tablewright.server.upkeep import space

    shrinkable = space.give_back(database, rewrite)
    Terminal().verbatim(f"The database took {_size(before)}, and now takes {_size(space.size_on_disk(database))}.")
    if not shrinkable:
        Terminal().verbatim(
            "New moves will use the space inside the file. To shrink the file itself, make room on the disk for a "
            f"copy of the tables that are left, and run {command('tables', 'compact')}."
        )


def _state(table: "TableListing") -> str:
    if table.damaged:
        return "damaged"
    if table.summary.outcome is not None or table.room.ended:
        return "finished"
    if table.room.crash and table.room.crash.set_aside:
        return "set aside"
    return "lobby" if table.room.lobby else f"turn {table.summary.turn}"


def _line(table_id: str, game: str, day: str, size: str, state: str, players: str) -> str:
    """One line, whatever a damaged row holds."""
    line = f"{table_id!s:24}  {game:14}  {day:10}  {size:>8}  {state:9}  {players}"
    return " ".join(line.splitlines()).rstrip()


def _size(size: int) -> str:
    return f"{size / 2**20:.1f} MB" if size >= 2**20 else f"{size / 2**10:.0f} KB"
