"""The quickest kind of run: who won, how and when. Nothing listens to the games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Any, Self, TypeVar

from tablewright.bots.series import Finish, Series
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.lab import statistics
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.running.bench import Bench
from tablewright.lab.running.timeout import TimedOut, Timeout
from tablewright.lab.totals import Row, Totals

K = TypeVar("K")

FAULTS = (Exception, TimedOut, SystemExit)  # A fault in one game's rules or bots must not cost the rest of the run.


@dataclass
class Tally(Totals):
    wins: list[int] = field(default_factory=list)  # By seat. A shared win counts for each winner.
    no_winner: int = 0
    reasons: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)  # How many games ended in each turn,
    rounds: Counter[int] = field(default_factory=Counter)  # and in each round, if the game has rounds.
    role_games: Counter[str] = field(default_factory=Counter)
    role_wins: Counter[str] = field(default_factory=Counter)
    players: list[str] = field(default_factory=list)
    # The games in which a seat had each payoff. A bot or a role in several seats has their mean.
    seat_payoffs: Counter[tuple[int, float]] = field(default_factory=Counter)
    bot_payoffs: Counter[tuple[str, float]] = field(default_factory=Counter)
    role_payoffs: Counter[tuple[str, float]] = field(default_factory=Counter)
    payoff_range: statistics.Within = None

    @classmethod
    def empty(cls, plan: Plan) -> Self:
        within = payoff_range(*plan.rules(), len(plan.players))
        return cls(wins=[0] * len(plan.players), players=list(plan.players), payoff_range=within)

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        series, tally = Series(*plan.rules(), plan.players, plan.seed, plan.max_steps), cls.empty(plan)
        endings: dict[Finish, int] = {}
        tally.games = len(numbers)
        with Timeout(plan.patience()) as timeout:
            for number in numbers:
                try:
                    timeout.game = number
                    ending = series.play(number)
                    timeout.game = None
                except FAULTS as error:
                    timeout.game = None
                    tally.give_up(plan, number, problem(plan, error))
                    continue
                if ending is None:
                    tally.give_up(plan, number, problem(plan, None))
                else:
                    endings[ending] = endings.get(ending, 0) + 1
        for ending, games in endings.items():
            tally.count(ending, games)
        return tally

    @property
    def mean_turns(self) -> float | None:
        return sum(turn * games for turn, games in self.turns.items()) / self.finished if self.finished else None

    @property
    def lengths(self) -> Counter[int]:
        """In rounds if the game has them, and otherwise in turns."""
        return self.rounds or self.turns

    @property
    def payoffs(self) -> list[statistics.Estimate]:
        """Each seat's mean over the finished games. It is empty in a game without payoffs."""
        return [self.mean_payoff(counts) for counts in payoffs_by(self.seat_payoffs).values()]

    def mean_payoff(self, counts: statistics.Counts, level: float = statistics.LEVEL) -> statistics.Estimate:
        return statistics.mean(counts, level, self.payoff_range)

    def count(self, ending: Finish, games: int = 1) -> None:
        winners, reason, turn, last_round, roles, payoffs = ending
        for seat in winners:
            self.wins[seat] += games
        self.no_winner += 0 if winners else games
        self.reasons[reason] += games
        self.turns[turn] += games
        if last_round is not None:
            self.rounds[last_round] += games
        if roles:
            self.role_games.update(dict.fromkeys(roles, games))
            self.role_wins.update({roles[seat]: games for seat in winners})
        if payoffs:
            _count_payoffs(self.seat_payoffs, range(len(payoffs)), payoffs, games)
            _count_payoffs(self.bot_payoffs, self.players, payoffs, games)
            _count_payoffs(self.role_payoffs, roles, payoffs, games)

    def joined(self, later: Self) -> dict[str, Any]:
        wins = [ours + theirs for ours, theirs in zip(self.wins, later.wins, strict=True)]
        return super().joined(later) | {"wins": wins, "players": self.players, "payoff_range": self.payoff_range}


def payoff_range(game: AnyGame, options: Options, seats: int) -> statistics.Within:
    declared = game.payoff_range(seats, options)
    return None if declared is None else (declared.least, declared.most)


def payoffs_by(counts: Counter[tuple[K, float]]) -> dict[K, Counter[float]]:
    """For each seat, bot or role, in order, the games in which it had each payoff."""
    found: dict[K, Counter[float]] = {}
    for (whose, payoff), games in sorted(counts.items()):
        found.setdefault(whose, Counter())[payoff] = games
    return found


def rounded(payoff: float) -> float:
    """Five digits of a fraction are plenty, and keep a count of each value from growing with the run."""
    return payoff if payoff.is_integer() else float(f"{payoff:.5g}")


def _count_payoffs(counts: Counter[tuple[K, float]], owners: Sequence[K], payoffs: Sequence[float], games: int) -> None:
    for whose in set(owners):
        own = [payoff for owner, payoff in zip(owners, payoffs, strict=True) if owner == whose]
        counts[whose, rounded(fsum(own) / len(own))] += games


def simulate(plan: Plan, games: int, bench: Bench | None = None) -> Tally:
    """Play games 0 to `games` - 1 of a plan."""
    games = counted(games, "A run", "games", MOST_GAMES)
    with bench or Bench() as bench, bench.task("Playing", games):
        return bench.run(Tally, plan, games)


def problem(plan: Plan, error: BaseException | None) -> str:
    """Completes "The game ..."."""
    if error is None:
        return f"was still going after {plan.max_steps:,} steps"
    if isinstance(error, TimedOut):
        return f"was still going after {plan.patience():g} s"
    return f"crashed with {type(error).__name__}: {error}"[:300].encode(errors="replace").decode()


def length_word(game: AnyGame) -> str:
    return "turn" if game.measures.round is None else "round"


def length_of(game: AnyGame, state: Any) -> int:
    return (game.measures.round or game.turn)(state)
