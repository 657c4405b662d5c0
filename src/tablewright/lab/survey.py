"""The kind of run behind a report: a tally, and all that an observing table notes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, Self

from tablewright.bots.series import finish_of
from tablewright.engine.core.table import Result
from tablewright.engine.game import AnyGame
from tablewright.engine.play.playout import Playout
from tablewright.lab.plan import Plan
from tablewright.lab.running.observing_table import ObservingTable, again
from tablewright.lab.running.standings import Standings, standings
from tablewright.lab.running.timeout import Timeout
from tablewright.lab.tally import FAULTS, Tally, length_of, problem, rounded
from tablewright.lab.totals import Row

SHORTEST, LONGEST, COMEBACK, SEESAW = "shortest", "longest", "comeback", "seesaw"
ENDING = "ending:"
PAID_GAMES = 5000  # A game's payoffs can be its own, so only a run's first are kept whole.
GRAIN = 10_000  # Standings are added up in whole parts of this size.


class Extreme(NamedTuple):
    score: float  # The highest is kept, and of equals the first.
    number: int
    length: int
    reason: str
    answers: list[int]


@dataclass
class Survey(Tally):
    """Sets of seats are bit masks."""

    winners: Counter[int] = field(default_factory=Counter)
    things: Counter[tuple[str, int, int]] = field(default_factory=Counter)  # A thing, who had it, and who won.
    paid: Counter[tuple[float, ...]] = field(default_factory=Counter)  # The same two, with payoffs for winners.
    paid_things: Counter[tuple[str, int, tuple[float, ...]]] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)  # The games in which each came up.
    questions: Counter[tuple[int, int]] = field(default_factory=Counter)  # A seat (-1: all), and how many it had.
    leaders: Counter[tuple[int, int, bool]] = field(default_factory=Counter)  # A tenth, its sole leader, and if it won.
    sums: Counter[tuple[int, bool, int]] = field(default_factory=Counter)  # A tenth, winners or not, and a power.
    extremes: dict[str, Extreme] = field(default_factory=dict)

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        game, options = plan.rules()
        survey = cls.empty(plan)
        survey.games = len(numbers)
        with Timeout(plan.patience()) as timeout:
            for number in numbers:
                seed = plan.seed_of(number)
                try:
                    timeout.game = number
                    observer = ObservingTable(Playout(game, options, plan.bots(seed), seed))
                    result = observer.play(plan.max_steps)
                    if result is not None:
                        replay = again(game, options, len(plan.players), seed, observer.answers)
                        length = length_of(game, observer.playout.state)
                        ahead = standings(replay, options, number, length, plan.max_steps)
                    timeout.game = None
                except FAULTS as error:
                    timeout.game = None
                    survey.give_up(plan, number, problem(plan, error), rows)
                    continue
                if result is None:
                    survey.give_up(plan, number, problem(plan, None), rows)
                    continue
                survey.note(number, observer, result, ahead)
                if rows is not None:
                    rows.append({"game": number, "seed": seed} | _row(plan, observer, result, ahead))
        return survey

    def note(self, number: int, observer: ObservingTable, result: Result, ahead: Standings) -> None:
        game, state, winners = observer.playout.game, observer.playout.state, _mask(result.winners)
        self.count(finish_of(game, state, len(self.wins), result))
        self.winners[winners] += 1
        self.rules.update(observer.rules)
        self.questions.update([*enumerate(observer.questions), (-1, sum(observer.questions))])
        payoffs = tuple(map(rounded, result.payoffs or ())) if number < PAID_GAMES else ()
        self.paid.update([payoffs] * bool(payoffs))
        for thing in set[str]().union(*observer.things):
            holders = _mask(seat for seat, had in enumerate(observer.things) if thing in had)
            self.things[thing, holders, winners] += 1
            self.paid_things.update([(thing, holders, payoffs)] * bool(payoffs))
        for tenth, scores in ahead.items():
            self._note_standing(tenth, scores, result.winners)

        turn, length = game.turn(state), length_of(game, state)
        marks = {SHORTEST: -turn, LONGEST: turn, ENDING + result.reason: 0.0}
        if ahead and result.winners and (behind := max(_behind(each, result.winners) for each in ahead.values())):
            marks[COMEBACK] = behind
        if changes := _lead_changes(ahead):
            marks[SEESAW] = changes
        for kind, score in marks.items():
            _keep(self.extremes, kind, Extreme(score, number, length, result.reason, observer.answers))

    def _note_standing(self, tenth: int, scores: Sequence[float], winners: Sequence[int]) -> None:
        if (leader := _leader(scores)) is not None:
            self.leaders[tenth, leader, leader in winners] += 1
        for won in (True, False):
            if group := [score for seat, score in enumerate(scores) if (seat in winners) == won]:
                grains = round(GRAIN * sum(group) / len(group))
                for power in range(3):
                    self.sums[tenth, won, power] += grains**power

    def joined(self, later: Self) -> dict[str, Any]:
        extremes, sums = dict(self.extremes), self.sums.copy()
        for kind, extreme in later.extremes.items():
            _keep(extremes, kind, extreme)
        sums.update(later.sums)  # `+` would drop those below 0.
        return super().joined(later) | {"extremes": extremes, "sums": sums}


def thing_name(game: AnyGame, thing: str) -> str:
    return game.measures.things.get(thing) or thing.replace("-", " ").capitalize()


def columns(game: AnyGame, seats: int) -> dict[str, type]:
    """Of the rows. Seats are numbered from 1, as players see them."""
    found: dict[str, type] = {"game": int, "seed": int, "ending": str, "problem": str, "turns": int}
    found |= {"rounds": int} if game.measures.round else {}
    found["lead_changes"] = int
    each: dict[str, type] = {"player": str, **({"role": str} if game.measures.role else {}), "won": bool}
    each |= {**({"payoff": float} if game.payoffs else {}), "questions": int, "had": str}
    return found | {f"{name}_{seat + 1}": kind for seat in range(seats) for name, kind in each.items()}


def _row(plan: Plan, observer: ObservingTable, result: Result, ahead: Standings) -> Row:
    game, state, measures = observer.playout.game, observer.playout.state, observer.measures
    row: Row = {"ending": result.reason, "turns": game.turn(state), "rounds": measures.round and measures.round(state)}
    row["lead_changes"] = _lead_changes(ahead) if ahead else None
    for seat, player in enumerate(plan.players):
        row[f"player_{seat + 1}"] = player
        row[f"role_{seat + 1}"] = measures.role and measures.role(state, seat)
        row[f"won_{seat + 1}"] = seat in result.winners
        row[f"payoff_{seat + 1}"] = result.payoffs and result.payoffs[seat]
        row[f"questions_{seat + 1}"] = observer.questions[seat]
        row[f"had_{seat + 1}"] = "; ".join(sorted(thing_name(game, thing) for thing in observer.things[seat]))
    return row


def _keep(extremes: dict[str, Extreme], kind: str, later: Extreme) -> None:
    if kind not in extremes or later.score > extremes[kind].score:
        extremes[kind] = later


def _mask(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats))


def _leader(scores: Sequence[float]) -> int | None:
    best = max(scores)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None


def _behind(scores: Sequence[float], winners: Sequence[int]) -> float:
    return max(scores) - max(scores[seat] for seat in winners)


def _lead_changes(ahead: Standings) -> int:
    leaders = [leader for scores in ahead.values() if (leader := _leader(scores)) is not None]
    return sum(before != after for before, after in pairwise(leaders))
