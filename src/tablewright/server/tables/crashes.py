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

_log = logging.getLogger("tablewright")


def crash_at(table: HostedTable, error: BaseException, automatic: bool) -> Crash:
    inputs = table.log.unwritten_inputs() if table.log else []
    error = error.__cause__ or error
    frames = traceback.extract_tb(error.__traceback__)[-30:]
    trace = [f"{'/'.join(Path(each.filename).parts[-2:])}:{each.lineno} in {each.name}" for each in frames]
    trace.append(repr(error)[:1000])
    return Crash(table.played, time.time(), automatic, [(each.kind, each.rule, each.value) for each in inputs], trace)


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
