"""What a run is to do. Each kind of job is checked as it is asked for, and is then all that its process needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, NamedTuple

from tablewright.bots import bot_titles, check_players
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.lab import Bench, Plan, compare, report
from tablewright.lab.extras import need
from tablewright.lab.people.reading import Source
from tablewright.lab.people.report import people_report
from tablewright.lab.plan import counted
from tablewright.lab.reports.balance import PARTS
from tablewright.lab.reports.figures import Finding
from tablewright.lab.reports.page import Page, need_plots
from tablewright.lab.settings import own_options, rules_in_words
from tablewright.lab.wording import many
from tablewright.paper import print_and_play
from tablewright.server.storage.finished import finished_games

FEWEST_GAMES, MOST_GAMES = 10, 10_000
MOST_CHANGES = 6
MOST_TABLES = 200
_MOST_GROUPS = 8


class Step(NamedTuple):
    title: str
    done: int = 0
    total: int = 0  # Or 0, if it is not counted.
    purpose: str = ""
    found: Sequence[Finding] = ()  # What is known so far.


Progress = Callable[[Step], None]


@dataclass(frozen=True)
class Playable:
    """Settings that a result offers to play."""

    label: str
    seats: int
    options: Mapping[str, object]


@dataclass(frozen=True)
class Findings:
    page: Page
    playable: Sequence[Playable]


@dataclass(frozen=True)
class Job:
    """Two that are equal would do the same work, but for their luck."""

    title: ClassVar[str]
    game: str
    about: str

    @staticmethod
    def check_libraries() -> None:
        need_plots()

    def do(self, seed: int, progress: Progress) -> Findings | bytes:
        """Bytes are a PDF."""
        raise NotImplementedError


@dataclass(frozen=True)
class ReportJob(Job):
    title = "Report"
    plan: Plan
    games: int
    thorough: bool  # It tests choices and skill too.

    def do(self, seed: int, progress: Progress) -> Findings:
        found: list[Finding] = []

        def in_parts(title: str, done: int, total: int) -> None:
            part = f"Part {[*PARTS].index(title) + 1} of {len(PARTS)}: " * self.thorough
            progress(Step(part + title, done, total, PARTS[title], tuple(found)))

        plan, bench, tests = replace(self.plan, seed=seed), Bench(progress=in_parts), None if self.thorough else 0
        page = report(plan, self.games, bench, skill_games=tests, choice_games=tests, early=found.extend).page
        playable = Playable("Play these settings", len(self.plan.players), self.plan.options)
        return Findings(replace(page, summary=f"{self.about} Seed {seed}."), [playable])


@dataclass(frozen=True)
class WhatIfJob(Job):
    title = "What if?"
    plan: Plan
    games: int
    variants: Sequence[Playable]
    bots: Sequence[str]

    def do(self, seed: int, progress: Progress) -> Findings:
        plan, variants = replace(self.plan, seed=seed), [each.options for each in self.variants]
        found = compare(plan, self.games, _bench(progress), variants=variants, bots=self.bots)
        labels = _labels(find_game(self.game), self.variants, self.bots)
        contrasts = [replace(each, label=label) for each, label in zip(found.contrasts, labels, strict=True)]
        page = replace(replace(found, contrasts=contrasts).page, summary=f"{self.about} Seed {seed}.")
        playable = [Playable("Play the baseline", len(plan.players), plan.options)]
        return Findings(page, playable + [replace(each, label=f"Play “{each.label}”") for each in self.variants])


@dataclass(frozen=True)
class PeopleJob(Job):
    title = "Your games"
    database: str = field(repr=False)
    tables: Sequence[str]
    games: int

    def do(self, seed: int, progress: Progress) -> Findings:
        with finished_games(self.database) as stored:
            sources = [Source(f"table {each[:8]}", partial(stored.open, each), each) for each in self.tables]
            bench = _bench(progress)
            found = people_report(find_game(self.game), sources, self.games, bench, seed, _MOST_GROUPS)
        labels = (
            ["these settings"] if len(found.groups) == 1 else [f"group {at + 1}" for at in range(len(found.groups))]
        )
        groups = zip(labels, found.groups, strict=True)
        return Findings(found.page, [Playable(f"Play {label}", each.seats, each.options) for label, each in groups])


@dataclass(frozen=True)
class PrintJob(Job):
    title = "Print and play"
    seats: int
    options: Mapping[str, object]
    paper: str

    @staticmethod
    def check_libraries() -> None:
        need("print", "typst")

    def do(self, seed: int, progress: Progress) -> bytes:
        progress(Step("Laying out the pages"))
        with TemporaryDirectory() as folder:
            path = Path(folder, "game.pdf")
            print_and_play(self.game, path, self.paper, self.seats, self.options)
            return path.read_bytes()


def report_job(game: AnyGame, players: Sequence[str], options: Mapping[str, object], games: int, thorough: bool) -> Job:
    plan = _plan(game, players, options)
    return ReportJob(game.name, f"{many(_counted(games))}. {_in_words(game, plan)}", plan, games, thorough)


def what_if_job(
    game: AnyGame,
    players: Sequence[str],
    options: Mapping[str, object],
    games: int,
    changes: Sequence[Mapping[str, object]],
    bots: Sequence[str],
) -> Job:
    plan, seats = _plan(game, players, options), len(players)
    counted(len(changes) + len(bots), "A what-if", "changes to try", MOST_CHANGES)
    baseline, variants = plan.rules()[1].values, []
    for change in changes:
        values = game.configure(seats, {**baseline, **change}).values
        if values == baseline:
            raise BadOption("One of the changes leaves the rules as they are. Give it another value, or remove it.")
        variants.append(Playable(rules_in_words(game, seats, values, baseline), seats, values))
    guests = [check_players(game, [bot] * seats, humans=False)[0] for bot in bots]
    tried = ", ".join(_labels(game, variants, guests))
    about = f"Tries {tried}, with {many(_counted(games))} each. Baseline: {_in_words(game, plan)}"
    return WhatIfJob(game.name, about, plan, games, variants, guests)


def people_job(game: AnyGame, database: str, tables: Sequence[str], games: int) -> Job:
    if not tables:
        raise BadOption(f"This browser has not finished a game of {game.title} yet.")
    latest = tables[:MOST_TABLES]
    about = f"{many(len(latest), 'finished game')}, beside {many(_counted(games))} between bots."
    return PeopleJob(game.name, about, database, latest, games)


def print_job(game: AnyGame, seats: int, options: Mapping[str, object], paper: str) -> Job:
    values = game.configure(seats, options).values
    about = f"{rules_in_words(game, seats, values)}. For {many(seats, 'player')}, on {paper.capitalize()} paper."
    return PrintJob(game.name, about, seats, values, paper)


def _bench(progress: Progress) -> Bench:
    return Bench(progress=lambda title, done, total: progress(Step(title, done, total)))


def _plan(game: AnyGame, players: Sequence[str], options: Mapping[str, Any]) -> Plan:
    """A `Plan` trusts its players' names, which may be code to import, so they are first checked as a request's."""
    bots = check_players(game, players, humans=False)
    return Plan(game.name, bots, 0, own_options(game, game.configure(len(bots), options).values)).checked()


def _counted(games: int) -> int:
    return counted(games, "A run on this page", "games", MOST_GAMES, FEWEST_GAMES)


def _labels(game: AnyGame, variants: Sequence[Playable], bots: Sequence[str]) -> list[str]:
    titles = bot_titles(game)
    return [f"“{each.label}”" for each in variants] + [f"“{titles.get(bot, bot)} in one seat”" for bot in bots]


def _in_words(game: AnyGame, plan: Plan) -> str:
    titles = bot_titles(game)
    bots = [titles.get(player, player) for player in plan.players]
    who = f"{len(bots)} × {bots[0]}" if len(set(bots)) == 1 < len(bots) else ", ".join(bots)
    return f"{rules_in_words(game, len(bots), plan.rules()[1].values)}. Bots: {who}."
