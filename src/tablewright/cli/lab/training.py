"""`tablewright train`. docs/programmers/training.md is its manual."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from tablewright.bots import bot_names
from tablewright.bots.search.judging import users_file
from tablewright.cli import settings
from tablewright.cli.flags import GameName, PresetName, Seed, Settings, game_and_options
from tablewright.cli.lab.commands import MaxSeconds, MaxSteps, Resume, Scheduler, Workers, variant_options
from tablewright.cli.terminal import Terminal
from tablewright.engine.errors import BadOption, TablewrightError
from tablewright.engine.evaluation import beside, read_evaluation
from tablewright.engine.game import AnyGame
from tablewright.engine.play.playout import MAX_STEPS

if TYPE_CHECKING:
    from tablewright.lab import Plan
    from tablewright.lab.training.training import Training


def train(
    context: typer.Context,
    game: GameName,
    games: Annotated[int, typer.Option(metavar="N", help="Games to learn from.")] = 4000,
    held_out: Annotated[int, typer.Option(metavar="N", help="Fresh games to judge the result on.")] = 2000,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="After the first, the bots search by what they have learnt.")
    ] = None,
    seats: Annotated[list[int] | None, typer.Option(metavar="N", help="By default, every number of seats.")] = None,
    preset: PresetName = None,
    option: Settings = None,
    variant: Annotated[list[str] | None, typer.Option(metavar="K=V", help="Train for these rules as well.")] = None,
    ship: Annotated[bool, typer.Option("--ship", help="Write the weights beside the game, to go with it.")] = False,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    max_steps: MaxSteps = MAX_STEPS,
    max_seconds: MaxSeconds = None,
) -> None:
    """Fit a game's evaluation by self-play, for stronger bots and true hints. By default, for every preset."""
    from tablewright.cli.lab import runs
    from tablewright.lab import Plan
    from tablewright.lab.extras import need

    need("train", "sklearn")
    from tablewright.lab.training import training

    found, options = game_and_options(context, game, option)
    tables: dict[str, list[Plan]] = {}
    for count in dict.fromkeys(map(found.check_seats, seats or found.seats)):
        for title, values in _starting_points(found, count, preset, options).items():
            plan = Plan(found.name, [bot_names(found)[0]] * count, 0, values, max_steps, max_seconds).checked()
            tables.setdefault(title, []).append(plan)
    tables |= {f"{title}, {text}": _varied(plans, text) for title, plans in tables.items() for text in variant or ()}
    path = beside(found.module) if ship else users_file(found)
    read_evaluation(path)  # A damaged one is refused now, and not after the run.
    where = runs.Where(seed, workers, scheduler, resume)
    with runs.running(next(iter(tables.values()))[0], where, "train", tables, games, rounds) as (seeded, bench):
        trained = training.train(tables, games, held_out, rounds, seeded.seed, bench)
        _show(Terminal(), trained, seeded.seed)
        if trained.has_learnt():
            trained.save(path)
    if not trained.has_learnt():
        raise TablewrightError("That is no better than guessing, so it was not kept. Try more --games.")
    Terminal().verbatim(f"\nWrote {path}. The bots that search, and hints, now use it.")


def _starting_points(
    game: AnyGame, seats: int, preset: str | None, options: Mapping[str, object]
) -> dict[str, dict[str, object]]:
    """Each group's title and options: what was asked for, or else every preset and the defaults."""
    if preset is not None or options:
        return {"As given": settings.preset_options(game, seats, preset) | dict(options)}
    presets: Sequence[tuple[str, Mapping[str, object]]] = [(each.title, each.options) for each in game.presets(seats)]
    points = {title.replace(str(seats), "N"): dict(values) for title, values in presets}
    has_defaults = any(game.configure(seats, each).values == game.configure(seats).values for each in points.values())
    return points if has_defaults else points | {"Defaults": {}}


def _varied(plans: Sequence["Plan"], variant: str) -> list["Plan"]:
    """At those of the seat counts that allow it."""
    varied, refusals = [], []
    for plan in plans:
        try:
            varied.append(plan.with_options(variant_options(plan, variant)))
        except BadOption as refusal:
            refusals.append(refusal)
    if not varied:
        raise refusals[0]
    return varied


def _show(terminal: Terminal, trained: "Training", seed: int) -> None:
    terminal.verbatim(f"On games that it had not seen (seed {seed}). An error is a mean square: lower is better.")
    for title, score in trained.scores.items():
        before = "" if score.before is None else f", and {score.before:.4f} by the evaluation until now"
        terminal.verbatim(f"\n{title}, {score.games:,} games", "bold")
        terminal.verbatim(f"  Error {score.error:.4f}, against {score.guessing:.4f} by guessing{before}.")
        for each in score.fifths:
            happened = f"{each.happened:4.0%} ±{100 * each.margin:.0f}"
            terminal.verbatim(f"  Where it said {each.said:4.0%}, {happened} happened, in {each.games:,} games.")
    if trained.unfinished:
        terminal.verbatim(f"\n{trained.unfinished:,} games did not finish. `simulate` says why.", "yellow")
