"""Troll Trouble's large-sample figures: how well the sensible bot plays, and how long a game takes.

python benchmarks/troll_trouble.py targets [--games 1000]    Exits 1 if a target is missed.
python benchmarks/troll_trouble.py lengths [--games 300]     The minutes that the presets show.
python benchmarks/troll_trouble.py conformance [--games 2]   The kit, on whole games for 1 to 8 seats.
"""

import argparse
import statistics
import sys
from collections import Counter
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
from tablewright.games.troll_trouble.components.cards import Card, title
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

    def minutes(self) -> float:
        return (self.questions * SECONDS_A_QUESTION + self.turns * SECONDS_A_TURN) / 60

    def hear(self, rule: str, kind: str, facts: Any) -> None:
        if kind == "draws_monster":
            self.played[facts[1]] += 1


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


def play(players: list[str], options: dict[str, object], seed: int) -> Outing:
    outing = Outing()
    bots = [Watched(seat_bot(name, seat, seed), outing) for seat, name in enumerate(players)]
    playout = Playout(GAME, GAME.configure(len(players), options), bots, seed, outing.hear)
    outing.result = playout.play()
    outing.turns = playout.state.mine.turn
    return outing


def targets(games: int, seed: int) -> bool:
    wins = eggs = 0
    played: Counter[Card] = Counter()
    for number in range(games):
        seat = number % 4
        players = ["sensible" if each == seat else "random" for each in range(4)]
        result = play(players, {"brisk": True}, child_seed(seed, number)).result
        wins += result is not None and seat in result.winners
        outing = play(["sensible"] * 4, {"brisk": True}, child_seed(seed, number))
        eggs += outing.result is not None and outing.result.reason == "egg"
        played += outing.played
    rarest = min(Card, key=played.__getitem__)
    print(f"{games:,} brisk four-seat games of each kind, from seed {seed}")
    print(f"One sensible elf, in each seat in turn, beats three random ones: {wins / games:.1%} (target 70%)")
    print(f"Four sensible elves end by the egg: {eggs / games:.1%} (target 99%)")
    print(f"Kinds of card they play: {len(played)} of {len(Card)}; rarest {title(rarest)}, {played[rarest]:,} times")
    return wins >= 0.7 * games and eggs >= 0.99 * games and len(played) == len(Card)


def lengths(games: int, seed: int) -> bool:
    print(f"Means of {games:,} games between sensible elves, from seed {seed}\n")
    print("| Preset | Seats | Rounds | Questions | Minutes | Middle 80% | Egg | Shown |")
    print("| --- |" + " ---: |" * 7)
    for at in range(len(GAME.presets(1))):
        for seats in GAME.seats:
            preset = GAME.presets(seats)[at]
            outings = [play(["sensible"] * seats, dict(preset.options), child_seed(seed, n)) for n in range(games)]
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
MEASURES = {"targets": (targets, 1000), "lengths": (lengths, 300), "conformance": (conformance, 2)}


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
