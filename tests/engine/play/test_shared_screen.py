"""Several people at one screen."""

from itertools import product

import pytest

import tablewright as tw
from tablewright.engine.play.shared_screen import (
    Holder,
    Screen,
    answer_uncovered,
    as_asked,
    moment,
    nobody_responds,
    screen_for,
    set_covers,
    uncover,
)
from tablewright.engine.scene import Call
from tests.engine.helpers import asked, dealt, everything, log
from tests.games.troll_trouble import helpers as troll
from tests.games.tropes import helpers as tropes

ALL = [0, 1, 2]
HOLDS, LACKS = "parry strike strike", "peek steal strike"


def struck(second, third):
    match = dealt("strike strike steal", second, third)
    match.answer("strike")
    return match


def covered_strike(second, third):
    match = dealt("strike strike steal", second, third)
    set_covers(match._session, ALL, True)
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


@pytest.mark.parametrize("hands", list(product([HOLDS, LACKS], repeat=2)))
def test_a_window_is_put_to_the_room_whoever_holds_what(hands):
    shown = screen_for(covered_strike(*hands)._session, ALL, True, Holder(0, turn=1))
    assert shown == Screen(None, None, Call("Does anyone respond?"), (1, 2))


def test_when_nobody_responds_the_whole_window_closes():
    match = covered_strike(HOLDS, HOLDS)
    nobody_responds(match._session, ALL)
    assert match.chance.rule == "PY5"


def test_the_room_never_passes_for_a_seat_elsewhere_or_on_a_main_action():
    match = struck(HOLDS, HOLDS)
    nobody_responds(match._session, [0, 1])
    assert asked(match) == (2, "PY4")
    with pytest.raises(tw.IllegalChoice):
        nobody_responds(dealt("strike strike steal", HOLDS, LACKS)._session, ALL)


def test_a_seat_that_speaks_up_plays_and_those_before_it_pass():
    match = covered_strike(HOLDS, HOLDS)
    uncover(match._session, ALL, 2)
    assert as_asked(match._session, ALL, 2).ask.seat == 2
    answer_uncovered(match._session, ALL, 2, "parry")
    assert match._session.state.hands[1].cards.count("parry") == 1
    assert log(match, None)[-1] == "Player 3 plays a Parry."


@pytest.mark.parametrize("hand", [HOLDS, LACKS])
def test_speaking_up_and_declining_leaves_the_call_open_for_the_others(hand):
    match = covered_strike(HOLDS, hand)
    before = everything(match)
    uncover(match._session, ALL, 2)
    assert answer_uncovered(match._session, ALL, 2, "pass") is None
    assert everything(match) == before


def test_a_look_at_ones_cards_lasts_only_until_play_moves_on():
    session = covered_strike(HOLDS, LACKS)._session
    holder = uncover(session, ALL, 0)
    assert screen_for(session, ALL, True, holder) == Screen(0)
    answer_uncovered(session, ALL, 1, "parry")
    assert screen_for(session, ALL, True, holder).viewer is None


def what_the_room_sees(match, plays):
    """Each public screen of one turn, and who takes the screen in between.

    Everyone speaks up once at each call. They make the plays listed as soon as they can, and otherwise pass.
    """
    session, plays, seen, holder, spoken = match._session, list(plays), [], None, set()
    turn = session.turn
    while session.turn == turn and session.ask:
        shown = screen_for(session, ALL, True, holder)
        if shown.viewer is None:
            holder = None
            seen.append((shown, log(match, None), moment(session)))
            silent = [seat for seat in shown.called if (moment(session), seat) not in spoken]
            if shown.call and not silent:
                nobody_responds(session, ALL)
                continue
            seat = silent[-1] if silent else shown.pass_to
            spoken.add((moment(session), seat))
            holder = uncover(session, ALL, seat)
            seen.append(f"{seat} looks")
        elif (ask := as_asked(session, ALL, shown.viewer).ask).seat == shown.viewer:
            choice = plays.pop(0) if plays and plays[0] in ask.ids() else ask.ids()[0]
            holder = answer_uncovered(session, ALL, shown.viewer, choice)
        else:
            holder = None
    assert plays == []
    return seen


def test_a_discard_left_to_the_bot_takes_no_screen_whatever_the_hand():
    def shown(hand, orders):
        match = troll.match_at(troll.position("A1", "E", "E", hands=[hand, "rope"]), "thump", pause="", covered=True)
        match._session.preferences[0] += orders
        return what_the_room_sees(match, [])

    alike, mixed = "thump thump thump thump thump", "thump thump dwaddle sneak rope"
    assert shown(alike, ["discard-for-me"]) == shown(mixed, ["discard-for-me"]) == shown(mixed, [])[:-2]


def thump(ann, bo, cy):
    game = troll.position("A1", "U5", "L3", hands=[f"thump {ann}", bo, cy])
    return troll.match_at(game, "rope", pause="", covered=True)


def strike(ann, bo, cy):
    wiki = tropes.position("splitter", "lumper", "shepherd", hands=[["mooks", ann], [bo], [cy]])
    wiki.libraries[0].cards[:] = ["split"]
    return tropes.match_at(wiki, covered=True)


@pytest.mark.parametrize(
    ("start", "cards", "plays"),
    [
        (thump, [["germ", "brain"], ["ladder"], ["dwaddle", "trip", "cheese"]], ["thump:1"]),
        (thump, [["brain", "quiver"], ["dwaddle squirm", "dwaddle trip"], ["brain", "trip"]], ["thump:1", "dwaddle"]),
        (thump, [["drool", "quiver"], ["sneak dwaddle", "sneak ladder"], ["drool", "rope"]], []),
        (strike, [["hope-spot", "lump"], ["made-of-iron", "mooks"], ["made-of-iron", "mooks", "lump"]], ["mooks:1"]),
    ],
)
def test_with_only_the_hidden_cards_changed_the_room_sees_the_same(start, cards, plays):
    first, *others = [what_the_room_sees(start(*hands), plays) for hands in product(*cards)]
    assert any(shown[0].call for shown in first if isinstance(shown, tuple))
    assert others == [first] * len(others)


def test_the_target_of_a_thump_is_handed_the_screen_and_a_friend_is_still_asked():
    session = thump("brain", "squirm", "dwaddle")._session
    uncover(session, ALL, 0)
    holder = answer_uncovered(session, ALL, 0, "thump:1")
    assert screen_for(session, ALL, True, holder) == Screen(None, pass_to=1)
    uncover(session, ALL, 1)
    holder = answer_uncovered(session, ALL, 1, "pass")
    call = Call("Ann's troll is about to Thump Bo. Does anyone else play Dwaddle?", "Wait, I have a Dwaddle")
    assert screen_for(session, ALL, True, holder) == Screen(None, None, call, (2,))
    nobody_responds(session, ALL)
    assert screen_for(session, ALL, True) == Screen(None, pass_to=1)
    assert session.ask.ids() == ["pass", "squirm"]
