"""Several people at one screen: whose view it shows, and what it says while their hands are covered.

Under covers a window is one public "Anyone respond?", never "pass the screen to Bo", which would give Bo's card away.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play.session import Session


@dataclass(frozen=True)
class Holder:
    """Who last uncovered the screen, and in which turn."""

    seat: int
    turn: int


@dataclass(frozen=True)
class Screen:
    viewer: int | None  # Whose view to show; None is a spectator's.
    pass_to: int | None = None  # Show nothing more until this seat has the screen.
    anyone: bool = False  # Ask the room whether anyone responds.


def screen_for(session: Session, seats: Sequence[int], covered: bool, holder: Holder | None = None) -> Screen:
    """What to show on a screen that these seats share."""
    if len(seats) <= 1:
        return Screen(seats[0] if seats else None)
    ask = session.ask if session.ask is not None and session.ask.seat in seats else None
    if not covered or not session.has_secrets():
        return Screen(ask.seat if ask else holder.seat if holder and holder.seat in seats else seats[0])
    if ask is None:
        return Screen(None)
    holding = holder.seat if holder and holder.turn == session.turn else None
    if not ask.window:
        return Screen(ask.seat) if holder and ask.seat == holder.seat else Screen(None, pass_to=ask.seat)
    active = session.game.active(session.state)
    own_business = ask.seat == active != holding and not ask.passable() and len(ask.choices) > 1
    if active in seats and (holding is None or own_business):
        return Screen(None, pass_to=active)
    return Screen(holding) if holding == ask.seat else Screen(None, anyone=True)


def nobody_responds(session: Session, seats: Sequence[int]) -> None:
    """Pass for these seats in the open window, and in those of the same rule that follow it with nothing told."""
    if not _pass_on(session, seats, until=None):
        raise IllegalChoice("Somebody here has a choice to make that cannot be passed. Each of you should look.")


def responds(session: Session, seats: Sequence[int], seat: int) -> bool:
    """A seat speaks up: pass for those asked before it. If it has no response, nothing changes and this is False."""
    if session.ask is None or session.ask.seat not in seats:
        return False
    trial = session.rehearsal()
    passes = _pass_on(trial, seats, until=seat)
    if trial.ask is None or trial.ask.seat != seat or not _nothing_told(trial, session.lines(None)):
        return False
    for _ in range(passes):
        session.answer("pass")
    return True


def _pass_on(session: Session, seats: Sequence[int], until: int | None) -> int:
    rule, lines, passes = session.ask.rule if session.ask else "", session.lines(None), 0
    while (ask := session.ask) and ask.window and ask.passable() and ask.rule == rule and _nothing_told(session, lines):
        if ask.seat == until or ask.seat not in seats:
            break
        session.answer("pass")
        passes += 1
    return passes


def _nothing_told(session: Session, lines: int) -> bool:
    return session.lines(None) == lines
