"""A server on a disk that fills up. test_tables_command.py runs this with a small disk of its own as the argument."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from tests.cli.helpers import run
from tests.server.helpers import Table, refusal
from tests.server.rows import age, sql
from tests.server.services import ServerProcess

LARGE = 3 * 2**20


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(2**16))
    assert shutil.disk_usage(disk).free == 0


def play_until_refused(server, table):
    for _ in range(2000):
        if (reply := table.answer("hold")).is_error:
            break
    assert "disk is full" in refusal(reply, 503)
    assert "disk is full" in refusal(server.client.get("/healthz"), 503)


def main(disk):
    database = disk / "tables.sqlite3"
    with ServerProcess(database) as server:
        kept, *large = (Table.new(server.client) for _ in range(4))
        for table in large:  # As a long game's past would be, and never read.
            sql(database, "INSERT INTO entries VALUES (:id, 999, :body)", id=table.id, body=os.urandom(LARGE))
        age(database, large[2], 40)

        fill(disk)
        play_until_refused(server, kept)
        assert "4 tables" in run("tables", "list", "--db", database).out
        assert "Removed 1 table" in (done := run("tables", "remove", large[0].id, "--db", database)).out, done
        assert shutil.disk_usage(disk).free > 0.9 * LARGE
        assert server.client.get("/healthz").status_code == 200
        turn = kept.answer("hold").json()["turn"]
        assert server.stop()

        fill(disk)  # With no server running, even reading needs room for a new file.
        assert "Removed 1 table" in (done := run("tables", "remove", large[1].id, "--db", database)).out, done
        assert shutil.disk_usage(disk).free > 0.9 * LARGE

    fill(disk)
    with ServerProcess(database, keep_days=30) as server:
        assert server.client.get(kept.path).json()["turn"] == turn
        assert database.stat().st_size < LARGE
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]
    print("The space came back three times.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
