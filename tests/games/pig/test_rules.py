import pytest

import tablewright as tw
from tablewright.engine import Ask, Luck
from tablewright.games.pig.bot import sensible
from tablewright.games.pig.rules import Move, Pig, step
from tablewright.testing import play


@pytest.mark.rule("P1")
def test_everyone_starts_at_nothing_and_turns_go_round_in_seat_order():
    match = tw.new("pig", seats=3, seed=1)
    assert match.view(None)["state"] == {"scores": [0, 0, 0], "seat": 0, "pot": 0, "turn": 1}
    order = []
    for _ in range(5):
        order.append(match.question.seat)
        match.answer("hold")
    assert order == [0, 1, 2, 0, 1]


@pytest.mark.rule("P2")
def test_a_player_may_hold_with_an_empty_pot():
    pig = Pig([7, 0])
    script = play(step, pig, answers=["hold"])
    assert script.asked[0].ids() == ["roll", "hold"]
    assert (pig.scores, pig.seat) == ([7, 0], 1)


@pytest.mark.rule("P2", "P3")
@pytest.mark.parametrize("die", [2, 3, 4, 5, 6])
def test_a_roll_above_one_joins_the_pot_and_the_turn_goes_on(die):
    pig = Pig([7, 0], pot=10)
    play(step, pig, answers=["roll"], dice=[die])
    assert (pig.scores, pig.pot, pig.seat) == ([7, 0], 10 + die, 0)


@pytest.mark.rule("P3")
def test_the_die_has_six_faces():
    match = tw.new("pig", pause="dice")
    match.answer("roll")
    assert match.chance.outcomes == dict.fromkeys("123456", 1 / 6)


@pytest.mark.rule("P1", "P3")
def test_a_one_loses_the_pot_but_not_the_score():
    pig = Pig([7, 30], seat=1, pot=19)
    play(step, pig, answers=["roll"], dice=[1])
    assert (pig.scores, pig.pot, pig.seat) == ([7, 30], 0, 0)


@pytest.mark.rule("P1", "P4")
def test_holding_banks_the_pot_and_99_does_not_win():
    pig = Pig([80, 0], pot=19)
    assert play(step, pig, answers=["hold"]).result is None
    assert (pig.scores, pig.pot, pig.seat) == ([99, 0], 0, 1)


@pytest.mark.rule("P4", "P5")
@pytest.mark.parametrize("pot", [20, 25])
def test_a_pot_that_would_win_is_banked_without_asking(pot):
    pig = Pig([99, 80, 99], seat=1, pot=pot)
    script = play(step, pig)
    assert (script.result.winners, script.result.reason, pig.scores[1]) == ((1,), "goal", 80 + pot)


@pytest.mark.parametrize(
    ("scores", "pot", "move"),
    [([0, 0], 20, "roll"), ([0, 0], 21, "hold"), ([40, 0], 16, "hold"), ([0, 40], 25, "roll"), ([0, 71], 60, "roll")],
)
def test_sensible_holds_at_21_sooner_when_ahead_and_never_in_the_last_race(scores, pot, move):
    assert sensible(Pig(scores, pot=pot), Ask(0, "P2", tuple(Move)), Luck(0)) == move
