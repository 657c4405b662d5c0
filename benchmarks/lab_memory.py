"""Peak memory as a run of Pig grows: `python benchmarks/lab_memory.py [GAMES]`. Linux only."""

import resource
import sys

from tablewright.lab import Bench, Plan, simulate


def main(games: int) -> None:
    mark = 1000

    def progress(title: str, done: int, total: int) -> None:
        nonlocal mark
        if done >= min(mark, total):
            print(f"{done:>12,} games: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.1f} MB", flush=True)
            mark = 10 ** len(str(done))

    tally = simulate(Plan("pig", ["random"] * 2, seed=1), games, Bench(progress=progress))
    print(f"Wins {tally.wins}, in {tally.seconds:.0f} s.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10**7)
