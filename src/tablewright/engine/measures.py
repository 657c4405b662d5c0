"""What a game can tell the lab about itself. docs/designers/lab.md gives the fallback for each part left out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tablewright.engine.core.choices import Ask

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Measures(Generic[S]):
    role: Callable[[S, int], str] | None = None  # What a seat has played as, at the end: its template, or its party.
    role_word: str = "role"
    round: Callable[[S], int] | None = None  # For a game whose length is better told in rounds than in turns.
    standing: Callable[[S], Sequence[float]] | None = None  # Each seat's, between steps. The highest is ahead.
    standing_word: str = "standing"

    things: Mapping[str, str] = field(default_factory=dict)  # The id and name of each card, item and power.
    # For a story function: from its facts, the seat and the id of the thing that it has used or gained.
    uses: Mapping[Callable[..., str], Callable[..., tuple[int, str]]] = field(default_factory=dict)
    holds: Callable[[S, int], Iterable[str]] | None = None  # The ids of a seat's things, asked as each turn begins.
    # The name of a choice's kind, such as "Attack", for the test that takes each away. None leaves it to the id.
    kind: Callable[[S, Ask, Any], str | None] | None = None
