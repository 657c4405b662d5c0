"""States as self-describing JSON, over the classes of one game and no others.

A dataclass or named tuple is `{"@": "Elf", ...fields}`, an enum member `"@Aid.GLAIVE"`, and a tuple, set or dict
a list that starts with `"@tuple"`, `"@set"`, `"@frozenset"` or `"@dict"`. A string that starts with "@" gets another.
"""

import dataclasses
import inspect
import sys
import types
import typing
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any

from tablewright.engine.choices import choice_id
from tablewright.engine.data import field_names, is_named_tuple
from tablewright.engine.errors import BadRecord, RulesError, quoted
from tablewright.engine.hexes import Hex
from tablewright.engine.piles import Hand, Pile

_CONTAINERS: dict[str, Any] = {"@tuple": tuple, "@set": set, "@frozenset": frozenset}


class Codec:
    def __init__(self, module: str) -> None:
        """Knows the dataclasses, named tuples and enums defined in a module and those below it."""
        self._classes: dict[str, list[Any]] = {}
        for kind in dict.fromkeys((Pile, Hand, Hex, *_classes_in(module))):
            self._classes.setdefault(kind.__name__, []).append(kind)

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind is str:
            return "@" + value if value.startswith("@") else value
        if value is None or kind in (int, bool, float):
            return value
        if kind is list:
            return [self.encode(item) for item in value]
        if kind is tuple:
            return ["@tuple", *map(self.encode, value)]
        if kind in (set, frozenset):
            return ["@" + kind.__name__, *map(self.encode, sorted(value, key=choice_id))]
        if kind is dict:
            return ["@dict", *(self.encode(part) for pair in value.items() for part in pair)]
        if self._classes.get(kind.__name__) != [kind]:
            raise RulesError(f"A state holds a {kind.__name__}, which is not the game's one data class of that name.")
        if isinstance(value, Enum):
            return f"@{kind.__name__}.{value.name}"
        return {"@": kind.__name__} | {name: self.encode(getattr(value, name)) for name in field_names(kind)}

    def decode(self, value: Any) -> Any:
        try:
            return self._decode(value)
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise BadRecord(f"The saved game is damaged: a position in it cannot be read ({error}).") from None

    def _decode(self, value: Any) -> Any:
        if isinstance(value, str) and value.startswith("@"):
            if value.startswith("@@"):
                return value[1:]
            name, _, member = value[1:].partition(".")
            return self._class(name).__members__[member]
        if isinstance(value, list):
            tag = value[0] if value and isinstance(value[0], str) else ""
            if tag == "@dict":
                return dict(zip(map(self._decode, value[1::2]), map(self._decode, value[2::2]), strict=True))
            if tag in _CONTAINERS:
                return _CONTAINERS[tag](map(self._decode, value[1:]))
            return [self._decode(item) for item in value]
        if isinstance(value, dict):
            kind = self._class(value["@"])
            fields = {name: self._decode(item) for name, item in value.items() if name != "@"}
            for name, hint in _hints(kind).items():
                if name in fields and not _fits(fields[name], hint):
                    raise TypeError(f"{kind.__name__}.{name} cannot be {quoted(fields[name])}")
            return kind(**fields)
        return value

    def _class(self, name: str) -> Any:
        if name not in self._classes:
            raise ValueError(f"the game has no {quoted(name)}")
        return self._classes[name][0]


@cache
def codec_for(module: str) -> Codec:
    return Codec(module)


def _classes_in(module: str) -> Iterable[type]:
    for name, loaded in list(sys.modules.items()):
        if name == module or name.startswith(module + "."):
            for kind in vars(loaded).values():
                ours = isinstance(kind, type) and kind.__module__ == name
                if ours and (dataclasses.is_dataclass(kind) or issubclass(kind, Enum) or is_named_tuple(kind)):
                    yield kind


@cache
def _hints(kind: Any) -> dict[str, Any]:
    """A compiled class keeps only the outer type of each field, but enforces the rest itself."""
    try:
        return typing.get_type_hints(kind.__init__ if kind in (Pile, Hand) else kind)
    except NameError:
        return {}


def _fits(value: Any, hint: Any) -> bool:
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return any(_fits(value, arg) for arg in args)
    outer: Any = origin or hint
    if outer in (Any, type) or not inspect.isclass(origin or hint):
        return True
    kinds: Any = (int, float) if outer is float else outer
    if not issubclass(type(value), kinds):
        return False
    if origin is dict:
        return all(_fits(key, args[0]) and _fits(item, args[1]) for key, item in value.items())
    if origin is tuple and args[-1:] != (...,):
        return len(value) == len(args) and all(map(_fits, value, args))
    if origin in (list, tuple, set, frozenset):
        return all(_fits(item, args[0]) for item in value)
    if origin in (Pile, Hand):
        return all(_fits(card, args[0]) for card in value.cards)
    return True
