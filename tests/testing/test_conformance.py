from dataclasses import replace

import pytest
from tablewright_parry import GAME

from tablewright import TablewrightError
from tablewright.engine import BadOption, Flag, Number, Preset, Upload, Word, Words
from tablewright.engine.cards import Face, card_table
from tablewright.engine.discovery import find_game
from tablewright.testing import CHECKS, CheckFailed, Setup, check, setups
from tests.testing.broken import FAULTS


@pytest.mark.parametrize("setup", setups("parry"), ids=str)
def test_a_sound_game_with_secrets_passes(setup):
    assert check("parry", *setup, processes=False).games == 2


def test_with_no_budget_every_question_is_probed():
    report = check("parry", 3, budget=None, processes=False)
    assert report.probed == report.questions > 0


def test_a_plug_in_is_found_by_the_other_process():
    assert check("parry", 3, games=1, budget=0).games == 1


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_caught_by_its_own_check(name):
    expected, game = FAULTS[name]
    with pytest.raises(CheckFailed) as caught:
        check(game, 3, most_questions=500, processes=expected == "processes")
    assert caught.value.check == expected, str(caught.value)


def test_every_check_has_a_fault_to_catch():
    assert {expected for expected, _ in FAULTS.values()} == set(CHECKS)


def test_a_failure_names_the_check_the_seed_and_the_question():
    game = replace(GAME, label=lambda view, choice: "Go")
    with pytest.raises(CheckFailed) as caught:
        check(game, 3, {"goal": 5}, seed=41, processes=False)
    failure = caught.value
    assert (failure.check, failure.seed, failure.question) == ("words", 41, 1)
    assert str(failure).startswith("Parry fails the 'words' check (3 sensible seats, goal=5, seed 41, question 1, PY")
    assert str(failure).endswith("Two choices are both labelled 'Go'.")


def test_all_unknown_icons_are_reported_at_once_though_no_one_scene_has_them():
    icons = {"jack": "jester-hatt", "queen": "crown queen", "king": "zzz"}
    faces = {card: Face(icon) for card, icon in icons.items()}
    game = replace(find_game("kuhn-poker"), scene=lambda view: card_table(view, faces, hands=view.state.hands))
    with pytest.raises(CheckFailed) as caught:
        check(game, processes=False)
    heading, queen, jack, king = str(caught.value).splitlines()
    assert "tablewright icons" in heading
    assert queen.startswith("  'crown queen': did you mean 'queen-crown'")
    assert jack.startswith("  'jester-hatt': did you mean 'jester-hat'")
    assert king == "  'zzz': nothing is like it."


def test_an_error_in_the_rules_is_kept_as_the_cause():
    with pytest.raises(CheckFailed, match=r"IndexError: .* \(broken\.py, line \d+\)") as caught:
        check(FAULTS["crash"][1], processes=False)
    assert isinstance(caught.value.__cause__, IndexError)


def test_the_budget_limits_the_costly_checks_and_progress_counts_games():
    calls = []
    report = check("pig", games=3, budget=2, processes=False, progress=lambda *call: calls.append(call))
    assert calls == [(1, 3), (2, 3), (3, 3)]
    assert (report.games, report.reasons) == (3, {"goal": 3})
    assert report.probed == 3 * 2 + 1  # And the first question of Pig's one rule that asks.


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "pog"}, "Did you mean 'pig'"),
        ({"seats": 9}, "2 to 6 players"),
        ({"games": 0}, "'games' must be a whole number from 1 up"),
        ({"budget": -1}, "'budget' must be a whole number from 0 up"),
        ({"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_bad_arguments_are_the_callers_mistake(arguments, message):
    with pytest.raises(TablewrightError, match=message):
        check(**{"game": "pig"} | arguments)


def test_a_game_that_no_other_process_can_import_is_not_passed_unchecked():
    with pytest.raises(TablewrightError, match="processes=False"):
        check(replace(GAME))


def test_setups_cover_every_seat_count_preset_and_kind_of_option():
    def start(seats, options):
        if options.values["goal"] == 30 or (options.values["teams"] and seats != 4):
            raise BadOption("No.")

    game = replace(
        GAME,
        start=start,
        presets=lambda seats: [Preset("Short", "", {"goal": 5})],
        options=(
            Number("goal", 12, low=1, high=30, title=""),
            Flag("teams", False, title=""),
            Word("map", "plain", words=("plain", "hills"), title=""),
            Words("roles", (), words=("a", "b", "c"), most=3, title=""),
            Upload("deck", None, suffix=".txt", read=bytes.decode, verify=str, sample=b"cards", title=""),
        ),
    )
    spread = setups(game)
    assert spread[:3] == [(2, {}), (3, {}), (4, {})]
    assert [setup.options for setup in spread[3:]] == [
        {"goal": 5},
        {"goal": 1},
        {"teams": True},
        {"map": "hills"},
        {"roles": ("a",)},
        {"roles": ("b", "c")},
        {"deck": "cards"},
    ]
    assert Setup(4, {"teams": True}) in spread
    assert {setup.seats for setup in spread[3:]} == {2, 3, 4}
