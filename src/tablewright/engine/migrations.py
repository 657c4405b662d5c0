"""Ready-made steps for `Game.migrations`. A step takes a stored state, as JSON, and gives it in its next shape.

docs/programmers/records.md describes that JSON. A class is named as the state stored it, so name each subclass too.
"""

from collections.abc import Callable
from typing import Any

__all__ = ["Migration", "edit_fields", "remove_field", "rename_class", "rename_field", "rename_member"]

Migration = Callable[[Any], Any]


def edit_fields(kind: str, edit: Callable[[dict[str, Any]], object]) -> Migration:
    """`edit` is given the dict of each stored instance of this class, and changes it in place."""

    def edited(value: Any) -> Any:
        if isinstance(value, dict) and value.get("@") == kind:
            edit(value)
        return value

    return _everywhere(edited)


def rename_field(kind: str, old: str, new: str) -> Migration:
    def rename(fields: dict[str, Any]) -> None:
        if old in fields:  # A save from before the field was added leaves it to its default.
            fields[new] = fields.pop(old)

    return edit_fields(kind, rename)


def remove_field(kind: str, name: str) -> Migration:
    return edit_fields(kind, lambda fields: fields.pop(name, None))


def rename_class(old: str, new: str) -> Migration:
    """A dataclass, a named tuple or an enum."""

    def renamed(value: Any) -> Any:
        if isinstance(value, dict) and value.get("@") == old:
            return value | {"@": new}
        if isinstance(value, str) and value.startswith(f"@{old}."):
            return f"@{new}.{value.partition('.')[2]}"
        return value

    return _everywhere(renamed)


def rename_member(enum: str, old: str, new: str) -> Migration:
    return _everywhere(lambda value: f"@{enum}.{new}" if value == f"@{enum}.{old}" else value)


def _everywhere(change: Migration) -> Migration:
    """Applies a change to a copy of every part of a state, the innermost first."""

    def migrate(value: Any) -> Any:
        if isinstance(value, list):
            value = [migrate(item) for item in value]
        elif isinstance(value, dict):
            value = {name: migrate(item) for name, item in value.items()}
        return change(value)

    return migrate
