import json
import os
import signal

import pytest

import tablewright as tw
from tablewright.bots import seat_bot
from tablewright.engine.luck import Luck, child_seed
from tablewright.lab import Plan, simulate
from tests.cli.helpers import spawn, with_oddity


@pytest.fixture
def oddity(tmp_path, monkeypatch):
    yield from with_oddity(tmp_path, monkeypatch)


def totals(tally):
    return tally.games, tally.wins, tally.no_winner, tally.turns, tally.reasons, tally.first_unfinished


def test_game_i_is_the_match_with_the_i_th_seed():
    players, wins, turns, reasons = ["sensible", "random"], [0, 0], 0, []
    for number in range(12):
        seed = child_seed(7, number)
        match = tw.new("krull-quest", seed=seed, options={"men": 4})
        bots = [seat_bot(name, seat, seed) for seat, name in enumerate(players)]
        while match.result is None:
            match.answer(bots[match.question.seat].choose(match))
        wins[match.result.winners[0]] += 1
        turns += match.view(None)["state"]["turn"]
        reasons.append(match.result.reason)
    tally = simulate(Plan("krull-quest", players, 7, {"men": 4}), 12)
    assert (tally.wins, tally.mean_turns, sorted(tally.reasons.elements())) == (wins, turns / 12, sorted(reasons))


def test_spawned_workers_give_the_same_totals():
    plan = Plan("pig", ["random", "sensible", "sensible"], seed=5)
    assert totals(simulate(plan, 101, workers=3)) == totals(simulate(plan, 101))


def test_another_seed_gives_other_games():
    assert len({simulate(Plan("pig", ["random", "random"], seed), 20).turns for seed in range(3)}) == 3


def test_progress_counts_up_to_the_end():
    seen = []
    simulate(Plan("pig", ["random", "random"], 1), 30, progress=lambda tally: seen.append(tally.games))
    assert seen == sorted(set(seen))
    assert (seen[0], seen[-1]) == (1, 30)


@pytest.mark.usefixtures("oddity")
@pytest.mark.parametrize("workers", [1, 2])
def test_crashed_and_endless_games_are_counted_and_named(workers):
    faces = [1 + Luck(child_seed(3, number)).below(6) for number in range(90)]
    faulty = [number for number, face in enumerate(faces) if face <= 2]
    tally = simulate(Plan("oddity", ["random"], 3, {"faulty": True}, max_steps=50), 90, workers)
    assert (tally.games, tally.unfinished, tally.no_winner) == (90, len(faulty), faces.count(3))
    assert tally.wins == [sum(face > 3 for face in faces)]
    problems = {1: "crashed with ZeroDivisionError: a planted fault", 2: "was still going after 50 steps"}
    assert tally.first_unfinished == [(at, child_seed(3, at), problems[faces[at]]) for at in faulty[:10]]


@pytest.mark.skipif(os.name == "nt", reason="Only a real console can send Ctrl-C there.")
def test_ctrl_c_keeps_the_games_finished_and_the_bar_stays_off_stdout():
    line = ("simulate", "pig", "--games", 10**8, "--workers", 2, "--json")
    with spawn(*line, FORCE_COLOR="1", TERM="xterm", COLUMNS="80") as process:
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
