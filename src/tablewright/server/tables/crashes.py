"""What a crash leaves behind: a saved game from just before it, with what was tried and how it failed."""

import logging
import os
import time
import traceback
from pathlib import Path

from tablewright.engine.records.format import Record
from tablewright.engine.records.packing import file_content
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.room import Crash

_MOST_INPUTS = 10_000  # Rules that never return may roll dice all the while.

_log = logging.getLogger("tablewright")


def crash_at(table: HostedTable, error: BaseException, automatic: bool) -> Crash:
    opening, error = error is table.fault, error.__cause__ or error
    trace = _trace(traceback.extract_tb(error.__traceback__), repr(error)[:1000])
    return Crash(table.played, time.time(), automatic, _tried(table), trace, opening=opening)


def overrun_at(table: HostedTable | None, stack: traceback.StackSummary) -> Crash:
    """There is no table yet if its rules stuck as it was being opened."""
    return Crash(
        0, time.time(), True, _tried(table), _trace(stack, "rules that did not return in time"), set_aside=True
    )


def _tried(table: HostedTable | None) -> list[tuple[str, str, str]]:
    inputs = table.log.unwritten_inputs()[:_MOST_INPUTS] if table and table.log else []
    return [(each.kind, each.rule, each.value) for each in inputs]


def _trace(frames: traceback.StackSummary, failure: str) -> list[str]:
    places = [f"{'/'.join(Path(each.filename).parts[-2:])}:{each.lineno} in {each.name}" for each in frames[-30:]]
    return [*places, failure]


def report(record: Record, crash: Crash | None) -> bytes:
    """A saved game, with the crash if there is one."""
    return file_content(record, crash=crash) if crash else file_content(record)


def file_report(folder: Path, table: HostedTable, record: Record) -> None:
    assert table.room.crash is not None
    path, failure = folder / f"{table.game}-{table.id[:8]}.json", table.room.crash.trace[-1]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with os.fdopen(
            os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o600), "wb"
        ) as file:
            file.write(report(record, table.room.crash))
    except OSError as error:
        _log.error("%s crashed with %s, and the report cannot be written: %s", table.summary.title, failure, error)
    else:
        _log.error("%s crashed with %s. Attach this file to a bug report: %s", table.summary.title, failure, path)
