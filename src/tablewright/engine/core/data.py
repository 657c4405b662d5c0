"""Copying and walking plain data.

Plain data is None, bool, int, float, str, enums, and lists, tuples, sets, dicts, named tuples, piles and dataclasses
of those. It is a tree: no mutable thing is in two places. Named tuples and frozen dataclasses are shared between
copies, so they hold nothing mutable. A copy is not a new thing, so `__post_init__` does not run for it.
"""

import dataclasses
import inspect
from collections.abc import Callable
from copy import deepcopy
from enum import Enum
from operator import attrgetter
from typing import Any, Final, TypeVar

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.errors import RulesError

T = TypeVar("T")

_FIELDS: Final[dict[type, list[str]]] = {
    Pile: ["cards", "pool"],
    Hand: ["cards", "pool", "owner", "never", "shown", "seen", "mixed", "clues", "passed"],
}
_SCALARS: Final[set[type]] = {type(None), bool, int, float, str}
_SHARED: Final[set[type]] = {type(None), bool, int, float, str, frozenset}
_BY_CONSTRUCTOR: Final[set[type]] = {Pile, Hand}
_BY_ATTRIBUTE: Final[set[type]] = set()
_READERS: Final[dict[type, Callable[[Any], Any]]] = {}  # Each reads all the fields of a class in one call.
_UNSET: Final = object()
_SET_ATTRIBUTE: Final[Any] = object.__setattr__  # It works on a frozen dataclass too.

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


def fields_of(value: Any) -> list[tuple[str, Any]]:
    """Each field's name and value. One declared with `init=False` is left out until it has been set."""
    pairs = [(name, getattr(value, name, _UNSET)) for name in field_names(type(value))]
    return [pair for pair in pairs if pair[1] is not _UNSET]


def constructor_only_sets_fields(kind: Any) -> bool:
    """Whether calling a class of plain data with each field's value, in order, does no more than set them."""
    if not hasattr(kind, "__dataclass_fields__"):
        return True
    parameters = list(inspect.signature(kind.__init__).parameters.values())[1:]
    in_order = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    return in_order == field_names(kind) and len(in_order) == len(parameters) and not hasattr(kind, "__post_init__")


def with_fields(kind: Any, fields: list[tuple[str, Any]]) -> Any:
    """An instance of a dataclass, frozen or not, made without its constructor."""
    made = kind.__new__(kind)
    for name, value in fields:
        _SET_ATTRIBUTE(made, name, value)
    return made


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
        return [item if type(item) in _SHARED else _copy(item) for item in value] if value else []
    copier = COPIERS.get(kind)
    if copier is not None:
        return copier(value)
    if kind is dict:
        return {key: item if type(item) in _SHARED else _copy(item) for key, item in value.items()} if value else {}
    if kind is tuple:
        return tuple([item if type(item) in _SHARED else _copy(item) for item in value]) if value else ()
    if kind is set:
        return set(value)
    if kind in _BY_CONSTRUCTOR:
        reader = _READERS.get(kind)
        parts: Any = [getattr(value, name) for name in _FIELDS[kind]] if reader is None else reader(value)
        return kind(*[part if type(part) in _SHARED else _copy(part) for part in parts])
    if kind in _BY_ATTRIBUTE:
        return _copy_by_attribute(value)
    _learn_to_copy(kind)
    return _copy(value)


def _learn_to_copy(kind: type) -> None:
    if _is_frozen(kind):
        _SHARED.add(kind)
        return
    names = field_names(kind)  # Refuses what is not plain data.
    if len(names) > 1:  # With one name, it would not give a tuple.
        _READERS[kind] = attrgetter(*names)
    (_BY_CONSTRUCTOR if constructor_only_sets_fields(kind) else _BY_ATTRIBUTE).add(kind)


def _copy_by_attribute(value: Any) -> Any:
    kind = type(value)
    if set(getattr(value, "__dict__", ())).difference(_FIELDS[kind]):
        return deepcopy(value)  # `__post_init__` has added attributes, which may refer to parts of the fields.
    return with_fields(kind, [(name, _copy(part)) for name, part in fields_of(value)])


def _is_frozen(kind: Any) -> bool:
    if issubclass(kind, Enum) or is_named_tuple(kind):
        return True
    return hasattr(kind, "__dataclass_params__") and bool(kind.__dataclass_params__.frozen)


def piles_in(value: Any) -> list[Pile[Any]]:
    """Every pile and hand in a state, in the order of its fields."""
    found: list[Pile[Any]] = []
    _find_piles((value,), found)
    return found


def _find_piles(parts: Any, found: list[Pile[Any]]) -> None:
    for part in parts:
        kind = type(part)
        if kind in _SHARED or kind is set:
            continue
        if kind is list or kind is tuple:
            _find_piles(part, found)
        elif kind is dict:
            _find_piles(part.values(), found)
        elif isinstance(part, Pile):
            found.append(part)
        elif kind in _BY_CONSTRUCTOR and kind in _READERS:
            _find_piles(_READERS[kind](part), found)
        elif not _is_frozen(kind):
            _find_piles([each for _, each in fields_of(part)], found)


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
    return {name: part if type(part) in _SCALARS else for_json(part) for name, part in fields_of(value)}
