"""The search bot's settings, as people write them."""

from collections.abc import Mapping
from math import nan
from typing import Any, Final

from tablewright.engine.errors import BadOption, quoted, suggestion

_USUAL_ITERATIONS: Final = 200
_MOST: Final = {"iterations": 100_000_000, "seconds": 3600}
_MOST_UNTRUSTED: Final = {"iterations": 10_000, "seconds": 5}


def split_settings(text: str) -> dict[str, str]:
    """`iterations=200:seconds=1`, as a dict."""
    settings: dict[str, str] = {}
    for setting in text.lower().split(":") if text.strip() else []:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadOption(f"A bot's setting is NAME=VALUE, as in 'search:iterations=200', not {quoted(setting)}.")
        settings[name.strip()] = value.strip()
    return settings


def search_limits(settings: Mapping[str, object], trusted: bool) -> tuple[int | None, float | None]:
    """Iterations and seconds. At least one is set."""
    most = _MOST if trusted else _MOST_UNTRUSTED
    numbers: dict[str, float] = {}
    for name, value in settings.items():
        if name not in most:
            raise BadOption(f"The bot 'search' has no setting {quoted(name)}. {suggestion(name, most)}")
        if value is None:
            continue
        number = numbers[name] = _number(value)
        if not 0 < number <= most[name] or (name == "iterations" and number != int(number)):
            kind = "a whole number from 1 to" if name == "iterations" else "a number above 0, up to"
            raise BadOption(f"The search bot's {name} must be {kind} {most[name]:,}, not {quoted(value)}.")
    if not numbers:
        return _USUAL_ITERATIONS, None
    return int(numbers["iterations"]) if "iterations" in numbers else None, numbers.get("seconds")


def _number(value: Any) -> float:
    try:
        return nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return nan
