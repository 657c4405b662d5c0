"""Playing some of a run's games, and adding up what happened. Tallies give the same totals in any order."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.bots import check_players, seat_bot
from tablewright.engine.discovery import find_game
from tablewright.engine.luck import child_seed
from tablewright.engine.playout import MAX_STEPS, Playout

MOST_NAMED = 10


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. Game `i` depends only on this and `i`."""

    game: str
    players: Sequence[str]
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    max_steps: int = MAX_STEPS

    def check(self) -> None:
        game = find_game(self.game)
        check_players(game, self.players, humans=False, trusted=True)
        game.configure(len(self.players), self.options)


class Unfinished(NamedTuple):
    number: int
    seed: int  # Plays the same game again in a match.
    problem: str


@dataclass
class Tally:
    wins: list[int]  # By seat. A shared win counts for each winner.
    games: int = 0
    no_winner: int = 0
    turns: int = 0  # In all the finished games together.
    reasons: Counter[str] = field(default_factory=Counter)
    unfinished: int = 0
    first_unfinished: list[Unfinished] = field(default_factory=list)
    started: float = float("inf")
    ended: float = float("-inf")

    @property
    def seconds(self) -> float:
        """From the start of the first game to the end of the last."""
        return max(self.ended - self.started, 0.0)

    @property
    def mean_turns(self) -> float | None:
        finished = self.games - self.unfinished
        return self.turns / finished if finished else None

    def add(self, other: "Tally") -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.no_winner += other.no_winner
        self.turns += other.turns
        self.reasons += other.reasons
        self.unfinished += other.unfinished
        self.first_unfinished = sorted(self.first_unfinished + other.first_unfinished)[:MOST_NAMED]
        self.started, self.ended = min(self.started, other.started), max(self.ended, other.ended)

    def give_up(self, game: Unfinished) -> None:
        self.unfinished += 1
        if len(self.first_unfinished) < MOST_NAMED:
            self.first_unfinished.append(game)


def play_batch(plan: Plan, numbers: range) -> Tally:
    game = find_game(plan.game)
    options = game.configure(len(plan.players), plan.options)
    tally = Tally([0] * len(plan.players), games=len(numbers), started=time.time())
    for number in numbers:
        seed = child_seed(plan.seed, number)
        bots = [seat_bot(name, seat, seed) for seat, name in enumerate(plan.players)]
        try:
            playout = Playout(game, options, bots, seed)
            result = playout.play(plan.max_steps)
        except Exception as error:  # A fault in one game's rules or bots must not cost the rest of the run.
            tally.give_up(Unfinished(number, seed, f"crashed with {type(error).__name__}: {error}"))
            continue
        if result is None:
            tally.give_up(Unfinished(number, seed, f"was still going after {plan.max_steps:,} steps"))
            continue
        for seat in result.winners:
            tally.wins[seat] += 1
        tally.no_winner += not result.winners
        tally.reasons[result.reason] += 1
        tally.turns += game.turn(playout.state)
    tally.ended = time.time()
    return tally
