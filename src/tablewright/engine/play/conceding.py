"""Endings that the players choose. A game's rules know nothing of them, and are never shown one."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine.core.table import Result
from tablewright.engine.core.text import listed
from tablewright.engine.play.session import Session

RESIGNED: Final = "resigned"
ABANDONED: Final = "abandoned"

_SEATS: Final = "conceded"  # The detail that tells these endings from a game's own, whatever it calls them.


def resign(session: Session, seats: Sequence[int], winners: Sequence[int]) -> None:
    _stop(session, Result(winners, RESIGNED, {_SEATS: list(seats)}))


def abandon(session: Session) -> None:
    _stop(session, Result([], ABANDONED, {_SEATS: []}))


def is_conceded(result: Result | None) -> bool:
    return result is not None and result.reason in (RESIGNED, ABANDONED) and _SEATS in result.details


def words_for(result: Result, names: Sequence[str]) -> tuple[str, str]:
    """A headline and a sentence."""
    if result.reason == ABANDONED:
        return "Abandoned", "The players agreed to stop. Nobody wins."
    who = listed([names[seat] for seat in result.details[_SEATS]])
    return f"{names[result.winners[0]]} wins" if result.winners else "Resigned", f"{who} resigned."


def _stop(session: Session, result: Result) -> None:
    session.ask = None
    session.together, session.picks = [], {}
    session.chance = None
    session.result = result
