"""A report's section on how much skill matters: each kind of bot takes every seat in turn."""

from itertools import pairwise

from tablewright.engine.game import AnyGame
from tablewright.lab import statistics
from tablewright.lab.plan import Plan
from tablewright.lab.reports.figures import Bar, Bars, Finding, Section
from tablewright.lab.running.bench import Bench
from tablewright.lab.running.seat_rotation import SeatRotation
from tablewright.lab.statistics import FEWEST, Estimate, share
from tablewright.lab.wording import PAYOFF, POINTS, SHARE, bot_name, figure, seat_name, stated

_ITERATIONS = 32
SEARCH = f"search:iterations={_ITERATIONS}"
_SEARCH_NAME = "Thinking ahead"
_PLAYOUTS_PER_GAME = 200  # What the search may spend, for each game of the report.
_MOST_QUICK_GAMES = 10_000


def skill_runs(game: AnyGame, seats: int, games: int, questions: float, skill_games: int | None) -> dict[str, int]:
    """Each bot's games. By default the search gets fewer, the more questions a seat has, and none if too few."""
    quick, fewest = min(games, _MOST_QUICK_GAMES), FEWEST * (seats if game.roles else 1)
    searched = min(quick, int(_PLAYOUTS_PER_GAME * quick / (_ITERATIONS * max(questions, 1))))
    runs = dict.fromkeys(["random", "sensible"] if game.sensible else ["random"], max(quick, fewest))
    if skill_games or searched >= fewest or len(runs) == 1:
        runs[SEARCH] = max(searched, fewest)
    return {bot: max(skill_games or size, seats) for bot, size in runs.items()}


def skill(bench: Bench, plan: Plan, runs: dict[str, int]) -> Section:
    game, seats = plan.rules()[0], len(plan.players)
    with bench.task("Testing skill", sum(runs.values())):
        played = {bot: SeatRotation(bench, plan.branch(at), games, bot) for at, (bot, games) in enumerate(runs.items())}
    note = "One seat is given to each bot, every seat in turn; the other players stay as they are. " * (seats > 1)
    if SEARCH in runs:
        note += f"“{_SEARCH_NAME}” imagines only {_ITERATIONS} ways that the game could go on before each choice."
    else:
        note += "A bot that thinks ahead is slow, and a report of this size has too few games to try one."
    section = Section("skill", "How much skill matters", note)
    names = {bot: _SEARCH_NAME if bot == SEARCH else bot_name(game, bot) for bot in runs}
    paid = any(legs.total.seat_payoffs for legs in played.values())
    word, form = ("Payoff", PAYOFF) if paid else ("Wins", SHARE)
    for seat in range(seats) if game.roles and seats > 1 else [None]:
        bars = [Bar(names[bot], _record(legs, seat, paid)) for bot, legs in played.items()]
        section.figures.append(Bars(word if seat is None else f"{word} as {seat_name(game, seat)}", "", bars, form))

    steps = {(a, b): _step(played[a], played[b], paid) for a, b in pairwise(runs)}
    changes, change_form = ("the payoff changes", PAYOFF) if paid else ("wins change", POINTS)
    details = [
        f"From “{names[a]}” to “{names[b]}”, {changes} by {stated(change, change_form)}"
        + ("." if change.excludes(0) else ", which could be chance.")
        for (a, b), change in steps.items()
    ]
    (_, better), first = next(iter(steps.items()))
    headline = "This sample cannot tell whether skill matters."
    if first.excludes(0) and paid:
        amount = f"{figure(abs(first.value), PAYOFF).lstrip('+')} {'more' if first.value > 0 else 'less'}"
        headline = f"“{names[better]}” is paid {amount} a game than random play."
    elif first.excludes(0):
        more = "more" if first.value > 0 else "fewer"
        headline = f"“{names[better]}” wins {abs(first.value) * 100:.0f} {more} games in 100 than random play."
    section.findings.append(Finding(headline, " ".join(details)))
    return section


def _record(legs: SeatRotation, seat: int | None, paid: bool) -> Estimate:
    """A bot's payoff or wins in one seat, or in all."""
    if paid:
        return legs.total.mean_payoff(legs.payoffs_of_player() if seat is None else legs.payoffs_in_seat(seat))
    wins = share(*legs.of_player() if seat is None else legs.in_seat(seat))
    return wins if wins.size >= FEWEST else wins.without_interval()


def _step(before: SeatRotation, after: SeatRotation, paid: bool) -> Estimate:
    if paid:
        return statistics.mean_difference(
            before.payoffs_of_player(), after.payoffs_of_player(), within=after.total.payoff_range
        )
    return statistics.share_difference(before.of_player(), after.of_player())
