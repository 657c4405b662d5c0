"""A database with the first schema must open, whole, for good."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.server.helpers import serving

TABLE = "/api/tables/a957e7bf37558f2d429d7484"
PRINCE = {"Authorization": "Bearer 8560f5c013663ce6c4bbf7743607993ba5e871c5"}


def test_its_table_and_its_tokens_still_work(tmp_path):
    database = tmp_path / "tables.sqlite3"
    with closing(sqlite3.connect(database)) as old:
        old.executescript(Path(__file__).with_name("database-1.sql").read_text(encoding="utf-8"))
    with serving(database) as client:
        view = client.get(TABLE, headers=PRINCE).json()
        assert (view["names"], view["state"]["prince"], view["state"]["beast"]) == (["Ann", "Bo"], 4, 18)
        assert len(view["log"]) == 2
        rolled = client.post(f"{TABLE}/rolls", headers=PRINCE, json={"roll": view["roll"]["id"], "dice": [3]})
        assert rolled.json()["question"]["prompt"] == "Move the Prince 3 spaces, either way."
