"""An observation changes with each visible fact, and with no secret."""

import dataclasses
import random
from enum import Enum

import numpy as np
import pytest

from tablewright.bots import seat_bot
from tablewright.engine.core.data import field_names, is_named_tuple
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.play.views import game_view
from tablewright.envs.spec import Spec


def mid_game(name, questions):
    spec = Spec(name, min(3, find_game(name).seats[-1]), None, 1)
    for seed in range(50):
        session, bot = spec.begin(seed), seat_bot("sensible", 0, seed)
        for _ in range(questions):
            if session.ask:
                session.answer(bot.decide(session))
        if session.ask:
            return spec, session
    raise AssertionError(f"No game of {name} lasts that long.")


def changes(value, path=""):
    """For each fact in a value: its path, and a function that makes the value with that one fact changed."""
    kind = type(value)
    if isinstance(value, Enum):
        yield from ((path, lambda other=other: other) for other in [each for each in kind if each is not value][:1])
    elif kind in (bool, int, float, str):
        yield path, lambda: (not value) if kind is bool else value + ("?" if kind is str else 1)
    elif dataclasses.is_dataclass(value) or is_named_tuple(kind):
        parts = [getattr(value, name) for name in field_names(kind)]
        for at, name in enumerate(field_names(kind)):
            for inner, change in changes(parts[at], f"{path}.{name}"):
                yield inner, lambda at=at, change=change: kind(*parts[:at], change(), *parts[at + 1 :])
    elif kind is dict:
        for key in value:
            for inner, change in changes(value[key], f"{path}[]"):
                yield inner, lambda key=key, change=change: value | {key: change()}
    elif kind in (list, tuple) and value:
        for at in range(len(value)):
            for inner, change in changes(value[at], f"{path}[]"):
                yield inner, lambda at=at, change=change: kind([*value[:at], change(), *value[at + 1 :]])
    if kind in (list, set, frozenset, dict) and value:
        yield f"{path}.count", lambda: kind(list(value.items() if kind is dict else value)[1:])


@pytest.mark.parametrize("name", game_names())
def test_each_visible_fact_changes_the_observation(name):
    spec, session = mid_game(name, 30)
    view = game_view(session, session.ask.seat)
    before = spec.features.encode(view)
    by_path = {}
    for path, change in changes(view.state):
        by_path.setdefault(path, []).append(change)
    assert len(by_path) >= 4
    for path, found in by_path.items():
        for change in {found[0], found[-1], random.Random(0).choice(found)}:
            after = spec.features.encode(dataclasses.replace(view, state=change()))
            assert after.shape == before.shape
            assert not np.array_equal(after, before), path


@pytest.mark.parametrize("name", ["parry", "troll-trouble", "tropes"])
def test_no_secret_changes_it(name):
    spec, session = mid_game(name, 12)
    seat = session.ask.seat
    twins = [session.resampled(seed) for seed in range(4)]
    assert all(np.array_equal(spec.observe(twin, seat), spec.observe(session, seat)) for twin in twins)
    rivals = [spec.observe(twin, other).tobytes() for twin in twins for other in range(3) if other != seat]
    assert len(set(rivals)) > 2, "the twins did differ, and their owners could tell"


@pytest.mark.parametrize("name", game_names())
def test_the_lists_of_a_real_game_fit_their_capacities(name):
    spec, session = mid_game(name, 30)
    observation = spec.observe(session, session.ask.seat)
    table = spec.features.table
    assert [each for each in table if each.endswith(".rest") and table[each].of(observation).any()] == []
