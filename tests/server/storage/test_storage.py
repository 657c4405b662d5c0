"""Durability, several servers on one database, migrations and backups."""

import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from websockets.sync.client import connect

from tablewright import TablewrightError
from tablewright.engine.records import game_log
from tablewright.server.errors import Stale
from tablewright.server.storage import schema
from tablewright.server.storage.backup import back_up, restore
from tablewright.server.storage.commits import GroupCommit
from tablewright.server.storage.database import open_database
from tests.server.helpers import Table, bearer, serving
from tests.server.services import ServerProcess, eventually
from tests.stored.formats import flattened

KILLS = 50


def stored_answers(table):
    """The people's answers in a table's record, as (seat, question, choice)."""
    record = flattened(table.client.get(f"{table.path}/record", headers=bearer(*filter(None, table.tokens))).content)
    answers = [(seat, question, value) for kind, _, value, seat, question, _ in record["inputs"] if kind == "answer"]
    return [answer for answer in answers if table.tokens[answer[0]]]


def send(table, answer):
    return table.post("/answers", answer[0], question=answer[1], choice=answer[2])


def through(server, table):
    other = copy(table)
    other.client = server.client
    return other


@pytest.mark.slow
def test_fifty_kills_lose_no_acknowledged_answer_and_apply_none_twice(any_database):
    """Each kill comes at a random moment of an answer, or of the next."""
    luck, acknowledged, cut_off = random.Random(1), [], 0
    with ServerProcess(any_database) as server:
        table = Table.new(server.client, players=["human", "human"])
        took = table.get().elapsed.total_seconds()
        for _ in range(KILLS):
            killer, seat, number = None, *(table.question()[key] for key in ("seat", "id"))
            try:
                while True:  # Everyone holds, so the seats take turns and the game never ends.
                    answer = (seat, number, "hold")
                    reply = send(table, answer)
                    assert reply.status_code == 200
                    acknowledged.append(answer)
                    seat, number, took = 1 - seat, number + seat, reply.elapsed.total_seconds()
                    if killer is None:
                        killer = threading.Timer(luck.uniform(0, 2 * min(took, 0.02)), server.kill)
                        killer.start()
            except httpx.TransportError:
                killer.join()
            server.start()
            stored = stored_answers(table)
            assert stored in (acknowledged, [*acknowledged, answer])
            cut_off += len(stored) > len(acknowledged)
            assert send(table, answer).status_code == 200
            acknowledged.append(answer)
        assert stored_answers(table) == acknowledged
        assert table.view()["turn"] == len(acknowledged) + 1
    assert cut_off, "No kill fell between storing an answer and acknowledging it."


def test_two_processes_serve_one_table_and_one_of_two_racing_answers_counts(postgres):
    url = postgres.new_database()
    with ServerProcess(url) as first, ServerProcess(url) as second, ThreadPoolExecutor(2) as pool:
        here = Table.new(first.client)
        there, counted = through(second, here), []
        live = f"ws://127.0.0.1:{second.port}{here.path}/live"
        with connect(live, subprotocols=["tablewright", here.tokens[1]], proxy=None) as socket:
            assert '"turn":1' in socket.recv(60)
            eventually(lambda: here.room()["seats"][1]["present"])
            counted.append((0, 1, "hold"))
            send(here, counted[0])
            assert '"turn":2' in socket.recv(60)
        eventually(lambda: not here.room()["seats"][1]["present"])

        for race in range(30):
            question = here.question()
            choices = ["roll", "hold"] if race % 2 else ["roll", "roll"]  # The second is a double click.
            answers = [(question["seat"], question["id"], choice) for choice in choices]
            statuses = [reply.status_code for reply in pool.map(send, (here, there), answers)]
            assert sorted(statuses) == ([200, 409] if race % 2 else [200, 200])
            counted.append(answers[statuses.index(200)])
            assert here.view() == there.view()
        assert stored_answers(there) == counted

        pool.map(lambda table: [table.post("/chat", 0, text="hello") for _ in range(5)], (here, there))
        eventually(lambda: len(here.chat()) == 10)


def test_changes_that_share_a_commit_are_each_stored_or_each_refused(database):
    """The first holds the writer until the rest have gathered behind it."""
    engine, group, gathered = open_database(str(database)), GroupCommit(), threading.Event()
    with engine.begin() as db:
        db.exec_driver_sql("CREATE TABLE notes (text PRIMARY KEY)")

    def commit(text):
        def write(db):
            if text == "stale":
                raise Stale(text)
            gathered.wait()
            db.exec_driver_sql("INSERT INTO notes VALUES (?)", (text,))

        with engine.connect() as db:
            group.commit(db, write)

    def together(first, *rest):
        gathered.clear()
        with ThreadPoolExecutor(4) as pool:
            leading = pool.submit(commit, first)
            eventually(lambda: group._committing)
            following = [pool.submit(commit, text) for text in rest]
            eventually(lambda: len(group._waiting) == len(rest))
            gathered.set()
        return [each.exception() is None for each in (leading, *following)]

    assert together("a", "b", "stale", "c") == [True, True, False, True]
    assert together("d", "e", "a") == [True, False, False]
    with engine.connect() as db:
        assert sorted(db.exec_driver_sql("SELECT text FROM notes").scalars()) == ["a", "b", "c", "d"]
    engine.dispose()


def test_a_server_follows_anothers_moves_without_reading_the_whole_game_again(postgres, monkeypatch):
    database = postgres.new_database()
    with serving(database) as first, serving(database) as second:
        here = Table.new(first, "troll-trouble", ["human", "sensible", "human"])
        there = copy(here)
        there.client = second
        there.view()
        with monkeypatch.context() as patch:
            patch.setattr(game_log, "restore", None)
            for seed in range(12):
                (here, there)[seed % 2].play(most=1, seed=seed)
                assert here.views() == there.views()
        assert here.get("/frames").json() == there.get("/frames").json()

        here = Table.new(first)
        there.path, there.tokens = here.path, here.tokens
        for act in (lambda: here.answer("hold"), lambda: here.post("/undo", 0)):
            assert act().status_code == 200
            assert here.views() == there.views()


def test_the_migrations_make_the_schema_even_when_servers_start_together(any_database):
    if any_database.startswith("postgres"):
        with ThreadPoolExecutor(3) as pool:
            for server in list(pool.map(ServerProcess, [any_database] * 3)):
                with server:
                    assert Table.new(server.client).view()
    engine = open_database(any_database)
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
    engine.dispose()


def test_a_database_that_cannot_be_used_is_refused_with_its_cause(database, postgres):
    open_database(str(database)).dispose()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '99'")
    database.with_name("notes.txt").write_text("These are not tables. " * 100)
    causes = {
        str(database): "newer Tablewright",
        str(database.with_name("notes.txt")): "not a database",
        "mysql://me:hunter2@127.0.0.1/games": "SQLite file or PostgreSQL",
        "postgresql://me:hunter2@127.0.0.1:port/games": "not a database URL",
        postgres.new_database().replace("tester", "tester:hunter2") + "x": "does not exist",
    }
    for where, cause in causes.items():
        with pytest.raises(TablewrightError, match=cause) as refused:
            open_database(where)
        assert "hunter2" not in str(refused.value)


def test_a_backup_of_a_running_server_restores_to_the_other_kind_of_database(any_database, postgres, tmp_path):
    file = tmp_path / "backup" / "monday.sqlite3"
    file.parent.mkdir()
    with serving(any_database) as client:
        client.get("/")
        table = Table.new(client, "parry", ["human", "friend"])
        table.join(1, "Bo")
        table.play(most=6)
        before, cookies = (table.views(), table.chat()), dict(client.cookies)
        assert back_up(any_database, file) == 1
        table.play(most=1)
    assert list(file.parent.iterdir()) == [file]
    content = file.read_bytes()
    target = str(tmp_path / "new.sqlite3") if any_database.startswith("postgres") else postgres.new_database()
    assert restore(file, target) == 1
    with serving(target) as table.client:
        table.client.cookies = cookies
        assert (table.views(), table.chat()) == before
        assert table.id in table.client.get("/").text
    with pytest.raises(TablewrightError, match="already has games"):
        restore(file, any_database)
    with pytest.raises(TablewrightError, match="already exists"):
        back_up(any_database, file)
    assert file.read_bytes() == content


def test_a_bad_backup_or_restore_changes_nothing(database, tmp_path):
    with pytest.raises(TablewrightError, match="no database"):
        back_up(str(database), tmp_path / "copy")
    (tmp_path / "text").write_text("hello")
    with closing(sqlite3.connect(tmp_path / "other")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for name, cause in (("text", "not a backup"), ("other", "not a backup"), ("missing", "No such file")):
        with pytest.raises(TablewrightError, match=cause):
            restore(tmp_path / name, str(database))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["other", "text"]
