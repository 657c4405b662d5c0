"""What can go wrong. A `TablewrightError` is the user's to fix; a `RulesError` is the game author's."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from numbers import Integral


class TablewrightError(ValueError):
    """A mistake in what was asked for. The message names the cause, and nothing has changed."""


class IllegalChoice(TablewrightError):
    """An answer, a roll or an undo that the rules do not allow now."""


class BadOption(TablewrightError):
    """An option, a seat count or a player that the game cannot be set up with.

    Each argument is one fault, and one line of the message.
    """

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class BadRecord(TablewrightError):
    """A saved game that cannot be read or written."""


class RulesError(Exception):
    """A game's own code has broken the engine's contract."""


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def described(value: object) -> str:
    """A value of any kind from a user's file, for a message to somebody who knows no Python."""
    if value is None or (isinstance(value, str) and not value):
        return "empty"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (str, int, float)):
        return quoted(value)
    if isinstance(value, (list, tuple)):
        return f"a list of {len(value)}"
    return "a table" if isinstance(value, Mapping) else quoted(str(value))


def whole(value: object) -> int | None:
    """A caller's whole number, NumPy's included, or None if it is anything else."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def suggestion(given: str, known: Iterable[str]) -> str:
    """The way out of an unknown name: the nearest known one, or else the list."""
    names = list(known)
    near = get_close_matches(given.strip().lower()[:60], names, n=1)
    if near:
        return f"Did you mean '{near[0]}'?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else '.'}"
