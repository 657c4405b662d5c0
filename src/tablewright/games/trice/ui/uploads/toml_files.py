"""Reading TOML as people type and save it."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from tablewright.engine import BadOption, decode_text, quoted, slug, suggestion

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
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise BadOption(f'The {what} file is not valid TOML: {cause}. Words need quotes, as in name = "Ann".') from None


def as_key(word: object) -> str:
    """What was typed, which may not be text, as a key. A lone dash, for "nothing here", leaves none."""
    return slug(str(word)).strip("-")


def one_of(word: object, known: Collection[str], where: str) -> str:
    if isinstance(word, str) and as_key(word) in known:
        return as_key(word)
    raise BadOption(f"{where}: there is no {quoted(word)}. {suggestion(as_key(word), known)}")


def fields(
    table: object, known: Collection[str], where: str, aliases: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A table under its proper keys, whatever their case."""
    if not isinstance(table, dict):
        raise BadOption(f"{where} must be a table of names and values, not {quoted(table)}.")
    found: dict[str, Any] = {}
    for key, value in table.items():
        name = one_of((aliases or {}).get(as_key(key), key), known, where)
        if name in found:
            raise BadOption(f"{where}: {name} is given twice.")
        found[name] = value
    return found
