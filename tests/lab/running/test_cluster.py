"""A real scheduler and two workers, each a process, on loopback only."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

from tablewright.engine.errors import TablewrightError
from tablewright.lab import Bench, report, simulate
from tablewright.lab.running import executors
from tests.cli.helpers import run
from tests.lab.helpers import wager

PRIVATE = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack, (tmp_path / "dask.log").open("w") as log:

        def start(role, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *PRIVATE, "--scheduler-file", file, *flags]
            process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path) for _ in range(2)]
        while not (file.exists() and file.read_text().endswith("}")):
            assert scheduler.poll() is None, (tmp_path / "dask.log").read_text()
            time.sleep(0.05)
        address = json.loads(file.read_text())["address"]
        client = stack.enter_context(Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        assert all(each.startswith("tcp://127.0.0.1:") for each in (address, *client.nthreads()))
        yield address, client, scheduler, workers


def test_a_cluster_gives_the_same_results_even_when_a_worker_is_killed(cluster):
    address, client, scheduler, workers = cluster
    plan = wager(charms=True, fault="crash")
    sizes = {"skill_games": 4, "choice_games": 200}
    assert report(plan, 200, Bench(scheduler=address), **sizes) == report(plan, 200, **sizes)
    line = ("simulate", "pig", "--games", 40, "--seed", 1, "--json")
    there, here = (json.loads(run(*line, *flags).out) for flags in (("--scheduler", address), ("--workers", 1)))
    assert there | {"seconds": 0} == here | {"seconds": 0}

    killed_at = []

    def kill_one(title, done, total):
        if done > 20 and not killed_at:
            killed_at.append(done)
            workers[0].kill()

    assert simulate(plan, 8000, Bench(scheduler=address, progress=kill_one)) == simulate(plan, 8000)
    assert killed_at[0] < 8000
    assert len(client.nthreads()) == 1

    client.close()
    with pytest.raises(TablewrightError, match="was lost"):
        simulate(plan, 10**8, Bench(scheduler=address, progress=lambda title, done, total: scheduler.kill()))


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(TablewrightError, match=f"No Dask scheduler answers at '{address}'"):
            simulate(wager(), 1, Bench(scheduler=address))
        with pytest.raises(TablewrightError, match="address is like"):
            simulate(wager(), 1, Bench(scheduler=address.replace("tcp", "tpc")))
