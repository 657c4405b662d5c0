"""An observation changes with each visible fact, and with no secret."""

import dataclasses
import random
from enum import Enum

import numpy as np
import pytest

import tablewright as tw
from tablewright.bots import seat_bot
from tablewright.engine.core.data import field_names, is_named_tuple
from tablewright.engine.discovery import game_names
from tablewright.engine.game import View
from tablewright.engine.play.views import game_view
from tablewright.envs import pettingzoo_env
from tablewright.envs.features import Features
from tablewright.envs.layout import LIMIT, digest
from tablewright.envs.spec import Spec, answer_forced
from tests.envs.helpers import fingerprint, seats_of


def mid_game(name, questions):
    spec = Spec(name, seats_of(name), None, 1)
    for seed in range(10):
        session, bot = spec.begin(seed), seat_bot("sensible", 0, seed)
        for _ in range(questions):
            if session.ask:
                session.answer(bot.decide(session))
        if session.ask:
            return spec, session
    return mid_game(name, questions // 2)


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


@pytest.mark.parametrize("name", ["parry", "stowaway", "troll-trouble", "tropes"])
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


@pytest.mark.parametrize(
    ("name", "steps", "expected"),
    [
        ("pig", 400, "04284147c0fd8320"),
        ("krull-quest", 400, "f8eaee394f53a5ef"),
        ("troll-trouble", 400, "ecabf4927faabab3"),
        ("tropes", 300, "89d15b08204c83b0"),
    ],
)
def test_trained_agents_are_given_the_same_episodes_as_ever(name, steps, expected):
    """Only a change to that game's rules or view is a reason to change its digest."""
    env = pettingzoo_env(name, seats_of(name))
    env.reset(seed=1)
    assert fingerprint(env, steps) == expected


@pytest.mark.parametrize("name", game_names())
def test_an_agent_sees_what_its_seat_would_in_a_session(name):
    spec, env = Spec(name, seats_of(name), None, 1), pettingzoo_env(name, seats_of(name))
    session, pick = spec.begin(4), random.Random(0).choice
    env.reset(seed=4)
    for step in range(45):
        answer_forced(session)
        seat = step % spec.seats
        assert np.array_equal(env.observe(f"seat_{seat}")["observation"], spec.observe(session, seat))
        if session.result:
            break
        choice = pick(session.ask.ids())
        session.answer(choice)
        env.step(env.actions.index(choice))


class Suit(Enum):
    CUPS = "cups"
    COINS = "coins"


@dataclasses.dataclass
class Everything:
    huge: int
    pair: tuple[bool, float]
    suit: Suit | None
    tricks: dict[Suit, list[int]]
    notes: dict[str, int]
    marks: set[int]
    either: int | str
    top: str
    rows: list[list[str]]


def encoded(form):
    capacities = {"tricks": [2], "notes": [1], "marks": [3], "rows": [2, 3]}
    features = Features(Everything, 2, [], ["ace", "two", "pass"], capacities, ["ace", "two"], form)
    rows = [["two", "pass", "two", "ace"], ["odd"]]
    state = Everything(
        -(2**40), (True, 0.5), Suit.COINS, {Suit.COINS: [7, 8, 9]}, {"pass": 4}, {10, 9}, "x", "two", rows
    )
    vector = features.encode(View(state, 1, []))
    return {name.removeprefix("state."): feature.of(vector).tolist() for name, feature in features.table.items()}


def test_each_type_is_written_as_the_manual_says():
    assert encoded("codes") == {
        "seat": [0, 1],
        "winners": [0, 0],
        "question.rule": [],
        "question.about": [0] * 12,
        "question.digest": 0,
        "huge": -LIMIT,
        "pair.0": 1,
        "pair.1": 0.5,
        "suit.present": 1,
        "suit": [0, 1],
        "tricks.present": [0, 1],
        "tricks.count": [0, 3],
        "tricks.rest": [0, digest([9])],
        "tricks": [[0, 0], [7, 8]],
        "notes.count": 1,
        "notes.rest": 0,
        "notes.key": [3],
        "notes.value": [4],
        "marks.count": 2,
        "marks.rest": 0,
        "marks": [9, 10, 0],
        "either": digest("x"),
        "top": 2,
        "rows.count": [4, 1],
        "rows.rest": [digest(["ace"]), 0],
        "rows": [[2, 3, 2], [-digest("odd"), 0, 0]],
    }


def test_cards_can_be_one_hot_or_counted_and_other_words_are_kept():
    one_hot, counts = encoded("one-hot"), encoded("counts")
    assert one_hot["top"] == counts["top"] == [0, 1]
    assert one_hot["rows"] == [[[0, 1], [0, 0], [0, 1]], [[0, 0]] * 3]
    assert one_hot["rows.other"] == [[0, 3, 0], [-digest("odd"), 0, 0]]
    assert counts["rows"] == [[1, 2], [0, 0]]
    assert counts["rows.other"] == [[3, 0, 0], [-digest("odd"), 0, 0]]
    with pytest.raises(tw.BadOption, match="cards must be one of codes, one-hot, counts"):
        pettingzoo_env("orchard", cards="count")


@pytest.mark.parametrize(("name", "field"), [("orchard", "hands"), ("troll-trouble", "hand")])
def test_a_real_hand_is_counted(name, field):
    env, match = pettingzoo_env(name, 3, cards="counts"), tw.new(name, 3, seed=1)
    env.reset(seed=1)
    while not np.size((hand := match.view(0)["state"][field]) and hand[0]):
        env.step(env.actions.index(match.question.choices[0].id))
        match.answer(match.question.choices[0].id)
    feature = env.features[f"state.{field}"]
    counts = feature.of(env.observe("seat_0")["observation"])
    if name == "orchard":
        assert counts[0].tolist() == [hand[0].count(card) for card in env.cards]
        assert not counts[1:].any()
    else:
        kinds = feature.meaning.removeprefix("How many of each: ").partition(".")[0].split(", ")
        assert counts.tolist() == [hand.count(card) for card in kinds]
