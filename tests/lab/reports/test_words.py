"""What the pages say, where it could mislead a designer."""

import re
from collections import Counter

from tablewright.engine.discovery import find_game
from tablewright.engine.records.format import Timing
from tablewright.lab import Bench, Plan, compare
from tablewright.lab.people.pace import Pace, pace
from tablewright.lab.reports.page import ruler
from tablewright.lab.reports.sections import contents, outcomes
from tablewright.lab.reports.sections.skill import SEARCH, skill, skill_runs
from tablewright.lab.survey import Survey
from tablewright.lab.wording import SHARE

KRULL = Plan("krull-quest", ["sensible", "sensible"], 1)


def test_a_tie_names_no_seat_twice():
    survey = Survey(games=30, wins=[15, 15], winners=Counter({1: 15, 2: 15}))
    [finding] = outcomes.wins(find_game("krull-quest"), KRULL, survey).findings
    assert finding.detail == "Each seat wins 50.0% (33.2 to 66.8%)."


def test_a_rule_that_never_came_up_is_quoted():
    game = find_game("krull-quest")
    seen = Counter({f"KQ{number}": 5 for number in range(1, 99) if number != 14})
    [finding] = contents.rarities(game, Survey(games=5, rules=seen)).findings
    assert finding.detail.startswith("“The Fire Mares carry the Prince to a space of his choice” (rule KQ14)")


def test_no_bots_skill_is_judged_by_a_game_or_two():
    game = find_game("krull-quest")
    assert skill_runs(game, 2, 10, 80, None) == {"random": 20, "sensible": 20}
    assert skill_runs(game, 2, 1000, 80, None)[SEARCH] >= 20
    with Bench(progress=False) as bench:
        section = skill(bench, KRULL.checked(), {"random": 2, "sensible": 2})
    assert [bar.estimate.has_interval for plot in section.figures for bar in plot.bars] == [False] * 4


def test_a_what_if_says_how_many_games_would_tell_and_shows_endings_in_words_on_one_scale():
    found = compare(KRULL, 20, Bench(progress=False), variants=[{"men": 11}])
    [section] = found.page.sections
    assert int(re.search(r"bout ([\d,]+) games each", section.findings[0].detail)[1].replace(",", "")) > 20
    assert "Ending “The Prince has lost his last man”" in [plot.title for plot in section.figures]
    assert len({ruler(plot, section)(0.1) for plot in section.figures if plot.form == SHARE}) == 1


def test_too_few_answers_to_show_hesitation_is_said_in_a_line():
    noted = Pace()
    noted.note([Timing(kind="answer", seat=0, rule="A", at=5000, took=2000)], 1)
    assert pace(noted, {}, None).note.startswith("Too few answers to show where people hesitate")
