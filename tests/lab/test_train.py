import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

import tablewright as tw
from tablewright.bots.search.judging import judge_by, judge_for, users_file
from tablewright.engine.core.network import Network
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import TablewrightError
from tablewright.engine.evaluation import beside, read_evaluation, view_features
from tablewright.lab import Bench, Plan
from tablewright.lab.training import fitting, scoring, training
from tablewright.lab.training.self_play import Episode, Episodes, SelfPlay
from tests.cli.helpers import run
from tests.lab import hoard

QUICKLY = ("--games", "100", "--held-out", "40", "--rounds", "1", "--seed", "1", "--workers", "1")


def judge(name="hoard", seats=2, **options):
    game = find_game(name)
    return judge_for(game, seats, game.configure(seats, options))


def against_random(games):
    """How many of these games a small search wins, and the share of its turns in which it digs."""
    wins = digs = 0
    for seed in range(games):
        match, bots = tw.new("hoard", seed=seed), [tw.bot("search:iterations=8", seed), tw.bot("random", seed)]
        while question := match.question:
            choice = bots[question.seat].choose(match)
            digs += (question.seat, choice) == (0, "dig")
            match.answer(choice)
        wins += match.result.winners == (0,)
    return wins, digs / (12 * games)


@pytest.mark.slow
def test_a_plug_in_with_no_bot_learns_from_nothing_to_beat_random():
    """Always digging gains 12 gold, against a spread of 12, and so wins about five games in six."""
    assert against_random(10)[1] < 0.6
    done = run("train", "hoard", "--games", "160", "--held-out", "160", "--seed", "1", "--workers", "1")
    assert done.status == 0, done.err
    wins, digging = against_random(50)
    assert (wins >= 35, digging > 0.9) == (True, True), (wins, digging)


def test_weights_are_trusted_only_at_the_tables_that_they_were_fitted_for():
    assert judge() == (None, True)
    done = run("train", "hoard", *QUICKLY)
    assert "by guessing" in done.words
    assert f"Wrote {users_file(hoard.GAME)}" in done.out
    assert (judge().is_trusted, judge(turns=10).is_trusted) == (True, False)
    ahead, behind = judge().chances(hoard.Hoard([70, 45], 4))
    assert (ahead > 0.6, ahead + behind) == (True, pytest.approx(1))

    run("train", "hoard", "--option", "turns=10", *QUICKLY)
    assert (judge().is_trusted, judge(turns=10).is_trusted) == (True, True)
    run("train", "hoard", "--option", "turns=10", *QUICKLY)
    assert len(read_evaluation(users_file(hoard.GAME)).networks) == 2
    assert not judge_for(replace(hoard.GAME, revision=2), 2, hoard.GAME.configure(2)).is_trusted


def test_a_stopped_run_goes_on_to_the_same_weights(monkeypatch):
    run("train", "hoard", *QUICKLY)
    whole = users_file(hoard.GAME).read_bytes()
    users_file(hoard.GAME).unlink()
    played, play = [], Episodes.play.__func__

    def stopping(kind, plan, numbers, rows):
        if len(played) >= 50 and "stopped" not in played:
            played.append("stopped")
            raise KeyboardInterrupt
        played.extend(numbers)
        return play(kind, plan, numbers, rows)

    monkeypatch.setattr(Episodes, "play", classmethod(stopping))
    monkeypatch.setattr("tablewright.lab.running.bench._BATCH_SECONDS", 0.001)
    assert "--resume" in run("train", "hoard", *QUICKLY).err
    assert run("train", "hoard", *QUICKLY, "--resume").status == 0
    assert (users_file(hoard.GAME).read_bytes(), len(played)) == (whole, 100 + 40 + 1)


def test_what_is_judged_is_what_is_played():
    """The arrays of the fit and the plain Python of the search, with rivals' features and several seat counts."""
    game = find_game("pig")
    tables = {"all": [Plan("pig", ["sensible"] * seats) for seats in (2, 4)]}
    weights = training.train(tables, 100, 20, None, 1, Bench(progress=False)).weights
    state = game.start(4, game.configure(4))
    state.scores[:], state.seat = [10, 70, 35, 0], 2
    found = game.features(state)
    values = np.array([[each[name] for name in sorted(each)] for each in found], np.float32)
    episode = Episode(sorted(found[0]), values.tobytes(), [False], [0, 1, 0, 0], [])
    chances = np.array(judge_by(game, 4, weights).chances(state))
    assert scoring.score(weights, [episode]).error == pytest.approx(np.mean((chances - [0, 1, 0, 0]) ** 2), abs=1e-5)


def test_slips_leave_most_turns_to_learn_from_and_a_long_game_is_thinned():
    """Trice has a dozen choices in a turn, so one in 24 would spoil about every second turn."""
    rows = []
    Episodes.play(SelfPlay("trice", ["sensible"], 1, {"skirmish": "1"}, exploring=True), range(4), rows)
    turns = [[at for at, slipped in enumerate(row["slipped"]) if slipped] for row in rows]
    assert any(turns)
    assert all(later - earlier >= 8 for slips in turns for earlier, later in pairwise(slips))
    Episodes.play(SelfPlay("hoard", ["random"] * 2, 1, {"turns": 60}), range(1), rows)
    assert rows[-1]["stride"] > 1


def test_a_thinned_game_counts_for_all_its_turns():
    """Of the turns that were given 50%, three in four were in the game that was won."""
    (fifth,) = scoring.fifths([np.array([0.5])] * 2, [np.array([1.0]), np.array([0.0])], [3, 1])
    assert (fifth.said, fifth.happened) == (0.5, 0.75)
    lost, won = (Episode(["one"], np.float32(1).tobytes(), [False], [end], [], 1 + 2 * end) for end in (0, 1))
    _, hidden, output = fitting.fit([lost, won] * 50, [("own", "one")], 1, lambda: None)
    assert Network([("own", "one")], hidden, output, False).chances([{"one": 1}]) == [pytest.approx(0.75, abs=0.03)]


def test_a_variant_is_trained_at_the_seat_counts_that_allow_it(monkeypatch):
    def train(tables, *settings):
        raise TablewrightError(str({title: [len(plan.players) for plan in plans] for title, plans in tables.items()}))

    monkeypatch.setattr(training, "train", train)
    assert "'Defaults, heroes=2': [1, 2]" in " ".join(run("train", "trice", "--variant", "heroes=2").err.split())
    assert "at least 3 heroes" in run("train", "trice", "--seats", "3", "--variant", "heroes=2").err


def test_a_result_that_is_no_better_than_guessing_is_not_kept(monkeypatch):
    monkeypatch.setattr(scoring, "_error", lambda said, outcomes: 0.25)
    done = run("train", "hoard", *QUICKLY)
    assert (done.status, "no better than guessing" in done.err) == (2, True)
    assert not users_file(hoard.GAME).exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "3"], "from 20 to 200,000 games"),
        (["--seats", "5"], "for 2 players"),
        (["--variant", "turn=3"], "Did you mean 'turns'"),
        (["--max-steps", "3", "--games", "20"], "nothing to learn from: a game was still going after 3 steps"),
    ],
)
def test_a_mistake_is_named(words, message):
    done = run("train", "hoard", "--workers", "1", *words)
    assert (done.status, message in " ".join(done.err.split())) == (2, True), done.err


@pytest.mark.parametrize(
    "spoil", [lambda file: "[", lambda file: file["networks"][0]["output"].pop() and json.dumps(file)]
)
def test_damaged_weights_are_named_with_the_way_out(spoil):
    path = users_file(find_game("pig"))
    path.parent.mkdir(parents=True)
    path.write_text(spoil(json.loads(beside("tablewright.games.pig").read_text())))
    with pytest.raises(TablewrightError, match=r"pig\.json cannot be read .* Delete it"):
        judge("pig")


def test_a_views_features_are_the_same_from_any_seat_in_the_same_position():
    first = view_features({"gold": [5, 9], "cards": ["ace", "two", "ace"]}, 0, 2)
    second = view_features({"gold": [9, 5], "cards": ["two", "ace", "ace"]}, 1, 2)
    assert first.pop("seat 0") == second.pop("seat 1") == 1
    assert first == second
    assert (first["view.gold[me+0]"], first["view.cards[*] = ace"]) == (5, 2)


@pytest.mark.parametrize("name", ["krull-quest", "pig", "trice", "troll-trouble", "tropes"])
def test_our_games_ship_weights_for_every_preset_under_todays_rules(name):
    game = find_game(name)
    for seats in game.seats:
        for options in [{}, *(preset.options for preset in game.presets(seats))]:
            found = judge(name, seats, **options)
            assert (found.is_trusted, found.chances is not None) == (True, True), (seats, options)
