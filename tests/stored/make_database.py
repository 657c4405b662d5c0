"""Writes a release's database: `python -m tests.stored.make_database FOLDER`, with that release installed.

It has a table of each game in play, a finished one with its rematch, and one that has crashed. `database.json` lists
each table's tokens, and what that release answered for it.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from tests.server.helpers import HOST, Table, serving

GAMES = ("pig", "krull-quest", "troll-trouble", "tropes", "trice")


def shared(client, game):
    table = Table.new(client, game, ["human", "friend"], names=["Ann", None])
    table.join(1, "Bo").raise_for_status()
    table.post("/chat", 1, text="Good luck ✨").raise_for_status()
    table.post("/settings", HOST, hints=False).raise_for_status()
    return table


def in_play(client, game):
    table = shared(client, game)
    for seed in range(12):
        table.play(3, seed=seed)
        table.post("/undo", seed % 2)  # Where the rules allow it, this stores an entry that takes others back.
    return table


def finished(client):
    table = shared(client, "pig")
    table.play()
    table.post("/rematch", 0).raise_for_status()
    return table


def crashed(client):
    table = shared(client, "pig")
    with patch("tablewright.engine.Table.roll", side_effect=KeyError("planted")):
        assert table.answer("roll").status_code == 500
    return table


def described(table):
    view = table.view()
    return {
        "id": table.id,
        "tokens": table.tokens,
        "room": table.room(0),
        "chat": table.get("/chat").json(),
        "view": {name: view[name] for name in ("game", "names", "turn", "waiting", "log")},
    }


def main(folder):
    with tempfile.TemporaryDirectory() as temporary:
        database = Path(temporary, "tables.sqlite3")
        with serving(database) as client:
            made = [*(in_play(client, game) for game in GAMES), finished(client), crashed(client)]
            tables = [described(table) for table in made]
        with closing(sqlite3.connect(database)) as connection:
            dump = "\n".join(connection.iterdump())
    (folder / "database.sql.gz").write_bytes(gzip.compress(dump.encode(), mtime=0))
    (folder / "database.json.gz").write_bytes(gzip.compress(json.dumps(tables).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
