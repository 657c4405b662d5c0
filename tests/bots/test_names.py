"""Bots by name: the search's settings, the levels, and users' own."""

import json
import sys

import pytest

import tablewright as tw
from tablewright.bots import bot_titles, check_players, plugins
from tablewright.games.pig import GAME as PIG
from tests.cli.helpers import run
from tests.engine.helpers import dealt, everything

OWN_BOTS = """
class Roller:
    title = "Always rolls"

    def choose(self, match):
        return "roll"

class Careless:
    def choose(self, match):
        return match.question.choices[0]

class Nosy:
    def __init__(self, seed, found):
        self.found = found

    def choose(self, match):
        self.found.append(match.view(1)["state"])
        choice = match.question.choices[0].id
        match.answer(choice)
        return choice
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    """A module of bots in the current folder."""
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("own_bots", None)


@pytest.fixture
def installed(own_bots, monkeypatch):
    info = own_bots / "own_bots-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: own_bots\nVersion: 1\n")
    entries = ["roller = own_bots:Roller", "broken = own_bots:Missing", "hard = own_bots:Roller"]
    (info / "entry_points.txt").write_text("\n".join(["[tablewright.bots]", *entries]))
    monkeypatch.syspath_prepend(own_bots)
    plugins.installed.cache_clear()
    yield
    plugins.installed.cache_clear()


def test_settings_are_read_as_people_write_them():
    players = [" Search: Iterations = 50 :seconds=0.5", "SEARCH", "Hard"]
    assert check_players(PIG, players) == ["search:iterations=50:seconds=0.5", "search", "hard"]
    bots = [tw.bot(players[0]), tw.bot("search"), tw.bot("search", seconds=1), tw.bot("search:seconds=2", iterations=9)]
    assert [(bot.iterations, bot.seconds) for bot in bots] == [(50, 0.5), (200, None), (None, 1), (9, 2)]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("serch:iterations=5", "Did you mean 'search'?"),
        ("search:iteration=5", "Did you mean 'iterations'?"),
        ("search:200", "NAME=VALUE"),
        ("search:iterations=0", "a whole number from 1"),
        ("search:iterations=2.5", "a whole number from 1"),
        ("search:seconds=nan", "a number above 0"),
        ("search:seconds=soon", "not 'soon'"),
        ("hard:seconds=9", "no setting 'seconds'"),
        ("nowhere:Bot", "does not load: ModuleNotFoundError"),
        ("own_bots:Missing", "does not load: AttributeError"),
        ("json:loads", "must be a class with a method choose(match)"),
        ("own_bots:Nosy", "does not start: TypeError"),
    ],
)
def test_a_bad_name_is_refused_before_play(own_bots, name, message):
    with pytest.raises(tw.BadOption) as refusal:
        check_players(PIG, ["human", name], trusted=True)
    assert message in str(refusal.value)


@pytest.mark.parametrize("name", ["own_bots:Roller", "search:seconds=6", "search:iterations=10001"])
def test_only_a_trusted_name_may_import_code_or_search_for_long(own_bots, name):
    with pytest.raises(tw.BadOption):
        check_players(PIG, ["human", name])
    assert "own_bots" not in sys.modules
    assert check_players(PIG, ["human", name], trusted=True)[1] == name


def test_a_saved_game_imports_nothing_until_the_player_names_the_bot_again(own_bots):
    assert run("play", "pig", "--players", "human,own_bots:Roller", "--save", "game.json").status == 0
    del sys.modules["own_bots"]
    refused = run("resume", "game.json")
    assert (refused.status, "--players" in refused.err, "own_bots" in sys.modules) == (2, True, False)
    assert run("resume", "game.json", "--players", "human,own_bots:Roller").status == 0


def test_simulate_seats_a_users_bot_and_the_search(own_bots):
    players = "own_bots:Roller,search:iterations=2"
    outcome = run("simulate", "pig", "--players", players, "--games", 3, "--seed", 1, "--workers", 1, "--json")
    assert json.loads(outcome.out)["wins"] == [0, 3]  # To win without holding takes some 25 rolls with no 1.


def test_a_users_bot_cannot_see_secrets_or_disturb_the_game(own_bots):
    found = [[], []]
    for seen, hand in zip(found, ["parry parry parry", "steal peek strike"], strict=True):
        match = dealt("strike strike steal", hand)
        before = everything(match)
        tw.bot("own_bots:Nosy", 1, found=seen).choose(match)
        assert everything(match) == before
    assert found[0] == found[1] != []


def test_an_illegal_choice_names_the_bot(own_bots):
    with pytest.raises(tw.IllegalChoice, match=r"'own_bots:Careless' chose Choice.*Choose from: roll, hold"):
        tw.bot("own_bots:Careless").choose(tw.new("pig"))


def test_installed_bots_are_offered_and_neither_a_broken_one_nor_a_namesake_does_harm(installed):
    assert list(bot_titles(PIG).values()) == ["Easy", "Normal", "Hard", "Rules of thumb", "Random", "Always rolls"]
    assert check_players(PIG, ["Roller", "human"]) == ["roller", "human"]
    assert tw.bot("roller").choose(tw.new("pig")) == "roll"
    assert tw.bot("hard").iterations
    with pytest.raises(tw.BadOption, match="'broken' does not load"):
        check_players(PIG, ["broken", "human"])
