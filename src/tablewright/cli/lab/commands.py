"""The commands in which bots play many games. docs/designers/lab.md is their manual."""

import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablewright.cli import settings
from tablewright.cli.flags import BOTS, GameName, PresetName, Seed, Settings, game_and_options
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.play.playout import MAX_STEPS

if TYPE_CHECKING:
    from tablewright.lab import Plan

_VALUES = "VALUES are LOW..HIGH, LOW..HIGH:STEP or A,B,C; K alone is all that the option allows."

Players = Annotated[str | None, typer.Option(metavar="A,B", help=f"For each seat: {BOTS}.")]
Workers = Annotated[int | None, typer.Option(metavar="N", help="Processes; by default, one per core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="URL", help="Play on the Dask cluster at this address.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was stopped.")]
MaxSteps = Annotated[int, typer.Option(min=1, metavar="N", help="Count a longer game as unfinished.")]
MaxSeconds = Annotated[
    float | None, typer.Option(metavar="S", help="And a slower one. By default 60, or 3600 if a bot searches.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


def simulate(
    context: typer.Context,
    game: GameName,
    players: Players = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    preset: PresetName = None,
    option: Settings = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    max_steps: MaxSteps = MAX_STEPS,
    max_seconds: MaxSeconds = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and count who wins."""
    from tablewright.cli.lab import runs, simulation

    plan = _plan(context, game, players, preset, option, max_steps, max_seconds)
    with runs.running(plan, runs.Where(seed, workers, scheduler, resume), "simulate") as (plan, bench):
        simulation.run(plan, games, bench, as_json)


def report(
    context: typer.Context,
    game: GameName,
    players: Players = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games bots play: by default 1000, or 200 with --from.")
    ] = None,
    places: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="PATH...", help="Report on these saved games, folders or databases instead."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, GAME-report.html.")] = None,
    rows: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Also write a row for each game, as .csv or .parquet.")
    ] = None,
    skill_games: Annotated[
        int | None, typer.Option(metavar="N", help="Games for each of random, sensible and search; 0 for none.")
    ] = None,
    choice_games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="The most games for testing choices, by default up to 15 × --games; 0 for none."
        ),
    ] = None,
    preset: PresetName = None,
    option: Settings = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    max_steps: MaxSteps = MAX_STEPS,
    max_seconds: MaxSeconds = None,
) -> None:
    """Write a balance report, as one HTML page."""
    from tablewright import lab
    from tablewright.cli.lab import findings, people, runs
    from tablewright.lab.outputs import PAGE_SUFFIXES, checked_output

    if places:
        unused: dict[str, object] = {
            "--players": players,
            "--rows": rows,
            "--preset": preset,
            "--option": option,
            "--resume": resume,
        }
        unused |= {"--skill-games": skill_games, "--choice-games": choice_games}
        for flag in [flag for flag, given in unused.items() if given] + [
            each for each in context.args if each[:1] == "-"
        ]:
            raise BadOption(f"{quoted(flag)} does not go with --from, which takes the settings from each game.")
        bench = lab.Bench(workers, scheduler=scheduler)
        return people.report(
            find_game(game), [*places, *context.args], 200 if games is None else games, out, seed, bench
        )
    games = 1000 if games is None else games
    plan = _plan(context, game, players, preset, option, max_steps, max_seconds)
    path = checked_output(out or f"{plan.game}-report.html", PAGE_SUFFIXES)
    with runs.running(plan, runs.Where(seed, workers, scheduler, resume), "report") as (plan, bench):
        found = lab.report(plan, games, bench, rows=rows or (), skill_games=skill_games, choice_games=choice_games)
        words = [word for word in sys.argv[1:] if word != "--resume"]
        found.save(path, command(*words, *["--seed", plan.seed] * (seed is None)))
    findings.show_findings(Terminal(), found.findings)
    return Terminal().verbatim(f"\nWrote {', '.join(map(str, [path, *(rows or ())]))}.")


def compare(
    context: typer.Context,
    game: GameName,
    variant: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="Rules to try: K=V, K=V,K=V or preset=NAME.")
    ] = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="K=VALUES", help=f"Try each value. {_VALUES}")] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A bot to try in each seat in turn.")] = None,
    players: Players = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games for the baseline, and for each thing tried.")] = 1000,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an HTML page of plots.")] = None,
    preset: PresetName = None,
    option: Settings = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    max_steps: MaxSteps = MAX_STEPS,
    max_seconds: MaxSeconds = None,
    as_json: AsJson = False,
) -> None:
    """Measure what other rules, or other bots, would change."""
    from tablewright import lab
    from tablewright.cli.lab import findings, runs
    from tablewright.lab.outputs import PAGE_SUFFIXES, checked_output
    from tablewright.lab.reports.page import need_plots

    plan = _plan(context, game, players, preset, option, max_steps, max_seconds)
    if not (variant or sweep or bot):
        raise BadOption("Say what to compare: --variant K=V, --sweep K=LOW..HIGH or --bot NAME.")
    variants, axes = [variant_options(plan, text) for text in variant or ()], _axes(sweep)
    if out is not None:
        out = checked_output(out, PAGE_SUFFIXES)
        need_plots()
    with runs.running(plan, runs.Where(seed, workers, scheduler, resume), variants, axes, bot) as (plan, bench):
        found = lab.compare(plan, games, bench, variants=variants, sweep=axes, bots=bot or ())
        if out is not None:
            found.save(out)
    if as_json:
        print(json.dumps(findings.comparison_json(found)))
    else:
        findings.show_comparison(Terminal(), found)
    if out is not None:
        Terminal(stderr=as_json).verbatim(f"Wrote {out}.")


def tune(
    context: typer.Context,
    game: GameName,
    vary: Annotated[list[str] | None, typer.Option(metavar="K=VALUES", help=f"An option to search. {_VALUES}")] = None,
    aim: Annotated[
        list[str] | None,
        typer.Option(
            "--aim",
            metavar="AIM",
            help="even (the default), even-roles, wins:SEAT=45..55, ending:NAME=30, turns=30 or rounds=25..35.",
        ),
    ] = None,
    players: Players = None,
    trials: Annotated[int, typer.Option(metavar="N", help="How many settings to try.")] = 30,
    games: Annotated[int, typer.Option(metavar="N", help="Games for each.")] = 500,
    confirm: Annotated[
        int | None, typer.Option(metavar="N", help="Fresh games for the answer; by default, 4 times --games.")
    ] = None,
    preset: PresetName = None,
    option: Settings = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    resume: Resume = False,
    max_steps: MaxSteps = MAX_STEPS,
    max_seconds: MaxSeconds = None,
    as_json: AsJson = False,
) -> None:
    """Search a game's options for an aim, such as an even game."""
    from tablewright import lab
    from tablewright.cli.lab import findings, runs

    plan, axes = _plan(context, game, players, preset, option, max_steps, max_seconds), _axes(vary)
    if not axes:
        raise BadOption(
            f"Say which options to search: --vary K=LOW..HIGH. See them with: {command('games', plan.game)}"
        )
    with runs.running(plan, runs.Where(seed, workers, scheduler, resume), axes, aim) as (plan, bench):
        found = lab.tune(plan, games, bench, vary=axes, aims=aim or "even", trials=trials, confirm=confirm)
    if as_json:
        print(json.dumps(findings.tuning_json(found)))
    else:
        findings.show_tuning(Terminal(), found)


def _plan(
    context: typer.Context,
    game: str,
    players: str | None,
    preset: str | None,
    given: list[str] | None,
    max_steps: int,
    max_seconds: float | None,
) -> "Plan":
    from tablewright.lab import Plan

    found, options = game_and_options(context, game, given)
    seats = settings.players_from(found, players, humans=False)
    options = settings.preset_options(found, len(seats), preset) | options
    return Plan(found.name, seats, 0, options, max_steps, max_seconds).checked()


def variant_options(plan: "Plan", text: str) -> dict[str, object]:
    """A comma starts a new setting only before an option's name, since a value may be a list."""
    game = plan.rules()[0]
    names = "|".join(option.name.replace("_", "[-_ ]") for option in game.options) or "="
    options: dict[str, object] = {}
    for setting in re.split(rf",(?=\s*(?:[\w-]+\s*=|(?:{names})\s*(?:,|$)))", text, flags=re.IGNORECASE):
        name, _, value = setting.partition("=")
        if name.strip().lower() == "preset" and all(option.name != "preset" for option in game.options):
            options |= settings.preset_options(game, len(plan.players), value)
        else:
            options |= settings.game_and_options([game.name], [setting], [])[1]
    return options


def _axes(given: list[str] | None) -> dict[str, str]:
    axes: dict[str, str] = {}
    for text in given or ():
        name, _, values = text.partition("=")
        if axes.setdefault(name.strip(), values) != values:
            raise BadOption(f"Option {quoted(name)} is given two ranges. List its values in one: A,B,C.")
    return axes
