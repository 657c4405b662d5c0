"""People's figures beside the bots' for the same settings, and whether they differ.

There may be only a handful of games, so differences are judged by Fisher's exact test and by ranks.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tablewright.engine.game import AnyGame
from tablewright.lab import statistics
from tablewright.lab.reports.figures import Bar, Bars, Curves, Finding, Section
from tablewright.lab.statistics import LEVEL, Estimate, exact_share, share
from tablewright.lab.survey import Survey
from tablewright.lab.tally import length_word, payoffs_by
from tablewright.lab.wording import NUMBER, PAYOFF, SHARE, bot_name, many, stated

_BOTS = "In the bots' games"


class Measure(NamedTuple):
    name: str
    form: str
    ours: Estimate
    theirs: Estimate
    chance: float  # Of a gap this large, if people played as the bots do.


def set_beside(section: Section, bots: Section) -> None:
    """Under each bar put the bots' own, and beside a lone curve theirs."""
    others = {each.title: each for each in bots.figures}
    for plot in section.figures:
        other = others.get(plot.title)
        if isinstance(plot, Bars) and isinstance(other, Bars):
            theirs = {bar.label: [Bar(_BOTS, bar.estimate, quiet=True)] for bar in other.bars}
            plot.bars = [each for bar in plot.bars for each in (bar, *theirs.get(bar.label, ()))]
        elif isinstance(plot, Curves) and isinstance(other, Curves) and len(plot.series) == len(other.series) == 1:
            plot.series[_BOTS] = next(iter(other.series.values()))


def differences(game: AnyGame, ours: Survey, bots: Survey, bot: str) -> Section:
    measures = list(_measures(game, ours, bots))
    note = (
        f"The bot “{bot_name(game, bot)}” played {many(bots.games)} with the same settings, in every seat. Its "
        "figures are the grey bars under the others. A difference is reported only if it holds allowing for how many "
        "were compared."
    )
    length = measures[0]
    bars = [Bar("These games", length.ours), Bar(_BOTS, length.theirs, quiet=True)]
    section = Section("bots", "Beside the bots", note, figures=[Bars(length.name, "", bars, NUMBER)])
    sure = sorted(
        (each for each in measures if each.chance < (1 - LEVEL) / len(measures)), key=lambda each: each.chance
    )
    for each in sure[:3]:
        how = "higher" if each.ours.value > each.theirs.value else "lower"
        section.findings.append(Finding(f"{each.name}: {how} than between bots.", _both(each)))
    if not sure:
        headline = f"With {many(ours.games)}, no difference from the bots' play can be shown."
        section.findings.append(Finding(headline, f"{length.name}: {_both(length)}"))
    return section


def _both(measure: Measure) -> str:
    return f"{stated(measure.ours, measure.form)} here, and {stated(measure.theirs, measure.form)} for the bots."


def _measures(game: AnyGame, ours: Survey, bots: Survey) -> Iterator[Measure]:
    length = _means(f"Mean length in {length_word(game)}s", NUMBER, ours.lengths, bots.lengths)
    yield length._replace(ours=_from_zero(length.ours), theirs=_from_zero(length.theirs))
    mirrored = len(ours.wins) == 2 and all(set(side.winners) <= {1, 2} for side in (ours, bots))
    for seat in range(1 if mirrored or game.cooperative else len(ours.wins)):
        whose = "The players'" if game.cooperative else f"{game.default_name(seat)}'s"
        yield _shares(f"{whose} share of wins", ours.wins[seat], ours.finished, bots.wins[seat], bots.finished)
    theirs = payoffs_by(bots.seat_payoffs)
    for seat, payoffs in payoffs_by(ours.seat_payoffs).items():
        yield _means(f"{game.default_name(seat)}'s mean payoff", PAYOFF, payoffs, theirs[seat], bots.payoff_range)
    reasons = [reason for reason in game.endings if ours.reasons[reason] or bots.reasons[reason]]
    for reason in reasons if len(reasons) > 1 else ():
        name = f"The share that end “{game.endings[reason].removesuffix('.')}”"
        yield _shares(name, ours.reasons[reason], ours.finished, bots.reasons[reason], bots.finished)


def _from_zero(length: Estimate) -> Estimate:
    return length._replace(low=max(length.low, 0)) if length.has_interval else length


def _shares(name: str, hits: int, games: int, their_hits: int, their_games: int) -> Measure:
    from scipy.stats import fisher_exact

    chance = fisher_exact([[hits, games - hits], [their_hits, their_games - their_hits]]).pvalue
    return Measure(name, SHARE, exact_share(hits, games), share(their_hits, their_games), chance)


def _means(
    name: str, form: str, ours: Mapping[Any, int], theirs: Mapping[Any, int], within: statistics.Within = None
) -> Measure:
    from scipy.stats import mannwhitneyu

    chance = mannwhitneyu([*Counter(ours).elements()], [*Counter(theirs).elements()]).pvalue
    return Measure(name, form, statistics.mean(ours, LEVEL, within), statistics.mean(theirs, LEVEL, within), chance)
