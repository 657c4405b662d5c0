"""Uploaded games that somebody has edited: each is refused with its cause, or plays on."""

import base64
import gzip
import json
import sys
import zlib
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.engine.discovery import find_game
from tablewright.engine.records import packing, saved_game
from tablewright.engine.records.format import parse
from tests.server import counting
from tests.server.helpers import Table, refusal
from tests.server.services import ServerProcess
from tests.stored.edits import edits, save_of, with_field
from tests.stored.formats import flattened, unpacked

pytestmark = pytest.mark.slow

GAMES = ("pig", "krull-quest", "troll-trouble", "tropes", "trice", "parry")


def upload(client, saved):
    return client.post("/api/records", content=saved if isinstance(saved, bytes) else json.dumps(saved))


@pytest.mark.parametrize(
    ("game", "field", "value", "cause"),
    [
        ("trice", "Settings.max_bid", 999, "Settings.max_bid is 999, but the option 'max_bid' is 7"),
        ("trice", "Figure.seat", 99, "Figure.seat is 99, and must be from -1 to 0"),
        ("troll-trouble", "Elf.germs", 50_000_000, "Elf.germs is 50000000"),
        ("troll-trouble", "Elf.skills", ["@dict", "@Card.GERM", 6], "Elf.skills has the wrong keys"),
    ],
)
def test_a_value_out_of_range_is_refused_by_name(client, game, field, value, cause):
    assert cause in refusal(upload(client, with_field(save_of(game, 3), field, value)), 422)


@pytest.mark.parametrize("game", GAMES)
def test_each_seeded_edit_is_refused_or_plays_on(client, game):
    statuses = set()
    for change, content in edits(save_of(game, 12), 12, seed=1):
        reply = upload(client, content)
        statuses.add(reply.status_code)
        if reply.is_error:
            assert "more time or memory" not in refusal(reply, 422), change
            continue
        table = Table(client, reply)
        table.play(most=3)
        assert table.get("/screen").status_code == 200, change
        assert not table.room()["crashed"], change
    assert statuses == {201, 422}


def test_an_edit_in_the_packed_past_is_found_though_opening_does_not_read_it(client):
    saved = save_of("troll-trouble", 30)
    saved["checkpoints"][2]["state"]["mine"]["elves"][0]["germs"] = 50_000_000
    content = packing.file_content(parse(json.dumps(saved).encode()))
    assert saved_game.loads(content).ask
    assert "Elf.germs" in refusal(upload(client, content), 422)


def test_a_past_that_unpacks_to_far_more_than_the_file_is_refused(client):
    saved = json.loads(packing.file_content(parse(json.dumps(save_of("pig", 10)).encode())))
    past = saved["past"]
    states = json.dumps(unpacked(past["states"][0])).replace('"scores": [', '"scores": [' + "[]," * 20_000_000, 1)
    past["states"][0] = base64.b64encode(zlib.compress(states.encode(), 1)).decode()
    saved["checksum"] = zlib.crc32(json.dumps(past, separators=(",", ":")).encode())
    if sys.platform == "linux":
        assert "more time or memory" in refusal(upload(client, saved), 422)
    assert upload(client, save_of("pig", 10)).status_code == 201


@pytest.mark.parametrize("game", GAMES[:-1])
def test_a_releases_saves_are_taken(client, game):
    for stage in ("in-play", "finished"):
        content = (Path(__file__).parents[2] / "stored" / "b560551" / f"{game}.{stage}.1.json.gz").read_bytes()
        table = Table(client, upload(client, content))
        assert table.view()["game"] == json.loads(gzip.decompress(content))["game"] == find_game(game).name


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces both caps.")
def test_a_plugin_with_no_ranges_is_guarded_by_the_trial_and_its_caps(database, tmp_path):
    counting.install(tmp_path / "plugins")
    match = tw.new(counting.GAME, seats=2)
    match.save(tmp_path / "early.json")
    for _ in range(counting.FATAL_TURN - 3):
        match.answer("one")
    match.save(tmp_path / "late.json")
    early = flattened((tmp_path / "early.json").read_bytes())
    with ServerProcess(database, counting.serve_with, plugins=tmp_path / "plugins") as server:
        for field, value, cause in (
            ("spins", 10**15, "more time or memory"),
            ("bytes_used", 2**30, "more time or memory"),
            ("divisor", 0, "impossible position"),
        ):
            assert cause in refusal(upload(server.client, with_field(early, f"Counting.{field}", value)), 422)
        assert Table(server.client, upload(server.client, early)).answer("one").status_code == 200
        # Its trial crashes too, but nobody has edited it.
        assert Table(server.client, upload(server.client, (tmp_path / "late.json").read_bytes())).question()
