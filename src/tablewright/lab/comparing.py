"""What-ifs: rule variants and bots against a baseline. Each has luck of its own, so the samples are independent."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from tablewright.bots import check_players
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.options import find_option
from tablewright.lab import statistics, wording
from tablewright.lab.extras import need
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.ranges import Values, values_of
from tablewright.lab.reports.figures import Bar, Bars, Finding, Section
from tablewright.lab.reports.page import Page
from tablewright.lab.running.bench import Bench
from tablewright.lab.running.seat_rotation import SeatRotation
from tablewright.lab.statistics import LEVEL, Counts, Estimate, Within
from tablewright.lab.tally import length_word, payoffs_by
from tablewright.lab.wording import CHANGE, NUMBER, PAYOFF, POINTS, SHARE

MOST_ARMS = 100
_FAR_OFF = 100  # Times the games. A change that needs more is too small to plan a run by.


class Difference(NamedTuple):
    name: str
    form: str  # SHARE, NUMBER or PAYOFF.
    before: Estimate
    after: Estimate
    change: Estimate
    sure: bool = False  # It holds even allowing for all the figures of all the contrasts in the run.

    @property
    def change_form(self) -> str:
        return {SHARE: POINTS, NUMBER: CHANGE, PAYOFF: PAYOFF}[self.form]

    @property
    def verdict(self) -> str:
        if not self.change.excludes(0):
            return "cannot tell"
        return ("" if self.sure else "perhaps ") + ("higher" if self.change.value > 0 else "lower")


@dataclass(frozen=True)
class Contrast:
    """One variant or bot against the baseline."""

    label: str
    differences: list[Difference]
    unfinished: int
    advice: str = ""  # How many games would tell, if these do not.

    @property
    def differs(self) -> bool:
        """Where nothing really differs, at most 1 run in 20 has any contrast of which this is true."""
        return any(each.sure for each in self.differences)

    @property
    def finding(self) -> Finding:
        each = next((each for each in self.differences if each.sure), self.differences[0])
        before, after = (wording.figure(side.value, each.form) for side in (each.before, each.after))
        detail = f"{each.name}: from {before} to {after}, a change of {wording.stated(each.change, each.change_form)}."
        if self.differs:
            return Finding(f"{self.label} makes a difference.", detail)
        return Finding(f"This sample cannot tell {self.label} from the baseline.", f"{detail} {self.advice}".strip())


@dataclass(frozen=True)
class Comparison:
    plan: Plan
    games: int  # For the baseline, and again for each contrast.
    contrasts: list[Contrast]
    unfinished: int  # Of the baseline's.

    @property
    def summary(self) -> str:
        moves = len(set(self.plan.players)) > 1 and not self.plan.rules()[0].roles
        rotation = " The players take each seat in turn." * moves
        return f"{wording.many(self.games)} each. Baseline: {wording.setup(self.plan)}{rotation}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """As one HTML page."""
        self.page.save(path)

    @property
    def page(self) -> Page:
        plots: dict[str, Bars] = {}
        for contrast in self.contrasts:
            for each in contrast.differences:
                baseline = [Bar("Baseline", each.before, quiet=True)]
                plot = plots.setdefault(each.name, Bars(each.name, "", baseline, each.form, each.before.value))
                plot.bars.append(Bar(contrast.label, each.after))
        findings = [contrast.finding for contrast in self.contrasts]
        note = "The dashed line is the baseline."
        section = Section("sides", "Side by side", note, findings, [*plots.values()])
        return Page(self.plan.rules()[0].title, "What if?", self.summary, [section])


def compare(
    plan: Plan,
    games: int,
    bench: Bench | None = None,
    *,
    variants: Sequence[Mapping[str, object]] = (),
    sweep: Mapping[str, Values] | None = None,
    bots: Sequence[str] = (),
) -> Comparison:
    """Play `games` of the plan, of each variant of its options, of each point of a sweep, and with each bot."""
    need("lab", "scipy")
    plan = plan.checked()
    game, seats = plan.rules()[0], len(plan.players)
    games = counted(games, "A comparison", "games for each side", MOST_GAMES, max(seats, 2))
    if isinstance(bots, str) or not all(isinstance(variant, Mapping) for variant in variants):
        raise BadOption(f"Variants are a list of dicts and bots a list of names, not {quoted(variants or bots)}.")
    arms: list[tuple[str, Plan, str | None]] = []
    for variant in [*variants, *_swept(game, sweep or {})]:
        changed = plan.with_options(variant)
        names = [find_option(game.name, game.options, name).name for name in variant]
        arms.append((wording.settings({name: changed.options[name] for name in names}) or "a rerun", changed, None))
    for bot in bots:
        name = check_players(game, [bot] * seats, humans=False, trusted=True)[0]
        arms.append((name, plan, name))
    if not 1 <= len(arms) <= MOST_ARMS:
        raise BadOption(f"Give from 1 to {MOST_ARMS} things to compare: variants, the values of a sweep, or bots.")

    with bench or Bench() as bench, bench.task("Comparing", games * (1 + len(arms))):
        baseline, played = SeatRotation(bench, plan.branch(0), games), []
        for number, (label, arm, guest) in enumerate(arms, start=1):
            legs = SeatRotation(bench, arm.branch(number), games, guest)
            played.append((label, list(_measures(game, plan, baseline, legs, guest is not None)), legs))
    strict, contrasts = statistics.stricter(sum(len(measures) for _, measures, _ in played)), []
    for label, measures, legs in played:
        found = [measure(LEVEL)._replace(sure=measure(strict).change.excludes(0)) for measure in measures]
        contrasts.append(Contrast(label, found, legs.total.unfinished, _advice(found[0].change, games, strict)))
    return Comparison(plan, games, contrasts, baseline.total.unfinished)


def _advice(change: Estimate, games: int, level: float) -> str:
    if not change.has_interval:
        return f"That figure needs at least {statistics.FEWEST} finished games behind it."
    growth = statistics.growth_to_show(change, level)
    if growth > _FAR_OFF:
        return f"Little or no change was seen. About {4 * games:,} games each would halve that range."
    return (
        f"If the change is really that large, about {wording.two_digits(games * growth):,} games each should show it."
    )


def _swept(game: AnyGame, sweep: Mapping[str, Values]) -> Iterator[dict[str, object]]:
    """Every combination, up to one more than can be played."""
    axes = dict(values_of(game, name, values, MOST_ARMS) for name, values in sweep.items())
    for _, point in zip(range(MOST_ARMS + 1), product(*axes.values()) if axes else (), strict=False):
        yield dict(zip(axes, point, strict=True))


def _measures(
    game: AnyGame, plan: Plan, old: SeatRotation, new: SeatRotation, guest: bool
) -> Iterator[Callable[[float], Difference]]:
    """Each gives its difference at a level of confidence. The first is the one most worth knowing."""
    before, after, seats = old.total, new.total, len(plan.players)

    def of_games(name: str, then: int, now: int) -> Callable[[float], Difference]:
        return partial(_shares, name, (then, before.games), (now, after.games))

    if before.seat_payoffs and after.seat_payoffs:
        for name, then_paid, now_paid in _payoffs(game, plan, old, new, guest):
            yield partial(_means, name, PAYOFF, then_paid, now_paid, old.total.payoff_range, new.total.payoff_range)
    if guest and game.roles:
        for seat in range(seats):
            yield partial(_shares, f"Wins as {wording.seat_name(game, seat)}", old.in_seat(seat), new.in_seat(seat))
    elif guest:
        yield partial(
            _shares, f"Wins in place of {wording.bot_name(game, plan.players[0])}", old.of_player(), new.of_player()
        )
    else:
        if old.rotated and len(set(plan.players)) > 1:
            for player in dict.fromkeys(plan.players):
                place = plan.players.index(player)
                yield partial(
                    _shares, f"Wins of {wording.bot_name(game, player)}", old.of_player(place), new.of_player(place)
                )
        mirrored = seats == 2 and all(sum(side.wins) == side.games and not side.no_winner for side in (before, after))
        for seat in range(seats - mirrored):
            yield of_games(f"{game.default_name(seat)} wins", before.wins[seat], after.wins[seat])
        for role in sorted(before.role_games.keys() & after.role_games.keys()):
            then, now = ((side.role_wins[role], side.role_games[role]) for side in (before, after))
            if len(before.role_games) > 1:
                yield partial(_shares, f"{role} wins", then, now)
        reasons = sorted(before.reasons + after.reasons)
        for reason in reasons if len(reasons) > 1 else ():
            yield of_games(
                f"Ending “{game.endings.get(reason, reason).removesuffix('.')}”",
                before.reasons[reason],
                after.reasons[reason],
            )
    if before.finished and after.finished:
        yield partial(_means, f"Mean {length_word(game)}s", NUMBER, before.lengths, after.lengths, None, None)
    if before.unfinished or after.unfinished:
        yield of_games("Unfinished", before.unfinished, after.unfinished)


def _payoffs(
    game: AnyGame, plan: Plan, old: SeatRotation, new: SeatRotation, guest: bool
) -> Iterator[tuple[str, Counts, Counts]]:
    """Whose payoff it is, with the baseline's and the contrast's."""
    seats, before, after = range(len(plan.players)), old.total, new.total
    if guest and game.roles:
        for seat in seats:
            yield f"Payoff as {wording.seat_name(game, seat)}", old.payoffs_in_seat(seat), new.payoffs_in_seat(seat)
    elif guest:
        yield (
            f"Payoff in place of {wording.bot_name(game, plan.players[0])}",
            old.payoffs_of_player(),
            new.payoffs_of_player(),
        )
    else:
        groups: list[tuple[Any, Any]] = [(before.bot_payoffs, after.bot_payoffs)] * old.rotated
        groups += [(before.seat_payoffs, after.seat_payoffs), (before.role_payoffs, after.role_payoffs)]
        for sides in groups:
            then, now = map(payoffs_by, sides)
            for whose in then:
                if whose in now and (len(then) > 1 or whose == 0):
                    name = wording.seat_name(game, whose) if isinstance(whose, int) else wording.bot_name(game, whose)
                    yield f"Payoff of {name}", then[whose], now[whose]


def _shares(name: str, before: tuple[int, int], after: tuple[int, int], level: float) -> Difference:
    change = statistics.share_difference(before, after, level)
    return Difference(name, SHARE, statistics.share(*before), statistics.share(*after), change)


def _means(
    name: str, form: str, before: Counts, after: Counts, was_within: Within, within: Within, level: float
) -> Difference:
    """A variant may have another range than the baseline."""
    either = was_within and within and (min(was_within[0], within[0]), max(was_within[1], within[1]))
    change = statistics.mean_difference(before, after, level, either)
    return Difference(
        name, form, statistics.mean(before, LEVEL, was_within), statistics.mean(after, LEVEL, within), change
    )
