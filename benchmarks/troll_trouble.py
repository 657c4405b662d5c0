"""Troll Trouble's large-sample figures: how well the sensible bot plays, and how long a game takes.

python benchmarks/troll_trouble.py targets [--games 500]     The first preset. Exits 1 if a target is missed.
python benchmarks/troll_trouble.py lengths [--games 300]     The minutes that the other presets show.
python benchmarks/troll_trouble.py conformance [--games 2]   The kit, on whole games for 1 to 8 seats.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.bots import seat_bot
from tablewright.engine import Ask
from tablewright.engine.core.luck import child_seed
from tablewright.engine.core.table import Result
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.games.troll_trouble import GAME
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.testing import check

SECONDS_A_QUESTION = 6  # To read it, think and click.
SECONDS_A_TURN = 6  # To watch the draw, the dice and the move.


@dataclass
class Outing:
    """What happened in one game."""

    result: Result | None = None
    turns: int = 0
    questions: int = 0  # With a real choice: nobody is asked when they can only pass.
    played: Counter[Card] = field(default_factory=Counter)
    carriers: set[int] = field(default_factory=set)

    def minutes(self) -> float:
        return (self.questions * SECONDS_A_QUESTION + self.turns * SECONDS_A_TURN) / 60

    def hear(self, rule: str, kind: str, facts: Any) -> None:
        if kind == "draws_monster":
            self.played[facts[1]] += 1
        elif kind in ("steals_hen", "takes_hen"):
            self.carriers.add(facts[0])


class Watched(Bot):
    """Counts another bot's questions, and the cards that it plays rather than discards."""

    def __init__(self, bot: Bot, outing: Outing) -> None:
        super().__init__(bot.luck)
        self.bot = bot
        self.outing = outing

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        index = self.bot.index(game, state, ask)
        choice = ask.choices[index]
        card = choice[0] if isinstance(choice, tuple) else choice
        self.outing.questions += 1
        if isinstance(card, Card) and ask.rule not in ("TT18", "TT50"):
            self.outing.played[card] += 1
        return index


def play(players: list[str], options: Mapping[str, object], seed: int) -> Outing:
    outing = Outing()
    bots = [Watched(seat_bot(name, seat, seed), outing) for seat, name in enumerate(players)]
    playout = Playout(GAME, GAME.configure(len(players), options), bots, seed, outing.hear)
    outing.result = playout.play()
    outing.turns = playout.state.mine.turn
    return outing


def targets(games: int, seed: int) -> bool:
    print(f"The first preset: {games:,} games a row between sensible elves, from seed {seed}\n")
    print("| Seats | Minutes | Egg | Hen changes hands | A Dwaddle | A Brain | Kinds of card played |")
    print("|" + " ---: |" * 7)
    met = [among_equals(seats, games, seed) for seats in GAME.seats]
    wins = 0
    for number in range(games):
        players = ["sensible" if seat == number % 4 else "random" for seat in range(4)]
        result = play(players, GAME.presets(4)[0].options, child_seed(seed, number)).result
        wins += result is not None and number % 4 in result.winners
    print(f"\nOne sensible elf, in each seat in turn, beats three random ones: {wins / games:.1%} (target 70%)")
    return all(met) and wins >= 0.7 * games


def among_equals(seats: int, games: int, seed: int) -> bool:
    outings = [play(["sensible"] * seats, GAME.presets(seats)[0].options, child_seed(seed, n)) for n in range(games)]
    minutes = [outing.minutes() for outing in outings]
    mean, margin = statistics.mean(minutes), 1.96 * statistics.stdev(minutes) / games**0.5
    eggs = statistics.mean(outing.result is not None and outing.result.reason == "egg" for outing in outings)
    row = f"| {seats} | {mean:.1f} ± {margin:.1f} | {eggs:.1%} |"
    if seats == 1:
        print(row + " |" * 4, flush=True)
        return mean <= 35 and 0.5 <= eggs <= 0.75
    changed = statistics.mean(len(outing.carriers) > 1 for outing in outings)
    answered = statistics.mean(outing.played[Card.DWADDLE] > 0 for outing in outings)
    chained = statistics.mean(outing.played[Card.BRAIN] > 0 for outing in outings)
    kinds = len({card for outing in outings for card in +outing.played})
    print(f"{row} {changed:.0%} | {answered:.0%} | {chained:.0%} | {kinds} of {len(Card)} |", flush=True)
    return mean <= (35 if seats <= 4 else 60) and eggs >= 0.99 and changed > 0.5 and chained > 0 and kinds == len(Card)


def lengths(games: int, seed: int) -> bool:
    print(f"Means of {games:,} games between sensible elves, from seed {seed}\n")
    print("| Preset | Seats | Rounds | Questions | Minutes | Middle 80% | Egg | Shown |")
    print("| --- |" + " ---: |" * 7)
    for at in range(1, len(GAME.presets(1))):
        for seats in GAME.seats:
            preset = GAME.presets(seats)[at]
            outings = [play(["sensible"] * seats, preset.options, child_seed(seed, n)) for n in range(games)]
            minutes = [outing.minutes() for outing in outings]
            tenths = statistics.quantiles(minutes, n=10)
            eggs = sum(outing.result is not None and outing.result.reason == "egg" for outing in outings)
            print(
                f"| {preset.title} | {seats} | {statistics.mean(outing.turns for outing in outings) / seats:.0f} "
                f"| {statistics.mean(outing.questions for outing in outings):.0f} | {statistics.mean(minutes):.0f} "
                f"| {tenths[0]:.0f} to {tenths[-1]:.0f} | {eggs / games:.0%} | {preset.minutes} |",
                flush=True,
            )
    return True


def conformance(games: int, seed: int) -> bool:
    for seats in GAME.seats:
        for preset in GAME.presets(seats):
            report = check(GAME, seats, preset.options, games=games, seed=seed, processes=False)
            print(f"{preset.title}, {seats} seats: passed {report.questions:,} questions", flush=True)
    return True


# Each measure, and its usual number of games.
MEASURES = {"targets": (targets, 500), "lengths": (lengths, 300), "conformance": (conformance, 2)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=MEASURES)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games is not None and arguments.games < 2:
        parser.error("--games must be at least 2")
    measure, games = MEASURES[arguments.what]
    return 0 if measure(arguments.games or games, arguments.seed) else 1


if __name__ == "__main__":
    sys.exit(main())
