"""What the form is told about its settings, and what anyone is told about a bad file."""

import gzip
import json
import re
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.games.trice.ui.uploads.party import PARTY
from tests.server.helpers import refusal

PICTURE = (Path(__file__).parents[3] / "docs/pictures/trice.jpg").read_bytes()[:20_000]
HERO = '[[hero]]\nname = "Ann"\nst = 11\ndx = 12\niq = 9\n'
ODD_VALUES = ("true", "1979-05-27", "07:32:00", "[true]", "[[1]]", "{ a = true }")
NOT_OURS = re.compile(
    r"\b(True|False|None|datetime|codec|byte|Expected|Object|Invalid|Illegal|malformed|truncated|column \d|argument)\b"
    r"|Error|\$\.|`|__|\{'|\['|field (larger|limit)|attribute|subscript"
)
ANY_FILE = [b"", b"[]", b'{"a": 1}', b'{"format": 1}', PICTURE, gzip.compress(PICTURE)[:99], b"\x1f\x8bxyz" * 9]
ANY_FILE += [b"a = = 1", b"a = 1\na = 2", b'a = "', b"a = " + b"9" * 5000, b'"' + b"x" * 140_000]


def problem(client, game, options, names=("", "")):
    body = {"players": ["human", "friend"], "names": names, "options": options}
    return client.post(f"/api/games/{game}/problem", json=body).json()


@pytest.mark.parametrize(
    ("game", "options", "text", "option"),
    [
        ("krull-quest", {"razes": "9"}, "“Villages” must be a whole number from 1 to 8, not '9'.", "razes"),
        ("krull-quest", {"razes": ""}, "“Villages” must be a whole number from 1 to 8, not empty.", "razes"),
        ("tropes", {"templates": ["troll"] * 2}, "“Templates” names the Troll twice.", "templates"),
        ("trice", {"skirmish": "1", "foes": ["roclaw"]}, "Choose either “Encounter” or “Foes”, not both.", "skirmish"),
        ("trice", {"no_party": True}, "With “No party”, name some “Allies” and “Foes”", "no_party"),
        ("trice", {"heroes": "1"}, "2 players need at least 2 heroes", None),
        ("trice", {"party": [{**PARTY.builder.starters[0], "st": "0"}]}, "Aldith, Strength: must be", "party"),
    ],
)
def test_a_problem_is_told_by_the_titles_on_the_form(client, game, options, text, option):
    found = problem(client, game, options)
    assert (found["text"][: len(text)], found["option"]) == (text, option)


def test_a_persons_name_is_never_taken_for_an_options(client):
    assert problem(client, "krull-quest", {}) is None
    assert "already called 'men'" in problem(client, "krull-quest", {}, ["men", "MEN"])["text"]


def test_a_builder_names_another_option_by_its_title(client):
    body = {"rows": PARTY.builder.starters[:1], "options": {"points": "2"}}
    assert (
        client.post("/api/games/trice/options/party/verdicts", json=body).json()["problem"].startswith("“Points” must")
    )


def library_words(client, route, files):
    """The refusals that have any, and how many files were refused."""
    replies = [client.post(route, content=content) for content in files]
    refusals = [refusal(reply, 422) for reply in replies if reply.status_code > 201]
    return [words for words in refusals if NOT_OURS.search(words)], len(refusals)


@pytest.mark.parametrize("route", ["records", "games/tropes/options/pages", "games/trice/options/party"])
def test_the_wrong_file_is_refused_in_our_own_words(client, route):
    assert library_words(client, f"/api/{route}", ANY_FILE) == ([], len(ANY_FILE))


def test_values_of_the_wrong_kind_in_a_party_are_refused_in_our_own_words(client):
    keys = ("race", "level", "held", "armour", "finds", "proficiency")
    files = [f"{HERO}{key} = {value}" for key in keys for value in ODD_VALUES]
    files += [HERO.replace('"Ann"', value) for value in ODD_VALUES]
    files += [
        f'{HERO}finds = [{{ item = "Dagger", {key} = {value} }}]' for key in ("plus", "memo") for value in ODD_VALUES
    ]
    files += [HERO + "finds = [{ plus = 1 }]"]
    assert library_words(client, "/api/games/trice/options/party", files) == ([], len(files))


def test_bad_tables_are_refused_in_our_own_words(client):
    starts = ("weapons", "[weapons]\nSpear", "[armour]\nCloth", "[hexes]\n1")
    files = [f"{start} = {value}" for start in starts for value in ODD_VALUES] + ANY_FILE[1:]
    assert library_words(client, "/api/games/trice/options/tables", files) == ([], len(files))


def test_a_damaged_saved_game_is_refused_in_our_own_words(client, tmp_path):
    tw.new("krull-quest", seed=1).save(tmp_path / "game.json")
    content = (tmp_path / "game.json").read_bytes()
    files = [content[:200], gzip.compress(content)[:200]]
    for spoil in (
        lambda saved: saved.update(seats=None),
        lambda saved: saved.pop("past"),
        lambda saved: saved["options"].update(men=None),
        lambda saved: saved["steps"][-1]["state"].pop("@"),
        lambda saved: saved["steps"][-1]["state"].pop("men"),
        lambda saved: saved["steps"][-1]["state"].update(men=None),
        lambda saved: saved["steps"][-1]["state"].update(men=["@dict", 1]),
        lambda saved: saved["steps"][-1]["state"].update(extra=1),
        lambda saved: saved["steps"][-1]["state"].update(slayers=["@Aid.GONE"]),
    ):
        saved = json.loads(content)
        spoil(saved)
        files.append(json.dumps(saved))
    assert library_words(client, "/api/records", files) == ([], len(files))


@pytest.mark.parametrize(
    ("route", "content", "starts"),
    [
        (
            "tropes/options/pages",
            "name,paragraphs,examples,cost\nA,x,3,1\nB,1,3,1\nC,D,1,3,1\na,1,3,1",
            ["Line 2: paragraphs", "Line 4: there are more cells", "Line 5: 'a' is already"],
        ),
        (
            "trice/options/party",
            HERO + "level = 0\nrace = 1\n" + HERO.replace("Ann", "Bo").replace("dx = 12\n", ""),
            ["Ann, level", "Ann, race", "Bo, dx"],
        ),
        ("trice/options/tables", '[weapons]\nSpear = "x"\n[hexes]\n1 = "Z9"', ["[weapons], Spear", "[hexes], 1"]),
    ],
    ids=["pages", "party", "tables"],
)
def test_a_files_faults_are_all_told_at_once(client, route, content, starts):
    lines = refusal(client.post(f"/api/games/{route}", content=content), 422).splitlines()
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
