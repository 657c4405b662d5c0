"""What only a game's source can tell. A compiled class forgets both the types and the comments of its fields."""

import ast
import sys
import typing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.engine.core.data import field_names


class Declared(NamedTuple):
    hint: Any
    comment: str


def declared_fields(kind: type) -> dict[str, Declared]:
    found: dict[str, Declared] = {}
    for base in reversed(kind.__mro__):
        found |= _written(base)
    names = field_names(kind)
    if not set(names) <= set(found):  # It has no source file, as in a notebook, so it is not compiled either.
        found = {name: Declared(hint, "") for name, hint in typing.get_type_hints(kind).items()} | found
    return {name: found[name] for name in names}


def mentions(module: str, text: str) -> bool:
    """Whether this text is in the source of a module, or of any below it."""
    below = [name for name in list(sys.modules) if name == module or name.startswith(f"{module}.")]
    return any(text in _text(name) for name in below)


def _written(kind: type) -> dict[str, Declared]:
    lines, classes = _source(kind.__module__)
    fields = {}
    for node in classes[kind.__name__].body if kind.__name__ in classes else ():
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            hint = _resolved(ast.unparse(node.annotation), kind.__module__)
            comment = lines[(node.end_lineno or node.lineno) - 1].partition("  # ")[2]
            fields[node.target.id] = Declared(hint, comment)
    return fields


def _resolved(annotation: str, module: str) -> Any:
    holder = type("Holder", (), {"__annotations__": {"field": annotation}})
    try:
        return typing.get_type_hints(holder, dict(vars(sys.modules[module])))["field"]
    except NameError:
        return Any


@cache
def _source(module: str) -> tuple[list[str], dict[str, ast.ClassDef]]:
    text = _text(module)
    return text.split("\n"), {node.name: node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)}


def _text(module: str) -> str:
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    path = file.parent / f"{file.name.partition('.')[0]}.py"
    return path.read_text(encoding="utf-8-sig") if path.is_file() else ""
