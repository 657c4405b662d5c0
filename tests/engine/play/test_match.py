"""The public surface of a match."""

import json
from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.engine.errors import RulesError
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import dealt, everything, ids, log, play_on, views


def test_a_game_is_played_to_the_end_through_questions():
    match = tw.new("krull-quest", seats=2, seed=7, options={})
    assert (match.question.seat, match.question.rule) == (0, "KQ4")
    assert match.question.prompt.startswith("Choose a village")
    assert (match.question.choices[1].id, match.question.choices[1].label) == ("4", "Village 4 in the Mountains")
    while match.result is None:
        match.answer(match.question.choices[0].id)
    assert match.question is None
    assert match.result.winners == ((0,) if match.result.reason == "duel" else (1,))
    assert json.loads(json.dumps(match.view(None)))["result"]["reason"] == match.result.reason
    with pytest.raises(tw.IllegalChoice, match="The game is over"):
        match.answer("clockwise")


def test_a_seed_fixes_the_game_and_without_one_games_differ():
    def game(seed):
        return views(play_on(tw.new("pig", seed=seed)))

    assert game(1) == game(1) != game(2)
    assert game(None) != game(None)


def test_only_the_asked_seat_sees_the_question():
    match = tw.new("pig", 3, names=[" Ann  Lee ", None, ""])
    assert [view["question"] is not None for view in views(match)] == [True, False, False, False]
    assert match.view(None)["waiting"] == {"seat": 0}
    assert match.view(None)["names"] == ["Ann Lee", "Player 2", "Player 3"]


def test_changing_a_view_does_not_change_the_match():
    match = tw.new("pig")
    match.view(0)["state"]["scores"][0] = 99
    assert match.view(0)["state"]["scores"] == [0, 0]


def test_a_question_keeps_its_words_after_play_has_moved_on():
    match = tw.new("pig", pause="dice")
    first = match.question
    match.answer("roll")
    match.resolve(5)
    assert (first.prompt, match.question.prompt[:13]) == ("Roll the die to start your pot.", "The pot is 5.")


def test_the_log_is_a_numbered_tail_and_names_stay_text():
    match = tw.new("pig", names=["⟦1⟧", "{0}<b>"])
    for _ in range(45):
        match.answer("hold")
    assert [line["number"] for line in match.view(0)["log"]] == list(range(6, 46))
    assert log(match, 0)[-2:] == ["{0}<b> banks 0 and has 0.", "⟦1⟧ banks 0 and has 0."]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda match: match.answer("rol"), "'rol' is not a legal choice now. Did you mean 'roll'?"),
        (lambda match: match.answer(""), "Choose from: roll, hold."),
        (lambda match: match.answer(0), "which is a string, not 0"),
        (lambda match: match.answer(None), "which is a string"),
        (lambda match: match.resolve(3), "not waiting for a roll"),
        (lambda match: match.undo(1), "nothing to undo"),
        (lambda match: match.undo(None), "seats 0 to 1, not None"),
        (lambda match: match.view(2), "seats 0 to 1, not 2"),
        (lambda match: match.view(-1), "seats 0 to 1, not -1"),
        (lambda match: match.view("0"), "seats 0 to 1, not '0'"),
        (lambda match: match.view(True), "seats 0 to 1, not True"),
        (lambda match: match.prefer(0, "always"), "Unknown preference 'always'"),
        (lambda match: match.prefer(0, 3), "Unknown preference '3'"),
        (lambda match: match.prefer(0, "always", "no"), "True or False"),
        (lambda match: match.resampled("1"), "seed must be a whole number"),
        (lambda match: match.save(None), "named by its path"),
    ],
)
def test_a_refused_call_names_the_cause_and_changes_nothing(call, message):
    match = tw.new("pig", seed=3)
    before = everything(match)
    with pytest.raises(tw.TablewrightError) as refusal:
        call(match)
    assert message in str(refusal.value)
    assert everything(match) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": None}, "given by its name or as a Game, not as None"),
        ({"game": "krul"}, "Unknown game 'krul'"),
        ({"seats": 1}, "Pig is for 2 to 6 players, not 1."),
        ({"seats": 10**12}, "2 to 6 players"),
        ({"seats": "3"}, "not '3'"),
        ({"seats": 2.0}, "not 2.0"),
        ({"seed": "7"}, "A seed must be a whole number, not '7'."),
        ({"seed": 1.5}, "not 1.5"),
        ({"options": "men=3"}, "Options are a dict"),
        ({"options": {"men": 3}}, "Unknown option 'men' for pig. There are none."),
        ({"game": "krull-quest", "options": {"man": 3}}, "Unknown option 'man' for krull-quest. Did you mean 'men'?"),
        ({"names": "AB"}, "Names are a list"),
        ({"names": ["Ann"]}, "2 seats, but 1 name"),
        ({"names": ["Ann", 2]}, "A name is text, not 2."),
        ({"names": ["Ann", "x" * 25]}, "longer than 24"),
        ({"names": ["Ann", "\x1b[2J"]}, "control character"),
        ({"names": ["Ann", "B\u2067o"]}, "control character"),
        ({"pause": True}, "'dice' or at 'all' luck, not at True"),
    ],
)
def test_new_refuses_bad_arguments_clearly(arguments, message):
    with pytest.raises(tw.TablewrightError) as refusal:
        tw.new(**{"game": "pig"} | arguments)
    assert message in str(refusal.value)


@pytest.mark.parametrize("seed", [0, -1, 2**64 + 5])
def test_any_whole_number_is_a_seed(seed):
    assert views(play_on(tw.new("pig", seed=seed), 20)) == views(play_on(tw.new("pig", seed=seed), 20))


def test_real_dice_are_typed_a_whole_roll_at_once_or_one_by_one():
    def at_the_roll():
        match = dealt("strike steal steal", "peek peek strike", draw="strike")
        match.answer("strike")
        return match

    match = at_the_roll()
    assert (match.question, match.chance.dice) == (None, 2)
    assert match.chance.outcomes == dict.fromkeys("123456", 1 / 6)
    assert match.view(1)["roll"]["prompt"] == "Player 1: roll 2 dice (1 to 6) for the Strike."
    before = everything(match)
    for faces, message in [((2, 7), "show 1 to 6, not '7'"), ((1, 2, 3), "3 numbers"), ((), "0 numbers")]:
        with pytest.raises(tw.IllegalChoice, match=message):
            match.resolve(*faces)
    with pytest.raises(tw.IllegalChoice, match="waiting for luck"):
        match.answer("rest")
    assert everything(match) == before
    match.resolve(2, 5)
    assert match.view(None)["state"]["scores"] == [5, 0]
    assert [die["face"] for die in match.view(None)["log"][-1]["dice"]] == [2, 5]
    slowly = at_the_roll()
    slowly.resolve(2)
    assert slowly.chance.dice == 1
    slowly.resolve("5")
    assert views(slowly) == views(match)


def test_a_pause_at_a_draw_gives_the_exact_chances_and_no_view_shows_them():
    match = tw.new("parry", pause="all")
    assert match.chance.outcomes == {"parry": 8 / 22, "peek": 3 / 22, "steal": 3 / 22, "strike": 8 / 22}
    assert match.view(0)["roll"] is None
    with pytest.raises(tw.IllegalChoice, match="'trap' cannot be drawn now"):
        match.resolve("trap")
    match.resolve("peek")
    assert match.chance.outcomes["peek"] == 2 / 21


def test_with_real_dice_the_table_still_deals_the_cards():
    assert tw.new("parry", seed=1, pause="dice").chance is None


def test_an_environment_can_number_every_choice_and_draw():
    match = tw.new("parry", 3, pause="all")
    session = match._session
    vocabulary = session.game.vocabulary(3, session.setup.options)
    assert vocabulary.choices[:6] == ("pass", "rest", "strike", "parry", "steal:0", "steal:1")
    assert set(match.chance.outcomes) < set(vocabulary.draws)
    assert ids(dealt("strike steal parry", "peek peek strike")) == ["strike", "steal:1", "peek:1", "rest"]


def test_rules_that_never_ask_or_end_are_stopped():
    with pytest.raises(RulesError, match="without asking a question or ending"):
        tw.new(replace(PIG, step=lambda pig, table: None, copy=lambda pig: pig))
