"""`Game.migrations` bring the states in files and in databases up to date."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.engine import discovery
from tablewright.engine.errors import RulesError
from tablewright.engine.migrations import edit_fields, remove_field, rename_class, rename_field, rename_member
from tablewright.engine.play.history import moments
from tablewright.engine.records import saved_game
from tests.engine.helpers import PARRY, asked, dealt, log, play_on, revised, views
from tests.server.helpers import Table, bearer, serving
from tests.stored.helpers import load_release
from tests.stored.renamed_pig import GAME as RENAMED
from tests.stored.renamed_pig import Race

RELEASE = Path(__file__).with_name("b560551")


def reopened(match, game):
    return tw.Match(saved_game.loads(saved_game.dumps(match._session), game))


@pytest.fixture
def pig():
    """Turn 1 banks 4 + 5, turn 2 busts, and turn 3 has a pot of 6."""
    match = tw.new("pig", pause="dice")
    for move in ["roll", 4, "roll", 5, "hold", "roll", 1, "roll", 6]:
        match.answer(move) if isinstance(move, str) else match.resolve(move)
    return match


@pytest.fixture
def upgrade(monkeypatch):
    """Call it to install the later Pig."""
    load = discovery._load

    def install(game=RENAMED):
        monkeypatch.setattr(discovery, "_load", lambda name: game if name == "pig" else load(name))

    return install


def test_without_its_migration_a_renamed_field_is_refused(pig):
    with pytest.raises(tw.BadRecord, match="pot"):
        reopened(pig, replace(RENAMED, migrations={2: RENAMED.migrations[2]}))


def test_a_file_goes_through_each_revision_in_order_and_plays_on(pig):
    match = reopened(pig, RENAMED)
    assert match._session.state == Race([9, 0], seat=0, risked=6, turn=3)
    assert log(match, None) == log(pig, None)
    assert [each.view.state.risked for each in moments(match._session, None, 0, 99)] == [4, 9, 0, 0, 6]
    match.answer("hold")
    assert match.view(None)["state"]["scores"] == [15, 0]


def test_a_state_is_migrated_once_however_often_it_is_saved(pig):
    def double(fields):
        fields["scores"] = [2 * score for score in fields["scores"]]

    later = replace(RENAMED, revision=4, migrations=RENAMED.migrations | {3: edit_fields("Race", double)})
    for match in (reopened(reopened(pig, later), later), reopened(reopened(pig, RENAMED), later)):
        assert [step.state.scores[0] for step in match._session.checkpoints] == [0, 0, 18, 18]


def test_a_released_finished_game_is_migrated_to_its_last_position():
    path = RELEASE / "pig.finished.1.json.gz"
    old, new = saved_game.load(path), saved_game.load(path, RENAMED)
    assert (new.result, new.state.scores, new.state.risked) == (old.result, old.state.scores, old.state.pot)


def test_a_new_shape_alone_does_not_start_the_unfinished_step_again():
    match = dealt("strike strike parry", "parry peek peek")
    match.answer("strike")
    again = reopened(match, revised(PARRY, migrations={1: []}))
    assert (asked(again), views(again)) == ((1, "PY4"), views(match))


def test_a_migrated_step_that_now_tells_another_story_starts_again():
    def louder(parry, table):
        table.tell("PY2", str, "Hear ye.")
        PARRY.step(parry, table)

    match = dealt("strike strike parry", "parry peek peek")
    match.answer("strike")
    again = reopened(match, revised(PARRY, step=louder, migrations={1: []}))
    assert (again.chance.rule, log(again, None)) == ("PY2", ["Hear ye."])


def test_a_failing_migration_is_named(pig):
    with pytest.raises(tw.BadRecord, match=r"Pig's migration from revision 1 fails on it\.$") as refusal:
        reopened(pig, replace(RENAMED, migrations={1: lambda state: state["purse"]}))
    assert repr(refusal.value.__cause__) == "KeyError('purse')"


@pytest.mark.parametrize("old", [0, 3, "1"])
def test_a_migration_that_could_never_run_is_refused(old):
    with pytest.raises(RulesError, match="the revision that it starts from"):
        replace(RENAMED, migrations={old: []})


@pytest.mark.parametrize(
    ("step", "before", "after"),
    [
        (rename_field("Coin", "at", "space"), '"at": 1', '"space": 1'),
        (rename_field("Coin", "absent", "space"), "", ""),
        (remove_field("Coin", "at"), ', "at": 1', ""),
        (rename_class("Coin", "Token"), '"@": "Coin"', '"@": "Token"'),
        (rename_class("Aid", "Ally"), '"@Aid.', '"@Ally.'),
        (rename_member("Aid", "SEER", "ORACLE"), '"@Aid.SEER"', '"@Aid.ORACLE"'),
    ],
)
def test_a_ready_made_step_changes_what_it_names_wherever_it_is_and_nothing_else(step, before, after):
    coin = {"@": "Coin", "at": 1}
    state = {"@": "Quest", "at": 2, "found": ["@dict", "@Aid.SEER", ["@tuple", coin], "@Aid.GLAIVE", None]}
    state |= {"words": ["Coin", "@@Aid.SEER", "@Aide.SEER"]}
    stored = json.dumps(state)
    assert json.dumps(step(state)) == stored.replace(before, after)
    assert json.dumps(state) == stored


def test_a_released_database_is_migrated_and_plays_on(tmp_path, upgrade):
    database = tmp_path / "tables.sqlite3"
    table = load_release(RELEASE, database)[0]
    path, seats = f"/api/tables/{table['id']}", [bearer(token) for token in table["tokens"]]
    with serving(database) as client:
        old = client.get(path).json()
        turns = [each["turn"] for each in client.get(f"{path}/checkpoints").json()]
    assert len(turns) > 4  # So that some are read only when they are wanted.
    upgrade()
    for _ in range(2):  # The second server reads what the first has stored.
        with serving(database) as client:
            new = client.get(path).json()
            assert (new["state"]["risked"], new["log"]) == (old["state"]["pot"], old["log"])
            assert all(client.get(f"{path}/checkpoints/{at}").status_code == 200 for at in range(len(turns)))
    with serving(database) as client:
        seat = seats[old["waiting"]["seat"]]
        answer = {"question": client.get(path, headers=seat).json()["question"]["id"], "choice": "hold"}
        scores = client.post(f"{path}/answers", headers=seat, json=answer).json()["state"]["scores"]
        assert sum(scores) == sum(old["state"]["scores"]) + old["state"]["pot"]


def test_a_table_s_record_is_a_file_of_the_new_revision(tmp_path, upgrade):
    with serving(tmp_path / "tables.sqlite3") as client:
        table = Table.new(client)
        table.play(30)
    upgrade()
    with serving(tmp_path / "tables.sqlite3") as client:
        record = client.get(f"{table.path}/record", headers=bearer(*table.tokens))
    assert record.json()["revision"] == 3
    assert play_on(tw.Match(saved_game.loads(record.content))).result


def test_a_failing_migration_leaves_the_stored_game_for_a_mended_one(tmp_path, upgrade):
    database = tmp_path / "tables.sqlite3"
    with serving(database) as client:
        table = Table.new(client)
        table.play(30)
        scores = table.view()["state"]["scores"]
    upgrade(replace(RENAMED, migrations={1: lambda state: state["purse"]}))
    with serving(database) as table.client:
        assert table.get().status_code == 422
    upgrade()
    with serving(database) as table.client:
        assert table.view()["state"]["scores"] == scores


def test_reading_a_table_that_is_up_to_date_writes_nothing(tmp_path):
    def dump():
        with closing(sqlite3.connect(database)) as connection:
            return list(connection.iterdump())

    database = tmp_path / "tables.sqlite3"
    with serving(database) as client:
        table = Table.new(client, "troll-trouble")
        table.play(30)
    before = dump()
    with serving(database) as table.client:
        assert all(table.get(route, 0).is_success for route in ("", "/room", "/screen", "/frames", "/chat"))
    assert dump() == before
