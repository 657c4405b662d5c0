"""Format 2: a long game's past is small, and stays packed until it is wanted."""

import base64
import json
import zlib
from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.engine.play import history
from tablewright.engine.records import packing, restoring, saved_game
from tablewright.games.troll_trouble import GAME as TROLL
from tests.engine.helpers import play_on, views
from tests.stored.formats import flattened, unpacked


@pytest.fixture(scope="module")
def content():
    """Some hundred turns, with public and private lines."""
    return saved_game.dumps(play_on(tw.new("troll-trouble", 4, seed=3), 150)._session)


@pytest.fixture
def whole(content):
    return saved_game.loads(json.dumps(flattened(content)).encode())


def forged(content, edit):
    """An edit to the past by somebody who knows about the checksum."""
    saved = json.loads(content)
    edit(saved["past"])
    saved["checksum"] = zlib.crc32(json.dumps(saved["past"], separators=(",", ":")).encode())
    return json.dumps(saved).encode()


def packed(value):
    return base64.b64encode(zlib.compress(json.dumps(value).encode())).decode()


@pytest.mark.parametrize(("game", "seats"), [("troll-trouble", 8), ("tropes", 4), ("trice", 1)])
def test_a_record_is_under_a_fifth_of_its_size_in_format_1(game, seats):
    match, bot = tw.new(game, seats, seed=1), tw.bot("sensible", seed=1)
    while match.result is None and match.view(None)["turn"] < 40:
        match.answer(bot.choose(match))
    content = saved_game.dumps(match._session)
    assert 5 * len(content) < len(json.dumps(flattened(content), separators=(",", ":")))


def test_opening_and_playing_on_read_neither_old_turns_nor_the_old_log(content, whole, monkeypatch):
    checked = []
    monkeypatch.setattr(restoring, "unpacked_log", lambda _: pytest.fail("The older log was unpacked."))
    session = saved_game.loads(content, replace(TROLL, check=checked.append))
    assert json.loads(content)["past"]["older"]["events"] > 200
    assert len(session.checkpoints) > 2 * packing.STATES_IN_A_RUN
    assert len(checked) == len(session.journal.steps) + 1
    assert views(play_on(tw.Match(session), 20)) == views(play_on(tw.Match(whole), 20))


@pytest.mark.parametrize(
    "look",
    [
        lambda session: [(event.text, event.audience) for event in session.events],
        lambda session: [event.text for event in session.last_lines(1, 10_000)],
        lambda session: [
            (each.number, each.event.text, each.view.state) for each in history.moments(session, 1, 9, 30)
        ],
        lambda session: history.lines_before(session, 2),
        lambda session: history.renumber(session, 0, 30, 1),
        lambda session: [session.has_answered(0, 1, choice) for choice in ("pass", "left", "right")],
        lambda session: saved_game.dumps(history.branch(session, 9, session.setup, session.luck)),
        saved_game.dumps,
    ],
)
def test_the_past_is_whole_to_whatever_looks_at_it_first(content, whole, look):
    assert look(saved_game.loads(content)) == look(whole)


def test_damage_to_a_packed_part_is_found_at_once(content):
    saved = json.loads(content)
    saved["past"]["states"][1] = saved["past"]["states"][0]
    with pytest.raises(tw.BadRecord, match="does not match its checksum"):
        saved_game.loads(json.dumps(saved).encode())


def spoil_a_state(past):
    states = unpacked(past["states"][1])
    states[0]["mine"]["elves"][0]["supplies"][2] = 99
    past["states"][1] = packed(states)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (spoil_a_state, "supplies is 99"),
        (lambda past: past["states"].__setitem__(1, packed([])), "do not fit together"),
        (lambda past: past["states"].__setitem__(1, "AAAA"), "cannot be unpacked"),
        (lambda past: past["older"].update(dice=0), "do not fit together"),
        (lambda past: past["older"].update(lines=[0]), "do not fit together"),
        (lambda past: past["older"].update(inputs=2**50), "do not fit together"),
        (lambda past: past["older"].update(log=packed({"inputs": [], "events": []})), "do not fit together"),
    ],
)
def test_a_forged_past_is_refused_when_it_is_read(content, edit, message):
    def read_all():
        session = saved_game.loads(forged(content, edit))
        return session.events, [each.state for each in session.checkpoints]

    with pytest.raises(tw.BadRecord, match=message):
        read_all()


def test_a_part_that_unpacks_past_the_limit_is_refused(content, monkeypatch):
    bomb = base64.b64encode(zlib.compress(b" " * 2**20 + b'{"inputs": [], "events": []}')).decode()
    monkeypatch.setattr(packing, "MAX_BYTES", 2**20)
    with pytest.raises(tw.BadRecord, match="cannot be unpacked"):
        saved_game.loads(forged(content, lambda past: past.update(recent=bomb)))


def test_a_game_too_long_to_open_is_not_written_over_an_older_save(whole, tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr(packing, "MAX_BYTES", 10_000)
    with pytest.raises(tw.BadRecord, match="too long to save"):
        tw.Match(whole).save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == "old"
