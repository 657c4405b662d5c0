"""In Throws, the fee is all that a seat can expect: a throw gains 1, nothing or -1, each a third of the time."""

import csv
import json
import sys

import pytest

from tablewright.lab import Bench, Plan, compare, report, simulate, statistics
from tests.cli.helpers import run


def throws(fee, players=("random", "random")):
    return Plan("throws", players, 1, {"fee": fee})


def test_simulate_gives_each_seats_and_bots_mean_with_its_interval():
    first, second = simulate(throws(1), 600).payoffs
    assert (first.excludes(0.25), second.excludes(-0.25), first.size) == (False, False, 600)
    assert first.high - first.value == pytest.approx(1.96 * (2 / 3 / 600) ** 0.5, rel=0.05)
    line = "simulate throws --option fee=1 --players random,easy --games 50 --seed 1 --workers 1"
    found = json.loads(run(*line.split(), "--json").out)
    assert found["payoffs"] == [found["bot_payoffs"]["random"], found["bot_payoffs"]["easy"]]
    assert f"Player 1 (random) {found['payoffs'][0]['value']:+.3f}" in run(*line.split()).words
    assert simulate(Plan("pig", ["random"] * 2), 2).payoffs == []


def test_an_interval_needs_no_scipy(monkeypatch):
    counts = {-1: 4, 0: 3, 2.5: 5}
    exact = statistics.mean(counts)
    monkeypatch.setitem(sys.modules, "scipy.special", None)
    assert statistics.mean(counts) == pytest.approx(exact, abs=0.002)


def test_findings_go_by_payoffs_where_wins_are_even(tmp_path):
    found = report(throws(1), 400, rows="rows.csv", skill_games=20, choice_games=0)
    assert found.findings[0].headline == "Player 1 has the best payoff, and Player 2 the worst."
    assert (
        "the payoff changes by" in next(each for each in found.page.sections if each.id == "skill").findings[0].detail
    )
    assert "Mean payoff by seat" in found.page.html()
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(float(row["payoff_1"]), float(row["payoff_2"])) for row in csv.DictReader(file)]
    assert set(rows) == {(1.25, -1.25), (0.25, -0.25), (-0.75, 0.75)}
    assert sum(first for first, _ in rows) / 400 == pytest.approx(found.survey.payoffs[0].value)
    even = report(throws(0), 400, skill_games=0, choice_games=0)
    assert even.findings[0].headline == "No seat has an edge in payoff that this sample can show."


def test_a_comparison_sees_a_change_of_payoff_that_changes_no_wins():
    fee, bot = compare(throws(0), 400, variants=[{"fee": 2}], bots=["easy"]).contrasts
    changes = {each.name: each for each in fee.differences}
    assert fee.finding.detail.startswith("Payoff of Player 1")
    assert (changes["Payoff of Player 1"].verdict, changes["Player 1 wins"].sure) == ("higher", False)
    assert not changes["Payoff of Player 1"].change.excludes(0.5)
    assert (bot.differences[0].name, bot.differs) == ("Payoff in place of Random", False)


def test_cards_go_by_payoffs_and_a_run_resumes_with_them(tmp_path):
    plan = Plan("kuhn-poker", ["random"] * 2, 1)
    found, again = (report(plan, 200, Bench(keep=tmp_path), skill_games=0, choice_games=300) for _ in range(2))
    assert "What goes most with a high payoff is King." in [each.headline for each in found.findings]
    assert found == again
