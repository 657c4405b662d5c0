"""Our speed beside OpenSpiel's, in one run: python benchmarks/speed.py [--site DIR] [--before DIR] [--quick] [PART]...

It builds the compiled package in a temporary folder, unless --site names one, and needs the "rl" extra. The two sides
of a ratio take short turns, so that a busy spell slows both. It gives the median ratio and, in brackets, the quartiles.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).parents[1]
GAMES = {"pig": 1000, "krull-quest": 300, "troll-trouble": 40, "tropes": 15, "trice": 4}
STEPS = {"pig": 3000, "krull-quest": 1000, "troll-trouble": 600, "tropes": 400, "trice": 200}
PARTS = ["pig", "games", "environments", "workers", "memory"]


@contextmanager
def process(site):
    """A function that has speed_work.py do some work, with the package imported from `site`."""
    command = [sys.executable, Path(__file__).with_name("speed_work.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(site)}, **pipes) as child:

        def do(*work):
            print(json.dumps(work), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline() or sys.exit(f"{work[0]} failed."))

        yield do


def compare(title, turns, one, other):
    """The first turn warms up, and does not count."""
    ours, theirs = zip(*[(one(), other()) for _ in range(1 + turns)][1:], strict=True)
    low, middle, high = quantiles([a / b for a, b in zip(ours, theirs, strict=True)], method="inclusive")
    print(
        f"{title}: {median(ours):,.1f} and {median(theirs):,.1f}: {middle:.2f}x ({low:.2f} to {high:.2f})", flush=True
    )


def build(folder):
    source, site = folder / "source", folder / "site"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run(command, env=os.environ | {"TABLEWRIGHT_COMPILE": "1"}, check=True)
    return site


def each_game(title, turns, work, sizes, *processes):
    for name, size in sizes.items():
        compare(f"{name}, {title}", turns, *[partial(do, work, name, size) for do in processes])


def peak_memory(site, games):
    with process(site) as do:
        return do("peak_memory", games)


def measure(site, parts, turns):
    with process(site) as compiled, process(ROOT / "src") as plain:
        if "pig" in parts:
            sides = partial(compiled, "simulated", "pig", 20_000), partial(compiled, "their_playouts", 8000)
            compare("Pig games/s, simulate and evaluate_bots", turns, *sides)
            sides = partial(compiled, "stepped", 500), partial(compiled, "their_steps", 1000)
            compare("Pig games/s, Match and OpenSpiel stepped", turns, *sides)
        if "games" in parts:
            each_game("games/s, compiled and plain", turns, "simulated", GAMES, compiled, plain)
        if "environments" in parts:
            for build_name, do in (("compiled", compiled), ("plain", plain)):
                sides = partial(do, "environment_steps", "pig", 3000), partial(do, "their_environment_steps", 3000)
                compare(f"Pig steps/s, {build_name} PettingZoo and rl_environment", turns, *sides)
            each_game("steps/s, compiled and plain", turns, "environment_steps", STEPS, compiled, plain)
    if "workers" in parts:
        with process(site) as fresh:
            sides = [partial(fresh, "by_the_clock", workers, 1_000_000) for workers in (2, 1)]
            compare("Pig games/s, two workers and one", max(2, turns // 4), *sides)
    if "memory" in parts:
        print(f"Peak memory at 10 times the games: {peak_memory(site, 1_000_000) / peak_memory(site, 100_000):.3f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--site", type=Path, help="A folder that holds a compiled build.")
    parser.add_argument("--before", type=Path, help="The src folder of another version: only compare plain with that.")
    parser.add_argument("--quick", action="store_true", help="3 turns each, not 15.")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}. Choose from: {', '.join(PARTS)}.")
    for folder in (given.site, given.before):
        if folder and not (folder / "tablewright").is_dir():
            parser.error(f"{folder} holds no tablewright package.")
    turns = 3 if given.quick else 15
    if given.before:
        with process(ROOT / "src") as now, process(given.before) as before:
            if "games" in (given.parts or PARTS):
                each_game("plain games/s, now and before", turns, "simulated", GAMES, now, before)
            if "environments" in (given.parts or PARTS):
                each_game("plain steps/s, now and before", turns, "environment_steps", STEPS, now, before)
        return
    with tempfile.TemporaryDirectory() as folder:
        measure(given.site or build(Path(folder)), given.parts or PARTS, turns)


if __name__ == "__main__":
    main()
