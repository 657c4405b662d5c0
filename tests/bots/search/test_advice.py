import pytest

import tablewright as tw
from tablewright.bots import advise, hint, review
from tablewright.cli.play import advice as terminal_advice
from tablewright.cli.terminal import Terminal
from tablewright.engine import weigh
from tests.bots import toys
from tests.bots.toys import toy
from tests.cli.helpers import run
from tests.engine.helpers import play_on


def test_hints_rank_every_choice_with_its_chance():
    hints = hint(toy(toys.wager(30, 10, 80, 50))._session, None, 3000)
    assert [each.choice for each in hints] == ["80", "50", "30", "10"]
    assert [each.chance for each in hints] == pytest.approx([0.8, 0.5, 0.3, 0.1], abs=0.08)


def test_choices_that_there_was_no_time_for_come_last_with_no_chance():
    hints = hint(toy(toys.wager(*range(1, 41)))._session, None, 20)
    assert sorted(int(each.choice) for each in hints) == list(range(1, 41))
    assert [each.chance is None for each in hints] == [False] * 6 + [True] * 34  # 30% of 20 playouts.


def drifting(*gains, **changes):
    """The evaluation is exact, so each choice is measured with no noise."""

    def step(state, table):
        state.lead, state.turn = table.ask(0, "D1", gains), state.turn + 1

    def evaluate(state):
        return [0.5 + state.lead / 1000, 0.5 - state.lead / 1000]

    return toy(step, horizon=1, evaluate=evaluate, **changes)._session


def test_choices_are_equal_by_their_difference_and_not_by_rounding():
    hints = hint(drifting(6, 4, -9, -40), None, 400)
    assert [(each.choice, each.standing) for each in hints] == [
        ("6", "best"),
        ("4", "equal"),  # It rounds to 50%, and the best to 51%.
        ("-9", "equal"),
        ("-40", "worse"),
    ]


def test_a_difference_that_is_lost_in_noise_is_not_called_equal_or_worse():
    def step(state, table):
        table.end([table.roll(2, table.ask(0, "N1", ["N2", "N3"])) - 1], "goal")

    assert [each.standing for each in hint(toy(step)._session, None, 40)] == ["best", "unclear"]


def test_an_evaluation_that_was_not_fitted_here_ranks_the_choices_with_no_figures(capsys):
    session = drifting(0, 300, -100, features=lambda state: None, module="tests.bots")
    advice = advise(session, None, 200)
    assert advice.source == "unfitted"
    assert [(each.choice, each.chance) for each in advice.hints] == [("300", None), ("0", None), ("-100", None)]
    terminal_advice.hint(Terminal(), session, {"300": "2"})
    words = capsys.readouterr().out
    assert "300 (type 2): best" in words
    assert "There are no figures" in words
    assert "%" not in words


def test_a_hint_needs_a_question_and_a_review_needs_an_ending():
    with pytest.raises(tw.IllegalChoice, match="No question is open"):
        hint(play_on(tw.new("pig", seed=1))._session)
    with pytest.raises(tw.IllegalChoice, match="only once it is over"):
        review(tw.new("pig")._session)


def blunder(length):
    """Seat 0 wins 90% of the time, or 20% once it has slipped. It slips in turn 3, and loses."""

    def step(state, table):
        if state.turn == length:
            table.end([0 if table.roll(10, "B2") <= (2 if state.lead else 9) else 1], "goal")
        state.lead += table.ask(0, "B1", [0, 1])
        state.turn += 1

    for seed in range(20):
        match = toy(step, seed=seed)
        for turn in range(1, length):
            match.answer("1" if turn == 3 else "0")
        if match.result.winners == (1,):
            return match._session
    raise AssertionError


def test_a_review_follows_the_chances_and_points_at_the_blunder():
    points, turning_points, _ = review(blunder(5), None)
    assert [point.turn for point in points] == [1, 1, 2, 3, 4, 5, 5]  # Set-up, each turn, and the end.
    assert [point.chances[0] for point in points] == pytest.approx([0.9] * 4 + [0.2, 0.2, 0], abs=0.09)
    assert [(swing.before.turn, swing.seat) for swing in turning_points] == [(3, 1), (5, 1)]
    assert turning_points[0].change == pytest.approx(0.7, abs=0.1)


def test_a_long_game_is_sampled_from_end_to_end_and_noise_is_no_turning_point():
    points, turning_points, _ = review(blunder(130), None, playouts=1)
    assert (len(points), points[0].checkpoint, points[-2].checkpoint) == (121, 0, 130)
    assert turning_points == []


def test_a_review_with_no_time_still_has_the_result():
    assert review(play_on(tw.new("pig", seed=1))._session, 0.0).points[-1].chances in ([1, 0], [0, 1])


def test_weighing_turns_points_into_odds():
    assert weigh([{"men": 2.0, "unknown": 9.0}, {"men": 1.0}], {"men": 1.0986}) == pytest.approx([0.75, 0.25], abs=1e-4)
    assert weigh([{"men": 5000.0}, {}], {"men": 1.0}) == [1, 0]


def test_the_terminal_gives_hints_only_for_a_question(tmp_path):
    pig = ("play", "pig", "--players", "human,human", "--real-dice", "--save", tmp_path / "game.json")
    words = run(*pig, typed=[*["roll", "6"] * 16, "hint", "roll", "hint"]).words
    assert words.index("(type hold)") < words.index("(type roll)")  # With 96 in the pot, against no score.
    assert "A hint is for a question of your own" in words


@pytest.mark.slow
def test_the_terminal_reviews_a_game_and_tries_a_decision_again(tmp_path):
    match = tw.new("goofspiel", options={"cards": 2}, seed=1, names=["Ann", "Bo"])
    prize = match._session.state.prize
    match.save(tmp_path / "open.json")
    assert "only once it is over" in run("review", tmp_path / "open.json").err
    match.answer(str(prize))
    match.answer(str(3 - prize))
    match.save(tmp_path / "over.json")
    assert "players 1 to 2" in run("review", tmp_path / "over.json", "--player", 3).err
    words = run("review", tmp_path / "over.json", "--player", 2, typed=["1"], keyboard=True).words
    assert f"Chosen: {3 - prize}. Better: {prize}. It cost about 1." in words
    assert "Go on with:" in words
