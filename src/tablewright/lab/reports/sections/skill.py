"""A report's section on how much skill matters: each kind of bot takes every seat in turn."""

from itertools import pairwise

from tablewright.engine.game import AnyGame
from tablewright.lab import statistics
from tablewright.lab.plan import Plan
from tablewright.lab.reports.figures import Bar, Bars, Finding, Section
from tablewright.lab.running.bench import Bench
from tablewright.lab.running.seat_rotation import SeatRotation
from tablewright.lab.statistics import Estimate, share
from tablewright.lab.wording import PAYOFF, POINTS, SHARE, figure, seat_name, stated

_ITERATIONS = 32
SEARCH = f"search:iterations={_ITERATIONS}"
_PLAYOUTS_PER_GAME = 200  # What the search may spend, for each game of the report.
_MOST_QUICK_GAMES = 10_000


def skill_runs(game: AnyGame, seats: int, games: int, questions: float, skill_games: int | None) -> dict[str, int]:
    """Each bot's games. By default the search gets fewer, the more questions a seat has to think about."""
    quick = min(games, _MOST_QUICK_GAMES)
    searched = min(quick, int(_PLAYOUTS_PER_GAME * quick / (_ITERATIONS * max(questions, 1))))
    runs = {"random": quick, **({"sensible": quick} if game.sensible else {}), SEARCH: searched}
    return {bot: max(skill_games or size, seats) for bot, size in runs.items()}


def skill(bench: Bench, plan: Plan, runs: dict[str, int]) -> Section:
    game, seats = plan.rules()[0], len(plan.players)
    with bench.task("Testing skill", sum(runs.values())):
        played = {bot: SeatRotation(bench, plan.branch(at), games, bot) for at, (bot, games) in enumerate(runs.items())}
    note = "One seat is given to each bot, every seat in turn; the other players stay as they are. " * (seats > 1)
    note += f"The search is a light one, of {_ITERATIONS} playouts a question."
    section = Section("skill", "How much skill matters", note)
    names = {bot: bot.partition(":")[0] for bot in runs}
    paid = any(legs.total.seat_payoffs for legs in played.values())
    word, form = ("Payoff", PAYOFF) if paid else ("Wins", SHARE)
    for seat in range(seats) if game.roles and seats > 1 else [None]:
        bars = [Bar(names[bot].capitalize(), _record(legs, seat, paid)) for bot, legs in played.items()]
        section.figures.append(Bars(word if seat is None else f"{word} as {seat_name(game, seat)}", "", bars, form))

    steps = {(a, b): _step(played[a], played[b], paid) for a, b in pairwise(runs)}
    changes, change_form = ("the payoff changes", PAYOFF) if paid else ("wins change", POINTS)
    details = [
        f"From {names[a]} to {names[b]}, {changes} by {stated(change, change_form)}"
        + ("." if change.excludes(0) else ", which could be chance.")
        for (a, b), change in steps.items()
    ]
    (_, better), first = next(iter(steps.items()))
    headline = "This sample cannot tell whether skill matters."
    if first.excludes(0) and paid:
        amount = f"{figure(abs(first.value), PAYOFF).lstrip('+')} {'more' if first.value > 0 else 'less'}"
        headline = f"{names[better].capitalize()} play is paid {amount} a game than random."
    elif first.excludes(0):
        more = "more" if first.value > 0 else "fewer"
        headline = (
            f"{names[better].capitalize()} play wins {abs(first.value) * 100:.0f} {more} games in 100 than random."
        )
    section.findings.append(Finding(headline, " ".join(details)))
    return section


def _record(legs: SeatRotation, seat: int | None, paid: bool) -> Estimate:
    """A bot's payoff or wins in one seat, or in all."""
    if paid:
        return statistics.mean(legs.payoffs_of_player() if seat is None else legs.payoffs_in_seat(seat))
    return share(*legs.of_player() if seat is None else legs.in_seat(seat))


def _step(before: SeatRotation, after: SeatRotation, paid: bool) -> Estimate:
    if paid:
        return statistics.mean_difference(before.payoffs_of_player(), after.payoffs_of_player())
    return statistics.share_difference(before.of_player(), after.of_player())
