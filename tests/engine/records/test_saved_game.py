"""Saved games."""

import errno
import gzip
import json
import os
import random
from dataclasses import replace

import pytest
from tablewright_parry import GAME as PARRY

import tablewright as tw
from tablewright.engine.play.history import moments
from tablewright.engine.records import saved_game
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import asked, dealt, everything, log, play_on, revised, views
from tests.stored.formats import flattened


@pytest.fixture
def match():
    return play_on(tw.new("parry", 3, seed=4, names=["Zoë", "@Bo", "李"]), 8)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def document(match):
    return flattened(saved_game.dumps(match._session))


def reopened(match, game):
    return tw.Match(saved_game.loads(saved_game.dumps(match._session), game))


@pytest.mark.parametrize("name", ["game.json", "game.json.gz", "GAME.GZ"])
def test_a_loaded_game_plays_on_as_the_saved_one_does(match, tmp_path, name):
    match.save(str(tmp_path / name))
    assert (tmp_path / name).read_bytes().startswith(b"{" if name == "game.json" else b"\x1f\x8b")
    assert everything(play_on(tw.load(tmp_path / name))) == everything(play_on(match))


def test_a_finished_game_keeps_its_result(match, path):
    play_on(match).save(path)
    assert (tw.load(path).result, views(tw.load(path))) == (match.result, views(match))


def test_an_unseeded_game_stores_no_generator():
    assert document(tw.new("pig"))["generator"] is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("read", [json.loads, flattened])
def test_a_file_that_an_editor_has_saved_again_opens(match, path, encoding, read):
    text = json.dumps(read(saved_game.dumps(match._session)), indent=2, ensure_ascii=False)
    path.write_text(f"\n {text}\n\n", encoding=encoding, newline="\r\n")
    assert everything(tw.load(path)) == everything(match)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_cut_short_anywhere_is_refused(match, pack):
    content = pack(saved_game.dumps(match._session))
    for size in [*range(0, len(content), 53), len(content) - 1]:
        with pytest.raises(tw.BadRecord, match="cut short"):
            saved_game.loads(content[:size])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x80\x04pickle", "not a saved game"),
        (b"[]", "no format version"),
        (b'{"format": "1"}', "no format version"),
        (b'{"format": 3}', "saved in format 3, and this Tablewright reads up to format 2. Upgrade"),
        (b'{"format": 2}', "damaged: a part of it is missing"),
        (b'{"format": 1}', "damaged: a part of it is missing"),
        (b"[" * 100_000, "nested too deeply"),
        (b"\x1f\x8bnot really gzip", "does not unzip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_saved_game_is_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(tw.BadRecord, match=message):
        tw.load(path)


@pytest.mark.parametrize("pack", [bytes, lambda content: gzip.compress(content, 1)], ids=["plain", "gzip"])
def test_a_file_over_the_limit_is_refused(pack):
    with pytest.raises(tw.BadRecord, match="over the limit of 64 MB"):
        saved_game.loads(pack(b" " * (saved_game.MAX_BYTES + 1)))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: saved.update(game="parrot"), "Unknown game 'parrot'"),
        (lambda saved: saved.update(revision=2), "newer rules of Parry"),
        (lambda saved: saved.update(options={"goal": 0}), "damaged. Option 'goal'"),
        (lambda saved: saved.update(events=[]), "do not fit together"),
        (lambda saved: saved["steps"][-1]["state"].update({"@": "Popen"}), "the game has no 'Popen'"),
        (lambda saved: saved["steps"][-1]["state"].update(scores=["x"]), "Parry.scores cannot be"),
        (lambda saved: saved["steps"][-1]["state"]["deck"].update(cards=[]), "impossible position"),
        (lambda saved: saved["steps"][-1].update(state=7), "not one of Parry"),
        (lambda saved: saved["steps"][-1]["state"]["hands"][0].update(shown=["@Card.TRAP"]), "known to hold"),
    ],
)
def test_a_damaged_record_is_refused(match, spoil, message):
    saved = document(match)
    spoil(saved)
    with pytest.raises(tw.TablewrightError, match=message):
        saved_game.loads(json.dumps(saved).encode())


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from slots(value[key])


ODD_VALUES = [None, True, -1, 0, 1, 3, 99, 2**60, 1.5, "", "x", "@", "@x.y", "9" * 5000, [], [[]], {}, ["@tuple"]]


@pytest.mark.parametrize("game", ["pig", "krull-quest", "parry"])
@pytest.mark.parametrize("read", [json.loads, flattened])
def test_fuzzed_records_are_refused_cleanly_or_else_can_be_used(game, read):
    dice, outcomes = random.Random(1), set()
    content = saved_game.dumps(play_on(tw.new(game, seed=2), 6)._session)
    for _ in range(int(os.environ.get("TABLEWRIGHT_FUZZ", "400"))):
        saved = read(content)
        holder, key = dice.choice(list(slots(saved)))
        if dice.random() < 0.15:
            del holder[key]
        else:
            holder[key] = dice.choice(ODD_VALUES)
        try:
            match = tw.Match(saved_game.loads(json.dumps(saved).encode()))
        except tw.TablewrightError:
            outcomes.add("refused")
            continue
        outcomes.add("opened")
        session = match._session
        for moment in moments(session, 0, 0, 100):
            assert moment.view.seat == 0
        for seat in range(match.seats):
            while session.can_undo(seat):
                match.undo(seat)
        assert views(reopened(play_on(match, 2), None)) == views(match)
    assert outcomes == {"refused", "opened"}


def test_under_new_rules_the_unfinished_step_is_asked_again():
    match = dealt("strike strike parry", "parry peek peek")
    match.answer("strike")
    assert asked(match) == (1, "PY4")
    again = reopened(match, revised(PARRY))
    assert (again.chance.rule, log(again, None)) == ("PY2", [])
    again.resolve("steal")
    assert (asked(again), again.question.id) == ((0, "PY3"), 2)
    assert again.view(0)["state"]["known"][0] == ["parry", "steal", "strike", "strike"]


def test_a_rule_changed_without_a_new_revision_strands_no_game():
    match = dealt("strike strike parry", "parry peek peek")
    match.answer("strike")
    changed = replace(PARRY, step=lambda game, table: table.ask(0, "PY3", ["rest", ("strike",)]))
    assert asked(reopened(match, changed)) == (0, "PY3")


def test_new_invariants_are_not_applied_to_old_positions_however_often_the_game_is_saved():
    def stricter(pig):
        assert pig.turn > 50

    match = play_on(tw.new("pig", seed=1), 10)
    game = revised(PIG, check=stricter)
    assert views(reopened(reopened(match, game), game))[-1] == views(match)[-1]


def test_a_failed_save_leaves_the_old_file_and_no_litter(match, path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(tw.BadRecord, match="No space left"):
        match.save(path)
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("name", ["", "missing/game.json", "nul\0byte"])
def test_a_path_that_cannot_be_used_is_named(match, tmp_path, name):
    with pytest.raises(tw.BadRecord, match="Cannot save to"):
        match.save(tmp_path / name)
    with pytest.raises(tw.BadRecord, match="Cannot read"):
        tw.load(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights on Windows.")
def test_saving_through_a_link_keeps_the_link(match, path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    match.save(link)
    assert link.is_symlink()
    assert views(tw.load(path)) == views(match)
