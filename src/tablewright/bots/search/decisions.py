"""One seat's choices in a finished game: what they gained or cost in all, and which cost the most.

Each is judged as a hint would judge it, at its own question, with all that the seat had not seen dealt afresh.
"""

from contextlib import suppress
from math import inf, sqrt
from typing import Final, NamedTuple

from tablewright.bots.search.estimates import Tally, source_of, wary
from tablewright.bots.search.judging import Judge, judge_for, outcome
from tablewright.bots.search.lookahead import Lookahead, OutOfTime
from tablewright.bots.search.race import Budget
from tablewright.bots.search.worlds import Worlds
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play import past_questions
from tablewright.engine.play.bot import open_question
from tablewright.engine.play.conceding import is_conceded
from tablewright.engine.play.journal import StepStart
from tablewright.engine.play.replay import Diverged
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view, label_of
from tablewright.engine.scene import Label

SECONDS: Final = 5.0

# By what share of the time each stage ends. The rest is for measuring the suspects afresh.
_ENDS_JUDGED: Final = 0.06
_SUMMED: Final = 0.35
_SAMPLED: Final = 0.55  # In a long game, seeing more decisions matters more than measuring each again.
_SCREENED: Final = 0.75

_ROUNDS: Final = 2000  # The most worlds for any one figure.
_MOST_DECISIONS: Final = 300
_FEWEST_SAMPLED: Final = 10  # For a sum to be scaled up from.
_MOST_ALTERNATIVES: Final = 6  # For each decision, besides the guide's choice.
_SCREENING_ROUNDS: Final = 4  # In the first pass. Each later one has half the suspects, and twice the rounds.
_MOST_SUSPECTS: Final = 5
_MOST_MISTAKES: Final = 3
_FEWEST_ROUNDS: Final = 10
_BEYOND_NOISE: Final = 3.0  # Standard errors.
_LEAST_COST: Final = 0.02  # A smaller one is as likely to be a flaw in the game's evaluation.


class Mistake(NamedTuple):
    decision: int  # The answer's place among the game's inputs.
    turn: int
    prompt: str
    chosen: str
    chosen_label: Label
    better: str
    better_label: Label
    cost: float  # In the seat's chance, as `Lookahead` has it.
    error: float


class Split(NamedTuple):
    """How the seat's chance went from `start` to `end`."""

    start: float
    end: float  # The result or, in a game that was conceded, how it stood.
    choices: float  # What its choices gained over the guide's.
    error: float  # The standard error of that.
    luck: float  # The rest, which includes whatever the other seats did better or worse than the guide.


class Verdict(NamedTuple):
    source: str  # Of the figures: see `estimates`.
    decisions: int
    examined: int  # Fewer in a long game, whose decisions are sampled at random.
    split: Split | None  # None if there was too little time, or the judge is not trusted.
    mistakes: list[Mistake]  # The costliest first.


class _Decision:
    """A question that was answered, and how much better other answers have done in the same worlds."""

    def __init__(self, then: Session, at: int, chosen: str, judge: Judge, luck: Luck, deadline: float) -> None:
        self.at = at
        self.then = then
        self.ask = open_question(then)
        self.chosen = self.ask.ids().index(chosen)
        self.table = Lookahead(self.then, deadline, judge=judge)
        self.luck = luck
        self.worlds = Worlds(luck)
        self.over_guide = Tally()
        self.gains: dict[int, Tally] = {}

    def compare(self, others: list[int], far: bool = True) -> list[float]:
        """In one more world, what each of these choices would have gained."""
        self.table.look_far(far)
        world, seat = self.worlds.next(), self.ask.seat
        played = self.table.try_choice(world, self.chosen)[seat]
        gains = [self.table.try_choice(world, other)[seat] - played for other in others]
        for other, gain in zip(others, gains, strict=True):
            self.gains.setdefault(other, Tally()).add(gain)
        return gains

    def compare_with_guide(self) -> None:
        self.table.guide.luck = Luck(self.luck.word())
        guided = self.table.guide.index(self.then.game, self.then.state, self.ask)
        self.over_guide.add(0.0 if guided == self.chosen else -self.compare([guided])[0])

    def alternatives(self) -> list[int]:
        """Those that the guide has taken, and a few more."""
        untried = [at for at in range(len(self.ask.choices)) if at != self.chosen and at not in self.gains]
        return [*self.gains, *_some_of(untried, _MOST_ALTERNATIVES, self.luck)]

    def promise(self, other: int) -> float:
        gains = self.gains.get(other)
        return -inf if gains is None else gains.mean()


def review_decisions(
    session: Session, seat: int, seconds: float | None = SECONDS, rounds: int = _ROUNDS, seed: int = 0
) -> Verdict:
    result = session.result
    if result is None:
        raise IllegalChoice("A game can be reviewed only once it is over.")
    budget, luck = Budget(None, seconds), Luck(seed)
    judge = judge_for(session.game, session.seats, session.setup.options)
    start = _chance_at(session, session.checkpoints[0], seat, judge, budget, _ENDS_JUDGED / 2, rounds)
    if is_conceded(result):
        end = _chance_at(session, session.step, seat, judge, budget, _ENDS_JUDGED, rounds)
    else:
        end = outcome(result, session.seats, session.setup.payoffs())[seat]

    answers = past_questions.answers_of(session, seat)
    sample, examined = _sample(session, answers, judge, luck, budget)
    with suppress(OutOfTime):
        for decision in sample * (rounds // 10):
            if budget.used() >= _SUMMED:
                break
            decision.compare_with_guide()
    split = None
    if start is not None and end is not None and judge.is_trusted and examined >= min(len(answers), _FEWEST_SAMPLED):
        split = _split(start, end, sample, examined, len(answers))
    mistakes = _confirmed(_suspects(sample, budget, rounds // 200), judge, rounds)
    return Verdict(source_of(judge), len(answers), examined, split, mistakes)


def _chance_at(
    session: Session, step: StepStart, seat: int, judge: Judge, budget: Budget, until: float, rounds: int
) -> float | None:
    table, worlds, chance = Lookahead(session, budget.deadline, step, judge), Worlds(Luck(0)), Tally()
    with suppress(OutOfTime):
        while chance.count < rounds and (chance.count < _FEWEST_ROUNDS or budget.used() < until):
            chance.add(table.play(worlds.next())[seat])
    return chance.mean() if chance.count >= min(rounds, _FEWEST_ROUNDS) else None


def _sample(
    session: Session, answers: list[int], judge: Judge, luck: Luck, budget: Budget
) -> tuple[list[_Decision], int]:
    """As many decisions as there is time for, drawn at random, and their number with the forced ones among them."""
    sample: list[_Decision] = []
    examined = 0
    with suppress(OutOfTime):
        for at in _some_of(answers, _MOST_DECISIONS, luck):
            if budget.used() >= _SAMPLED:
                break
            try:
                then = past_questions.reopened(session, at)
            except Diverged:  # The rules have changed since, so it stays unexamined.
                continue
            if then is not None:
                chosen = past_questions.answer_at(session, at)
                decision = _Decision(then, at, chosen, judge, Luck(luck.word()), budget.deadline)
                decision.compare_with_guide()
                sample.append(decision)
            examined += 1
    return sample, examined


def _split(start: float, end: float, sample: list[_Decision], examined: int, count: int) -> Split:
    """Every decision counts, whether it looks good or bad, so noise cancels out of the sum and does not pile up."""
    means = Tally()
    for mean in [decision.over_guide.mean() for decision in sample] + [0.0] * (examined - len(sample)):
        means.add(mean)
    measuring = count / max(examined, 1) * sum([decision.over_guide.error() ** 2 for decision in sample])
    sampling = count * (count - examined) * means.error() ** 2
    choices = count * means.mean()
    return Split(start, end, choices, sqrt(measuring + sampling), end - start - choices)


def _suspects(sample: list[_Decision], budget: Budget, spare_passes: int) -> list[tuple[_Decision, int]]:
    """The few decisions that look worst, each with the choice that looks best there.

    While there is time to spare, a pass drops nothing, so that a real mistake is not lost to a few unlucky worlds.
    """
    sample = sorted(sample, key=lambda decision: decision.over_guide.mean())  # Time may run out before the last.
    pairs = [(decision, other) for decision in sample for other in decision.alternatives()]
    rounds = _SCREENING_ROUNDS
    with suppress(OutOfTime):
        while pairs and budget.used() < _SCREENED:
            others: dict[int, list[int]] = {decision.at: [] for decision in sample}
            for decision, other in pairs:
                others[decision.at].append(other)
            for decision in sample:
                for _ in range(rounds if others[decision.at] else 0):
                    if budget.used() < _SCREENED:
                        decision.compare(others[decision.at], far=False)
            if spare_passes and budget.used() < _SAMPLED:
                spare_passes -= 1
                continue
            pairs.sort(key=lambda pair: -pair[0].promise(pair[1]))
            if len(pairs) <= _MOST_SUSPECTS and rounds >= 8 * _SCREENING_ROUNDS:
                break
            pairs = _better_half(pairs)
            rounds = min(2 * rounds, 16 * _SCREENING_ROUNDS)
    best: dict[int, tuple[_Decision, int]] = {}
    for decision, other in sorted(pairs, key=lambda pair: -pair[0].promise(pair[1])):
        if decision.promise(other) >= _LEAST_COST / 2:
            best.setdefault(decision.at, (decision, other))
    return list(best.values())[:_MOST_SUSPECTS]


def _better_half(pairs: list[tuple[_Decision, int]]) -> list[tuple[_Decision, int]]:
    """A decision's second-best alternatives go first, or one blunder with many cures would crowd out the others."""
    places: dict[int, int] = {}
    ranked: list[tuple[float, int]] = []
    for at, (decision, other) in enumerate(pairs):
        places[decision.at] = places.get(decision.at, 0) + 1
        promise = decision.promise(other)
        ranked.append((-promise / places[decision.at] ** 2 if promise > 0 else -promise, at))
    return [pairs[at] for _, at in sorted(ranked)[: max(len(pairs) // 2, _MOST_SUSPECTS)]]


def _confirmed(suspects: list[tuple[_Decision, int]], judge: Judge, rounds: int) -> list[Mistake]:
    """The worst of many is partly bad luck in the measuring, so only new worlds count."""
    costs = [Tally() for _ in suspects]
    with suppress(OutOfTime):
        for _ in range(rounds):
            for (decision, better), cost in zip(suspects, costs, strict=True):
                cost.add(decision.compare([better])[0])
    mistakes: list[Mistake] = []
    for (decision, better), cost in zip(suspects, costs, strict=True):
        error = wary(cost.error(), cost.count, judge)
        if cost.count >= _FEWEST_ROUNDS and cost.mean() >= max(_LEAST_COST, _BEYOND_NOISE * error):
            mistakes.append(_mistake(decision, better, cost.mean(), error))
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MOST_MISTAKES]


def _mistake(decision: _Decision, better: int, cost: float, error: float) -> Mistake:
    game, ask, ids = decision.then.game, decision.ask, decision.ask.ids()
    view = game_view(decision.then, ask.seat)
    return Mistake(
        decision.at,
        decision.then.turn,
        game.prompt(view, ask),
        ids[decision.chosen],
        label_of(game, view, ask.choices[decision.chosen]),
        ids[better],
        label_of(game, view, ask.choices[better]),
        cost,
        error,
    )


def _some_of(things: list[int], most: int, luck: Luck) -> list[int]:
    left = list(things)
    return [left.pop(luck.below(len(left))) for _ in range(min(most, len(left)))]
