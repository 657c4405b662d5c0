"""A database that a release wrote must open, whole, for good."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tablewright.server.realtime.relay import Changed, Company, Hello, News
from tablewright.server.tables.hosted_table import Message, Summary
from tablewright.server.tables.room import Room
from tests.server.helpers import bearer, browser, serving
from tests.stored.helpers import load_release, within

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/database.sql.gz"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    database = tmp_path / "tables.sqlite3"
    return database, load_release(request.param, database)


def test_every_table_keeps_its_room_its_chat_and_its_log(release):
    database, tables = release
    with serving(database) as client:
        for table in tables:
            path, view = f"/api/tables/{table['id']}", table["view"]
            assert within(table["room"], client.get(f"{path}/room", headers=bearer(table["tokens"][0])).json())
            assert within(table["chat"], client.get(f"{path}/chat").json())
            if view["waiting"] == {"seat": None}:  # The seat is now named wherever that gives nothing away.
                view = view | {"waiting": {}}
            assert within(view, client.get(path).json())


def test_every_table_in_play_plays_on_by_its_old_tokens(release):
    database, tables = release
    with serving(database) as client:
        for table in [table for table in tables if not table["room"]["over"]]:
            path, seats = f"/api/tables/{table['id']}", [bearer(token) for token in table["tokens"]]
            question = next(filter(None, (client.get(path, headers=seat).json()["question"] for seat in seats)))
            answer = {"question": question["id"], "choice": question["choices"][0]["id"]}
            after = client.post(f"{path}/answers", headers=seats[question["seat"]], json=answer)
            assert after.status_code == 200, after.text
            assert after.json()["question"] != question


def test_an_old_cookie_still_gives_its_seats_and_a_private_link_to_them(release):
    database, tables = release
    bo = browser("Bo1")
    with serving(database) as client:
        key = client.get("/api/me", headers=bo).json()["url"].partition("#me=")[2]
        assert client.post("/api/me", json={"key": key}).status_code == 204
        for cookie in (bo, {}):
            for table in tables:
                assert table["id"] in client.get("/", headers=cookie).text
                assert table["tokens"][1] in client.get(f"/tables/{table['id']}", headers=cookie).text


@pytest.mark.parametrize(
    ("column", "kind"), [("room FROM tables", Room), ("summary FROM tables", Summary), ("body FROM messages", Message)]
)
def test_no_stored_field_has_been_renamed(release, column, kind):
    """A field that has a default would otherwise lose its value without a word."""
    with closing(sqlite3.connect(release[0])) as old:
        rows = [row for (row,) in old.execute(f"SELECT {column}")]
    assert rows
    for row in rows:
        assert within(json.loads(row), json.loads(msgspec.json.encode(msgspec.json.decode(row, type=kind))))


@pytest.mark.parametrize(
    ("sent", "news"),
    [
        ('{"type":"Changed","server":"s","table":"t"}', Changed("s", "t")),
        ('{"type":"Company","server":"s","table":"t","seats":[1],"watchers":2}', Company("s", "t", frozenset({1}), 2)),
        ('{"type":"Hello","server":"s"}', Hello("s")),
    ],
)
def test_servers_of_two_releases_understand_each_other_s_news(sent, news):
    assert msgspec.json.decode(sent, type=News) == news
    assert within(json.loads(sent), json.loads(msgspec.json.encode(news)))
