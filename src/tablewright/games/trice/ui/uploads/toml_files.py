"""Reading TOML as people type and save it."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from tablewright.engine import BadOption

_CURLY = re.compile(r"(?<=[=,\[])(\s*)[“”]([^“”\n]*)[“”]")


def read_toml(content: bytes, what: str) -> dict[str, Any]:
    try:
        text = content.decode("utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_CURLY.sub(r'\1"\2"', text))  # As a word processor leaves it.
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise BadOption(f'The {what} file is not valid TOML: {cause}. Words need quotes, as in name = "Ann".') from None


def slug(word: object) -> str:
    return "-".join(re.sub(r"[_-]", " ", str(word)).lower().split())


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def one_of(word: object, known: Iterable[str], where: str) -> str:
    names = list(known)
    if isinstance(word, str) and slug(word) in names:
        return slug(word)
    near = get_close_matches(slug(word)[:60], names, n=1)
    way_out = f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(names[:30])}."
    raise BadOption(f"{where}: there is no {shown(word)}. {way_out}")


def fields(table: object, known: Iterable[str], where: str, aliases: Mapping[str, str] | None = None) -> dict[str, Any]:
    """A table under its proper keys, whatever their case."""
    if not isinstance(table, dict):
        raise BadOption(f"{where} must be a table of names and values, not {shown(table)}.")
    found: dict[str, Any] = {}
    for key, value in table.items():
        name = one_of((aliases or {}).get(slug(key), key), known, where)
        if name in found:
            raise BadOption(f"{where}: {name} is given twice.")
        found[name] = value
    return found
