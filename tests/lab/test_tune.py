import json

import pytest

from tablewright.lab import Bench, Interrupted, simulate, tune
from tests.cli.helpers import run
from tests.lab.helpers import stopping, wager


def test_it_finds_the_even_game_and_confirms_it_on_seeds_that_the_search_never_saw():
    plan = wager(edge=95, laps=3)
    found = tune(plan, 200, vary={"edge": None}, trials=20)
    assert 43 <= found.options["edge"] <= 57
    assert len({trial.options["edge"] for trial in found.trials}) == 20
    chosen = plan.with_options(found.options)
    searched, played_off, fresh = (simulate(chosen.branch(stage), 800).wins[0] / 800 for stage in range(3))
    assert found.readings[0].estimate.value == fresh
    assert fresh not in (searched, played_off)


def test_the_command_meets_two_aims_and_passes_over_settings_that_the_game_refuses():
    line = "tune wager --vary laps=11..15 --vary edge=20,50,80 --aim turns=12 --aim wins:1=70..90% --games 100 --seed 1"
    found = json.loads(run(*line.split(), "--workers", 1, "--json").out)
    assert (found["options"], found["verdict"]) == ({"laps": 12, "edge": 80}, "met")
    assert {trial["options"]["laps"] for trial in found["trials"] if trial["loss"] is None} == {13}


def test_an_aim_out_of_reach_is_said_to_be_missed():
    words = run("tune", "wager", "--vary", "edge=0,10", "--games", 50, "--workers", 1, "--seed", 1).words
    assert "The best is edge=10." in words
    assert "The aim is missed." in words


def test_roles_can_be_evened():
    assert tune(wager(), 200, vary={"edge": [10, 50, 90]}, aims="even-roles=7").options == {"edge": 50}


def test_a_stopped_search_goes_on_to_the_same_answer(tmp_path):
    how = {"vary": {"edge": "30..70"}, "trials": 12}
    with pytest.raises(Interrupted):
        tune(wager(), 40, stopping(200, keep=tmp_path), **how)
    assert len(list(tmp_path.glob("*.totals"))) == 5
    assert tune(wager(), 40, Bench(keep=tmp_path), **how) == tune(wager(), 40, **how)
