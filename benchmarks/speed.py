"""Our speed beside OpenSpiel's, in one run: python benchmarks/speed.py [--site DIR] [--quick] [PART]...

It builds the compiled package in a temporary folder, unless --site names one, and needs the "rl" extra. Each figure is
the best of a few turns taken in rotation, by processor time, except that workers are compared by the clock.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[1]
SETUPS = {"krull-quest": (2, {}), "troll-trouble": (4, {"brisk": True}), "tropes": (4, {}), "trice": (1, {})}
GAMES = {"pig": 3000, "krull-quest": 600, "troll-trouble": 40, "tropes": 30, "trice": 10}


def best_rates(turns, *works):
    """Each work gives how much it did."""
    rates = [0.0] * len(works)
    for _ in range(turns):
        for at, work in enumerate(works):
            start = time.process_time()
            done = work()
            rates[at] = max(rates[at], done / (time.process_time() - start))
    return rates


def simulated(name, games, workers=1):
    from tablewright.lab import Bench, Plan, simulate

    seats, options = SETUPS.get(name, (2, {}))
    tally = simulate(Plan(name, ["random"] * seats, 1, options), games, Bench(workers))
    assert tally.games == games
    assert not tally.unfinished
    return games


def probe_pig(turns):
    import pyspiel

    import tablewright as tw

    game, choose = pyspiel.load_game("pig"), random.Random(0).choice

    def their_playouts():
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
        for seed in range(2000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 2000

    def their_steps():
        for _ in range(300):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
        return 300

    def our_steps():
        for seed in range(300):
            match = tw.new("pig", seed=seed)
            while match.result is None:
                match.answer(choose(match.question.choices).id)
        return 300

    return best_rates(turns, lambda: simulated("pig", 6000), their_playouts, our_steps, their_steps)


def probe_games(turns):
    return {name: best_rates(turns, partial(simulated, name, games))[0] for name, games in GAMES.items()}


def probe_environments(turns):
    from tablewright.envs import pettingzoo_env

    def steps(env):
        choose = random.Random(0).choice
        env.reset(seed=1)
        for _ in range(500):
            seen, _, ended, cut_short, _ = env.last()
            env.reset() if ended or cut_short else env.step(choose(seen["action_mask"].nonzero()[0]))
        return 500

    envs = {name: pettingzoo_env(name, *SETUPS.get(name, (2, {}))) for name in GAMES}
    return {name: best_rates(turns, lambda env=env: steps(env))[0] for name, env in envs.items()}


def probe_workers(turns):
    seconds = [float("inf")] * 2
    for _ in range(turns):
        for workers in (1, 2):
            start = time.perf_counter()
            simulated("pig", 400_000, workers)
            seconds[workers - 1] = min(seconds[workers - 1], time.perf_counter() - start)
    return seconds


def probe_memory(games):
    import resource

    simulated("pig", games)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def probe(site, name, argument):
    """Run a probe in a process that imports the package from `site`."""
    command = [sys.executable, __file__, "--probe", name, str(argument)]
    said = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(site)}, check=True, stdout=subprocess.PIPE)
    return json.loads(said.stdout)


def build(folder):
    source, site = folder / "source", folder / "site"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run(command, env=os.environ | {"TABLEWRIGHT_COMPILE": "1"}, check=True)
    return site


def measure(site, parts, turns):
    if "pig" in parts:
        ours, theirs, stepped, their_stepped = probe(site, "pig", turns)
        print(f"Pig through simulate: {ours:,.0f} games/s; evaluate_bots {theirs:,.0f}: {ours / theirs:.2f}x")
        print(f"Pig through Match: {stepped:,.0f} games/s; theirs {their_stepped:,.0f}: {stepped / their_stepped:.2f}x")
    for part, unit in (("games", "games/s"), ("environments", "steps/s")):
        if part in parts:
            plain, compiled = probe(ROOT / "src", part, turns), probe(site, part, turns)
            for name in GAMES:
                ratio = compiled[name] / plain[name]
                print(f"{name}: {plain[name]:,.1f} {unit} plain, {compiled[name]:,.1f} compiled: {ratio:.2f}x")
    if "workers" in parts:
        one, two = probe(site, "workers", min(turns, 2))
        print(f"Two workers against one: {one:.1f} s and {two:.1f} s: {one / two:.2f}x")
    if "memory" in parts:
        few, many = probe(site, "memory", 30_000), probe(site, "memory", 300_000)
        print(f"Peak memory at 10 times the games: {many / few - 1:+.1%}")


def main():
    parts = ["pig", "games", "environments", "workers", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--site", type=Path, help="A folder that holds a compiled build.")
    parser.add_argument("--quick", action="store_true", help="One turn each.")
    parser.add_argument("--probe", nargs=2, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.probe:
        print(json.dumps(globals()[f"probe_{given.probe[0]}"](int(given.probe[1]))))
        return
    with tempfile.TemporaryDirectory() as folder:
        measure(given.site or build(Path(folder)), given.parts or parts, 1 if given.quick else 3)


if __name__ == "__main__":
    main()
