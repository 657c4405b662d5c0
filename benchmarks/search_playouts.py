"""How many playouts Normal and Hard have time for, at the middling question of games between sensible bots.

python benchmarks/search_playouts.py GAME [--seats N] [--option K=V]... [--questions N]

Run it in plain Python, and give the counts to search_strength.py, which may then be compiled.
"""

import argparse
import time
from itertools import count, islice
from random import Random
from statistics import median

from search_strength import add_table_arguments, table_of

import tablewright as tw
from tablewright.bots.search.race import Budget, Race
from tablewright.bots.stock import STOCK
from tablewright.engine.core.luck import Luck

PLAYOUTS = 40
SHARE_TIMED = 0.05


def rates(game, seats, options):
    """Playouts in a second of CPU, at one question after another."""
    picks = Random(0)
    for seed in count():
        match, bot = tw.new(game, seats, seed, options), tw.bot("sensible", seed)
        while question := match.question:
            if len(question.choices) > 1 and picks.random() < SHARE_TIMED:
                began, budget = time.process_time(), Budget(PLAYOUTS, None)
                Race(match._session, Luck(seed), budget).run(stop_early=False)
                yield budget.spent / (time.process_time() - began)
            match.answer(bot.choose(match))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_arguments(parser)
    parser.add_argument("--questions", type=int, default=100)
    arguments = parser.parse_args()
    game, seats, options = table_of(arguments)
    rate = median(islice(rates(game, seats, options), arguments.questions))
    levels = {name: STOCK[name](Luck(0)) for name in ("normal", "hard")}
    counts = [f"{name} {min(bot.iterations, rate * bot.seconds):,.0f}" for name, bot in levels.items()]
    print(f"{game.title}: {rate:,.0f} playouts a second, so {' and '.join(counts)}")


if __name__ == "__main__":
    main()
