"""Games that a release saved must open, whole, for good. Each folder here is one release's, and is never edited."""

import gzip
import json
import typing
from enum import Enum
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.engine.discovery import find_game
from tablewright.envs.declared import declared_fields
from tests.stored.formats import flattened
from tests.stored.helpers import within
from tests.stored.make_saves import TO_PLAY, held_in

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("*/*.*.*.json.gz"))
NEVER_STORED = {"troll-trouble": {"Link"}}  # A Thump's chain is emptied before its step, or the game, can end.


def saved_again(path, folder):
    tw.load(path).save(folder / "again.json")
    return json.dumps(flattened((folder / "again.json").read_bytes()))


def state_classes(hint, found):
    """The game's classes and enums that a value of this type can hold."""
    for argument in typing.get_args(hint):
        state_classes(argument, found)
    kind = typing.get_origin(hint) or hint
    if isinstance(kind, type) and kind.__module__.startswith("tablewright.games") and kind not in found:
        found.add(kind)
        if not issubclass(kind, Enum):
            for part in [*(field.hint for field in declared_fields(kind).values()), *kind.__subclasses__()]:
                state_classes(part, found)
    return found


@pytest.mark.parametrize("name", TO_PLAY)
def test_every_state_class_and_enum_is_in_some_save(name, tmp_path):
    game = find_game(name)
    start = game.start(game.seats[0], game.configure(game.seats[0]))
    wanted = {kind.__name__ for kind in state_classes(type(start), set())}
    saves = list(HERE.glob(f"*/{name}.*.json.gz"))
    held = {each.partition(".")[0] for path in saves for each in held_in(saved_again(path, tmp_path))}
    assert type(start).__name__ in wanted
    assert wanted - held == NEVER_STORED.get(name, set()), "Add saves that hold these: see make_saves.py."
    assert {path.name.split(".")[1] for path in saves} == {"in-play", "finished"}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_save_opens_whole(path, tmp_path):
    old, new = flattened(gzip.decompress(path.read_bytes())), json.loads(saved_again(path, tmp_path))
    if old["revision"] == new["revision"]:
        assert within(old, new)
    step = old["steps"][-1]  # Newer rules may start the unfinished step again, but keep all that came before it.
    assert within(old["options"], new["options"])
    assert old["inputs"][: step["inputs"]] == new["inputs"][: step["inputs"]]
    assert old["events"][: step["events"]] == new["events"][: step["events"]]
    assert (old["end"] or {}).get("winners") == (new["end"] or {}).get("winners")


@pytest.mark.parametrize("path", [path for path in SAVES if "in-play" in path.name], ids=lambda path: path.name)
def test_a_game_in_play_plays_on(path):
    match, bot = tw.load(path), tw.bot("sensible", seed=1)
    turn = match.view(None)["turn"]
    for _ in range(40):
        if match.result is None:
            match.answer(bot.choose(match))
    assert match.result is not None or match.view(None)["turn"] > turn
