"""How much more often a bot wins than `sensible` does in the same seat, from the same seed, among sensible bots.

python benchmarks/search_strength.py GAME [--seats N] [--option K=V]... [--bot search:iterations=100] [--games N]
"""

import argparse
import time
from math import sqrt
from statistics import fmean, stdev

from tablewright.bots import seat_bot
from tablewright.engine.discovery import find_game
from tablewright.engine.luck import child_seed
from tablewright.engine.playout import Playout

UNTUNED_SEED = 2026  # Weights and constants are tuned on seeds below 100.


def wins(game, options, seats, player, seat, seed):
    bots = [seat_bot(player if each == seat else "sensible", each, seed) for each in range(seats)]
    result = Playout(game, options, bots, seed).play()
    return result is not None and seat in result.winners


def summary(pairs):
    gains = [ours - theirs for ours, theirs in pairs]
    gain, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    ours, theirs = (fmean(column) for column in zip(*pairs, strict=True))
    interval = f"{100 * (gain - margin):+.1f} to {100 * (gain + margin):+.1f}"
    return f"{len(pairs)} pairs: wins {ours:.1%}, sensible {theirs:.1%}, gain {100 * gain:+.1f} (95%: {interval})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--bot", default="search")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    arguments = parser.parse_args()
    game = find_game(arguments.game)
    seats = arguments.seats or game.seats[0]
    options = game.configure(seats, dict(setting.split("=", 1) for setting in arguments.option))
    pairs = []
    for number in range(arguments.games):
        seat, seed = number % seats, child_seed(arguments.seed, number)
        pairs.append([wins(game, options, seats, player, seat, seed) for player in (arguments.bot, "sensible")])
    print(f"{game.title}, {arguments.bot}, {time.process_time() / len(pairs):.2f} s of CPU a pair")
    print(f"All seats, {summary(pairs)}")
    for seat in range(seats if 1 < seats <= len(pairs) / 2 else 0):
        print(f"{game.default_name(seat)}, {summary(pairs[seat::seats])}")


if __name__ == "__main__":
    main()
