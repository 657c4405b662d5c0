"""Copying, saving and loading must keep a game as it is."""

import json
from collections.abc import Iterator
from enum import Enum
from typing import Any

from tablewright.engine.core.data import fields_of
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import json_view
from tablewright.engine.records import saved_game
from tablewright.testing.game_under_test import GameUnderTest, whom


def check_start(subject: GameUnderTest) -> None:
    with subject.checking("copying"):
        first, second = (subject.game.start(subject.seats, subject.options) for _ in range(2))
        _check_apart(subject, {"one new game": first, "another": second})


def check_copy(subject: GameUnderTest, state: Any) -> None:
    with subject.checking("copying"):
        twin = subject.game.copy(state)
        _check_apart(subject, {"state": state, "copy": twin})
        subject.same("copying", subject.encoded(state), subject.encoded(twin), "A copy differs from its state")


def reloaded(subject: GameUnderTest, session: Session) -> Session:
    """The game after saving and loading it."""
    with subject.checking("saving"):
        saved = saved_game.dumps(session)
        loaded = saved_game.loads(saved, subject.game)
        subject.same(
            "saving", subject.encoded(session.state), subject.encoded(loaded.state), "The position has changed"
        )
        for old, new in zip(session.checkpoints, loaded.checkpoints, strict=True):
            changed = f"The position at turn {old.turn} has changed"
            subject.same("saving", subject.encoded(old.state), subject.encoded(new.state), changed)
        for viewer in subject.viewers:
            before, after = json_view(session, viewer), json_view(loaded, viewer)
            subject.same("saving", before, after, f"The view of {whom(viewer)} has changed")
        if (again := saved_game.dumps(loaded)) != saved:
            subject.same("saving", json.loads(saved), json.loads(again), "It saves differently the second time")
    return loaded


def reloaded_lightly(subject: GameUnderTest, session: Session) -> Session:
    """The same without the checkpoints, which are most of a long game's record and take no part in playing on."""
    later = session.checkpoints[1:]
    del session.checkpoints[1:]
    loaded = reloaded(subject, session)
    session.checkpoints.extend(later)
    loaded.checkpoints.extend(later)
    return loaded


def _check_apart(subject: GameUnderTest, states: dict[str, Any]) -> None:
    places: dict[int, str] = {}
    for name, state in states.items():
        for path, part in _mutables(state, name):
            if id(part) in places:
                raise subject.failure("copying", f"{places[id(part)]} and {path} are one {type(part).__name__}.")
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
        for name, part in fields_of(value):
            yield from _mutables(part, f"{path}.{name}")
