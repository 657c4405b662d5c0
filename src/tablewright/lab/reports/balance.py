"""A balance report on any game."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tablewright.lab import wording
from tablewright.lab.choices.census import take_census
from tablewright.lab.choices.testing import default_budget, try_habits
from tablewright.lab.extras import need
from tablewright.lab.outputs import ROW_SUFFIXES, checked_output, export
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.reports.figures import Finding
from tablewright.lab.reports.page import Page, need_plots
from tablewright.lab.reports.sections import choices, contents, extremes, outcomes
from tablewright.lab.reports.sections.skill import skill, skill_runs
from tablewright.lab.running.bench import Bench
from tablewright.lab.survey import Survey, columns

FileName = str | os.PathLike[str]

# The titles of a report's tasks, in order, and what each is for. One that has nothing to do is passed over.
PARTS = {
    "Playing": "To see who wins, and how long it takes.",
    "Listing choices": "To see what kinds of choice the players have.",
    "Testing choices": "To find any choice that is worthless, or always best.",
    "Retesting choices": "To check the most suspect choices on fresh games.",
    "Testing skill": "To see whether better play wins more.",
}


@dataclass(frozen=True)
class Report:
    survey: Survey
    page: Page

    @property
    def findings(self) -> list[Finding]:
        return [finding for section in self.page.sections for finding in section.findings]

    def save(self, path: FileName, command: str = "") -> None:
        """As one HTML page, which ends with the `command` that made it."""
        replace(self.page, command=command).save(path)


def report(
    plan: Plan,
    games: int,
    bench: Bench | None = None,
    *,
    rows: FileName | Sequence[FileName] = (),
    skill_games: int | None = None,
    choice_games: int | None = None,
    early: Callable[[list[Finding]], None] | None = None,
) -> Report:
    """Watch games 0 to `games` - 1 of a plan, and write a row for each to any .csv or .parquet files in `rows`.

    `skill_games` is how many more games each kind of bot plays, to show how much skill matters; 0 leaves that out.
    `choice_games` is the most games that may be played to test each kind of choice; 0 leaves that out.
    `early` is given the findings on who wins and how games end, before those tests begin.
    """
    plan, games = plan.checked(), counted(games, "A run", "games", MOST_GAMES)
    game, seats = plan.rules()[0], len(plan.players)
    files = [checked_output(name, ROW_SUFFIXES) for name in ([rows] if isinstance(rows, (str, os.PathLike)) else rows)]
    if skill_games is not None:
        counted(skill_games, "The test of skill", "games for each bot", MOST_GAMES, least=0)
    if choice_games is not None:
        counted(choice_games, "The test of choices", "games", MOST_GAMES, least=0)
    need_plots()
    need("lab", *["polars"] * bool(files))

    def write(lines: Path) -> None:
        for file in files:
            export(lines, columns(game, seats), file)

    with bench or Bench() as bench:
        with bench.task("Playing", games):
            survey = bench.run(Survey, plan, games, write if files else None)
        sections = [extremes.faults(plan, survey)] if survey.unfinished else []
        if survey.finished:
            questions = outcomes.questions_of(survey, -1).value
            sections.append(outcomes.wins(game, plan, survey))
            endings = outcomes.endings(game, survey)
            if early is not None:
                early([finding for section in (*sections, endings) for finding in section.findings])
            if choice_games != 0:
                budget = choice_games or default_budget(games, questions)
                census = take_census(bench, plan, games, budget)
                tests = try_habits(bench, plan, census, budget - census.games)
                sections += [choices.habits(game, plan, census, tests, budget), choices.formalities(game, census)]
            sections += [endings, outcomes.lead(game, survey)]
            sections += [contents.helpers(game, survey), contents.rarities(game, survey)]
            if skill_games != 0:
                sections.append(skill(bench, plan, skill_runs(game, seats, games, questions / seats, skill_games)))
            sections += [outcomes.playing_time(game, survey), extremes.extremes(game, plan, survey)]
    return Report(
        survey, Page(game.title, "Playtest report", f"{wording.many(games)}. {wording.setup(plan)}", sections)
    )
