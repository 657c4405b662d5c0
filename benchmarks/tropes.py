"""The large-sample figures of TV Tropes: how well the sensible bot plays, and whether both ways to win are open.

python benchmarks/tropes.py [--games 1000] [--seed 1]    Exits 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping
from typing import Any

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import child_seed
from tablewright.engine.play.playout import Playout
from tablewright.games.tropes import GAME
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind

# For each kind of log line that shows a card or an item at work, which of its facts names that.
NAMED_BY = {"strikes": 2, "guards": 1, "attaches": 1, "fixes_item": 1, "ward_spent": 1, "cancels": 2, "grants_redo": 2}

# The rule and kind of the log line that shows each template's power at work.
POWERS = {
    ("TV52", "jumps"): "Unknown Troper's jump",
    ("TV53", "corrected"): "Grammar Nazi's penalty",
    ("TV54", "strikes"): "Strunk & White Surprise",
    ("TV55", "ambushes"): "Troll's Personal Attack",
    ("TV57", "accepts_guard"): "Shepherd's offer",
    ("TV57", "takes_a_card"): "Shepherd's marker for a card",
    ("TV57", "scores_markers"): "Shepherd's markers for a MoW",
    ("TV59", "evades"): "Lurker's Shield",
    ("TV60", "links"): "Entry Pimp's link home",
    ("TV60", "attaches"): "Entry Pimp's second card",
    ("TV61", "draws"): "Splitter's Spin-Off",
    ("TV62", "steps"): "Lumper's Merge",
    ("TV63", "draws"): "Spammer's Flood",
}


class Sample:
    def __init__(self) -> None:
        self.games = 0
        self.rounds = 0
        self.shared = 0
        self.reasons: Counter[str] = Counter()
        self.used: Counter[str] = Counter()

    def hear(self, rule: str, kind: str, facts: Any) -> None:
        if kind in NAMED_BY and CARDS[facts[NAMED_BY[kind]]].kind is not Kind.ABILITY:
            self.used[CARDS[facts[NAMED_BY[kind]]].name] += 1
        if (rule, kind) in POWERS:
            self.used[POWERS[rule, kind]] += 1

    def play(self, players: list[str], options: Mapping[str, object], seed: int) -> tuple[int, ...]:
        """Adds one game, and gives its winners."""
        bots = [seat_bot(name, seat, seed) for seat, name in enumerate(players)]
        playout = Playout(GAME, GAME.configure(len(players), options), bots, seed, self.hear)
        result = playout.play()
        assert result is not None
        self.games += 1
        self.rounds += playout.state.round()
        self.shared += len(result.winners) > 1
        self.reasons[result.reason] += 1
        return result.winners

    def share(self, reason: str) -> float:
        return self.reasons[reason] / self.games


def beats_random(games: int, seed: int) -> bool:
    wins = 0
    for number in range(games):
        players = ["sensible" if seat == number % 4 else "random" for seat in range(4)]
        wins += number % 4 in Sample().play(players, {}, child_seed(seed, number))
    print(f"One sensible troper, in each seat in turn, wins against three random: {wins / games:.1%} (target 70%)\n")
    return wins >= 0.7 * games


def among_equals(title: str, seats: int, options: Mapping[str, object], games: int, seed: int) -> Sample:
    sample = Sample()
    for number in range(games):
        sample.play(["sensible"] * seats, options, child_seed(seed, number))
    shares = " | ".join(f"{sample.share(reason):.1%}" for reason in ("wins", "zone", "limit"))
    print(f"| {title} | {seats} | {shares} | {sample.shared / games:.1%} | {sample.rounds / games:.1f} |", flush=True)
    return sample


def all_used(sample: Sample) -> bool:
    names = [card.name for card in CARDS.values() if card.kind is not Kind.ABILITY] + list(POWERS.values())
    print(f"\nUses of the {len(names)} cards, items and powers, on the defaults:")
    print("; ".join(f"{name} {sample.used[name]:,}" for name in sorted(names, key=sample.used.__getitem__)))
    return all(sample.used[name] for name in names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games, seed = arguments.games, arguments.seed
    if games < 1:
        parser.error("--games must be at least 1")
    print(f"{games:,} games of each kind, from seed {seed}\n")
    met = [beats_random(games, seed)]
    print("Sensible tropers only (targets: 15% by MoW, 15% by the Zone, under 1% at the limit)")
    print("| Settings | Seats | By MoW | By the Zone | Round limit | Shared wins | Rounds |\n| --- |" + " ---: |" * 6)
    samples = [among_equals("Defaults", 4, {}, games, seed)]
    samples += [among_equals("Recommended", n, GAME.presets(n)[0].options, games, seed) for n in GAME.seats]
    met += [min(each.share("wins"), each.share("zone")) >= 0.15 and each.share("limit") < 0.01 for each in samples]
    met.append(all_used(samples[0]))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
