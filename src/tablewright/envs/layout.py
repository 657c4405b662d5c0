"""Where each part of a view goes in an observation, worked out from its type.

Walking the type at every step would cost more than the game's rules do. So, as `dataclasses` does for a constructor,
this walks it once and writes the source of one function, which holds only numbers and the names of fields.
"""

import dataclasses
import itertools
import math
import types
import typing
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import for_json, is_named_tuple
from tablewright.envs.declared import declared_fields

LIMIT = 2**24  # The largest whole number that a float32 is sure to hold.
CARD_FORMS = CODES, ONE_HOT, COUNTS = "codes", "one-hot", "counts"

_USUAL_CAPACITY = 8
_MOST_TEXTS = 10_000

Vector = NDArray[np.float32]
Lines = list[str]


class Feature(NamedTuple):
    name: str
    start: int
    shape: tuple[int, ...]
    meaning: str

    def of(self, observation: Vector) -> Vector:
        """This feature's part of an observation, in its own shape."""
        return observation[self.start : self.start + math.prod(self.shape)].reshape(self.shape)


class Codes(dict[str, float]):
    """Each word's number; for other text, minus its digest."""

    def __missing__(self, text: str) -> float:
        code = -digest(text) if text else 0
        if len(self) < _MOST_TEXTS:
            self[text] = code
        return code


class _Place(NamedTuple):
    """A part of the view. `value` and `row` are source: the part itself, and its place in the lists around it."""

    value: str
    name: str
    row: str = "0"
    shape: tuple[int, ...] = ()
    note: str = ""
    room: Sequence[int] = ()  # The capacities of this field's nested lists.
    within: tuple[type, ...] = ()
    may_be_card: bool = True

    def part(self, value: str, suffix: str = "", **changes: Any) -> "_Place":
        return self._replace(value=value, name=self.name + suffix, **changes)


class Layout:
    def __init__(self, codes: Codes, capacities: Mapping[str, Sequence[int]], cards: Sequence[str], form: str) -> None:
        self.table: dict[str, Feature] = {}
        self.size = 0
        self._capacities = capacities
        self._cards = {} if form == CODES else {card: at for at, card in enumerate(cards)}
        self._form = form
        self._known: dict[str, Any] = {"codes": codes, "cards": self._cards, "digest": digest, "in_order": _in_order}
        self._names = (f"v{number}" for number in itertools.count())

    def add(self, name: str, shape: tuple[int, ...], meaning: str) -> int:
        """Make room for a feature, and say where it starts."""
        self.table[name] = Feature(name, self.size, shape, meaning.strip())
        self.size += math.prod(shape)
        return self.table[name].start

    def writer(self, hint: Any, name: str) -> Callable[[Any, Any], None]:
        """Make room for a value of this type. The function writes one into an observation's cells, which start at 0."""
        lines = _under("def write(value, cells):", self._lines(hint, _Place("value", name)))
        exec(compile("\n".join(lines), f"<observation of {name}>", "exec"), self._known)
        write: Callable[[Any, Any], None] = self._known["write"]
        return write

    def _lines(self, hint: Any, place: _Place) -> Lines:
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        others = [arg for arg in args if arg is not type(None)]
        if hint in (int, float, bool):
            return self._number(place, "1 or 0." if hint is bool else "A number.")
        if hint is str:
            return self._card(place) if self._cards and place.may_be_card else self._word(place)
        if _is_enum(hint):
            start = self._axis(place, len(hint), f"One-hot: {_listed(hint)}. {place.note}")
            return [f"cells[{start} + {self._places_of(hint)}[{place.value}]] = 1"]
        if origin in (types.UnionType, typing.Union) and len(others) == 1:
            value = next(self._names)
            present = self._number(place.part("1", ".present"), "1 unless it is None.")
            inside = self._lines(others[0], place.part(value))
            return _under(f"if ({value} := {place.value}) is not None:", present + inside)
        if origin is tuple and args[-1] is not ...:
            parts = [self._lines(arg, place.part(f"{place.value}[{at}]", f".{at}")) for at, arg in enumerate(args)]
            return list(itertools.chain(*parts))
        if origin in (dict, Mapping) and _is_enum(args[0]):
            return self._by_member(args[0], args[1], place)
        if origin in (dict, Mapping):
            return self._slots(args, place)
        if origin in (list, tuple, set, frozenset, Sequence):
            return self._counts(args[0], place) if self._is_counted(args[0], place) else self._slots(args[:1], place)
        if isinstance(hint, type) and (dataclasses.is_dataclass(hint) or is_named_tuple(hint)):
            return self._digest(place) if hint in place.within else self._fields(hint, place)
        return self._digest(place)

    def _number(self, place: _Place, meaning: str) -> Lines:
        start = self.add(place.name, place.shape, f"{meaning} {place.note}")
        return [f"cells[{start} + {place.row}] = {place.value}"]

    def _word(self, place: _Place) -> Lines:
        return self._number(place.part(f"codes[{place.value}]"), "A word's number; for other text, minus its digest.")

    def _digest(self, place: _Place) -> Lines:
        return self._number(place.part(f"digest({place.value})"), "A digest.")

    def _axis(self, place: _Place, length: int, meaning: str) -> str:
        """Make room for a feature with one more axis. Gives the source of where this row of it starts."""
        return f"{self.add(place.name, (*place.shape, length), meaning)} + {place.row} * {length}"

    def _places_of(self, kind: Any) -> str:
        name = next(self._names)
        self._known[name] = {member: at for at, member in enumerate(kind)}
        return name

    def _fields(self, kind: type, place: _Place) -> Lines:
        value, within = next(self._names), (*place.within, kind)
        lines = [f"{value} = {place.value}"]
        for field, (hint, note) in declared_fields(kind).items():
            room = self._capacities.get(field, ())
            lines += self._lines(hint, place.part(f"{value}.{field}", f".{field}", note=note, room=room, within=within))
        return lines

    def _by_member(self, keys: Any, hint: Any, place: _Place) -> Lines:
        key, item, row = itertools.islice(self._names, 3)
        shape = (*place.shape, len(keys))
        present = self.add(f"{place.name}.present", shape, f"1 for each key, of: {_listed(keys)}.")
        lines = [f"{row} = {place.row} * {len(keys)} + {self._places_of(keys)}[{key}]", f"cells[{present} + {row}] = 1"]
        lines += self._lines(hint, place.part(item, row=row, shape=shape))
        return _under(f"for {key}, {item} in {place.value}.items():", lines)

    def _slots(self, hints: Sequence[Any], place: _Place) -> Lines:
        """`hints` is the type of a list's items, or those of a dict's keys and values."""
        items, item, row = itertools.islice(self._names, 3)
        capacity = place.room[0] if place.room else _USUAL_CAPACITY
        count = self._number(place.part(f"len({items})", ".count"), "How many there are.")
        beyond = place.part(f"digest({items}[{capacity}:])", ".rest")
        rest = self._number(beyond, f"A digest of any after the first {capacity}.")
        slot = place.part(item, row=row, shape=(*place.shape, capacity), room=place.room[1:])
        if len(hints) == 1:
            inside = self._lines(hints[0], slot)
        else:
            inside = self._lines(hints[0], slot.part(f"{item}[0]", ".key", room=()))
            inside += self._lines(hints[1], slot.part(f"{item}[1]", ".value"))
        lines = [f"if type({items}) is not list: {items} = in_order({items})", *count]
        lines += _under(f"if len({items}) > {capacity}:", [*rest, f"{items} = {items}[:{capacity}]"])
        lines += _under(f"for {row}, {item} in enumerate({items}, {place.row} * {capacity}):", inside)
        return _under(f"if {items} := {place.value}:", lines)

    def _card(self, place: _Place) -> Lines:
        text = next(self._names)
        start = self._axis(place, len(self._cards), f"One-hot, in the order of `cards`. {place.note}")
        card = _under(f"if ({text} := {place.value}) in cards:", [f"cells[{start} + cards[{text}]] = 1"])
        return card + _under("else:", self._word(place.part(text, ".other")))

    def _is_counted(self, hint: Any, place: _Place) -> bool:
        if self._form != COUNTS or not self._cards or not place.may_be_card:
            return False
        return hint is str or (_is_enum(hint) and any(member in self._cards for member in hint))

    def _counts(self, hint: Any, place: _Place) -> Lines:
        item, others = itertools.islice(self._names, 2)
        if hint is not str:
            start = self._axis(place, len(hint), f"How many of each: {_listed(hint)}. {place.note}")
            return _under(f"for {item} in {place.value}:", [f"cells[{start} + {self._places_of(hint)}[{item}]] += 1"])
        start = self._axis(place, len(self._cards), f"How many of each, in the order of `cards`. {place.note}")
        lines = [
            f"if {item} in cards: cells[{start} + cards[{item}]] += 1",
            f"else: {others}.append({item})",
        ]
        counting = [f"{others} = []", *_under(f"for {item} in in_order({place.value}):", lines)]
        return counting + self._slots([str], place.part(others, ".other", may_be_card=False))


def digest(value: Any) -> float:
    """Above 0 and at most 1, the same in every process; 0 for None."""
    return 0 if value is None else (zlib.crc32(ascii(for_json(value)).encode()) % LIMIT + 1) / LIMIT


def _in_order(items: Any) -> list[Any]:
    if isinstance(items, (set, frozenset)):
        return sorted(items, key=lambda item: (len(name := choice_id(item)), name))
    return list(items.items() if isinstance(items, dict) else items)


def _under(heading: str, lines: Lines) -> Lines:
    return [heading, *(f"    {line}" for line in lines or ["pass"])]


def _listed(members: Iterable[Any]) -> str:
    return ", ".join(map(choice_id, members))


def _is_enum(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Enum)
