"""The values that an option is to take in a sweep or a search."""

import re
from collections.abc import Iterable
from itertools import islice

from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Flag, Number, Word, find_option

_SPAN = re.compile(r"\s*([+-]?\d{1,18})\s*\.\.\s*([+-]?\d{1,18})\s*(?::\s*(\d{1,18})\s*)?")

Values = str | Iterable[object] | None
"""A collection, or text: `5..20`, `5..20:5` or `a,b,c`. None is all that the option allows."""


def values_of(game: AnyGame, name: str, given: Values, most: int) -> tuple[str, list[object]]:
    """The option's proper name, and each of its values once."""
    option = find_option(game.name, game.options, name)
    values: Iterable[object]
    if given is None or (isinstance(given, str) and not given.strip()):
        if isinstance(option, Number):
            values = range(option.low, option.high + 1)
        elif isinstance(option, (Flag, Word)):
            values = option.words if isinstance(option, Word) else (False, True)
        else:
            raise BadOption(f"Option '{option.name}' has no range of its own. List the values to try.")
    elif isinstance(given, str):
        span = _SPAN.fullmatch(given)
        if span and not int(span[3] or 1):
            raise BadOption(f"The step of {quoted(given)} must be at least 1.")
        values = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1)) if span else given.split(",")
    elif isinstance(given, Iterable):
        values = given
    else:
        raise BadOption(f"The values for '{option.name}' are a list, or text such as 5..20, not {quoted(given)}.")
    checked = [option.check(value) for value in islice(values, most + 1)]
    if not 1 <= len(checked) <= most:
        raise BadOption(f"Give '{option.name}' from 1 to {most:,} values, as LOW..HIGH, LOW..HIGH:STEP or A,B,C.")
    return option.name, list({repr(value): value for value in checked}.values())
