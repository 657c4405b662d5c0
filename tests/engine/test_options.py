from dataclasses import replace

import pytest

from tablewright.engine import BadOption, Flag, Number, Upload, Word, Words
from tablewright.engine.options import resolve_options

LIMIT = Number("round_limit", 60, low=-5, high=99, title="")
BRISK = Flag("brisk", False, sets={"round_limit": 9, "map": "Two Hills"}, title="")
MAP = Word("map", "plain", words=("plain", "Two Hills"), title="")
ROLES = Words("roles", (), words=("troll", "entry-pimp"), most=2, title="")
DECK = Upload("deck", None, suffix=".txt", read=bytes.decode, verify=str.upper, most_bytes=1024, title="")


def resolved(given):
    return resolve_options("game", (LIMIT, BRISK, MAP, ROLES, DECK), given)


@pytest.mark.parametrize(
    ("option", "given", "value"),
    [
        (LIMIT, 99, 99),
        (LIMIT, " -5\r\n", -5),
        (LIMIT, "+07", 7),
        (BRISK, " ON ", True),
        (BRISK, "False", False),
        (BRISK, 1, True),
        (MAP, " two_hills", "Two Hills"),
        (ROLES, "Entry Pimp, troll,", ("entry-pimp", "troll")),
        (ROLES, ["troll"], ("troll",)),
        (ROLES, "", ()),
        (DECK, None, None),
    ],
)
def test_values_are_read_typed_or_as_people_write_them(option, given, value):
    assert resolved({f" {option.name.upper().replace('_', '-')} ": given})[option] == value


@pytest.mark.parametrize(
    ("option", "given", "message"),
    [
        *((LIMIT, given, "a whole number from -5 to 99") for given in (100, -6, True, 1.0, "1.5", "", None, "9" * 99)),
        (BRISK, "maybe", "on or off, not 'maybe'"),
        (BRISK, 2, "on or off"),
        (MAP, "sea", "one of plain, Two Hills"),
        (ROLES, "trol", "no 'trol'. Did you mean 'troll'"),
        (ROLES, "troll,troll,troll", "at most 2"),
        (ROLES, 5, "a list"),
    ],
)
def test_bad_values_name_the_option_and_what_it_takes(option, given, message):
    with pytest.raises(BadOption, match=f"'{option.name}' .*{message}"):
        resolved({option.name: given})


def test_a_flag_moves_other_defaults_but_not_what_was_chosen():
    assert (resolved({})[LIMIT], resolved({})[MAP]) == (60, "plain")
    options = resolved({"round_limit": 60, "brisk": "on"})
    assert (options[LIMIT], options[MAP]) == (60, "Two Hills")
    assert resolved(options.values) == options


def test_an_upload_is_read_and_verified_up_to_its_limit():
    assert DECK.from_file(b"a" * 1024) == "A" * 1024
    with pytest.raises(BadOption, match="over the limit of 1 KB"):
        DECK.from_file(b"a" * 1025)


def test_a_reader_that_fails_in_pythons_words_is_given_ours():
    with pytest.raises(BadOption, match=r"^This cannot be read as a \.txt file"):
        DECK.from_file(b"\xff")


def test_a_files_faults_are_a_line_each_up_to_a_hundred():
    def read(content):
        raise BadOption(*(f"Line {line}" for line in range(103)))

    with pytest.raises(BadOption) as refusal:
        replace(DECK, read=read).from_file(b"")
    assert str(refusal.value).splitlines()[98:] == ["Line 98", "Line 99", "And 3 more."]
