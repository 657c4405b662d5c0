"""`report --from`: finding the games in files, folders and databases."""

import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NoReturn

from tablewright.cli.lab.findings import show_findings
from tablewright.cli.terminal import Terminal
from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.engine.records import saved_game
from tablewright.lab import Bench
from tablewright.lab.outputs import PAGE_SUFFIXES, checked_output
from tablewright.lab.people.reading import Source
from tablewright.lab.people.report import people_report
from tablewright.lab.wording import many

_SQLITE = b"SQLite format 3\0"
_BESIDE_A_DATABASE = ("-wal", "-shm", "-lock", "-reserve", "-journal")


def report(game: AnyGame, places: Sequence[str], games: int, out: Path | None, seed: int | None, bench: Bench) -> None:
    path, terminal = checked_output(out or f"{game.name}-people.html", PAGE_SUFFIXES), Terminal()
    with ExitStack() as databases:
        sources = [each for place in places for each in _sources(game, place, databases)]
        sources = [each._replace(id=each.id or str(number)) for number, each in enumerate(sources, 1)]
        found = people_report(game, sources, games, bench, secrets.randbits(32) if seed is None else seed)
    for name, why in found.passed_over:
        Terminal(stderr=True).verbatim(f"Passed over {name}: {why}")
    found.page.save(path)
    terminal.say(found.page.summary)
    part = ""
    for section in found.page.sections:
        if section.part != part:
            terminal.say(f"\n{(part := section.part)}", "underline")
        show_findings(terminal, section.findings if section.id != "left-out" else ())
    terminal.verbatim(f"\nWrote {path}.")


def _sources(game: AnyGame, place: str, databases: ExitStack) -> Iterator[Source]:
    if "://" in place:  # The rest of a URL may hold a password, so it is never shown.
        yield from _tables(game, place, "the database", databases)
        return
    top = Path(os.path.expanduser(place))  # noqa: PTH111 - pathlib's raises on an unknown user.
    files = list(_files_in(top)) if os.path.isdir(top) else [top]  # noqa: PTH112 - Never raises.
    if not files:
        yield Source(str(top), partial(_refuse, "The folder has no files that can be read."))
    for file in files:
        if _is_database(file):
            yield from _tables(game, str(file), str(file), databases)
        else:
            yield Source(str(file), partial(saved_game.load, file))


def _files_in(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = [Path(folder, name) for name in sorted(names) if not name.startswith(".")]
        yield from (file for file in files if file.is_file() and not file.name.endswith(_BESIDE_A_DATABASE))


def _is_database(file: Path) -> bool:
    try:
        if file.is_file():  # A pipe can be read only once.
            with file.open("rb") as opened:
                return opened.read(len(_SQLITE)) == _SQLITE
    except (OSError, ValueError):  # Loading it will say what is wrong.
        pass
    return False


def _tables(game: AnyGame, database: str, name: str, databases: ExitStack) -> list[Source]:
    from tablewright.server.storage.finished import finished_games, is_finished

    try:
        stored = databases.enter_context(finished_games(database))
        tables = stored.tables(game.name)
    except TablewrightError as error:
        return [Source(name, partial(_refuse, str(error)))]
    wanted = [table.id for table in tables if is_finished(table) or table.damaged]
    sources = [Source(f"table {each[:8]} in {name}", partial(stored.open, each)) for each in wanted]
    if going := len(tables) - len(wanted):
        sources.append(Source(f"{many(going, 'table')} in {name}", partial(_refuse, "Not finished, and so not read.")))
    return sources or [Source(name, partial(_refuse, f"It has no table of {game.title}."))]


def _refuse(why: str) -> NoReturn:
    raise BadRecord(why)
