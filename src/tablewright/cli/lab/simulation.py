"""A run of games: its progress bar, and its results as a table or as JSON."""

import json
from pathlib import Path
from typing import Any, cast

from rich.table import Column, Table

from tablewright.cli.lab.findings import estimate_json
from tablewright.cli.play import saves
from tablewright.cli.settings import as_flags
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.errors import BadRecord
from tablewright.engine.game import AnyGame
from tablewright.lab import Bench, Interrupted, Plan, Tally, save_unfinished, simulate, wilson, wording
from tablewright.lab.tally import payoffs_by
from tablewright.render.text import plain


def run(plan: Plan, games: int, bench: Bench, for_machines: bool) -> None:
    """After a Ctrl-C, the results are of the games that were finished by then."""
    try:
        tally = simulate(plan, games, bench)
    except Interrupted as stop:
        _tell(plan, cast(Tally, stop.totals), [], for_machines)
        Terminal(stderr=True).say(f"Stopped after {stop.totals.games:,} of {games:,} games.")
        raise
    try:
        records = save_unfinished(plan, tally, saves.folder().with_name("unfinished"))
    except BadRecord as error:
        records = []
        Terminal(stderr=True).verbatim(str(error), "red")
    _tell(plan, tally, records, for_machines)


def _tell(plan: Plan, tally: Tally, records: list[Path], for_machines: bool) -> None:
    game = plan.rules()[0]
    if for_machines:
        print(json.dumps(as_json(game, plan, tally) | {"records": [str(path) for path in records]}))
    elif tally.games:
        show(Terminal(), game, plan, tally, records)


def as_json(game: AnyGame, plan: Plan, tally: Tally) -> dict[str, Any]:
    return {
        "game": game.name,
        "players": list(plan.players),
        "options": game.configure(len(plan.players), plan.options).values,
        "seed": plan.seed,
        "games": tally.games,
        "seconds": tally.seconds,
        "wins": tally.wins,
        "win_intervals": [wilson(wins, tally.games) for wins in tally.wins],
        "no_winner": tally.no_winner,
        "reasons": dict(_endings(tally)),
        "mean_turns": tally.mean_turns,
        "unfinished": tally.unfinished,
        "first_unfinished": [each._asdict() for each in tally.first_unfinished],
    } | (_payoffs_json(tally) if game.payoffs else {})


def _payoffs_json(tally: Tally) -> dict[str, Any]:
    bots = {bot: estimate_json(tally.mean_payoff(counts)) for bot, counts in payoffs_by(tally.bot_payoffs).items()}
    return {"payoffs": [estimate_json(each) for each in tally.payoffs], "bot_payoffs": bots}


def show(terminal: Terminal, game: AnyGame, plan: Plan, tally: Tally, records: list[Path]) -> None:
    games = f"{tally.games:,} game{'s' * (tally.games != 1)}"
    terminal.say(f"{game.title}: {games} in {tally.seconds:.1f} s, from seed {plan.seed}.", "bold")
    if tally.mean_turns is not None:
        terminal.say(f"A game lasts {tally.mean_turns:,.1f} turns on average.")
    winners = [(f"{game.default_name(seat)} ({plan.players[seat]})", wins) for seat, wins in enumerate(tally.wins)]
    if tally.seat_payoffs:
        terminal.show(["", _payoff_table([name for name, _ in winners], tally)])
    winners += [("Nobody", tally.no_winner)] * bool(tally.no_winner)
    endings = [(game.endings.get(reason, reason), times) for reason, times in _endings(tally)]
    endings += [("Unfinished", tally.unfinished)] * bool(tally.unfinished)
    numbers = (Column(title, justify="right", no_wrap=True) for title in ("Games", "Share", "95% interval"))
    table = Table("Winner", *numbers, box=None, pad_edge=False)
    for name, times in winners:
        table.add_row(plain(name), *_figures(times, tally.games))
    table.add_row()
    table.add_row("Ending", style="bold")
    for name, times in endings:
        table.add_row(plain(name), *_figures(times, tally.games))
    terminal.show(["", table])
    if tally.first_unfinished:
        terminal.say()
        for each in tally.first_unfinished:
            terminal.verbatim(f"The game with seed {each.seed} {each.problem}", "red")
        if records:
            terminal.verbatim(f"Each is saved as a record, named by its seed, in {records[0].parent}")
        setup = ("--players", ",".join(plan.players), *as_flags(game, plan.options))
        again = command("play", game.name, *setup, "--seed", tally.first_unfinished[0].seed)
        terminal.verbatim(f"Watch the first with: {again}")


def _payoff_table(seats: list[str], tally: Tally) -> Table:
    means, bots = list(zip(seats, tally.payoffs, strict=True)), payoffs_by(tally.bot_payoffs)
    if 1 < len(bots) < len(seats):  # Otherwise a bot's row would repeat a seat's, or be the whole table's.
        means += [(f"Each {bot} player", tally.mean_payoff(counts)) for bot, counts in bots.items()]
    numbers = (Column(title, justify="right", no_wrap=True) for title in ("Mean", "95% interval"))
    table = Table("Payoff", *numbers, box=None, pad_edge=False)
    for name, mean in means:
        table.add_row(plain(name), wording.figure(mean.value, wording.PAYOFF), wording.interval(mean, wording.PAYOFF))
    return table


def _endings(tally: Tally) -> list[tuple[str, int]]:
    return sorted(tally.reasons.items(), key=lambda ending: (-ending[1], ending[0]))


def _figures(times: int, games: int) -> tuple[str, str, str]:
    low, high = wilson(times, games)
    return f"{times:,}", f"{times / games:.1%}", f"{low:.1%} to {high:>5.1%}"
