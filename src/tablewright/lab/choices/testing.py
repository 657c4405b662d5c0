"""Tries many habits on a few games, and then the most suspect on fresh ones, within a budget of games."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.lab import statistics
from tablewright.lab.choices.census import Census
from tablewright.lab.choices.kinds import MOST_KINDS, Candidate, candidates_of, kinds_of
from tablewright.lab.choices.pairs import HabitPlan, Pairs
from tablewright.lab.plan import Plan
from tablewright.lab.running.bench import Bench
from tablewright.lab.statistics import Estimate
from tablewright.lab.tally import payoff_range, payoffs_by

FEWEST_PAIRS = 20
_TIMES_GAMES, _MOST_GAMES = 15, 30_000
_QUESTIONS_PER_GAME = 3000  # What the tests may ask in all, for each game of the report.
_FINALISTS = 6
_SCREENING = 0.35  # Of the budget.
_BRANCH = 100  # Past those of the test of skill.
# A loss is too small to matter if it is under 5 points and under a fifth of the seat's wins, or else under a tenth of
# the standard deviation of its payoff.
_SLIGHT_POINTS, _SLIGHT_PART, _SLIGHT_DEVIATIONS = 0.05, 0.2, 0.1


class Trial(NamedTuple):
    candidate: Candidate
    change: Estimate  # In the seat's wins or payoff. All of a report's intervals hold together 19 times in 20.
    slight: float
    altered: int  # The games in which the habit changed an answer,
    swayed: int  # the seat's score,
    failed: int  # or kept the game from finishing.

    @property
    def gains(self) -> bool:
        return self.change.low > 0

    @property
    def loses(self) -> bool:
        return self.change.high < 0

    @property
    def is_free(self) -> bool:
        """The sample shows that it loses little or nothing, which is more than failing to show a loss."""
        return self.slight > 0 and self.change.low > -self.slight


@dataclass
class HabitTests:
    trials: list[Trial] = field(default_factory=list)
    untested: int = 0  # Kinds of choice.
    played: int = 0

    def is_dead(self, trial: Trial) -> bool:
        """Doing without costs little beside what is at stake in its question, or never changes a result at all.

        Paper is as good as rock or scissors, and going without it costs nothing either. That is no fault.
        """
        if not (trial.candidate.goes_without and trial.is_free) or trial.gains:
            return False
        if trial.altered >= FEWEST_PAIRS and not trial.swayed:
            return True
        return -trial.change.low < _SLIGHT_PART * self.stakes(trial)

    def stakes(self, trial: Trial) -> float:
        """The most that a seat is shown to lose by always taking this kind, or by doing without another beside it."""
        own, losses = trial.candidate, [0.0]
        for other in self.trials:
            theirs = other.candidate
            opposite = set(own.never) & set(theirs.always) or set(own.always) & set(theirs.never)
            beside = theirs.never and set(own.topics) & set(theirs.topics)
            if other.loses and theirs is not own and (opposite or beside):
                losses.append(-other.change.value)
        return max(losses)


def default_budget(games: int, questions: float) -> int:
    """Fewer games, the more questions each asks."""
    return max(min(_TIMES_GAMES * games, _MOST_GAMES, int(_QUESTIONS_PER_GAME * games / max(questions, 1))), 1)


def try_habits(bench: Bench, plan: Plan, census: Census, budget: int) -> HabitTests:
    """Plays at most `budget` games. Kinds are left out, rarest first, until each habit can have enough."""
    kinds = kinds_of(census)
    for count in range(min(len(kinds), MOST_KINDS), 0, -1):
        candidates = candidates_of(census, kinds[:count])
        screens = len(candidates) > _FINALISTS
        pairs = int(budget * (_SCREENING if screens else 1)) // (1 + len(candidates))
        if pairs >= FEWEST_PAIRS:
            break
    else:
        return HabitTests(untested=len(kinds))
    tests = HabitTests(untested=len(kinds) - count)
    stages = 1 + screens  # Each has an equal part of the 1 chance in 20 of being wrong.
    tests.trials = _stage(bench, plan.branch(_BRANCH), "Testing choices", candidates, pairs, stages, tests)
    if screens and (finalists := _finalists(tests)):
        pairs = (budget - tests.played) // (1 + len(finalists))
        again = _stage(bench, plan.branch(_BRANCH + 1), "Retesting choices", finalists, pairs, stages, tests)
        fresh = {trial.candidate.habit: trial for trial in again}
        tests.trials = [fresh.get(trial.candidate.habit, trial) for trial in tests.trials]
    return tests


def _finalists(tests: HabitTests) -> list[Candidate]:
    """The likeliest to win more, and then those that might cost nothing, in the order of their kinds."""

    def promise(trial: Trial) -> float:
        """1 is the least gain that would be sure."""
        return trial.change.value / (trial.change.high - trial.change.value or 1)

    hopeful = sorted((trial for trial in tests.trials if promise(trial) > 0.3), key=promise, reverse=True)
    idle = [
        trial
        for trial in tests.trials
        if trial.candidate.goes_without and promise(trial) > -0.6 and (tests.stakes(trial) or not trial.swayed)
    ]
    half = _FINALISTS // 2
    ordered = {trial.candidate.habit: trial.candidate for trial in [*hopeful[:half], *idle, *hopeful[half:]]}
    return list(ordered.values())[:_FINALISTS]


def _stage(
    bench: Bench, plan: Plan, title: str, candidates: Sequence[Candidate], games: int, stages: int, tests: HabitTests
) -> list[Trial]:
    with bench.task(title, games):
        pairs = bench.run(Pairs, HabitPlan(**vars(plan), habits=[each.habit for each in candidates]), games)
    tests.played += pairs.played
    level, paid = statistics.stricter(stages * len(candidates)), plan.rules()[0].payoffs is not None
    least, most = payoff_range(*plan.rules(), len(plan.players)) or (0, 1)
    trials, scores = [], payoffs_by(pairs.free)
    for at, changes in payoffs_by(pairs.changes).items():
        free = scores[at]
        if paid:
            span = max(max(free) - min(free), *map(abs, changes)) or most - least
            slight = _SLIGHT_DEVIATIONS * statistics.deviation(free)
        else:
            span, slight = 1, min(_SLIGHT_POINTS, _SLIGHT_PART * free[1.0] / free.total())
        change = statistics.paired_difference(changes, span, level)
        swayed = changes.total() - changes[0.0]
        trials.append(Trial(candidates[at], change, slight, pairs.altered[at], swayed, pairs.failed[at]))
    return trials
