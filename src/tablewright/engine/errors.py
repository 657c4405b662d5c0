"""What can go wrong. A `TablewrightError` is the user's to fix; a `RulesError` is the game author's."""

import traceback
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from numbers import Integral
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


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


class MissingCard(RulesError, ValueError):
    """The rules take a card from a pile or a hand that does not hold it."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self.place = authors_line(traceback.extract_stack())

    def __str__(self) -> str:
        return (
            f"The rules take {quoted(str(self.args[0]))} from a pile or a hand that does not hold it{self.place}. "
            "Was the card read before a question, and kept in a variable? Bots and checks deal the unseen cards "
            "afresh at each question, so read a hand again after it."
        )


def authors_line(frames: traceback.StackSummary) -> str:
    """The innermost line of a game's own code that led into Tablewright, as words to add to a message."""
    for frame in reversed(frames):
        file = Path(frame.filename)
        if not file.is_relative_to(_PACKAGE) or file.is_relative_to(_PACKAGE / "games"):
            return f" ({file.name}, line {frame.lineno}{f': {frame.line}' if frame.line else ''})"
    return ""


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
