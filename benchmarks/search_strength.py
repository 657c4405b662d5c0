"""How much more often a bot wins than `sensible` does in the same seat, from the same seed, among sensible bots.

python benchmarks/search_strength.py GAME [--seats N] [--option K=V]... [--bot search:iterations=60] [--games N]

By default it plays the game's first preset, at its usual number of seats.

`--replays N` measures the same gain a second way, with much less noise. Wherever the bot leaves the sensible choice,
sensible bots finish that very game N times after each of the two choices. The differences, added up over a game, have
the gain as their mean (the performance difference lemma). No evaluation has any part in it.
"""

import argparse
import time
from collections import Counter
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from tablewright.bots import seat_bot
from tablewright.bots.search.judging import Judge
from tablewright.bots.search.lookahead import Lookahead
from tablewright.bots.search.worlds import Worlds
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.discovery import find_game
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup

MOST_TURNS = 5000  # A game that goes on longer counts as lost.
UNTUNED_SEED = 2026  # Weights and constants are tuned on seeds below 100.


def replayed_gain(session, choice, replays, luck):
    """How much more often the seat wins after this choice than after the sensible one, with the cards as they lie."""
    ask, table = session.ask, Lookahead(session, inf, judge=Judge(None, True))
    table.secrets, table.patience = False, 10**9  # Nothing is dealt afresh, and no later choice is searched.
    chosen = ask.ids().index(choice)
    usual = seat_bot("sensible", 0, luck.word()).index(session.game, session.state, ask)
    if chosen == usual:
        return 0.0
    worlds = Worlds(luck)
    return fmean(
        table.try_choice(world, chosen)[ask.seat] - table.try_choice(world, usual)[ask.seat]
        for world in (worlds.next() for _ in range(replays))
    )


def play(game, options, seats, player, seat, seed, replays=0):
    """Whether the seat wins, and the replayed gain of its choices.

    Luck goes by turn and rule, so the two games of a pair keep the same dice after their choices part.
    """
    bots = [seat_bot(player if each == seat else "sensible", each, seed) for each in range(seats)]
    session = Session(Setup(game, ["sensible"] * seats, options, pause="all"), Luck(seed))
    session.run()
    used, gained, replay_luck = Counter(), 0.0, Luck(seed, 7)
    while session.result is None and session.turn < MOST_TURNS:
        if chance := session.chance:
            key = (session.turn, chance.rule)
            used[key] += 1
            luck = Random(f"{seed} {key} {used[key]}")
            session.resolve(luck.choices(list(chance.outcomes), list(chance.outcomes.values())))
        else:
            choice = bots[session.ask.seat].decide(session)
            if replays and session.ask.seat == seat:
                gained += replayed_gain(session, choice, replays, replay_luck)
            session.answer(choice)
    return session.result is not None and seat in session.result.winners, gained


def with_interval(gains):
    gain, margin = 100 * fmean(gains), 196 * stdev(gains) / sqrt(len(gains))
    return f"{gain:+.1f} (95%: {gain - margin:+.1f} to {gain + margin:+.1f})"


def summary(pairs):
    ours, theirs, replayed = zip(*pairs, strict=True)
    gain = with_interval([won - baseline for won, baseline, _ in pairs])
    by_replays = f", by replays {with_interval(replayed)}" if any(replayed) else ""
    return f"{len(pairs)} pairs: wins {fmean(ours):.1%}, sensible {fmean(theirs):.1%}, gain {gain}{by_replays}"


def add_table_arguments(parser):
    parser.add_argument("game")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[])


def table_of(arguments):
    game = find_game(arguments.game)
    seats = arguments.seats or game.usual_seats or game.seats[0]
    preset = next((dict(each.options) for each in game.presets(seats)), {})
    return game, seats, preset | dict(setting.split("=", 1) for setting in arguments.option)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_arguments(parser)
    parser.add_argument("--bot", default="search")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seat", type=int, help="the bot's, from 0; by default each in turn")
    parser.add_argument("--replays", type=int, default=0)
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    parser.add_argument("--minutes", type=float, default=inf, help="start no more games after this long")
    arguments = parser.parse_args()
    game, seats, options = table_of(arguments)
    pairs, stop = [], time.monotonic() + 60 * arguments.minutes
    for number in range(arguments.games):
        if time.monotonic() > stop:
            break
        seat = number % seats if arguments.seat is None else arguments.seat
        seed = child_seed(arguments.seed, number)
        won, gained = play(game, options, seats, arguments.bot, seat, seed, arguments.replays)
        pairs.append((won, play(game, options, seats, "sensible", seat, seed)[0], gained))
    print(f"{game.title}, {arguments.bot}, {time.process_time() / len(pairs):.2f} s of CPU a pair")
    print(f"{'All seats' if arguments.seat is None else game.default_name(arguments.seat)}, {summary(pairs)}")
    for seat in range(seats if arguments.seat is None and 1 < seats <= len(pairs) / 2 else 0):
        print(f"{game.default_name(seat)}, {summary(pairs[seat::seats])}")


if __name__ == "__main__":
    main()
