"""Looking back through a game, and playing on from an earlier turn."""

import json

import pytest

import tablewright as tw
from tablewright.engine import Luck
from tablewright.engine.play.history import branch, lines_before, moments
from tablewright.engine.records import saved_game
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import dealt, everything, log, play_on, revised
from tests.stored.formats import flattened


@pytest.fixture
def pig():
    """Turn 1 banks 4 + 5, turn 2 busts, and turn 3 has a pot of 6."""
    match = tw.new("pig", pause="dice")
    for move in ["roll", 4, "roll", 5, "hold", "roll", 1, "roll", 6]:
        match.answer(move) if isinstance(move, str) else match.resolve(move)
    return match


def course(session, after=0, most=99):
    return [(it.number, it.view.state.pot, it.view.state.scores[0]) for it in moments(session, None, after, most)]


def test_each_line_comes_with_the_position_as_it_was_told(pig):
    assert course(pig._session) == [(1, 4, 0), (2, 9, 0), (3, 0, 9), (4, 0, 9), (5, 6, 9)]
    assert course(pig._session, after=1, most=2) == [(2, 9, 0), (3, 0, 9)]
    assert course(pig._session, after=5) == []
    assert lines_before(pig._session, None) == [0, 0, 3, 4]


def test_moments_show_a_seat_only_its_own_lines_and_cards():
    match = dealt("strike strike steal", "parry peek peek")
    match.answer("strike")
    found = moments(match._session, 1, 0, 99)
    assert [(moment.number, moment.event.rule) for moment in found] == [(1, "PY1"), (2, "PY3")]
    assert all(moment.view.state.known == [[], ["parry", "peek", "peek"]] for moment in found)


def asks_something_else(pig, table):
    table.ask(pig.seat, "P9", PIG.vocabulary(2, None).choices)


def cannot_play_old_turns(pig, table):
    assert pig.turn >= 3
    PIG.step(pig, table)


@pytest.mark.parametrize("step", [asks_something_else, cannot_play_old_turns])
def test_turns_that_new_rules_cannot_replay_are_shown_by_their_stored_ends(pig, step):
    session = saved_game.loads(saved_game.dumps(pig._session), revised(PIG, step=step))
    assert course(session)[:4] == [(1, 0, 9), (2, 0, 9), (3, 0, 9), (4, 0, 9)]


def test_renaming_and_rewording_every_line_changes_no_position(pig):
    saved = flattened(saved_game.dumps(pig._session))
    for event in saved["events"]:
        event |= {"kind": "an_older_name", "text": "Older words."}
    session = saved_game.loads(json.dumps(saved).encode())
    assert course(session) == [(1, 4, 0), (2, 9, 0), (3, 0, 9), (4, 0, 9), (5, 6, 9)]


def test_a_line_that_new_rules_add_under_the_same_rule_is_not_taken_for_an_old_one(pig):
    def announcing(it, table):
        table.tell("P3", str, "Here goes.")
        PIG.step(it, table)

    session = saved_game.loads(saved_game.dumps(pig._session), revised(PIG, step=announcing))
    assert course(session)[:3] == [(1, 0, 9), (2, 0, 9), (3, 0, 9)]


def test_a_branch_shares_the_past_and_leaves_the_original_alone(pig):
    before, old = everything(pig), pig._session
    fresh = tw.Match(branch(old, 2, old.setup, Luck(1)))
    assert log(fresh, None) == log(pig, None)[:3]
    with pytest.raises(tw.IllegalChoice):
        fresh.undo(0)
    fresh.answer("hold")
    assert saved_game.loads(saved_game.dumps(fresh._session)).state.turn == 3
    assert everything(pig) == before


def test_every_checkpoint_of_a_finished_game_can_be_played_on_from():
    old = play_on(tw.new("parry", seed=3))._session
    count = len(old.journal.checkpoints)
    assert all(play_on(tw.Match(branch(old, at, old.setup, Luck(at)))).result for at in range(count))
    with pytest.raises(tw.IllegalChoice, match=f"checkpoints 0 to {count - 1}"):
        branch(old, count, old.setup, Luck(0))
