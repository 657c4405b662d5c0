"""Seats that choose at the same time, and single choices that are secret."""

from dataclasses import replace

import pytest
from tablewright_card_games import goofspiel, orchard, stowaway

import tablewright as tw
from tablewright.bots import seat_bot
from tablewright.engine import Stretch
from tablewright.engine.errors import RulesError
from tablewright.engine.play import history
from tablewright.engine.play.playout import Playout
from tablewright.engine.records import saved_game
from tablewright.engine.records.format import to_json
from tablewright.engine.records.game_log import GameLog
from tablewright.engine.records.snapshot import Snapshot
from tablewright.testing import play
from tests.engine.helpers import everything, ids, log, views


def auction(game=goofspiel.GAME, seats=3):
    return tw.new(game, seats, seed=1, options={"cards": 4})


def thinking(match):
    return [question.seat for question in match.questions]


def test_everyone_is_asked_at_once_and_may_answer_in_any_order():
    match = auction()
    assert (thinking(match), match.question.seat) == ([0, 1, 2], 0)
    match.answer("4", seat=2)
    match.answer("1")
    assert (thinking(match), match.question.seat) == ([1], 1)
    assert match.view(None)["waiting"] == {"seat": 1, "seats": [1]}
    match.answer("2", seat=1)
    assert "Player 1 bids 1, Player 2 bids 2 and Player 3 bids 4." in log(match, None)
    assert thinking(match) == [0, 1, 2]


def test_the_order_of_the_answers_leaves_no_trace():
    first, second = auction(), auction()
    for match, order in ((first, [0, 1, 2]), (second, [2, 0, 1])):
        for seat in order:
            match.answer(str(seat + 1), seat=seat)
    assert everything(first) == everything(second)


def test_a_pick_can_be_changed_or_withdrawn_until_the_last_is_in():
    match = auction()
    asked = match.view(0)["question"]["id"]
    match.answer("1", seat=0)
    match.answer("3", seat=0)
    assert match.view(0)["question"] is None
    assert match.view(0)["picked"] == {"question": asked, "id": "3", "label": "3"}
    match.answer("2", seat=1)
    match.undo(1)
    assert (thinking(match), match.view(1)["picked"]) == ([1, 2], None)
    match.answer("4", seat=1)
    match.answer("1", seat=2)
    assert "Player 1 bids 3, Player 2 bids 4 and Player 3 bids 1." in log(match, None)


def test_once_the_picks_are_shown_none_can_be_taken_back():
    def step(state, table):
        table.ask_all({0: "ab", 1: "ab"}, "GS3")

    match = auction(replace(goofspiel.GAME, step=step), 2)
    match.answer("a")
    match.answer("b")
    for seat in (0, 1):
        with pytest.raises(tw.IllegalChoice, match="nothing to undo"):
            match.undo(seat)


def test_the_answer_that_led_here_can_be_taken_back_until_somebody_picks():
    def step(state, table):
        table.ask(0, "GS2", "xy")
        table.ask_all({0: "ab", 1: "ab"}, "GS3")

    match = auction(replace(goofspiel.GAME, step=step), 2)
    match.answer("x")
    match.undo(0)
    assert (thinking(match), ids(match)) == ([0], ["x", "y"])
    match.answer("y")
    match.answer("a", seat=1)
    with pytest.raises(tw.IllegalChoice, match="nothing to undo"):
        match.undo(0)


def test_nobody_else_can_tell_one_pick_from_another():
    low, high = auction(), auction()
    low.answer("1", seat=1)
    high.answer("4", seat=1)
    for seat in (0, 2, None):
        assert low.view(seat) == high.view(seat)
    for seat in (0, 2):
        assert tw.bot("search", 3, iterations=40).choose(low, seat) == tw.bot("search", 3, iterations=40).choose(
            high, seat
        )
        assert views(low.resampled(5, seat)) == views(high.resampled(5, seat))


@pytest.mark.parametrize(
    ("choice", "seat", "message"),
    [("9", 1, "not a legal choice"), ("1", 3, "seats 0 to 2"), ("1", 2, "Player 3 is not being asked")],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(choice, seat, message):
    match = auction(replace(goofspiel.GAME, step=lambda state, table: table.ask_all({1: [1, 2], 0: [1, 2]}, "GS3")))
    match.answer("2", seat=1)
    before = everything(match)
    with pytest.raises(tw.TablewrightError, match=message):
        match.answer(choice, seat=seat)
    assert everything(match) == before


def test_an_ordinary_question_is_the_only_one_and_only_its_seat_may_answer():
    match = tw.new("pig", seed=1)
    assert thinking(match) == [0]
    with pytest.raises(tw.IllegalChoice, match="Player 2 is not being asked"):
        match.answer("roll", seat=1)
    match.answer("hold", seat=0)
    assert thinking(match) == [1]


def test_picks_survive_a_file_and_a_database(tmp_path):
    match = tw.new("orchard", 3, seed=2)
    match.answer(match.questions[2].choices[0].id, seat=2)
    match.save(tmp_path / "draft.json")
    head, entry = GameLog(match._session).unwritten()
    stored = GameLog.read(head, [to_json(entry)])
    assert views(tw.load(tmp_path / "draft.json")) == views(tw.Match(stored.session)) == views(match)
    assert match.view(2)["picked"] is not None


def test_a_stored_pick_that_is_not_a_choice_is_asked_again():
    match = auction()
    match.answer("1", seat=1)
    edited = saved_game.dumps(match._session).replace(b'"pick":"1"', b'"pick":"9"')
    assert thinking(tw.Match(saved_game.loads(edited))) == [0, 1, 2]


def test_a_snapshot_is_of_one_seats_question():
    session = auction()._session
    assert Snapshot.of_step(session.facing(2)).open().ask.seat == 2


def test_a_twin_offers_the_rivals_the_cards_that_it_has_dealt_them():
    match = tw.new("orchard", 3, seed=4)
    match.answer(match.question.choices[0].id)
    rivals = set()
    for seed in range(20):
        twin = match.resampled(seed, seat=2)
        assert twin.view(2) == match.view(2)
        assert thinking(twin) == [2, 1]
        hands = twin._session.state.hands
        assert [choice.id for choice in twin.questions[1].choices] == hands[1].kinds()
        assert twin.view(0)["picked"]["id"] in hands[0]
        rivals.add(tuple(hands[1].cards))
        for question in twin.questions:
            twin.answer(question.choices[-1].id, seat=question.seat)
        assert twin.view(None)["turn"] == 2
    assert len(rivals) > 10


def test_a_twin_is_dealt_afresh_after_the_last_card_that_the_step_moved():
    def step(harvest, table):
        for hand in harvest.hands:
            table.deal(harvest.deck, hand, "OR1")
        table.ask(0, "OR1", "xy")
        table.pass_hands(harvest.hands)
        orchard.step(harvest, table)

    match = tw.new(replace(orchard.GAME, step=step), 3, seed=4)
    match.answer("x")
    for seed in range(10):
        twin = match.resampled(seed).resampled(seed + 1)
        assert twin.view(0) == match.view(0)
        for question, hand in zip(twin.questions, twin._session.state.hands, strict=True):
            assert [choice.id for choice in question.choices] == hand.kinds()


def test_a_seat_that_has_left_play_to_the_bot_keeps_nobody_waiting():
    match = auction(replace(goofspiel.GAME, stretches=[Stretch("all", "Bid for me", lambda state: 1)]))
    match.prefer(1, "bot:all:1")
    assert thinking(match) == [0, 2]
    match.answer("1")
    match.answer("1")
    assert (match.view(None)["turn"], thinking(match)) == (2, [0, 2])


def test_the_past_is_retold_through_simultaneous_picks():
    match = auction(seats=2)
    for choice in "4112":
        match.answer(choice)
    bids = [each for each in history.moments(match._session, None, 0, 99) if each.event.rule == "GS3"]
    assert [each.view.state.hands for each in bids] == [[[1, 2, 3], [2, 3, 4]], [[2, 3], [3, 4]]]


def test_a_forced_secret_choice_is_shown_to_its_seat_and_everyone_knows_who_is_choosing():
    match = tw.new("stowaway", 2, pause="all")
    for card in ("cook", "parrot", "cook"):
        match.resolve(card)
    assert (match.question.seat, ids(match), match.view(0)["question"]["window"]) == (0, ["cook"], False)
    assert match.view(1)["waiting"] == {"seat": 0}
    match.answer("cook")
    assert "Player 2 showed you a Parrot." in log(match, 0)


def test_a_forced_pick_among_several_is_put_to_its_seat_too():
    match = auction(replace(goofspiel.GAME, step=lambda state, table: table.ask_all({0: "a", 1: "ab"}, "GS3")))
    assert thinking(match) == [0, 1]


@pytest.mark.parametrize("game", [orchard.GAME, stowaway.GAME], ids=lambda game: game.name)
def test_a_playout_keeps_step_with_the_match_that_a_searching_bot_needs(game):
    players = ["search:iterations=8", "random"]
    playout = Playout(game, game.configure(2), [seat_bot(name, seat, 3) for seat, name in enumerate(players)], 3)
    assert playout.play() == playout.match.result is not None


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda table: table.ask_all({0: "a", 1: ""}, "R1"), "R1 asked seat 1 a question with no choices"),
        (lambda table: table.ask(0, "R1", "ab", window=True, secret=True), "both `window` and `secret`"),
    ],
)
def test_a_question_that_makes_no_sense_is_the_authors_mistake(call, message):
    with pytest.raises(RulesError, match=message):
        play(lambda state, table: call(table), None)


def test_asking_nobody_gives_nothing():
    assert play(lambda state, table: table.ask_all({}, "R1"), None).returned == {}
