"""Many games between bots, and what they show. docs/designers/lab.md is the manual."""

from tablewright.lab.comparing import Comparison, compare
from tablewright.lab.plan import Plan
from tablewright.lab.reports.balance import Report, report
from tablewright.lab.running.bench import Bench, Interrupted
from tablewright.lab.running.saved_games import save_unfinished
from tablewright.lab.statistics import wilson
from tablewright.lab.tally import Tally, simulate
from tablewright.lab.tuning import Tuning, tune

__all__ = [
    "Bench",
    "Comparison",
    "Interrupted",
    "Plan",
    "Report",
    "Tally",
    "Tuning",
    "compare",
    "report",
    "save_unfinished",
    "simulate",
    "tune",
    "wilson",
]
