"""The review of one seat's choices, in games whose best play can be worked out by hand."""

import pytest

import tablewright as tw
from tablewright.bots import review, review_decisions
from tablewright.engine import Luck, Payoffs
from tablewright.engine.play import conceding, past_questions
from tablewright.engine.play.views import json_view
from tablewright.engine.records.saved_game import dumps, loads
from tests.bots import toys
from tests.bots.toys import toy
from tests.engine.helpers import play_on

_COSTS = {"left": 0, "right": 0, "slip": 30}


def ridge(length, payoffs=False):
    """Seat 0 wins 80% of the time, less 30 points for each slip. Each way has its own die, so measuring is noisy."""

    def step(state, table):
        way = table.ask(0, "R1", list(_COSTS))
        state.lead += _COSTS[way]
        state.path += way == "right"
        state.turn += 1
        if state.turn > length:
            won = table.roll(100, f"R{2 + state.path % 7}") <= 80 - state.lead
            table.end([0 if won else 1], "goal", payoffs=([10, -10] if won else [-10, 10]) if payoffs else None)

    return step


def walked(ways, length=None, seed=1, **changes):
    match = toy(ridge(length or len(ways), "payoffs" in changes), seed=seed, **changes)
    for way in ways:
        match.answer(way)
    return match._session


def test_a_planted_blunder_is_found_with_a_better_move_and_its_cost():
    verdict = review_decisions(walked(["left", "right", "slip", "right", "left"]), 0, None, 500)
    (mistake,) = verdict.mistakes
    assert (mistake.turn, mistake.chosen, mistake.cost) == (3, "slip", pytest.approx(0.3, abs=0.06))
    assert mistake.better in ("left", "right")
    assert (verdict.decisions, verdict.examined, verdict.source) == (5, 5, "playouts")
    assert verdict.split.start == pytest.approx(0.8, abs=0.03)
    assert verdict.split.choices == pytest.approx(-0.3, abs=0.15)
    assert verdict.split.luck == pytest.approx(verdict.split.end - 0.5, abs=0.15)


def test_a_blunder_is_found_even_if_the_guide_would_make_it_too():
    match = toy(toys.wager(30, 10, 80, 50))
    match.answer("30")
    verdict = review_decisions(match._session, 0, None, 500)
    assert [(each.better, each.cost) for each in verdict.mistakes] == [("80", pytest.approx(0.5, abs=0.03))]
    assert verdict.split.choices == 0


@pytest.mark.parametrize("seed", range(4))
def test_perfect_play_gets_no_blame_though_the_worst_of_many_looks_bad(seed):
    session = walked([["left", "right"][Luck(seed + turn).below(2)] for turn in range(10)], seed=seed)
    assert review_decisions(session, 0, None, 100, seed).mistakes == []


def test_a_choice_is_judged_by_what_the_seat_knew_and_not_by_how_it_turned_out():
    def guessed(shown):
        matches = (toy(toys.guess(shown), seed=seed) for seed in range(50))
        match = next(each for each in matches if "ace" in each._session.state.hands[1])
        match.answer("two")
        return review_decisions(match._session, 0, None, 200)

    assert guessed(shown=False).mistakes == []  # Three cards in four are twos.
    assert [(each.better, each.cost) for each in guessed(shown=True).mistakes] == [("ace", 1)]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_pick_is_not_judged_by_the_pick_made_at_the_same_time(seat):
    def step(state, table):
        picks = table.ask_all({0: ["heads", "tails", "fold"], 1: ["heads", "tails", "fold"]}, "M1")
        table.end([1 - seat if picks[seat] == "fold" or picks[0] != picks[1] else seat], "goal")

    def verdict(own):
        match = toy(step, sensible=lambda state, ask, luck: ask.choices[luck.below(2)])
        match.answer(own, seat=seat)
        match.answer("tails", seat=1 - seat)
        return review_decisions(match._session, seat, None, 300)

    assert verdict("heads").mistakes == []
    assert [(each.chosen, each.cost) for each in verdict("fold").mistakes] == [("fold", pytest.approx(0.5, abs=0.1))]


@pytest.mark.slow
def test_a_long_game_is_sampled_and_its_sum_is_scaled_up():
    def step(state, table):
        state.lead += table.ask(0, "S1", [0, 1])
        state.turn += 1
        if state.turn > 400:
            table.end([], "goal", payoffs=[-state.lead, 0])

    match = toy(step, payoffs=Payoffs(-1000, 0), horizon=1, features=None, evaluate=lambda state: [-state.lead, 0])
    for _ in range(400):
        match.answer("1")
    verdict = review_decisions(match._session, 0, None, 10)
    assert (verdict.examined, verdict.decisions) == (300, 400)
    assert (verdict.split.choices, verdict.split.luck) == pytest.approx((-0.4, 0))


def test_with_no_time_nothing_is_claimed():
    verdict = review_decisions(walked(["slip", "left"]), 0, 0.0)
    assert (verdict.examined, verdict.split, verdict.mistakes) == (0, None, [])


def test_an_evaluation_that_was_not_fitted_here_gives_no_split():
    unfitted = {"features": lambda state: None, "evaluate": lambda state: [1 - state.lead / 200, 0]}
    verdict = review_decisions(walked(["slip", "left", "left", "left"], module="tests.bots", **unfitted), 0, None, 20)
    assert (verdict.source, verdict.split, [each.turn for each in verdict.mistakes]) == ("unfitted", None, [1])


def test_a_conceded_game_with_payoffs_ends_as_it_stood():
    session = walked(["left", "slip", "left"], length=6, payoffs=Payoffs(-10, 10))
    conceding.resign(session, [0], [1])
    points = review(session, None).points
    assert points[-1].chances == points[-2].chances == pytest.approx([0.5, 0.5], abs=0.05)
    verdict = review_decisions(session, 0, None, 500)
    assert verdict.split.end == pytest.approx(0.5, abs=0.05)
    assert verdict.split.luck == pytest.approx(0, abs=0.12)
    assert [each.turn for each in verdict.mistakes] == [2]


def test_answers_that_were_forced_are_examined_and_cost_nothing():
    def step(state, table):
        table.ask(0, "F1", [None], window=True)
        table.ask(0, "F2", ["only"], secret=True)
        if state.turn == 2:
            table.end([0], "goal")
        state.turn += 1

    match = toy(step)
    match._session.prefer(0, "always", True)
    play_on(match)
    verdict = review_decisions(match._session, 0, None, 10)
    assert (verdict.decisions, verdict.examined, verdict.split.choices) == (3, 3, 0)


@pytest.mark.parametrize("name", ["pig", "krull-quest", "troll-trouble", "tropes", "trice", "goofspiel", "stowaway"])
def test_trying_again_comes_to_that_very_question_and_can_be_saved_and_played(name):
    match = tw.new(name, 3 if name == "stowaway" else 2, seed=5)
    session, bot, seen = match._session, tw.bot("random", 1), []
    while match.question and len(seen) < 24:
        seen.append((session.ask.seat, json_view(session, session.ask.seat)))
        match.answer(bot.choose(match))
    session = loads(dumps(session))
    for seat in (0, 1):
        views = [view for each, view in seen if each == seat]
        for decision, view in list(zip(past_questions.answers_of(session, seat), views, strict=False))[::3]:
            again = loads(dumps(past_questions.retry(session, decision, session.setup, Luck(1))))
            now = json_view(again, seat)
            assert (now["state"], now["log"]) == (view["state"], view["log"])
            assert now["question"]["choices"] == view["question"]["choices"]
            assert not again.can_undo(seat)
            again.answer(view["question"]["choices"][-1]["id"], seat)


def test_a_later_preference_does_not_take_the_question_away():
    def step(state, table):
        table.ask(0, "P1", [None, "trip"], window=True)
        table.end([0], "goal")

    match = toy(step)
    match.answer("trip")
    match._session.preferences[0] = ["never:trip", "always"]
    again = past_questions.retry(match._session, 0, match._session.setup, Luck(1))
    again.run()
    assert (again.ask.rule, again.preferences[0]) == ("P1", ["always"])


def test_a_cost_must_last_to_the_far_horizon():
    def reviewed(**changes):
        match = toys.delaying(["fight", "idle"], **changes)
        match.answer("fight")
        return [each.better for each in review_decisions(match._session, 0, None, 100).mistakes]

    assert (reviewed(), reviewed(far_horizon=3)) == (["idle"], [])
