"""Small helpers for the sentences that games write, and for the text that users type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

_SEAT_MARK: Final = re.compile(r"⟦([0-9]{1,3})⟧")
_CONTROL_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CONTROLS: Final = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def who(seat: int) -> str:
    """Stands for a seat in a log line. The reader sees that player's current name."""
    return f"⟦{seat}⟧"


def with_names(text: str, names: Sequence[str]) -> str:
    return _with_names(text, tuple(names))


@lru_cache(maxsize=20_000)  # A line is in every seat's view until forty more have been told.
def _with_names(text: str, names: tuple[str, ...]) -> str:
    parts = _SEAT_MARK.split(text)
    for at in range(1, len(parts), 2):
        seat = int(parts[at])
        parts[at] = names[seat] if seat < len(names) else who(seat)
    return "".join(parts)


def count(number: int, one: str, many: str = "") -> str:
    """`count(3, "man", "men")` is "3 men"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """`listed("abc")` is "a, b and c"."""
    items = list(things)
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def slug(text: str) -> str:
    """`slug(" Krull_quest")` is "krull-quest": a name whatever its case and spacing. Other punctuation stays."""
    return re.sub(r"[\s-]+", "-", text.replace("_", " ").strip().lower())


def has_control_characters(text: str) -> bool:
    """Whether showing it could disturb what is around it: escapes, line breaks, halves of surrogate pairs, and the
    overrides and isolates of writing direction. Joiners are fine, since emoji and several scripts need them.
    """
    for letter in text:
        if unicodedata.category(letter) in _CONTROL_CATEGORIES:
            return True
        if unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS:
            return True
    return False
