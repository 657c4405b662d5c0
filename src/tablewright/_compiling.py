"""Chores that the compiled build does so that rules need not. They keep every line's number, and change one thing:
when nobody listens, a `tell`'s facts are not evaluated, so a fact that would raise an error does not.

setup.py runs this file by its path, so it imports nothing of ours.
"""

import ast
import re

_NARRATION = ("tell", "whisper")
_EFFECTS = (ast.Call, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)
_SCALAR = r"(int|bool|float|str)( \| None)?"


def prepared(source: str) -> str:
    """What mypyc reads in place of a game's module."""
    tree = ast.parse(source)
    return _with_guards(source, tree) + _copiers(tree)


def _with_guards(source: str, tree: ast.Module) -> str:
    """`if table.listening:` goes before each `table.tell(...)`, so that a playout does not even gather the facts."""
    lines = source.split("\n")
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and _only_narrates(node.value):
            line, last = lines[node.lineno - 1], lines[(node.end_lineno or node.lineno) - 1]
            indent, after = line[: node.col_offset], last.encode()[node.end_col_offset :]
            if indent.isspace() and not after.lstrip().startswith(b";"):
                lines[node.lineno - 1] = f"{indent}if table.listening: {line.lstrip()}"
    return "\n".join(lines)


def _only_narrates(call: ast.expr) -> bool:
    """Not if gathering the facts might change something."""
    match call:
        case ast.Call(ast.Attribute(ast.Name("table"), method), arguments, []) if method in _NARRATION:
            return not any(isinstance(part, _EFFECTS) for argument in arguments for part in ast.walk(argument))
    return False


def _copiers(tree: ast.Module) -> str:
    """A written-out copy of each simple dataclass, for `data.copy`: mypyc leaves their constructors interpreted."""
    classes: dict[str, dict[str, str]] = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and _is_simple_dataclass(node):
            bases = [ast.unparse(base) for base in node.bases]
            if all(base in classes for base in bases):
                inherited = {name: kind for base in bases for name, kind in classes[base].items()}
                classes[node.name] = inherited | _fields(node)
    if not classes:
        return ""
    imports = "\nfrom typing import Final as _Final\n"
    imports += "from tablewright.engine.core.data import COPIERS as _COPIERS, copy as _copied\n"
    return imports + "".join(_copier(name, fields) for name, fields in classes.items())


def _is_simple_dataclass(node: ast.ClassDef) -> bool:
    """Whether its constructor does no more than set its fields."""
    unusual = re.search(r"\b(__init__|__post_init__|__new__|ClassVar|InitVar|KW_ONLY)\b", ast.unparse(node))
    return [ast.unparse(each) for each in node.decorator_list] == ["dataclass"] and not unusual


def _fields(node: ast.ClassDef) -> dict[str, str]:
    declared = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    return {ast.unparse(each.target): ast.unparse(each.annotation) for each in declared}


def _copier(name: str, fields: dict[str, str]) -> str:
    lines = [
        f"_NEW_{name}: _Final = {name}.__new__",
        f"def _copy_of_{name}(old: {name}) -> {name}:",
        f"    new: {name} = _NEW_{name}({name})",
    ]
    for field, kind in fields.items():
        if re.fullmatch(_SCALAR, kind):
            lines.append(f"    new.{field} = old.{field}")
        elif re.fullmatch(rf"list\[{_SCALAR}\]", kind):
            lines.append(f"    new.{field} = old.{field}.copy()")
        else:
            lines.append(f"    new.{field} = _copied(old.{field})")
    return "\n".join([*lines, "    return new", f"_COPIERS[{name}] = _copy_of_{name}", ""])
