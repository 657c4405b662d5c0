import json

import pytest

from tablewright.lab import Bench, Plan, compare
from tests.cli.helpers import run
from tests.lab.helpers import wager


def named(contrast):
    return {each.name: each for each in contrast.differences}


def test_a_thing_differs_from_itself_about_1_time_in_20():
    """200 tries: 10 are expected, and three standard errors are 9. benchmarks/lab_statistics.py makes many more."""
    with Bench(progress=False) as bench:
        tries = [compare(wager(seed, laps=2), 40, bench, variants=[{}]).contrasts[0] for seed in range(200)]
    for name in ("Player 1 wins", "Mean turns"):
        assert 2 <= sum(named(each)[name].change.excludes(0) for each in tries) <= 19
    assert 1 <= sum(each.differs for each in tries) <= 16
    assert all(each.differs != ("cannot tell" in each.finding.headline) for each in tries)


@pytest.mark.slow
def test_ten_identical_variants_make_a_difference_in_about_1_run_in_20():
    """20 runs: at most 1 is expected, and more than 3 has a chance of 1 in 60."""
    with Bench(progress=False) as bench:
        runs = [compare(wager(seed, laps=2), 30, bench, variants=[{}] * 10).contrasts for seed in range(20)]
    assert sum(any(each.differs for each in contrasts) for contrasts in runs) <= 3
    doubts = [any(each.change.excludes(0) for one in contrasts for each in one.differences) for contrasts in runs]
    assert sum(doubts) > 5


def test_a_variant_shows_what_it_changes_and_no_more():
    edge, laps = compare(wager(), 1001, variants=[{"Edge": "70"}, {"laps": 9}]).contrasts
    assert (edge.label, edge.differs, laps.differs) == ("edge=70", True, True)
    assert not named(edge)["Player 1 wins"].change.excludes(0.2)
    assert not named(laps)["Mean turns"].change.excludes(5)
    assert named(edge)["Player 1 wins"].after.size == 1001
    assert [named(edge)[name].verdict for name in ("Player 1 wins", "Mean turns")] == ["higher", "cannot tell"]


def test_players_change_seats_so_that_a_seats_edge_is_not_taken_for_skill():
    """Seat 1 wins 70%. Against random, sensible is the wiser half the time, and so gains 10 points in either seat."""
    found = named(compare(wager(players=["sensible", "random"], edge=70), 2000, variants=[{}]).contrasts[0])
    assert found["Wins of Rules of thumb"].before.value == pytest.approx(0.6, abs=0.04)
    assert found["Player 1 wins"].before.value == pytest.approx(0.7, abs=0.04)


def test_a_bot_is_tried_in_every_seat():
    change = compare(wager(edge=70), 3000, bots=["Random"]).contrasts[0].differences[0]
    assert (change.name, change.verdict) == ("Wins in place of Rules of thumb", "lower")
    assert (change.before.value, change.after.value) == pytest.approx((0.5, 0.4), abs=0.03)


def test_roles_are_judged_one_by_one():
    found = named(compare(Plan("duel", ["sensible"] * 2), 10, bots=["random"]).contrasts[0])
    assert list(found)[:2] == ["Wins as the Prince", "Wins as the Beast"]


def test_the_command_sweeps_and_plots(tmp_path):
    line = ("compare", "wager", "--sweep", "edge=10..90:40", "--variant", "laps=2,charms", "--seed", 1, "--workers", 1)
    found = json.loads(run(*line, "--games", 200, "--json").out)["contrasts"]
    verdicts = [(each["label"], each["differences"][0]["verdict"]) for each in found]
    assert verdicts[1:] == [("edge=10", "lower"), ("edge=50", "cannot tell"), ("edge=90", "higher")]
    assert verdicts[0][0] == "laps=2, charms=on"
    words = run(*line, "--games", 200, "--out", "what.html").words
    assert "edge=90 makes a difference." in words
    assert "This sample cannot tell edge=50 from the baseline." in words
    assert "<svg" in (tmp_path / "what.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compare wager", "Say what to compare"),
        ("compare wager --variant egde=4", "Did you mean 'edge'?"),
        ("compare wager --variant laps=13", "Thirteen laps are unlucky."),
        ("compare wager --sweep edge=90..110", "from 0 to 100, not 101"),
        ("compare wager --sweep edge=9..1", "LOW..HIGH"),
        ("compare wager --sweep edge=1..9:0", "step"),
        ("compare wager --sweep edge=1..50 --sweep laps=1..9", "from 1 to 100 things"),
        ("compare wager --bot human", "Unknown bot"),
        ("compare wager --bot random --games 1", "from 2 to"),
        ("compare wager --bot random --out nowhere/x.html", "Cannot write"),
        ("compare wager --bot random --workers 2 --scheduler tcp://127.0.0.1:0", "not both"),
        ("tune wager", "Say which options"),
        ("tune wager --vary edge --aim fair", "An aim is even,"),
        ("tune wager --vary edge --aim wins:9=50", "Unknown seat"),
        ("tune wager --vary edge --aim ending:roled=50", "Did you mean 'rolled'?"),
        ("tune wager --vary edge --aim turns=9..3", "from low to high"),
        ("tune wager --vary laps=13", "Thirteen laps are unlucky."),
        ("tune krull-quest --vary men --aim even-roles", "declares no roles"),
        ("report wager --out wager.py", "must end in .html or .htm"),
        ("report wager --rows rows.xlsx", "must end in .csv or .parquet"),
        ("report wager --skill-games -1", "from 0 to"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(line, message, tmp_path):
    outcome = run(*line.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
    assert not list(tmp_path.glob("data/runs/*"))
