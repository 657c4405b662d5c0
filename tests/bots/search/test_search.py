import time

import pytest

import tablewright as tw
from tablewright.bots import advise, hint, seat_bot
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.errors import RulesError
from tablewright.engine.play.playout import Playout
from tests.bots import toys
from tests.bots.toys import toy
from tests.engine.helpers import everything, ids, play_on


def choices(match, iterations=200, seeds=5):
    return {tw.bot("search", seed, iterations=iterations).choose(match) for seed in range(seeds)}


def holding(card, step):
    matches = (toy(step, seed=seed) for seed in range(100))
    return next(match for match in matches if card in match._session.state.hands[1])


def test_it_leaves_the_sensible_choice_for_a_clearly_better_one():
    assert choices(toy(toys.wager(30, 10, 80, 50))) == {"80"}


def test_it_finds_the_best_of_many_choices():
    assert choices(toy(toys.wager(*range(1, 30), 90)), 400) == {"90"}


def test_it_keeps_the_sensible_choice_when_a_gain_is_too_small_to_measure():
    assert choices(toy(toys.wager(50, 51)), 40, seeds=20) == {"50"}


def test_luck_alone_does_not_move_it():
    def step(state, table):
        rule = table.ask(0, "L1", ["L2", "L3"])  # Each rule has its own luck, so nothing cancels out.
        table.end([table.roll(2, rule, low=0)], "goal")

    match = toy(step)
    assert sum(tw.bot("search", seed, iterations=60).choose(match) == "L3" for seed in range(60)) <= 2


@pytest.mark.parametrize(
    ("seats", "winners", "best"),
    [
        (2, {"lose": [1], "draw": []}, "draw"),
        (2, {"draw": [], "share": [0, 1]}, "share"),
        (3, {"share": [0, 1], "alone": [0]}, "alone"),
        (3, {"fail": [], "together": [0, 1, 2]}, "together"),
        (1, {"fail": [], "win": [0]}, "win"),
    ],
)
def test_it_understands_draws_shared_wins_and_cooperation(seats, winners, best):
    assert choices(toy(toys.endings(**winners), seats), 20) == {best}


def test_it_plays_the_odds_against_a_hidden_card_and_uses_one_it_was_shown():
    assert choices(holding("ace", toys.guess(shown=False))) == {"two"}  # Three cards of four.
    assert choices(holding("ace", toys.guess(shown=True))) == {"ace"}
    assert choices(holding("two", toys.guess(shown=True))) == {"two"}


@pytest.mark.parametrize("changes", [{}, {"sensible": None}], ids=["sensible", "no sensible"])
def test_the_tree_finds_a_reply_that_playouts_miss(changes):
    assert choices(toy(toys.trap, **changes), 3000, seeds=3) == {"safe"}


def test_an_imagined_rival_does_not_see_a_secret_choice():
    hints = hint(toy(toys.hidden_hand, sensible=None)._session, None, 1500)
    assert (hints[0].choice, hints[0].chance) == ("hide", pytest.approx(0.5, abs=0.12))


def test_a_long_shot_is_not_given_up_because_it_misses_at_first():
    """One chance in twelve beats an evaluation of 4%, though a quarter of all runs of sixteen tries have no win."""

    def step(state, table):
        if table.ask(0, "L1", ["dare", "settle"]) == "settle":
            state.lead = 4
        elif table.rolls(12, 12, "L2")[-1] == 1:
            table.end([0], "goal")
        state.turn += 1

    match = toy(step, horizon=1, evaluate=lambda state: [state.lead / 100, 1 - state.lead / 100])
    assert choices(match, 1000, seeds=12) == {"dare"}


def test_a_gain_must_last_to_the_far_horizon():
    assert choices(toys.delaying(["fight", "idle"])) == {"idle"}
    assert choices(toys.delaying(["fight", "idle"], far_horizon=3)) == {"fight"}
    assert choices(toys.delaying(["fight", "idle", "arm"], far_horizon=3)) == {"arm"}


def test_a_hint_shows_the_gain_at_the_far_horizon():
    best, usual = hint(toys.delaying(["fight", "arm"], far_horizon=3)._session, None, 2000)
    assert (best.choice, usual.chance, usual.standing) == ("arm", pytest.approx(0.5), "worse")
    assert best.chance == pytest.approx(0.6, abs=0.005)


def test_an_evaluation_is_asked_at_the_horizon_and_may_put_off_its_answer():
    turns = set()

    def evaluate(state):
        turns.add(state.turn)
        return None if state.turn < 5 else [state.lead / 2, 1 - state.lead / 2]

    assert choices(toy(toys.endless, evaluate=evaluate, horizon=3), 20) == {"1"}
    assert turns == {4, 5}


@pytest.mark.parametrize("chances", [[0.5], [2, 0], [float("nan"), 0]])
def test_a_bad_evaluation_is_named(chances):
    with pytest.raises(RulesError, match="not a chance from 0 to 1 for each seat"):
        choices(toy(toys.endless, evaluate=lambda state: chances))


def test_a_game_that_never_ends_does_not_hang_it():
    assert choices(toy(toys.endless), 4, seeds=1) == {"0"}


def test_iterations_are_playouts_and_a_choice_that_cannot_matter_takes_few():
    def playouts(step, iterations):
        runs = []
        choices(toy(lambda state, table: runs.append(1) or step(state, table)), iterations, seeds=1)
        return len(runs) - 1  # The match itself ran it once.

    assert playouts(toys.wager(50, 60, 70), 15) == 15
    assert playouts(toys.endings(this=[0], that=[0]), 1000) <= 110


@pytest.mark.parametrize("name", ["normal", "hard", "search:iterations=10000"])
def test_with_no_time_left_it_gives_the_sensible_choice(name):
    assert tw.bot(name).decide(toy(toys.wager(1, 99))._session, time.monotonic() - 1) == "1"


def test_a_time_budget_stops_it_even_within_a_playout():
    steps = []

    def slow(state, table):
        steps.append(time.sleep(0.01))
        toys.endless(state, table)

    assert tw.bot("search", seconds=0.05).choose(toy(slow)) == "0"
    assert len(steps) <= 8


@pytest.mark.parametrize("name", game_names())
def test_in_every_game_it_sees_only_what_its_seat_has_seen_and_changes_nothing(name):
    game = find_game(name)
    for questions in (0, 9, 30):
        match = play_on(tw.new(name, min(3, game.seats[-1]), seed=4), questions)
        if match.question:
            before, twins = everything(match), [match, match.resampled(1), match.resampled(2)]
            advice = [advise(twin._session, None, 16) for twin in twins]
            assert advice[0] == advice[1] == advice[2]
            (chosen,) = {tw.bot("search", 1, iterations=12).choose(twin) for twin in twins}
            assert chosen in ids(match)
            assert everything(match) == before


@pytest.mark.parametrize(("name", "options"), [("parry", {"goal": 3}), ("krull-quest", {"razes": 2})])
def test_a_playout_with_a_search_bot_is_the_game_that_a_match_plays(name, options):
    def bots():
        return [seat_bot(player, seat, 5) for seat, player in enumerate(["search:iterations=20", "easy"])]

    game, match, players, heard = find_game(name), tw.new(name, 2, 5, options), bots(), []
    while match.question:
        match.answer(players[match.question.seat].choose(match))
    playout = Playout(game, game.configure(2, options), bots(), 5, lambda rule, kind, facts: heard.append(kind))
    assert playout.play() == match.result
    assert heard == [event.kind for event in match._session.journal.events]
