"""Several people at one screen."""

import pytest

import tablewright as tw
from tablewright.engine.play.shared_screen import Holder, Screen, nobody_responds, responds, screen_for
from tests.engine.helpers import asked, dealt, everything

ALL = [0, 1, 2]
HOLDS, LACKS = "parry strike strike", "peek steal strike"


def struck(second, third):
    match = dealt("strike strike steal", second, third)
    match.answer("strike")
    return match


def test_one_seat_keeps_its_view_and_no_seat_is_a_spectator():
    session = struck(HOLDS, LACKS)._session
    assert (screen_for(session, [2], True), screen_for(session, [], True)) == (Screen(2), Screen(None))


def test_without_covers_or_secrets_the_screen_follows_the_question():
    assert screen_for(struck(HOLDS, LACKS)._session, ALL, False) == Screen(1)
    pig = tw.new("pig")
    pig.answer("hold")
    assert screen_for(pig._session, [0, 1], True) == Screen(1)


def test_a_covered_screen_is_passed_at_the_start_of_each_turn():
    session = dealt("strike strike steal", HOLDS, LACKS)._session
    assert screen_for(session, ALL, True) == Screen(None, pass_to=0)
    assert screen_for(session, ALL, True, Holder(2, turn=0)) == Screen(None, pass_to=0)
    assert screen_for(session, ALL, True, Holder(0, turn=1)) == Screen(0)


@pytest.mark.parametrize("hands", [(HOLDS, LACKS), (LACKS, HOLDS)])
def test_a_window_asks_the_room_and_names_nobody(hands):
    assert screen_for(struck(*hands)._session, ALL, True, Holder(0, turn=1)) == Screen(None, anyone=True)


def test_when_nobody_responds_the_whole_window_closes():
    match = struck(HOLDS, HOLDS)
    nobody_responds(match._session, ALL)
    assert match.chance.rule == "PY5"


def test_the_room_never_passes_for_a_seat_elsewhere_or_on_a_main_action():
    match = struck(HOLDS, HOLDS)
    nobody_responds(match._session, [0, 1])
    assert asked(match) == (2, "PY4")
    with pytest.raises(tw.IllegalChoice):
        nobody_responds(dealt("strike strike steal", HOLDS, LACKS)._session, ALL)


def test_a_seat_that_speaks_up_is_asked_and_those_before_it_pass():
    match = struck(HOLDS, HOLDS)
    assert responds(match._session, ALL, 2)
    assert asked(match) == (2, "PY4")


def test_a_seat_with_no_response_changes_nothing_by_speaking_up():
    match = struck(HOLDS, LACKS)
    before = everything(match)
    assert not responds(match._session, ALL, 2)
    assert everything(match) == before
