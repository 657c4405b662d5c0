"""Trice's playouts a second, beside another version's: python benchmarks/trice_playouts.py SRC [SEEDS]

SRC is that version's src folder. Both run as plain Python, and take turns a fight at a time, so that a busy spell slows
both. Their rules may differ, and so may the length of a playout, so the work is also counted in steps of the rules: a
step is one figure's move, one question of a player's move, or one bid cycle.
"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from pathlib import Path

import tablewright as tw
from tablewright import lab
from tablewright.games.trice import GAME

ENTRIES = range(1, 10)  # The first visit to each square.
PARTIES = (2, 4)
SEARCH = "search:iterations=30"
QUESTIONS_APART = 25
FIRST_SEED = 700_000

counted = Counter()


def counting(name, function):
    @wraps(function)
    def called(*arguments):
        counted[name] += 1
        return function(*arguments)

    return called


COUNTED = replace(GAME, copy=counting("playouts", GAME.copy), step=counting("steps", GAME.step))
if hasattr(GAME, "far_horizon"):  # So that a playout is one round in every version.
    COUNTED = replace(COUNTED, far_horizon=None)


def measured(work, *arguments):
    counted.clear()
    start = time.process_time()
    work(*arguments)
    return Counter(counted, seconds=time.process_time() - start)


def searches(entry, heroes, seed):
    """`sensible` fights a skirmish, and now and then the search studies a question. Only that is timed."""
    match = tw.new(COUNTED, seed=seed, options={"skirmish": str(entry), "heroes": heroes})
    sensible, search, total = tw.bot("sensible", seed=seed), tw.bot(SEARCH, seed=seed), Counter()
    number = seed + entry
    while match.result is None:
        number += 1
        if number % QUESTIONS_APART == 0:
            total += measured(search.choose, match)
        match.answer(sensible.choose(match))
    return total


def adventure(heroes, seed):
    """A turn is a round of a fight, or a page of the journal."""
    start = time.process_time()
    tally = lab.simulate(lab.Plan("trice", ["sensible"], seed, {"heroes": heroes}), 1, lab.Bench(1))
    assert not tally.unfinished
    return Counter(turns=tally.mean_turns, seconds=time.process_time() - start)


@contextmanager
def version(source):
    """A function that has this file do some work, with the package imported from `source`."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, __file__, "-"], env=os.environ | {"PYTHONPATH": source}, **pipes) as child:

        def do(work):
            print(json.dumps(work), file=child.stdin, flush=True)
            return Counter(json.loads(child.stdout.readline() or sys.exit(f"{work} failed in {source}.")))

        yield do


def compare(title, units, works, now, before):
    ours, theirs = Counter(), Counter()
    for work in works:
        ours += now(work)
        theirs += before(work)
    for unit in units:
        rate, old = ours[unit] / ours["seconds"], theirs[unit] / theirs["seconds"]
        sample = f"{ours[unit]:,.0f} and {theirs[unit]:,.0f} {unit}"
        print(f"{title}, {unit}/s: {rate:,.0f} now and {old:,.0f} before: {rate / old:.2f}x ({sample})", flush=True)


def main(source, seeds="4"):
    if not Path(source, "tablewright").is_dir():
        sys.exit(f"{source} holds no tablewright package.")
    numbers = range(FIRST_SEED, FIRST_SEED + int(seeds))
    with version(str(Path(__file__).parents[1] / "src")) as now, version(source) as before:
        for heroes in PARTIES:
            fights = [("searches", entry, heroes, seed) for seed in numbers for entry in ENTRIES]
            compare(f"Search, {heroes} heroes", ("playouts", "steps"), fights, now, before)
        games = [("adventure", heroes, 3 * seed + more) for seed in numbers for more in range(3) for heroes in PARTIES]
        compare("Whole adventures", ("turns",), games, now, before)


if __name__ == "__main__":
    if sys.argv[1:] == ["-"]:
        for line in sys.stdin:
            name, *given = json.loads(line)
            print(json.dumps(globals()[name](*given)), flush=True)
    else:
        main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
