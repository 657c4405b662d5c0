import json
import os
import pickle
import signal
import sys
from collections import Counter

import pytest

import tablewright as tw
from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.errors import TablewrightError
from tablewright.lab import Bench, Interrupted, Plan, save_unfinished, simulate
from tests.cli.helpers import run, spawn, with_oddity
from tests.lab.helpers import stopping, wager


@pytest.fixture
def oddity(tmp_path, monkeypatch):
    yield from with_oddity(tmp_path, monkeypatch)


def faulty(seed, games):
    """The games of Wager whose last die is a 1. Three dice come before it."""
    lucks = [Luck(child_seed(seed, number)) for number in range(games)]
    return [number for number, luck in enumerate(lucks) if [luck.below(sides) for sides in (100, 3, 6, 6)][-1] == 0]


SEED = next(seed for seed in range(99) if len(faulty(seed, 6)) == 1)


def test_game_i_is_the_match_with_the_i_th_seed():
    players, wins, turns, reasons = ["sensible", "random"], [0, 0], Counter(), Counter()
    for number in range(8):
        seed = child_seed(7, number)
        match = tw.new("krull-quest", seed=seed, options={"men": 4})
        bots = [seat_bot(name, seat, seed) for seat, name in enumerate(players)]
        while match.result is None:
            match.answer(bots[match.question.seat].choose(match))
        wins[match.result.winners[0]] += 1
        turns[match.view(None)["state"]["turn"]] += 1
        reasons[match.result.reason] += 1
    tally = simulate(Plan("krull-quest", players, 7, {"men": 4}), 8)
    assert (tally.wins, tally.turns, tally.reasons) == (wins, turns, reasons)
    assert tally.mean_turns == sum(turns.elements()) / 8


def test_spawned_workers_give_the_same_totals():
    plan = Plan("pig", ["random", "sensible", "sensible"], seed=5)
    assert simulate(plan, 101, Bench(3)) == simulate(plan, 101) != simulate(plan.branch(0), 101)


def test_progress_counts_up_to_the_end():
    seen = []
    simulate(wager(), 30, Bench(progress=lambda *call: seen.append(call)))
    assert seen == sorted(set(seen))
    assert (seen[0], seen[-1]) == (("Playing", 1, 30), ("Playing", 30, 30))


def test_what_a_run_holds_does_not_grow_with_it():
    """benchmarks/lab_memory.py measures the process itself."""
    few, many = (len(pickle.dumps(simulate(wager(fault="crash"), games))) for games in (200, 2000))
    assert many < few + 50


@pytest.mark.parametrize(
    ("fault", "games", "workers", "problem"),
    [
        ("crash", 90, 1, "crashed with ZeroDivisionError: a planted fault"),
        ("endless", 90, 2, "was still going after 200 steps"),
        ("hang", 6, 1, "was still going after 0.5 s"),
        ("exit", 6, 2, "killed the process that was playing it"),
    ],
)
def test_a_game_that_fails_is_counted_and_saved_and_the_run_goes_on(fault, games, workers, problem, tmp_path):
    plan, numbers = wager(SEED, fault=fault, max_seconds=0.5 if fault == "hang" else None), faulty(SEED, games)
    tally = simulate(plan, games, Bench(workers))
    assert (tally.games, tally.unfinished, sum(tally.wins)) == (games, len(numbers), games - len(numbers))
    assert tally.first_unfinished == [(at, child_seed(SEED, at), problem) for at in numbers[:10]]
    paths = save_unfinished(plan, tally, tmp_path / "faults")
    assert len(paths) == min(len(numbers), 10) > 0
    assert all(tw.load(path).result is None for path in paths)


def test_the_record_of_a_crash_is_one_answer_short_of_it():
    found = json.loads(
        run("simulate", "wager", "--option", "fault=crash", "--games", 30, "--workers", 1, "--json", "--seed", 1).out
    )
    for path in found["records"]:
        with pytest.raises(ZeroDivisionError):
            tw.load(path).answer("yes")
    assert len(found["records"]) == len(found["first_unfinished"]) == min(len(faulty(found["seed"], 30)), 10)


@pytest.mark.usefixtures("oddity")
def test_a_game_that_fails_before_any_question_is_saved_at_its_first_die(tmp_path):
    plan = Plan("oddity", ["random"], 3, {"faulty": True}, max_steps=50)
    paths = save_unfinished(plan, simulate(plan, 12), tmp_path)
    assert paths
    assert all(tw.load(path).chance.rule == "O1" for path in paths)


def test_a_stopped_run_goes_on_from_its_finished_games(tmp_path):
    with pytest.raises(Interrupted) as stop:
        simulate(wager(), 5000, stopping(3, keep=tmp_path))
    seen = []
    resumed = simulate(wager(), 5000, Bench(keep=tmp_path, progress=lambda title, done, total: seen.append(done)))
    assert 3 <= stop.value.totals.games == seen[0] < 5000
    assert resumed == simulate(wager(), 5000)


def test_what_is_kept_is_never_taken_for_another_run(tmp_path):
    simulate(wager(), 50, Bench(keep=tmp_path))
    for plan, games in ((wager(seed=2), 50), (wager(edge=9), 50), (wager(), 20), (wager(), 80)):
        assert simulate(plan, games, Bench(keep=tmp_path)) == simulate(plan, games)
    for file in tmp_path.glob("*.totals"):
        file.write_bytes(file.read_bytes()[:-9])
    assert simulate(wager(), 80, Bench(keep=tmp_path)) == simulate(wager(), 80)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs XDG_DATA_HOME and signals.")
def test_ctrl_c_keeps_the_games_finished_and_resume_goes_on_with_their_seed(tmp_path, monkeypatch):
    line = ("simulate", "pig", "--json")
    with spawn(*line, "--games", 10**8, "--workers", 2, FORCE_COLOR="1", TERM="xterm", COLUMNS="80") as process:
        bar = b""
        while b"Playing" not in bar or b" 0/" in bar or b"/100000000" not in bar:
            bar = process.stderr.read1()
            assert bar
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert process.returncode == 130
    assert 0 < found["games"] == sum(found["wins"]) < 10**8
    assert b"Stopped after" in err
    assert b"--workers 2 --resume" in err

    monkeypatch.setattr(
        "tablewright.cli.play.saves.user_data_path", lambda *names, **how: tmp_path / "data/tablewright"
    )
    games = found["games"] + 5
    resumed = json.loads(run(*line, "--games", games, "--workers", 1, "--resume").out)
    assert resumed["wins"] == simulate(Plan("pig", ["sensible"] * 2, found["seed"]), games).wins
    assert "no stopped run" in run(*line, "--resume").err


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (Plan("pig", "random"), "Players are a list"),
        (Plan("pig", ["random", "human"]), "Unknown bot 'human'"),
        (Plan("pig", ["random"] * 2, "one"), "A seed must be"),
        (Plan("pig", ["random"] * 2, max_seconds=0), "seconds above 0"),
    ],
)
def test_a_bad_plan_is_refused(plan, message):
    with pytest.raises(TablewrightError, match=message):
        simulate(plan, 1)
