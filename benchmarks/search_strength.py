"""How much more often a bot wins than `sensible` does in the same seat, from the same seed, among sensible bots.

python benchmarks/search_strength.py GAME [--seats N] [--option K=V]... [--bot search:iterations=60] [--games N]

By default it plays the game's first preset, at its usual number of seats.
"""

import argparse
import time
from collections import Counter
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.discovery import find_game
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup

MOST_TURNS = 5000  # A game that goes on longer counts as lost.
UNTUNED_SEED = 2026  # Weights and constants are tuned on seeds below 100.


def wins(game, options, seats, player, seat, seed):
    """Luck goes by turn and rule, so the two games of a pair keep the same dice after their choices part."""
    bots = [seat_bot(player if each == seat else "sensible", each, seed) for each in range(seats)]
    session = Session(Setup(game, ["sensible"] * seats, options, pause="all"), Luck(seed))
    session.run()
    used = Counter()
    while session.result is None and session.turn < MOST_TURNS:
        if chance := session.chance:
            key = (session.turn, chance.rule)
            used[key] += 1
            luck = Random(f"{seed} {key} {used[key]}")
            session.resolve(luck.choices(list(chance.outcomes), list(chance.outcomes.values())))
        else:
            session.answer(bots[session.ask.seat].decide(session))
    return session.result is not None and seat in session.result.winners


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
    parser.add_argument("--minutes", type=float, default=inf, help="start no more games after this long")
    arguments = parser.parse_args()
    game = find_game(arguments.game)
    seats = arguments.seats or game.usual_seats or game.seats[0]
    preset = next((dict(each.options) for each in game.presets(seats)), {})
    options = preset | dict(setting.split("=", 1) for setting in arguments.option)
    pairs, stop = [], time.monotonic() + 60 * arguments.minutes
    for number in range(arguments.games):
        if time.monotonic() > stop:
            break
        seat, seed = number % seats, child_seed(arguments.seed, number)
        pairs.append([wins(game, options, seats, player, seat, seed) for player in (arguments.bot, "sensible")])
    print(f"{game.title}, {arguments.bot}, {time.process_time() / len(pairs):.2f} s of CPU a pair")
    print(f"All seats, {summary(pairs)}")
    for seat in range(seats if 1 < seats <= len(pairs) / 2 else 0):
        print(f"{game.default_name(seat)}, {summary(pairs[seat::seats])}")


if __name__ == "__main__":
    main()
