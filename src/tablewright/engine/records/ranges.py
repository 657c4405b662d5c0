"""Checking a stored state against its game's `ranges`, as plain JSON, before any of the game's code is given it."""

from collections.abc import Container
from typing import Any

from tablewright.engine.errors import BadRecord, described
from tablewright.engine.options import Option
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.codec import codec_for

_TAGS = ("@tuple", "@set", "@frozenset", "@dict")


class RangeCheck:
    def __init__(self, setup: Setup) -> None:
        self._options = setup.options
        self._codec = codec_for(setup.game.module)
        self._ranges = setup.game.ranges(len(setup.names))
        self._numbers, self._lengths = self._ranges.get("int"), self._ranges.get("len")

    def check(self, stored: Any) -> None:
        if self._ranges:
            self._check("the state", stored, None)

    def _check(self, field: str, value: Any, allowed: Any) -> None:
        """`allowed` is the range of the field that the value is in, however deep among lists."""
        kind = type(value)
        if kind is int or kind is bool:  # Where a number is wanted, true counts as 1.
            allowed = allowed if isinstance(allowed, range) else self._numbers
            if isinstance(allowed, range) and value not in allowed:
                raise _damaged(f"{field} is {described(value)}, and must be from {allowed[0]} to {allowed[-1]}")
        elif kind is str:
            is_word = isinstance(allowed, Container) and not isinstance(allowed, range) and not value.startswith("@")
            if is_word and value not in allowed:
                raise _damaged(f"{field} cannot be {described(value)}")
            _check_length(field, len(value), self._lengths)
        elif kind is list:
            _check_length(field, _length(value), self._lengths)
            for item in value:
                self._check(field, item, allowed)
        elif kind is dict and isinstance(value.get("@"), str):  # The codec refuses one that names no class.
            for name, part in value.items():
                self._check_field(f"{value['@']}.{name}", part)

    def _check_field(self, field: str, value: Any) -> None:
        allowed = self._ranges.get(field)
        if isinstance(allowed, Option):
            self._check_option(field, value, allowed)
            return
        if type(value) is list:
            _check_length(field, _length(value), self._ranges.get(f"len({field})"))
            keys: Any = self._ranges.get(f"keys({field})")
            if keys is not None and set(value[1::2]) != set(map(self._codec.encode, keys)):
                raise _damaged(f"{field} has the wrong keys")
        self._check(field, value, allowed)

    def _check_option(self, field: str, value: Any, option: Option[Any]) -> None:
        """A game from before the option was added has the field's default, whatever the option's is."""
        codec, wanted = self._codec, self._options[option]
        if value != codec.encode(wanted) and not codec.is_default(*field.split("."), stored=value):
            raise _damaged(f"{field} is {described(value)}, but the option '{option.name}' is {described(wanted)}")


def _length(stored: list[Any]) -> int:
    tag = stored[0] if stored and stored[0] in _TAGS else None
    return len(set(map(repr, stored[1::2]))) if tag == "@dict" else len(stored) - (tag is not None)


def _check_length(field: str, length: int, allowed: object) -> None:
    if isinstance(allowed, range) and length not in allowed:
        raise _damaged(f"{field} cannot have a length of {length}")


def _damaged(fault: str) -> BadRecord:
    return BadRecord(f"The saved game is damaged: {fault if fault.isprintable() else ascii(fault)[1:-1]:.200}.")
