"""Any upload's value as a table, so that people can see what was read from their file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Preview:
    headings: list[str]  # Empty unless the value is a list of dicts.
    rows: list[list[str]]


def preview(value: object) -> Preview:
    """A list has a row for each item, and a dict a row for each value within it."""
    if isinstance(value, Mapping):
        return Preview([], list(_leaves(value, "")))
    items = value if isinstance(value, (list, tuple)) else [value]
    dicts = [item for item in items if isinstance(item, Mapping)]
    if len(dicts) < len(items):
        return Preview([], [[_cell(item)] for item in items])
    keys = list(dict.fromkeys(key for each in dicts for key in each))
    return Preview([*map(_heading, keys)], [[_cell(each.get(key)) for key in keys] for each in dicts])


def _leaves(table: Mapping[object, object], within: str) -> Iterator[list[str]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{within}{_heading(key)}: ")
        else:
            yield [within + _heading(key), _cell(value)]


def _heading(key: object) -> str:
    words = str(key).replace("_", " ")
    return words[:1].upper() + words[1:]


def _cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_cell(each)}" for key, each in value.items() if each)
    return ", ".join(map(_cell, value)) if isinstance(value, (list, tuple)) else str(value)
