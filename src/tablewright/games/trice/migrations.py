"""Bringing stored adventures up to the present revision."""

from typing import Any, Final

from tablewright.engine.migrations import Migration, edit_fields
from tablewright.games.trice.squares.canebrake.entries import CACHE_FOUND, THINNED, WEAKENED

_BEFORE_THE_OUTCOME: Final = tuple(
    [f"@Phase.{name}" for name in ("PLACING", "INITIATIVE", "MOVEMENT", "ACTION", "LOOT", "OUTCOME")]
)


def _remember_the_cache(trice: dict[str, Any]) -> None:
    """Revision 1 gave the cache of T16.3 at the end of the first return, and kept no other note of it."""
    memo, fight = trice["memo"], trice["fight"]
    returns = memo[memo.index(THINNED) + 1] if THINNED in memo else 0
    if returns == 1 and fight["entry"] == 6 and trice["phase"] in _BEFORE_THE_OUTCOME:
        fight["memo"] += [WEAKENED, 1]
    elif returns:
        memo += [CACHE_FOUND, 1]


MIGRATIONS: Final[dict[int, Migration]] = {1: edit_fields("Trice", _remember_the_cache)}
