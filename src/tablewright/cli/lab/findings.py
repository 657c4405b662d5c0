"""Reports, comparisons and tunings in the terminal, and as JSON."""

import math
from collections.abc import Iterable
from typing import Any

from rich.table import Column, Table

from tablewright.cli.settings import as_flags
from tablewright.cli.terminal import Terminal, command
from tablewright.lab import Comparison, Tuning, wording
from tablewright.lab.aims import LIKELY, MET, MISSED
from tablewright.lab.reports.figures import Finding
from tablewright.lab.statistics import Estimate
from tablewright.render.text import plain

_VERDICTS = {
    MET: "The aim is met.",
    LIKELY: "The aim is probably met, but an interval crosses its edge. A larger --confirm would settle it.",
    MISSED: "The aim is missed. Try wider ranges, other options, or more --trials and --games.",
}


def show_findings(terminal: Terminal, findings: Iterable[Finding]) -> None:
    for finding in findings:
        terminal.say(finding.headline, "bold")
        terminal.show(terminal.hanging(plain("  "), plain(finding.detail)))


def show_comparison(terminal: Terminal, comparison: Comparison) -> None:
    terminal.say(comparison.summary)
    for contrast in comparison.contrasts:
        terminal.say()
        terminal.say(contrast.finding.headline, "bold")
        table = _table("Baseline", "This", "Change", "95% interval")
        for each in contrast.differences:
            sides = (wording.figure(side.value, each.form) for side in (each.before, each.after))
            change = wording.figure(each.change.value, each.change_form)
            table.add_row(
                plain(each.name), *sides, change, wording.interval(each.change, each.change_form), each.verdict
            )
        terminal.show([table])
    if any(each.verdict.startswith("perhaps") for contrast in comparison.contrasts for each in contrast.differences):
        terminal.say()
        terminal.say("'Perhaps' is a change that could be chance, among so many comparisons.")
    if comparison.unfinished or any(contrast.unfinished for contrast in comparison.contrasts):
        terminal.say("Some games crashed or never ended. Simulate those settings to have them saved.", "red")


def show_tuning(terminal: Terminal, tuning: Tuning) -> None:
    plan = tuning.plan
    terminal.say(f"{wording.sentence(wording.many(len(tuning.trials), 'setting'))} tried. {wording.setup(plan)}")
    terminal.say(f"The best is {wording.settings(tuning.options)}.", "bold")
    terminal.say(f"On {wording.many(tuning.games, 'fresh game')}:")
    table = _table("Found", "95% interval", "Aim")
    for each in tuning.readings:
        found, band = each.estimate, each.estimate._replace(low=each.low, high=each.high)
        figures = (wording.interval(estimate, each.form) for estimate in (found, band))
        table.add_row(plain(each.name), wording.figure(found.value, each.form), *figures, each.verdict)
    terminal.show([table])
    terminal.say(_VERDICTS[tuning.verdict], "bold")
    if tuning.unfinished:
        terminal.say(f"{wording.many(tuning.unfinished)} crashed or never ended.", "red")
    flags = as_flags(plan.rules()[0], {**plan.options, **tuning.options})
    terminal.verbatim(f"See more with: {command('report', plan.game, '--players', ','.join(plan.players), *flags)}")


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    contrasts = [
        {
            "label": contrast.label,
            "differs": contrast.differs,
            "unfinished": contrast.unfinished,
            "differences": [
                {"name": each.name, "verdict": each.verdict}
                | {side: estimate_json(getattr(each, side)) for side in ("before", "after", "change")}
                for each in contrast.differences
            ],
        }
        for contrast in comparison.contrasts
    ]
    plan = comparison.plan
    return {"game": plan.game, "seed": plan.seed, "games": comparison.games, "contrasts": contrasts}


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    return {
        "game": tuning.plan.game,
        "seed": tuning.plan.seed,
        "options": tuning.options,
        "verdict": tuning.verdict,
        "games": tuning.games,
        "unfinished": tuning.unfinished,
        "readings": [
            {"name": each.name, "aim": [each.low, each.high], "verdict": each.verdict} | estimate_json(each.estimate)
            for each in tuning.readings
        ],
        "trials": [{"options": trial.options, "loss": _finite(trial.loss)} for trial in tuning.trials],
    }


def _table(*titles: str) -> Table:
    numbers = (Column(title, justify="right", no_wrap=True) for title in titles)
    return Table("", *numbers, Column("", no_wrap=True), box=None, pad_edge=False)


def estimate_json(estimate: Estimate) -> dict[str, float | None]:
    return {name: _finite(value) for name, value in estimate._asdict().items()}


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
