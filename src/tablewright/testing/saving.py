"""Copying, saving and loading must keep a game as it is."""

import json
from collections.abc import Iterator
from enum import Enum
from typing import Any

from tablewright.engine.core.data import field_names
from tablewright.engine.play.session import Sitting
from tablewright.engine.play.views import json_view
from tablewright.engine.records import saved_game
from tablewright.testing.game_under_test import Trial, whom


def check_start(trial: Trial) -> None:
    with trial.checking("copying"):
        first, second = (trial.game.start(trial.seats, trial.options) for _ in range(2))
        _check_apart(trial, {"one new game": first, "another": second})


def check_copy(trial: Trial, state: Any) -> None:
    with trial.checking("copying"):
        twin = trial.game.copy(state)
        _check_apart(trial, {"state": state, "copy": twin})
        trial.same("copying", trial.encoded(state), trial.encoded(twin), "A copy differs from its state")


def reloaded(trial: Trial, sitting: Sitting) -> Sitting:
    """The game after saving and loading it."""
    with trial.checking("saving"):
        saved = saved_game.dumps(sitting)
        loaded = saved_game.loads(saved, trial.game)
        trial.same("saving", trial.encoded(sitting.state), trial.encoded(loaded.state), "The position has changed")
        for viewer in trial.viewers:
            before, after = json_view(sitting, viewer), json_view(loaded, viewer)
            trial.same("saving", before, after, f"The view of {whom(viewer)} has changed")
        if (again := saved_game.dumps(loaded)) != saved:
            trial.same("saving", json.loads(saved), json.loads(again), "It saves differently the second time")
    return loaded


def reloaded_lightly(trial: Trial, sitting: Sitting) -> Sitting:
    """The same without the checkpoints, which are most of a long game's record and take no part in playing on."""
    checkpoints = sitting.journal.checkpoints
    sitting.journal.checkpoints = checkpoints[:1]
    loaded = reloaded(trial, sitting)
    sitting.journal.checkpoints = loaded.journal.checkpoints = checkpoints
    return loaded


def _check_apart(trial: Trial, states: dict[str, Any]) -> None:
    places: dict[int, str] = {}
    for name, state in states.items():
        for path, part in _mutables(state, name):
            if id(part) in places:
                raise trial.failure("copying", f"{places[id(part)]} and {path} are one {type(part).__name__}.")
            places[id(part)] = path


def _mutables(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if value is None or isinstance(value, (int, float, str, Enum)):
        return
    frozen = getattr(getattr(value, "__dataclass_params__", None), "frozen", False)
    if not frozen and not isinstance(value, (tuple, frozenset)):
        yield path, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _mutables(item, f"{path}[{key!r}]")
    elif isinstance(value, (list, tuple, set, frozenset)):
        for at, item in enumerate(value):
            yield from _mutables(item, f"{path}[{at}]")
    else:
        for name in field_names(type(value)):
            yield from _mutables(getattr(value, name), f"{path}.{name}")
