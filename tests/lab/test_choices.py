from collections import Counter

import pytest

from tablewright.lab import Bench, Plan, report
from tablewright.lab.choices import census, pairs
from tablewright.lab.choices.census import take_census
from tablewright.lab.choices.kinds import kinds_of
from tablewright.lab.choices.testing import default_budget
from tablewright.lab.statistics import paired_difference
from tests.cli.helpers import run

QUIET = "No choice is shown to be worthless, or always best."


def sections_of(game, bot, games=3000, bench=None, **options):
    found = report(Plan(game, [bot] * 2, 1, options), 100, bench, skill_games=0, choice_games=games)
    return {section.id: section for section in found.page.sections}


def headlines(section):
    return [finding.headline for finding in section.findings]


@pytest.mark.parametrize("bot", ["random", "sensible"])
def test_a_planted_dominant_choice_is_found(bot):
    sections = sections_of("camp", bot, 1500, plant="dominant")
    assert headlines(sections["choices"])[0] == "Always choosing “Steal” wins more."
    assert headlines(sections["formalities"]) == ["The bots never took 1 kind of choice."] * (bot == "sensible")


@pytest.mark.slow
def test_a_planted_dead_choice_is_found_only_when_the_games_are_enough_to_show_it():
    assert "Never choosing “Hunt” costs nothing." in headlines(
        sections_of("camp", "sensible", 8000, plant="dead")["choices"]
    )
    (few,) = sections_of("camp", "sensible", 300, plant="dead")["choices"].findings
    assert few.headline == QUIET
    assert "too few to tell" in few.detail


def test_a_choice_with_no_effect_is_dead_and_its_question_decides_nothing():
    sections = sections_of("camp", "sensible", 1500, plant="idle")
    assert headlines(sections["choices"]) == ["Never choosing “Whistle” costs nothing."]
    (finding,) = sections["formalities"].findings
    assert finding.headline == "1 question nearly always gets one answer."
    assert finding.detail.startswith("Rule C2 (“What now?”) gets “Whistle” 100.0%")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "games"), [("camp", 6000), ("throws", 20_000)])
def test_a_fair_game_is_left_alone_even_when_going_without_a_choice_is_shown_to_be_free(game, games):
    sections = sections_of(game, "random", games)
    assert (headlines(sections["choices"]), sections["formalities"].findings) == ([QUIET], [])
    assert sections["choices"].figures[0].title == "Shown to cost little or nothing"


@pytest.mark.slow
def test_a_small_loss_is_no_fault_where_little_is_at_stake():
    """In Kuhn poker, every habit costs a little."""
    assert headlines(sections_of("kuhn-poker", "sensible", 8000)["choices"]) == [QUIET]


def test_a_game_may_name_its_own_kinds():
    plot = sections_of("named", "random", 600, plant="dominant")["choices"].figures[-1]
    assert (plot.title, [bar.label for bar in plot.bars]) == (
        "Shown to cost something",
        ["Never choosing “Steal” (rule C1)"],
    )
    with Bench(progress=False) as bench:
        counted = take_census(bench, Plan("named", ["random"] * 2, 1, {"plant": "dominant"}), 5, 100)
    assert [(kind.name, kind.offered) for kind in kinds_of(counted)] == [("“Honest work”", 30), ("“Steal”", 30)]


def test_a_group_of_choices_is_one_kind_whatever_its_card_or_target():
    with Bench(progress=False) as bench:
        kinds = {kind.name: kind for kind in kinds_of(take_census(bench, Plan("tropes", ["sensible"] * 4), 5, 100))}
    assert all(kinds[name].grouped for name in ("“Attack”", "“Build”", "“Edit”"))
    assert len({word for _, word in kinds["“Attack”"].members}) > 3


def test_a_habit_that_never_ends_the_game_is_cut_short_and_named():
    labels = [
        bar.label for plot in sections_of("camp", "random", 125, plant="stall")["choices"].figures for bar in plot.bars
    ]
    assert "Never choosing “Enough” (rule C3). 20 games then crashed or dragged on, and counted as lost" in labels


def test_a_searching_bot_keeps_a_habit_in_simultaneous_and_secret_choices():
    plots = sections_of("throws", "search:iterations=2", 180)["choices"].figures
    assert sorted(bar.label for plot in plots for bar in plot.bars) == [
        f"{habit} choosing “{throw}” (rule R2)"
        for habit in ("Always", "Never")
        for throw in ("Paper", "Rock", "Scissors")
    ]


@pytest.mark.slow
def test_the_cost_is_bounded_stated_and_shown(monkeypatch):
    made, titles, playout = [], Counter(), pairs.Playout
    for module in (census, pairs):
        monkeypatch.setattr(module, "Playout", lambda *given: made.append(1) or playout(*given))
    bench = Bench(progress=lambda title, done, total: titles.update([title] * (done == total)))
    note = sections_of("parry", "random", 900, bench)["choices"].note
    assert f"took {len(made)} games, of at most 900." in note
    assert len(made) <= 900
    assert {"Listing choices", "Testing choices"} <= set(titles)
    assert [default_budget(*each) for each in ((1000, 50), (1000, 600), (10**6, 50))] == [15_000, 5000, 30_000]


def test_having_seen_no_change_in_a_few_games_proves_little():
    """A change in 1 game in 8 would go unseen in 20 games more than 1 time in 20."""
    assert paired_difference({0: 20}, 1).low < -1 / 8
    assert paired_difference({0: 2000}, 1).low > -0.005


def test_the_command_prints_the_findings_and_can_leave_the_tests_out(tmp_path):
    line = [
        "report",
        "camp",
        "--option",
        "plant=dominant",
        "--games",
        60,
        "--skill-games",
        0,
        "--seed",
        1,
        "--workers",
        1,
    ]
    assert "Always choosing “Steal” wins more." in run(*line).words
    assert "Always choosing “Steal” (rule C1)" in (tmp_path / "camp-report.html").read_text(encoding="utf-8")
    assert "Steal" not in run(*line, "--choice-games", 0).words
    assert "from 0 to" in run(*line, "--choice-games", -1).err
