"""Everything but playing: the shelf, rules, flags, and mistakes."""

import json
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import tablewright as tw
from tablewright.engine.discovery import installed_games
from tests.cli.helpers import run
from tests.server.helpers import Table, serving


def test_games_lists_ours_and_plug_ins_alike():
    words = run("games").words
    assert "krull-quest Krull Quest, for 2 players" in words
    assert "parry Parry, for 2 to 4 players" in words


def test_one_game_is_described_with_its_options():
    assert (
        "razes How many villages the Beast must burn to win. From 1 to 8; 8 by default."
        in run("games", "Krull Quest").words
    )
    assert "also --word-list FILE" in run("games", "oddity").words


@pytest.mark.parametrize("game", [game.name for game in installed_games()[0]])
def test_every_game_can_be_read_about_and_played_within_80_columns(game):
    outcomes = [run("rules", game), run("play", game, "--seed", 1, typed=["1", "look", "log"] * 4), run("replay")]
    assert [each.status for each in [run("games", game), *outcomes]] == [0, 0, 0, 0]
    assert not [line for each in outcomes for line in each.out.splitlines() if len(line) > 80 and ".json" not in line]


def test_rules_prints_the_book_or_one_rule():
    assert all(f"P{number}" in run("rules", "pig").out for number in range(1, 6))
    assert run("rules", "pig", "p3").words == (
        "P3 A roll of 2 to 6 is added to the pot. A roll of 1 loses the pot and ends your turn."
    )


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ((), ("127.0.0.1", None, None, True)),
        (("serve",), ("127.0.0.1", None, None, True)),
        (("serve", "--host", "::1", "--port", 9, "--db", "sqlite://", "--no-browser"), ("::1", 9, "sqlite://", False)),
    ],
)
def test_serve_is_the_default_command(arguments, wanted):
    with mock.patch("tablewright.server.serve", autospec=True) as serve:
        assert run(*arguments).status == 0
    *where, browser = wanted
    unset = {"public_url": None, "password": None, "proxies": (), "notify_hosts": (), "keep_days": None, "lab": None}
    serve.assert_called_once_with(*where, browser=browser, **unset)


def test_serve_takes_a_public_url_a_proxy_and_a_password_from_the_environment(monkeypatch):
    monkeypatch.setenv("TABLEWRIGHT_PASSWORD", "sesame")
    with mock.patch("tablewright.server.serve", autospec=True) as serve:
        assert run("serve", "--public-url", "https://games.example", "--proxy", "10.0.0.2").status == 0
    wanted = {"public_url": "https://games.example", "password": "sesame", "proxies": ["10.0.0.2"]}
    assert wanted.items() <= serve.call_args.kwargs.items()


def test_backup_and_restore(tmp_path):
    old, file, new = (tmp_path / name for name in ("old.sqlite3", "backup", "new.sqlite3"))
    assert run("backup", file, "--db", old).status == 2
    with serving(old) as client:
        table = Table.new(client)
    assert [run("backup", file, "--db", old).status, run("restore", file, "--db", new).status] == [0, 0]
    with serving(new) as table.client:
        assert table.question()


def test_listing_games_imports_no_server_library():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "tablewright", "games"], capture_output=True)
    assert b"typer" in done.stderr
    assert not [name for name in (b"fastapi", b"sqlalchemy", b"uvicorn") if name in done.stderr]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play krul-quest", "Unknown game 'krul-quest'. Did you mean 'krull-quest'?"),
        ("rules pig P9", "Pig has no rule 'P9'."),
        ("play pig --players human,sensibel", "Unknown player 'sensibel'. Did you mean 'sensible'?"),
        ("play pig --players human", "Pig is for 2 to 6 players, not 1."),
        ("play pig --player human,human", "Unknown flag '--player'. Did you mean '--players'?"),
        ("play pig human", "Unexpected 'human'."),
        ("play pig --names a,b,c", "There are 2 seats, but 3 names."),
        ("play pig --names Ann,ann", "Somebody here is already called 'Ann'."),
        ("play pig --names \x1b[2J", "has a control character in it."),
        ("play pig --save nowhere/game.json", "Cannot save to nowhere"),
        ("play pig --save site", "Cannot save to site"),
        ("play krull-quest --option man=3", "Unknown option 'man' for krull-quest. Did you mean 'men'?"),
        ("play krull-quest --option men=0", "Option 'men' must be a whole number from 1 to 100, not '0'."),
        ("play krull-quest --option men", "Option 'men' needs a value"),
        ("play krull-quest --men 3", "Did you mean '--option men=VALUE'?"),
        ("play oddity --word-list", "Option 'word_list' needs a file"),
        ("play oddity --word-list missing.txt", "Cannot read missing.txt"),
        ("play oddity --preset brisk", "Unknown preset 'brisk' for oddity. Choose from: wordy-game."),
        ("resume", "There is no saved game in"),
        ("resume missing.json", "Cannot read missing.json"),
        ("replay site", "Cannot read site"),
        ("simulate pig --players human,random", "Unknown bot 'human'."),
        ("simulate pig --games 0", "from 1 to 1,000,000,000 games, not 0."),
        ("simulate pig --workers 0", "from 1 to 61 workers, not 0."),
        ("simulate krull-quest --option lore=9", "Option 'lore' must be a whole number from 0 to 2"),
        ("check pig --seats 9", "Pig is for 2 to 6 players, not 9."),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(line, message):
    outcome = run(*line.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
    assert outcome.err.count("\n") == 1
    assert [path.name for path in Path().iterdir()] == ["site"]


@pytest.mark.parametrize("line", ["dance", "play", "simulate pig --games many", "serve --port 70000"])
def test_bad_usage_exits_2(line):
    outcome = run(*line.split())
    assert outcome.status == 2
    assert "Error" in outcome.err


@pytest.mark.parametrize("command", ["resume", "replay"])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [(lambda text: text[:200], "cut short"), (lambda text: json.dumps(json.loads(text) | {"format": 99}), "Upgrade")],
)
def test_a_bad_save_is_refused_and_left_alone(command, spoil, message):
    path = Path("game.json")
    tw.new("pig", seed=1).save(path)
    path.write_text(spoilt := spoil(path.read_text()))
    outcome = run(command, path)
    assert outcome.status == 2
    assert message in outcome.err
    assert path.read_text() == spoilt


@pytest.mark.parametrize(
    "line",
    [
        "oddity --word-list w.txt",
        "--word-list w.txt oddity",
        "oddity --word-list=w.txt",
        "oddity --option word-list=w.txt",
    ],
)
def test_a_file_is_read_for_an_option_and_kept_in_the_save(line):
    Path("w.txt").write_text("aardvark zebra")
    run("play", *line.split())
    Path("w.txt").unlink()
    assert "Chose red:a → aardvark zebra" in run("resume", typed=["red:a"]).out


def test_a_preset_is_listed_suggested_and_overridden_by_options():
    assert "wordy-game With words. About 5 minutes." in run("games", "oddity").words
    assert "consider --preset wordy-game" in run("play", "oddity").words
    assert "--preset" not in run("play", "oddity", "--preset", "Wordy").words
    found = run(
        "simulate", "oddity", "--preset", "wordy", "--option", "faulty", "--games", 1, "--max-steps", 1, "--json"
    )
    assert json.loads(found.out)["options"] == {"word_list": ["a"], "faulty": True}


def test_an_oversized_file_is_refused():
    Path("w.txt").write_text("a" * 1025)
    assert "over the limit of 1 KB" in run("simulate", "oddity", "--word-list", "w.txt").err


def test_simulate_prints_shares_and_the_same_counts_as_json():
    line = ("simulate", "pig", "--players", "sensible,random", "--games", 50, "--seed", 3, "--workers", 1)
    found, words = json.loads(run(*line, "--json").out), run(*line).words
    assert (found["games"], sum(found["wins"]), found["reasons"], found["unfinished"]) == (50, 50, {"goal": 50}, 0)
    assert found["seconds"] > 0
    assert f"Player 1 (sensible) {found['wins'][0]} {found['wins'][0] * 2}.0%" in words
    assert "First to 100 points. 50 100.0% 92.9% to 100.0%" in words  # Wilson's lower bound is n / (n + 1.96 ** 2).


def test_simulate_names_a_command_that_plays_a_faulty_game_again():
    outcome = run("simulate", "oddity", "--option", "faulty", "--games", 1, "--seed", 1, "--max-steps", 5)
    for seed in range(2, 60):
        if "ZeroDivisionError: a planted fault" in outcome.out:
            break
        outcome = run("simulate", "oddity", "--option", "faulty", "--games", 1, "--seed", seed, "--max-steps", 5)
    with pytest.raises(ZeroDivisionError):
        run(*outcome.out.partition("Watch the first with: tablewright")[2].split())


def test_check_passes_a_sound_game_and_fails_a_broken_one():
    sound = run("check", "pig", "--seats", 2, "--games", 1)
    assert (sound.status, sound.out.splitlines()[-1]) == (0, "Pig passes.")
    broken = run("check", "oddity", "--option", "faulty", "--games", 30)
    assert broken.status == 1
    assert "Run it again with: tablewright check oddity --seats 1 --option faulty=on" in broken.out


def test_icons_are_found_by_all_their_words_and_whole_words_come_first():
    assert run("icons", "King", "card").out.split() == [
        f"card-king-{suit}" for suit in ("clubs", "hearts", "spades", "diamonds")
    ]
    pears = run("icons", "pear").out.split()
    assert pears[0] == "pear"
    assert "spears" in pears


@pytest.mark.parametrize(("word", "way_out"), [("spyglas5", "The nearest are spyglass"), ("?", "Try another word")])
def test_a_search_that_finds_no_icon_says_what_to_try(word, way_out):
    status, out, err = run("icons", word)
    assert (status, out) == (2, "")
    assert way_out in err
