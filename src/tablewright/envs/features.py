"""A view as a vector of fixed length. The layout comes from the types of the view's fields, so it suits any game."""

import dataclasses
import math
import types
import typing
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import for_json, is_named_tuple
from tablewright.engine.game import View
from tablewright.envs.declared import declared_fields

LIMIT = 2**24  # The largest whole number that a float32 is sure to hold.

_USUAL_CAPACITY = 8
_ABOUT = 12

Vector = NDArray[np.float32]
Cells = dict[int, float]
Writer = Callable[[Any, Cells, int], None]
"""Writes a value into the cells of its feature, at a row that counts through the lists around it."""


class Feature(NamedTuple):
    name: str
    start: int
    shape: tuple[int, ...]
    meaning: str

    def of(self, observation: Vector) -> Vector:
        """This feature's part of an observation, in its own shape."""
        return observation[self.start : self.start + math.prod(self.shape)].reshape(self.shape)


class Features:
    def __init__(
        self, kind: Any, seats: int, rules: Sequence[str], words: Iterable[str], capacities: Mapping[str, Sequence[int]]
    ) -> None:
        """`kind` is the type of the game's view of its state. `words` are the strings that have numbers."""
        self.table: dict[str, Feature] = {}
        self.size = 0
        self.words = {word: number for number, word in enumerate(dict.fromkeys(words), 1)}
        self._rules = {rule: at for at, rule in enumerate(rules)}
        self._capacities = capacities
        self._seat = self._add("seat", (seats,), "One-hot: the seat that sees this.")
        self._winners = self._add("winners", (seats,), "1 for each winner, once the game is over.")
        self._rule = self._add("question.rule", (len(rules),), "One-hot, in rulebook order. Zeros when not asked.")
        self._about = self._add("question.about", (_ABOUT,), "The first values of `about`; an enum counts from 1.")
        self._about_digest = self._add("question.digest", (), "A digest of all of `about`.")
        self._state = self._writer(kind, "state", (), "", (), ())

    def encode(self, view: View[Any]) -> Vector:
        cells: Cells = {}
        if view.seat is not None:
            cells[self._seat + view.seat] = 1
        for winner in view.result.winners if view.result else ():
            cells[self._winners + winner] = 1
        if view.ask is not None:
            if view.ask.rule in self._rules:
                cells[self._rule + self._rules[view.ask.rule]] = 1
            cells.update(zip(range(self._about, self._about + _ABOUT), self._numbers(view.ask.about), strict=False))
            cells[self._about_digest] = _digest(view.ask.about)
        self._state(view.state, cells, 0)
        vector = np.zeros(self.size, np.float32)
        vector[list(cells)] = np.clip(list(cells.values()), -LIMIT, LIMIT)
        return vector

    def _add(self, name: str, shape: tuple[int, ...], meaning: str) -> int:
        self.table[name] = Feature(name, self.size, shape, meaning.strip())
        self.size += math.prod(shape)
        return self.table[name].start

    def _word(self, text: str) -> float:
        return self.words.get(text) or (-_digest(text) if text else 0)

    def _numbers(self, value: Any) -> Iterable[float]:
        if isinstance(value, Enum):
            yield list(type(value)).index(value) + 1
        elif isinstance(value, str):
            yield self._word(value)
        elif isinstance(value, (int, float)):
            yield value
        elif isinstance(value, (list, tuple)) or dataclasses.is_dataclass(value):
            parts = (
                value
                if isinstance(value, (list, tuple))
                else [getattr(value, f.name) for f in dataclasses.fields(value)]
            )
            for part in parts:
                yield from self._numbers(part)

    def _writer(
        self, hint: Any, name: str, shape: tuple[int, ...], note: str, room: Sequence[int], within: tuple[Any, ...]
    ) -> Writer:
        """`room` holds the capacities of this field's nested lists, and `within` the classes around it."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        others = [arg for arg in args if arg is not type(None)]

        def inner(hint: Any, suffix: str, shape: tuple[int, ...] = shape, room: Sequence[int] = room) -> Writer:
            return self._writer(hint, name + suffix, shape, note, room, within)

        def scalar(suffix: str, meaning: str, convert: Callable[[Any], float]) -> Writer:
            start = self._add(name + suffix, shape, f"{meaning} {note}")
            return lambda value, cells, row: cells.__setitem__(start + row, convert(value))

        if hint in (int, float, bool):
            return scalar("", "1 or 0." if hint is bool else "A number.", float)
        if hint is str:
            return scalar("", "A word's number; for other text, minus its digest.", self._word)
        if _is_enum(hint):
            members = {member: at for at, member in enumerate(hint)}
            start = self._add(name, (*shape, len(members)), f"One-hot: {', '.join(map(choice_id, members))}. {note}")
            return lambda value, cells, row: cells.__setitem__(start + row * len(members) + members[value], 1)
        if origin in (types.UnionType, typing.Union) and len(others) == 1:
            return _optional(scalar(".present", "1 unless it is None.", lambda _: 1), inner(others[0], ""))
        if origin is tuple and args[-1] is not ...:
            return _parts([(itemgetter(at), inner(arg, f".{at}")) for at, arg in enumerate(args)])
        if origin in (dict, Mapping) and _is_enum(args[0]):
            slots = (*shape, len(args[0]))
            start = self._add(f"{name}.present", slots, f"1 for each key, of: {', '.join(map(choice_id, args[0]))}.")
            return _by_member(list(args[0]), start, inner(args[1], "", slots))
        if origin in (list, tuple, set, frozenset, Sequence, dict, Mapping):
            capacity, is_dict = room[0] if room else _USUAL_CAPACITY, origin in (dict, Mapping)
            count = scalar(".count", "How many there are.", float)
            rest = scalar(".rest", f"A digest of any after the first {capacity}.", _digest)
            slots = (*shape, capacity)
            if not is_dict:
                return _listed(capacity, count, rest, inner(args[0], "", slots, room[1:]))
            key, value = inner(args[0], ".key", slots, ()), inner(args[1], ".value", slots, room[1:])
            return _listed(capacity, count, rest, _parts([(itemgetter(0), key), (itemgetter(1), value)]))
        if isinstance(hint, type) and (dataclasses.is_dataclass(hint) or is_named_tuple(hint)) and hint not in within:
            return self._fields(hint, name, shape, (*within, hint))
        return scalar("", "A digest.", _digest)

    def _fields(self, kind: type, name: str, shape: tuple[int, ...], within: tuple[Any, ...]) -> Writer:
        parts = []
        for field, (hint, comment) in declared_fields(kind).items():
            writer = self._writer(hint, f"{name}.{field}", shape, comment, self._capacities.get(field, ()), within)
            parts.append((attrgetter(field), writer))
        return _parts(parts)


def _is_enum(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Enum)


def _digest(value: Any) -> float:
    """Above 0 and at most 1, the same in every process; 0 for None."""
    return 0 if value is None else (zlib.crc32(ascii(for_json(value)).encode()) % LIMIT + 1) / LIMIT


def _optional(present: Writer, inside: Writer) -> Writer:
    def write(value: Any, cells: Cells, row: int) -> None:
        if value is not None:
            present(value, cells, row)
            inside(value, cells, row)

    return write


def _parts(parts: Sequence[tuple[Callable[[Any], Any], Writer]]) -> Writer:
    def write(value: Any, cells: Cells, row: int) -> None:
        for get, writer in parts:
            writer(get(value), cells, row)

    return write


def _by_member(members: list[Any], present: int, inside: Writer) -> Writer:
    def write(value: Any, cells: Cells, row: int) -> None:
        for key, item in value.items():
            slot = row * len(members) + members.index(key)
            cells[present + slot] = 1
            inside(item, cells, slot)

    return write


def _listed(capacity: int, count: Writer, rest: Writer, inside: Writer) -> Writer:
    def write(value: Any, cells: Cells, row: int) -> None:
        if not value:
            return
        if isinstance(value, (set, frozenset)):
            items = sorted(value, key=lambda item: (len(choice_id(item)), choice_id(item)))
        else:
            items = list(value.items() if isinstance(value, dict) else value)
        count(len(items), cells, row)
        for at, item in enumerate(items[:capacity]):
            inside(item, cells, row * capacity + at)
        if len(items) > capacity:
            rest(items[capacity:], cells, row)

    return write
