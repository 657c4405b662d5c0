"""In a game that is played for a number, the findings on seats and roles go by that and not by wins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from tablewright.engine.game import AnyGame
from tablewright.lab import statistics
from tablewright.lab.reports.figures import Bar, Bars, Finding, Section
from tablewright.lab.tally import Tally, payoffs_by
from tablewright.lab.wording import PAYOFF, bot_name, figure, many, seat_name, sentence, stated


def add_payoffs(section: Section, game: AnyGame, names: Sequence[str], tally: Tally) -> None:
    """Puts payoffs ahead of the section's plots of wins, and in place of its findings."""
    seats, bots, roles = payoffs_by(tally.seat_payoffs), payoffs_by(tally.bot_payoffs), payoffs_by(tally.role_payoffs)
    bots = {bot_name(game, bot): counts for bot, counts in bots.items()}
    word, means = game.measures.role_word, tally.payoffs
    for plot in section.figures:
        plot.title = f"Wins {plot.title.lower()}"
    plots = [_plot(tally, "seat", dict(zip(names, seats.values(), strict=True)))]
    plots += [_plot(tally, title, each) for title, each in (("bot", bots), (word, roles)) if len(each) > 1]
    section.title, section.figures = "Payoffs and wins", [*plots, *section.figures]
    if len(set(means)) == 1 and (game.cooperative or len(seats) == 1):
        detail = f"That is {stated(means[0], PAYOFF)} over {many(tally.finished)}."
        section.findings = [Finding(f"The mean payoff is {figure(means[0].value, PAYOFF)}.", detail)]
    else:
        section.findings = [_finding(tally, "seat", {seat_name(game, seat): counts for seat, counts in seats.items()})]
    if len(roles) > 1:
        section.findings.append(_finding(tally, word, roles))


def _plot(tally: Tally, word: str, payoffs: Mapping[str, Counter[float]]) -> Bars:
    bars = [Bar(name, tally.mean_payoff(counts)) for name, counts in payoffs.items()]
    return Bars(f"Mean payoff by {word}", "Of the games that finished.", bars, PAYOFF)


def _finding(tally: Tally, word: str, payoffs: Mapping[str, Counter[float]]) -> Finding:
    """Seats of one game are not independent, so an edge needs two intervals that do not meet."""
    means = {name: tally.mean_payoff(counts) for name, counts in payoffs.items()}
    ranked = sorted(means, key=lambda name: -means[name].value)
    best, worst = ranked[0], ranked[-1]
    detail = f"{sentence(best)} gets {stated(means[best], PAYOFF)}, and {worst} {stated(means[worst], PAYOFF)}."
    level = statistics.stricter(len(ranked) if len(ranked) > 2 else 1)
    strict = {name: tally.mean_payoff(counts, level) for name, counts in payoffs.items()}
    for higher, lower in combinations(ranked, 2):
        if strict[higher].low > strict[lower].high:
            return Finding(f"{sentence(best)} has the best payoff, and {worst} the worst.", detail)
    return Finding(f"No {word} has an edge in payoff that this sample can show.", detail)
