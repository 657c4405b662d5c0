"""One server process under load: four-seat tables of Troll Trouble, with every seat connected.

    python benchmarks/server_load.py              250 tables, 1,000 connections, 100 answers a second
    python benchmarks/server_load.py --scaling    what an answer costs with 10 times the tables, or the game's length
    python benchmarks/server_load.py --browsers   seats that fetch what the page fetches

Answers are sent on a random schedule. Latency runs from when one was due until it is acknowledged and the last of the
other seats has its update, so a slow server cannot hide by holding the sender back.
"""

import argparse
import asyncio
import gc
import gzip
import itertools
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec
import psutil
import sqlalchemy as sa
from websockets.asyncio.client import connect

from tablewright.engine.core.luck import Luck, SystemLuck
from tablewright.engine.discovery import find_game
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.server.app import create_app
from tablewright.server.security import keys
from tablewright.server.storage import schema
from tablewright.server.storage.database import open_database
from tablewright.server.tables.opening import open_table

SEATS = 4
BROWSER = "Accept-Encoding: gzip\r\nPrefer: return=minimal\r\n"
QUIET = 0.5  # Seconds for which a table is left alone after an answer, so that each update belongs to one answer.


class Question(msgspec.Struct):
    id: int
    choices: list[dict]


class View(msgspec.Struct):
    question: Question | None
    result: dict | None


class Screen(msgspec.Struct):
    view: View
    after: int
    held: str
    digest: str
    frames: list[msgspec.Raw]


def game_after(answers, seed):
    """A game of random play, unless it has ended by then."""
    session, luck = Session(Setup(find_game("troll-trouble"), [HUMAN] * SEATS), Luck(seed)), Luck(seed, 1)
    session.run()
    for _ in range(answers):
        session.answer(luck.choice(session.ask.ids()))
        if session.result:
            return None
    return session


def fill(database, count, lengths):
    """Store `count` copies of games that are these many answers old. Gives each one's id and tokens."""
    tables, made = create_app(database).state.tables, []
    seeds = itertools.count()
    for length in lengths:
        session = next(filter(None, (game_after(length, seed) for seed in seeds)))
        session.luck = SystemLuck()
        made.append(open_table(tables, session, keys.new_key(), covered=False))
    tables.close()
    copies, engine = [], open_database(database)
    with engine.begin() as db:
        db.exec_driver_sql("BEGIN" if engine.dialect.name == "sqlite" else "SELECT 1")
        for number in range(count - len(made)):
            model, table_id = made[number % len(made)], keys.new_key()[:24]
            for table in schema.metadata.sorted_tables:
                key = table.primary_key.columns[0]
                columns = [sa.literal(table_id) if column is key else column for column in table.columns]
                db.execute(table.insert().from_select(list(table.columns), sa.select(*columns).where(key == model.id)))
            copies.append((table_id, model.tokens))
    engine.dispose()
    return [(each.id, each.tokens) for each in made] + copies


@contextmanager
def server(database):
    """Set up as for hosting, so that its limits are at work."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--port", str(port), "--db", database, "--no-browser", "--public-url", f"http://127.0.0.1:{port}"]
    process = psutil.Popen([sys.executable, "-m", "tablewright", "serve", *flags], stdout=subprocess.PIPE)
    try:
        assert process.stdout.readline(), "The server did not start."
        yield process, port
    finally:
        process.terminate()
        process.communicate()


class Seat:
    def __init__(self, port, table_id, number, token, address, browser):
        self.port, self.path, self.token, self.browser = port, f"/api/tables/{table_id}", token, browser
        self.number, self.address, self.idle, self.answered = number, address, [], 0
        self.question, self.result, self.updated, self.ready = None, None, 0.0, asyncio.Event()

    async def follow(self):
        url = f"ws://127.0.0.1:{self.port}{self.path}/live?room={self.browser}"
        headers, shown, after = {"X-Forwarded-For": self.address}, None, ""
        settings = {"additional_headers": headers, "proxy": None, "open_timeout": 300, "ping_interval": None}
        async with connect(url, subprotocols=["tablewright", self.token], **settings) as live:
            async for message in live:
                if not self.browser:
                    view = msgspec.json.decode(message, type=View)
                elif shown != msgspec.json.decode(message)["view"]:
                    packed = await self.request("GET", f"/screen?{after}")
                    screen = msgspec.json.decode(gzip.decompress(packed), type=Screen)
                    view, shown = screen.view, screen.digest
                    after = f"after={screen.after + len(screen.frames)}&viewer={self.number}&held={screen.held}"
                else:
                    continue
                self.question = view.question if view.question and view.question.id > self.answered else None
                self.result, self.updated = view.result, time.perf_counter()
                self.ready.set()

    async def request(self, method, route, body=b""):
        """A bare HTTP client, since the load shares the machine with the server."""
        reader, writer = self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        if reader.at_eof():
            return await self.request(method, route, body)
        writer.write(
            f"{method} {self.path}{route} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.token}\r\n"
            f"X-Forwarded-For: {self.address}\r\nContent-Type: application/json\r\n"
            f"{BROWSER * self.browser}Content-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0))
        assert head.startswith(b"HTTP/1.1 20"), content
        self.idle.append((reader, writer))
        return content


async def answer(seats, due, luck, free):
    """Gives the latency, once the table is quiet again."""
    asked = next(seat for seat in seats if seat.question)
    question, asked.question, asked.answered = asked.question, None, asked.question.id
    body = {"question": question.id, "choice": luck.choice(question.choices)["id"]}
    await asked.request("POST", "/answers", msgspec.json.encode(body))
    acknowledged = time.perf_counter()
    await asyncio.sleep(QUIET)
    while not any(seat.question or seat.result for seat in seats):
        assert time.perf_counter() < due + 300, "An update never came."
        await asyncio.sleep(QUIET)
    if any(seat.question for seat in seats):
        free.put_nowait(seats)
    return max(acknowledged, *(seat.updated for seat in seats if seat is not asked)) - due


async def load(process, port, tables, rate, seconds, browsers):
    luck, free, following = random.Random(1), asyncio.Queue(), []
    for number, (table_id, tokens) in enumerate(tables):
        address = f"10.0.{number // 250}.{number % 250}"
        seats = [Seat(port, table_id, at, token, address, browsers) for at, token in enumerate(tokens)]
        following += [asyncio.create_task(seat.follow()) for seat in seats]
        await asyncio.wait_for(asyncio.gather(*(seat.ready.wait() for seat in seats)), 300)
        free.put_nowait(seats)
    gc.freeze()
    answers, cpu, start = [], sum(process.cpu_times()[:2]), time.perf_counter()
    due, memory = start, 0
    for _ in range(round(rate * seconds)):
        due += luck.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        answers.append(asyncio.create_task(answer(await free.get(), due, luck, free)))
        memory = max(memory, process.memory_info().rss) if len(answers) % 20 == 1 else memory
    took, latencies = time.perf_counter() - start, await asyncio.gather(*answers)
    cuts = statistics.quantiles(latencies, n=100)
    assert not any(task.done() for task in following), "A connection was lost."
    cost = (sum(process.cpu_times()[:2]) - cpu) / len(answers)
    print(
        f"{len(tables)} tables, {len(following)} connections, {len(answers) / took:.0f} answers/s: "
        f"median {1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms, "
        f"{memory / 1e6:.0f} MB, {1000 * cost:.2f} ms of server CPU an answer"
    )
    for task in following:
        task.cancel()
    await asyncio.gather(*following, return_exceptions=True)
    return cost, cuts[49]


def measure(database, stored, lengths, live, rate, seconds, browsers=False):
    with tempfile.TemporaryDirectory() as folder:
        database = database or str(Path(folder, "tables.sqlite3"))
        tables = fill(database, stored, lengths)
        with server(database) as (process, port):
            return asyncio.run(load(process, port, tables[:live], rate, seconds, browsers))


def scaling(seconds):
    cases = {"250 stored, 100 answers old": (250, 100), "2,500 stored": (2500, 100), "1,000 answers old": (250, 1000)}
    results = []
    for title, (stored, length) in cases.items():
        print(f"{title}: ", end="", flush=True)
        results.append(measure(None, stored, [length] * 5, 50, 40, seconds))
        print(
            "    CPU x{:.2f}, median latency x{:.2f}".format(
                *(a / b for a, b in zip(results[-1], results[0], strict=True))
            )
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--rate", type=float, default=100, help="answers a second")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--db", help="a scratch database; by default, a temporary SQLite file")
    parser.add_argument("--browsers", action="store_true")
    parser.add_argument("--scaling", action="store_true")
    given = parser.parse_args()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (10_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    if given.scaling:
        scaling(given.seconds / 3)
    else:
        lengths = range(0, 800, 80)  # From the first turn to about the 400th.
        measure(given.db, given.tables, lengths, given.tables, given.rate, given.seconds, given.browsers)


if __name__ == "__main__":
    main()
