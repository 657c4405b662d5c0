"""States as self-describing JSON, over the classes of one game and no others.

A dataclass or named tuple is `{"@": "Elf", ...fields}`, an enum member `"@Aid.GLAIVE"`, and a tuple, set or dict
a list that starts with `"@tuple"`, `"@set"`, `"@frozenset"` or `"@dict"`. A string that starts with "@" gets another.
"""

import dataclasses
import inspect
import operator
import sys
import types
import typing
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from functools import cache
from typing import Any

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import (
    constructor_only_sets_fields,
    field_names,
    fields_of,
    is_named_tuple,
    with_fields,
)
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.errors import BadRecord, RulesError, described, quoted
from tablewright.engine.hexes import Hex

_CONTAINERS: dict[str, Any] = {"@tuple": tuple, "@set": set, "@frozenset": frozenset}
_SCALARS = {type(None), bool, int, float}

Test = Callable[[Any], bool]


class _Misfit(Exception):
    """How a stored state differs from the game's classes, in words that can be shown."""


class Codec:
    def __init__(self, module: str) -> None:
        """Knows the dataclasses, named tuples and enums defined in a module and those below it."""
        self._classes: dict[str, list[Any]] = {}
        self._members: dict[str, Enum] = {}
        for kind in dict.fromkeys((Pile, Hand, Hex, *_classes_in(module))):
            self._classes.setdefault(kind.__name__, []).append(kind)

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind in _SCALARS:
            return value
        if kind is str:
            return "@" + value if value.startswith("@") else value
        if kind is list:
            return [item if type(item) in _SCALARS else self.encode(item) for item in value]
        if kind is tuple:
            return ["@tuple", *map(self.encode, value)]
        if kind in (set, frozenset):
            return ["@" + kind.__name__, *map(self.encode, sorted(value, key=choice_id))]
        if kind is dict:
            return ["@dict", *(self.encode(part) for pair in value.items() for part in pair)]
        if self._classes.get(kind.__name__) != [kind]:
            raise RulesError(f"A state holds a {kind.__name__}, which is not the game's one data class of that name.")
        if isinstance(value, Enum):
            return f"@{kind.__name__}.{value._name_}"
        return {"@": kind.__name__} | {name: self.encode(part) for name, part in fields_of(value)}

    def decode(self, value: Any) -> Any:
        try:
            return self._decode(value)
        except _Misfit as misfit:
            raise BadRecord(f"The saved game is damaged: a position in it cannot be read ({misfit}).") from None
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise BadRecord("The saved game is damaged: a position in it cannot be read.") from error

    def is_default(self, class_name: str, field_name: str, *, stored: Any) -> bool:
        """Whether this is what the field holds in a state that was stored before it was added."""
        kind = self._class(class_name)
        if is_named_tuple(kind):
            default = kind._field_defaults.get(field_name, dataclasses.MISSING)
        else:
            default = next(each.default for each in dataclasses.fields(kind) if each.name == field_name)
        return default is not dataclasses.MISSING and bool(self.encode(default) == stored)

    def _decode(self, value: Any) -> Any:
        kind = type(value)
        if kind is str and value.startswith("@"):
            return value[1:] if value.startswith("@@") else self._member(value)
        if kind is list:
            tag = value[0] if value and type(value[0]) is str else ""
            if tag == "@dict":
                return dict(zip(map(self._decode, value[1::2]), map(self._decode, value[2::2]), strict=True))
            if tag in _CONTAINERS:
                return _CONTAINERS[tag](map(self._decode, value[1:]))
            return [item if type(item) in _SCALARS else self._decode(item) for item in value]
        return self._instance(value) if kind is dict else value

    def _member(self, stored: str) -> Any:
        if stored not in self._members:
            name, _, member = stored[1:].partition(".")
            members = self._class(name).__members__
            if member not in members:
                raise _Misfit(f"the game has no {quoted(stored[1:])}")
            self._members[stored] = members[member]
        return self._members[stored]

    def _instance(self, stored: dict[str, Any]) -> Any:
        kind = self._class(stored["@"])
        fields = {name: self._decode(item) for name, item in stored.items() if name != "@"}
        for name, fits, whole in _fields(kind):
            if name in fields and not fits(fields[name]):
                raise _Misfit(f"{kind.__name__}.{name} cannot be {described(stored[name])}")
            if whole and type(fields.get(name)) is bool:
                fields[name] = int(fields[name])  # As a compiled class would.
        made = _constructed(kind, fields) if _is_simple(kind) else self._without_constructor(kind, fields)
        if isinstance(made, Pile):
            _check_pile(made)
        return made

    def _without_constructor(self, kind: Any, stored: dict[str, Any]) -> Any:
        """`__post_init__` may remake attributes that are not fields, but whatever it does to a stored one is undone."""
        made = with_fields(kind, list(_with_defaults(kind, stored).items()))
        if hasattr(kind, "__post_init__"):
            before = {name: self.encode(part) for name, part in stored.items()}
            with suppress(Exception):  # It may check what holds only at the start, or need an `InitVar`.
                made.__post_init__()
            for name, part in before.items():
                if self.encode(getattr(made, name)) != part:
                    object.__setattr__(made, name, self._decode(part))
        return made

    def _class(self, name: str) -> Any:
        if name not in self._classes:
            raise _Misfit(f"the game has no {quoted(str(name))}")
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


_is_simple = cache(constructor_only_sets_fields)


def _constructed(kind: Any, stored: dict[str, Any]) -> Any:
    try:
        return kind(**stored)
    except TypeError:
        _with_defaults(kind, stored)  # It names a field that is missing or unknown.
        raise


def _with_defaults(kind: Any, stored: dict[str, Any]) -> dict[str, Any]:
    """A field that was added since the state was stored takes its default."""
    if unknown := stored.keys() - field_names(kind):
        raise _Misfit(f"{kind.__name__} has no field {quoted(min(unknown))}")
    fields = dict(stored)
    for field in dataclasses.fields(kind):
        if field.name in fields:
            continue
        if field.default is not dataclasses.MISSING:
            fields[field.name] = field.default
        elif field.default_factory is not dataclasses.MISSING:
            fields[field.name] = field.default_factory()
        elif field.init:
            raise _Misfit(f"{kind.__name__}.{field.name} is missing")
    return fields


def _check_pile(pile: Pile[Any]) -> None:
    if not all(isinstance(card, str) for card in pile.cards):
        raise _Misfit("a pile holds something that is not a card")
    for sure in [pile.shown, *pile.seen.values()] if isinstance(pile, Hand) else []:
        if sure and not Counter(sure) <= Counter(pile.cards):
            raise _Misfit("a hand is known to hold a card that it does not")
    for kinds, fewest, most in (pile.clues or []) if isinstance(pile, Hand) else []:
        if not fewest <= sum(card in kinds for card in pile.cards) <= most:
            raise _Misfit("a hand is not as it was announced to be")


@cache
def _fields(kind: Any) -> list[tuple[str, Test, bool]]:
    """Each field's name, a test of its values, and whether it is an int.

    A compiled class keeps only the outer type of each field, but enforces the rest itself.
    """
    try:
        hints = typing.get_type_hints(kind.__init__ if kind in (Pile, Hand) else kind)
    except NameError:
        return []
    return [(name, _test_for(hint), hint is int) for name, hint in hints.items()]


def _test_for(hint: Any) -> Test:
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        either = [_test_for(arg) for arg in args]
        return lambda value: any(test(value) for test in either)
    outer: Any = origin or hint
    if outer in (Any, type) or not inspect.isclass(origin or hint) or getattr(outer, "_is_protocol", False):
        return lambda value: True
    kinds: Any = (int, float) if outer is float else outer
    if not args or origin not in (dict, list, tuple, set, frozenset, Pile, Hand):
        return lambda value: isinstance(value, kinds)
    parts = [_test_for(arg) for arg in args]
    if origin is dict:
        return lambda it: isinstance(it, dict) and all(map(parts[0], it)) and all(map(parts[1], it.values()))
    if origin is tuple and args[-1] is not ...:
        return lambda it: isinstance(it, tuple) and len(it) == len(parts) and all(map(operator.call, parts, it))
    if origin in (Pile, Hand):
        return lambda value: isinstance(value, kinds) and all(map(parts[0], value.cards))
    return lambda value: isinstance(value, kinds) and all(map(parts[0], value))
