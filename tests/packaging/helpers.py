import contextlib
import os
import re
import subprocess
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]


def outside_environment():
    """The variables of someone who has no checkout and no test plug-in."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "TABLEWRIGHT_"))}


def attempt(*command, cwd, **variables):
    variables = outside_environment() | variables
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=600)


def succeed(*command, cwd):
    done = attempt(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@contextlib.contextmanager
def served(*program, folder, database="sqlite:///tables.db", flags=()):
    """A client of `serve`, which runs in a process of its own."""
    log = folder / "server.log"
    command = [*program, "serve", *flags, "--port", "0", "--no-browser", "--db", database]
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=folder, env=outside_environment(), stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 60
        while not (address := re.search(r"http://127\.0\.0\.1:\d+(?=\D)", log.read_text())):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with httpx.Client(base_url=address[0], trust_env=False, timeout=60, follow_redirects=True) as client:
            yield client
    finally:
        server.terminate()
        server.wait(60)


def play_to_the_end(client):
    """Gives the new table's route, and its result."""
    table = client.post("/api/tables", json={"game": "krull-quest", "players": ["human", "sensible"]}).json()
    route, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}
    deadline = time.monotonic() + 120
    while not (view := client.get(route, headers=seat).json())["result"]:
        assert time.monotonic() < deadline
        if question := view["question"]:
            answer = {"question": question["id"], "choice": question["choices"][0]["id"]}
            client.post(f"{route}/answers", headers=seat, json=answer).raise_for_status()
    return route, view["result"]
