"""Whole games, and all that can be typed during one."""

import os
import signal
import sys
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.cli.play import saves
from tablewright.engine.records import saved_game
from tablewright.engine.records.timing import timings_of
from tests.cli.helpers import run, spawn
from tests.stored.formats import flattened

REAL_PIG = ("play", "pig", "--players", "human,human", "--names", "Ann,Bo", "--real-dice", "--save", "game.json")
KRULL = ("play", "krull-quest", "--players", "human,human", "--seed", 1, "--save", "game.json")


def saved():
    return tw.load("game.json").view(None)


def test_a_whole_game_against_a_bot():
    outcome = run("play", "krull-quest", "--seed", 2, typed=["1"] * 500)
    assert outcome.status == 0
    assert "Game over." in outcome.out
    assert outcome.out.endswith(f"  tablewright replay {saves.latest()}\n")
    assert tw.load(saves.latest()).result is not None


def test_bots_alone_tell_the_story_and_leave_no_file():
    outcome = run("play", "pig", "--players", "sensible,random", "--seed", 1)
    assert "P3" in outcome.out
    assert "Game over." in outcome.out
    assert not saves.folder().exists()


@pytest.mark.parametrize("typed", ["2", " 2. ", "hold", "HOLD", "ho", "\ufeff2\r"])
def test_a_choice_by_number_id_or_name(typed):
    run(*REAL_PIG, typed=["roll", "5", typed])
    assert saved()["state"]["scores"] == [5, 0]


@pytest.mark.parametrize(
    "typed", ["", "0", "3", "-1", "²", "jump", "9" * 5000, "log ²", "rule X1", "look x", "prefer 1"]
)
def test_anything_else_changes_nothing(typed):
    outcome = run(*REAL_PIG, typed=[typed])
    assert (outcome.status, outcome.err) == (0, "")
    assert flattened(Path("game.json").read_bytes())["inputs"] == []


def test_at_a_keyboard_numbered_spaces_keep_their_numbers():
    outcome = run(*KRULL, typed=["", "3", "4"], keyboard=True)
    assert "'3' is not one of the choices" in outcome.out
    assert saved()["state"]["castle"] == 4


def test_piped_choices_are_counted_from_1():
    run(*KRULL, typed=["4"])
    assert saved()["state"]["castle"] == 12


def test_a_long_menu_is_folded_by_group():
    outcome = run("play", "oddity", typed=["3", "back", "2", "6"])
    first, blue = outcome.words.split("Pick one.")[1:3]
    assert first.startswith(" 1 Take save 2 Red... - 6 choices 3 Blue... - 6 choices > 3")
    assert "Take blue:a" in blue
    assert "red" not in blue
    assert "Chose red:f" in outcome.out


def test_a_choice_wins_over_a_command_unless_that_has_a_slash():
    outcome = run("play", "oddity", typed=["/save", "save"])
    assert outcome.out.index("Saved to") < outcome.out.index("Chose save")


def test_each_log_line_is_shown_once_with_its_rule():
    out = run(*REAL_PIG, typed=["roll", "5", "roll", "3", "board"]).out
    assert out.count("P3    Ann rolls 5. The pot is 5.") == out.count("P3    Ann rolls 3. The pot is 8.") == 1


def test_help_rules_and_notes_are_at_hand():
    words = run(*REAL_PIG, typed=["roll", "5", "help", "rule", "rule p5", "look Ann", "log"]).words
    assert "undo Take back your last choice" in words
    assert "> rule P2 On your turn" in words
    assert "a pot that would win is banked for you" in words
    assert "0 banked, 5 at risk." in words
    assert "> log P3 Ann rolls 5." in words


def test_undo_takes_back_a_choice_and_the_last_typed_roll_but_none_before_it():
    outcome = run(
        *REAL_PIG, typed=["roll", "2", "roll", "5", "hold", "undo", "undo", "4", "undo", "undo", "undo", "undo"]
    )
    assert "The pot is 6." in outcome.out
    assert outcome.out.rindex("Taken back.") < outcome.out.rindex("There is nothing to undo.")
    assert (saved()["state"]["scores"], saved()["state"]["pot"]) == ([0, 0], 2)


def test_the_saved_game_says_when_a_person_answered_rolled_undid_and_took_a_hint():
    run(*REAL_PIG, typed=["roll", "5", "hint", "hint", "hold", "undo"])
    noted = [(each.kind, each.seat) for each in timings_of(saved_game.load(Path("game.json")))]
    assert noted == [("answer", 0), ("roll", 0), ("hint", 0), ("answer", 0), ("undo", 0)]


def test_a_preference_is_switched_and_saved():
    outcome = run(*KRULL, typed=["prefer 1", "prefer"])
    assert "prefer 1 Only offer the Magician for rolls that can hurt: on" in outcome.words
    assert tw.load("game.json").view(0)["preferences"][0]["on"]


def test_real_dice_refuse_what_no_die_shows():
    outcome = run(*REAL_PIG, typed=["roll", "7", "2 2", "6"])
    assert "These dice show 1 to 6, not '7'." in outcome.out
    assert "Type the number rolled" in outcome.out
    assert saved()["state"]["pot"] == 6


@pytest.mark.parametrize("leave", [[], ["quit"]])
def test_leaving_saves_and_resume_goes_on(leave, monkeypatch):
    monkeypatch.setenv("TABLEWRIGHT_COMMAND", "python3 scripts/run.py")
    outcome = run(*REAL_PIG[:-2], typed=["roll", "5", *leave])
    assert outcome.out.endswith(f"Go on with:\n  python3 scripts/run.py resume {saves.latest()}\n")
    assert "Bank 9, for a score of 9" in run("resume", typed=["roll", "4"]).out
    assert len(list(saves.folder().iterdir())) == 1


def test_resume_can_hand_a_seat_to_a_bot():
    run(*KRULL)
    assert "Game over." in run("resume", "game.json", "--players", "sensible,random").out
    assert tw.load("game.json").result is not None


def test_a_saved_game_never_imports_a_bot_but_the_printed_command_does(monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    Path("holder.py").write_text("class Holder:\n    def choose(self, match):\n        return 'hold'\n")
    out = run("play", "pig", "--players", "human,holder:Holder", "--save", "game.json").out
    assert out.endswith("tablewright resume --players human,holder:Holder game.json\n")
    assert run("resume", "game.json").status == 2
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert run("replay", "game.json", typed=["play"], keyboard=True).status == 2
    run("resume", "--players", "human,holder:Holder", "game.json", typed=["hold"])
    assert saved()["turn"] == 3


def test_another_file_is_never_overwritten():
    Path("game.json").write_text("mine")
    assert run(*REAL_PIG).status == 2
    assert "already exists" in run("play", "pig", typed=["save game.json", "save my game.json"]).out
    assert Path("game.json").read_text() == "mine"
    assert tw.load("my game.json").question is not None


def test_a_game_is_still_saved_when_the_data_folder_is_unusable(tmp_path, monkeypatch):
    Path("data").write_text("a file in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    outcome = run("play", "pig", typed=["2", "2"])
    assert outcome.words.count("Type 'save FILE'") == 1
    assert tw.load(outcome.out.split()[-1].strip("'\"")).view(0)["turn"] == 5


def test_users_text_is_never_markup_or_escape_codes():
    Path("w.txt").write_text("[bold]x[/] :smile: \x1b[2J\x9b1m")
    played = run("play", "oddity", "--word-list", "w.txt", "--names", "[/red]", typed=["1"]).out
    for out in (played, run("replay").out):
        assert "[bold]x[/] :smile: ?[2J?1m" in out
        assert "\x1b" not in out
    assert "[/red]: Pick one." in played


def test_a_cp1252_console_gets_the_nearest_letters():
    Path("w.txt").write_text("café Erdős 王", encoding="utf-8")
    process = spawn("play", "oddity", "--word-list", "w.txt", "--save", "game.json", PYTHONIOENCODING="cp1252")
    out, err = process.communicate(b"\x81\xff\r\n1\r\n", timeout=60)
    assert (process.returncode, err) == (0, b"")
    assert "Chose save -> café Erdos ?".encode("cp1252") in out


@pytest.mark.skipif(os.name == "nt", reason="Only a real console can send Ctrl-C there.")
def test_ctrl_c_saves_and_says_how_to_resume():
    with spawn(*REAL_PIG) as process:
        process.stdin.write(b"roll\n5\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"Bank 5" in line)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
        assert b"tablewright resume game.json" in process.stdout.read()
    assert saved()["state"]["pot"] == 5


def test_replay_tells_the_story_from_any_turn():
    run(*REAL_PIG, typed=["roll", "5", "hold", "roll", "1"])
    whole, later = run("replay", "game.json").out, run("replay", "game.json", "--turn", 2).out
    assert whole.index("Turn 1") < whole.index("Ann rolls 5") < whole.index("Turn 2") < whole.index("Bo rolls")
    assert "Ann rolls" not in later
    assert run("replay", "game.json", "--turn", 9).err == "This game has turns 1 to 3, not 9.\n"


def test_replay_steps_and_plays_on_as_a_new_game(monkeypatch):
    run(*REAL_PIG, typed=["roll", "5", "hold", "roll", "1"])
    before = Path("game.json").read_bytes()
    monkeypatch.setenv("FORCE_COLOR", "1")
    run("replay", "game.json", typed=["", "", "back", "play", "roll", "6", "hold"], keyboard=True)
    assert tw.load(saves.latest()).view(None)["state"]["scores"] == [5, 6]
    assert Path("game.json").read_bytes() == before


def test_a_file_shows_all_its_bad_rows_and_then_what_is_in_it():
    pages, header = Path("mine.csv"), "name,paragraphs,examples,cost\n"
    pages.write_text(header + "A,one,3,1\nB,1,3,1\nC,1,3,99\n")
    first, second = run("play", "tropes", "--pages", pages).err.splitlines()
    assert ("Line 2: paragraphs" in first, "Line 4: cost" in second) == (True, True)

    pages.write_text(header + "A,1,3,1\nB,1,3,1\n")
    assert "Your own tropes, 2 rows: A; B" in run("play", "tropes", "--pages", pages).words
