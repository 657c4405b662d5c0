"""Undo, and the ids of questions."""

import pytest

import tablewright as tw
from tests.engine.helpers import asked, dealt, log, play_on, views


def refuses(match, seat):
    before = views(match)
    with pytest.raises(tw.IllegalChoice, match="nothing to undo"):
        match.undo(seat)
    return views(match) == before


def test_undo_restores_the_position_and_the_log_but_not_the_question_id():
    match = tw.new("krull-quest", seed=1)
    before = match.view(0)
    match.answer("8")
    match.undo(0)
    after = match.view(0)
    assert (before["question"].pop("id"), after["question"].pop("id")) == (1, 2)
    assert after == before
    match.answer("12")
    assert (match.question.seat, match.question.id, len(log(match, 0))) == (1, 2, 1)


def test_undo_reaches_back_over_the_end_of_a_turn_and_survives_saving(tmp_path):
    match = tw.new("pig", pause="dice")
    match.answer("roll")
    match.resolve(4)
    match.answer("hold")
    match.save(tmp_path / "game")
    match = tw.load(tmp_path / "game")
    match.undo(0)
    assert match.view(0)["state"] == {"scores": [0, 0], "seat": 0, "pot": 4, "turn": 1}
    assert [mark.turn for mark in match._session.journal.checkpoints] == [1, 1]


def test_undo_stops_at_a_roll_but_not_before_real_dice_are_typed():
    match = tw.new("pig", pause="dice")
    match.answer("roll")
    match.undo(0)
    match.answer("roll")
    match.resolve(3)
    assert refuses(match, 0)


def test_undo_stops_at_another_seats_answer():
    match = tw.new("pig", 3)
    match.answer("hold")
    match.answer("hold")
    assert refuses(match, 0)
    match.undo(1)
    assert refuses(match, 0)


def test_undo_stops_at_a_reveal_also_after_loading(tmp_path):
    match = dealt("strike steal steal", "peek peek strike")
    match.answer("strike")
    match.save(tmp_path / "game")
    assert refuses(match, 0)
    assert refuses(tw.load(tmp_path / "game"), 0)


@pytest.mark.parametrize("third_hand", ["parry peek peek", "strike peek peek"])
def test_undo_stops_at_another_seats_window_whether_or_not_it_is_asked(third_hand):
    match = dealt("strike steal steal", "parry strike strike", third_hand)
    match.answer("strike")
    match.answer("pass")
    assert refuses(match, 1)


def test_a_pass_can_be_taken_back_while_nothing_has_followed():
    match = dealt("strike steal steal", "parry strike strike")
    match.answer("strike")
    match.answer("pass")
    match.undo(1)
    assert asked(match) == (1, "PY4")


def test_undo_stops_at_the_end_of_the_game():
    match = play_on(tw.new("pig", seed=1))
    assert refuses(match, 0)
    assert refuses(match, 1)


def test_undo_does_not_change_the_luck_to_come():
    straight, hesitant = tw.new("pig", seed=5), tw.new("pig", seed=5)
    hesitant.answer("hold")
    hesitant.undo(0)
    assert log(play_on(straight), None) == log(play_on(hesitant), None)


def test_question_ids_count_only_the_seats_own_questions():
    seen = []
    for second_hand in ("parry peek peek", "strike peek peek"):
        match = dealt("strike steal steal", second_hand, "parry strike strike")
        match.answer("strike")
        if asked(match) == (1, "PY4"):
            match.answer("pass")
        seen.append(match.view(2))
    assert seen[0]["question"]["id"] == 1
    assert seen[0] == seen[1]


def test_a_preference_that_changes_nothing_keeps_the_question_id():
    match = dealt("strike steal steal", "parry peek peek")
    match.prefer(0, "always")
    assert match.question.id == 1
