"""Reading TOML as people type and save it."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from tablewright.engine import BadOption, decode_text, described, slug, suggestion

T = TypeVar("T")

_CURLY = re.compile(r"(?<=[=,\[])(\s*)[“”]([^“”\n]*)[“”]")


def read_toml(content: bytes, what: str) -> dict[str, Any]:
    text = decode_text(content)
    if text is None:
        raise BadOption(f"The {what} file is not text that can be read. Save it as UTF-8, and try again.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_CURLY.sub(r'\1"\2"', text))  # As a word processor leaves it.
    except (ValueError, RecursionError) as error:
        line = re.search(r"\(at line (\d+),", str(error))
        where = f" at line {line[1]}" if line else " at its end" if "end of document" in str(error) else ""
        advice = 'Words need quotes, as in name = "Ann", brackets must close, and nothing may be given twice.'
        raise BadOption(f"The {what} file is not valid TOML{where}. {advice}") from None


def noting(faults: list[str], check: Callable[..., T], *arguments: object) -> T | None:
    """Add what a check refuses to `faults`, so that a file's are all told at once."""
    try:
        return check(*arguments)
    except BadOption as error:
        faults += error.args
        return None


def as_key(word: object) -> str:
    """What was typed, which may not be text, as a key. A lone dash, for "nothing here", leaves none."""
    return slug(str(word)).strip("-")


def one_of(word: object, known: Collection[str], where: str) -> str:
    if isinstance(word, str) and as_key(word) in known:
        return as_key(word)
    if not isinstance(word, str):
        raise BadOption(f"{where}: give a name in quotes, not {described(word)}.")
    raise BadOption(f"{where}: there is no {described(word)}. {suggestion(as_key(word), known)}")


def fields(
    table: object, known: Collection[str], where: str, aliases: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A table under its proper keys, whatever their case."""
    if not isinstance(table, dict):
        raise BadOption(f"{where} must be a table of names and values, not {described(table)}.")
    found: dict[str, Any] = {}
    for key, value in table.items():
        name = one_of((aliases or {}).get(as_key(key), key), known, where)
        if name in found:
            raise BadOption(f"{where}: {name} is given twice.")
        found[name] = value
    return found
