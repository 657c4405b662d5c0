"""Copying and walking plain data.

Plain data is None, bool, int, float, str, enums, and lists, tuples, sets, dicts, named tuples, piles and dataclasses
of those. It is a tree: no mutable thing is in two places. Named tuples and frozen dataclasses are shared between
copies, so they hold nothing mutable.
"""

import dataclasses
from collections.abc import Callable
from enum import Enum
from typing import Any, Final, TypeVar

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.errors import RulesError

T = TypeVar("T")

_FIELDS: Final[dict[type, list[str]]] = {
    Pile: ["cards", "pool"],
    Hand: ["cards", "pool", "owner", "never", "shown", "seen", "mixed"],
}
_SCALARS: Final[set[type]] = {type(None), bool, int, float, str}
_SHARED: Final[set[type]] = {type(None), bool, int, float, str, frozenset}
_BY_FIELD: Final[set[type]] = set()

COPIERS: Final[dict[type, Callable[[Any], Any]]] = {}
"""Written-out copies of dataclasses. The compiled build adds them."""


def field_names(kind: type) -> list[str]:
    names = _FIELDS.get(kind)
    if names is None:
        if dataclasses.is_dataclass(kind):
            names = [field.name for field in dataclasses.fields(kind)]
        elif is_named_tuple(kind):
            names = list(kind._fields)  # type: ignore[attr-defined]
        else:
            raise RulesError(f"A {kind.__name__} is not plain data. Use dataclasses, enums and built-in containers.")
        _FIELDS[kind] = names
    return names


def is_named_tuple(kind: type) -> bool:
    return issubclass(kind, tuple) and hasattr(kind, "_fields")


def copy(value: T) -> T:
    """A copy that shares nothing mutable."""
    twin: T = _copy(value)
    return twin


def quickest(given: Callable[[Any], Any], kind: type) -> Callable[[Any], Any]:
    """A game's way to copy its state, or the written-out copy that it would only look up."""
    return COPIERS.get(kind, given) if given is copy else given


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind in _SHARED:
        return value
    if kind is list:
        return [item if type(item) in _SHARED else _copy(item) for item in value]
    copier = COPIERS.get(kind)
    if copier is not None:
        return copier(value)
    if kind is dict:
        return {key: item if type(item) in _SHARED else _copy(item) for key, item in value.items()}
    if kind is tuple:
        return tuple([_copy(item) for item in value])
    if kind is set:
        return set(value)
    if kind not in _BY_FIELD:
        if _is_frozen(kind):
            _SHARED.add(kind)
            return value
        _BY_FIELD.add(kind)
    parts = [getattr(value, name) for name in field_names(kind)]
    return kind(*[part if type(part) in _SHARED else _copy(part) for part in parts])


def _is_frozen(kind: Any) -> bool:
    if issubclass(kind, Enum) or is_named_tuple(kind):
        return True
    return hasattr(kind, "__dataclass_params__") and bool(kind.__dataclass_params__.frozen)


def piles_in(value: Any) -> list[Pile[Any]]:
    """Every pile and hand in a state, in the order of its fields."""
    kind = type(value)
    if isinstance(value, Pile):
        return [value]
    if kind in _SHARED or kind is set or _is_frozen(kind):
        return []
    if kind is list or kind is tuple:
        parts = list(value)
    elif kind is dict:
        parts = list(value.values())
    else:
        parts = [getattr(value, name) for name in field_names(kind)]
    return [pile for part in parts for pile in piles_in(part)]


def for_json(value: Any) -> Any:
    """What a game put in a view, as dicts and lists. Secrets are refused."""
    kind = type(value)
    if kind is list or kind is tuple:
        return [item if type(item) in _SCALARS else for_json(item) for item in value]
    if isinstance(value, Enum):
        return choice_id(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if isinstance(value, Pile):
        raise RulesError("A view holds a Pile or a Hand. Put in its size and `known(seat)` instead.")
    if isinstance(value, dict):
        return {choice_id(key): item if type(item) in _SCALARS else for_json(item) for key, item in value.items()}
    if isinstance(value, (set, frozenset)):
        return [for_json(item) for item in sorted(value, key=choice_id)]
    parts = [(name, getattr(value, name)) for name in field_names(kind)]
    return {name: part if type(part) in _SCALARS else for_json(part) for name, part in parts}
