"""Several people at one screen: whose view it shows, and what it says while their hands are covered.

What the room sees must depend only on public facts. So under covers play stops at every window, whether or not its seat
can play. A window is either that seat's own business, for which it is handed the screen, or part of a call to the room.
Seats that choose at once are handed it in turn. A game with no cards is covered only while a choice is made unseen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tablewright.engine.core.choices import PASS, Ask
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play import preferences
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Call


@dataclass(frozen=True)
class Holder:
    """Who has uncovered the screen, and when. Forget it whenever the room is shown anything."""

    seat: int
    turn: int
    moment: str = ""


@dataclass(frozen=True)
class Screen:
    viewer: int | None  # Whose view to show; None is a spectator's.
    pass_to: int | None = None  # Show nothing more until this seat has the screen.
    call: Call | None = None  # Ask the room this,
    called: tuple[int, ...] = ()  # and let these seats speak up.


def needs_covers(session: Session, seats: Sequence[int]) -> bool:
    return len(seats) > 1 and session.has_secrets()


def set_covers(session: Session, seats: Sequence[int], on: bool) -> None:
    """Make play stop at these seats' every window, or no longer. It takes effect at the next `run`."""
    for seat in seats:
        keys = [key for key in session.preferences[seat] if key != preferences.COVERED]
        session.preferences[seat] = keys + [preferences.COVERED] * (on and session.has_cards())


def moment(session: Session) -> str:
    """Names where play has stopped, so that a late tap does not pass on something later. A pick does not change it."""
    return f"{session.turn}.{session.lines(None)}.{session.dice_rolled}.{len(session.step_inputs)}"


def screen_for(session: Session, seats: Sequence[int], covered: bool, holder: Holder | None = None) -> Screen:
    """What to show on a screen that these seats share."""
    if len(seats) <= 1:
        return Screen(seats[0] if seats else None)
    ask = _first_asked(session, seats)
    if holder is not None and holder.seat not in seats:
        holder = None
    if not covered or not session.has_secrets():
        return Screen(ask.seat if ask else holder.seat if holder else seats[0])
    if holder is not None and (holder.moment == moment(session) or _still_holds(session, seats, holder)):
        return Screen(holder.seat)
    if ask is None:
        return Screen(None)
    call = _call(session)
    return Screen(None, pass_to=ask.seat) if call is None else Screen(None, None, call, _called(session, seats))


def uncover(session: Session, seats: Sequence[int], seat: int) -> Holder:
    """A seat takes the screen: to play, to speak up or only to look.

    Its idle windows are skipped, but never the last, or the room would see that it had nothing to think about.
    """
    set_covers(session, seats, True)
    while _is_own(session, seat) and _idle_answer(session) == PASS:
        trial = _rehearsal(session, seats)
        if not (_pass_unnoticed(trial) and _is_own(trial, seat)):
            break
        session.answer_automatically(PASS)
    return Holder(seat, session.turn, moment(session))


def as_asked(session: Session, seats: Sequence[int], seat: int) -> Session:
    """The game to show an uncovered seat. If it has spoken up, those before it have passed there, but not for real."""
    called = _called(session, seats)
    if seat not in called[1:]:
        return session
    trial = _rehearsal(session, seats)
    for _ in range(called.index(seat)):
        trial.answer_automatically(PASS)
    return trial


def answer_uncovered(session: Session, seats: Sequence[int], seat: int, choice: str) -> Holder | None:
    """Answer the question that `as_asked` has. Gives the seat's hold on the screen from here, if it keeps one."""
    set_covers(session, seats, True)
    called, turn, told = _called(session, seats), session.turn, _private_lines(session, seat)
    ask = as_asked(session, seats, seat).answerable(seat)
    if ask is None:
        raise IllegalChoice("That seat is not being asked anything.")
    ask.check(choice)
    if session.together:  # Either the screen goes to the next seat, or the whole room sees what was picked.
        session.answer(choice, seat)
        return None
    if seat in called:
        if choice == PASS:  # The call stays open for the others.
            return None
        for _ in range(called.index(seat)):
            session.answer_automatically(PASS)
    session.answer(choice)
    while session.turn == turn and _is_own(session, seat) and (idle := _idle_answer(session)) is not None:
        session.answer_automatically(idle)
    has_more_to_read = _private_lines(session, seat) > told and session.result is None
    return Holder(seat, turn, moment(session) if has_more_to_read else "")


def nobody_responds(session: Session, seats: Sequence[int]) -> None:
    """Pass for every seat that the open call is to."""
    set_covers(session, seats, True)
    called = _called(session, seats)
    if not called:
        raise IllegalChoice("Nobody here has been called on to respond.")
    for _ in called:
        session.answer_automatically(PASS)


def _first_asked(session: Session, seats: Sequence[int]) -> Ask | None:
    for ask in session.open_asks:
        if ask.seat in seats:
            return ask
    return None


def _still_holds(session: Session, seats: Sequence[int], holder: Holder) -> bool:
    """For the rest of the turn, while the questions are its own. Whether a bot had to think must make no difference."""
    ask = session.ask
    if holder.turn != session.turn or ask is None:
        return False
    if _first_asked(session, seats) is not None:
        return _is_own(session, holder.seat)
    return ask.window or session.game.active(session.state) == holder.seat


def _call(session: Session) -> Call | None:
    """The game is given the window without its choices, which are secret."""
    game, ask = session.game, session.ask
    if ask is None or not ask.window or not ask.passable():
        return None
    if game.call is not None:
        return game.call(game_view(session, None), Ask(ask.seat, ask.rule, [None], ask.about, True))
    return None if ask.seat == game.active(session.state) else Call("Does anyone respond?")


def _is_own(session: Session, seat: int) -> bool:
    return session.ask_of(seat) is not None and _call(session) is None


def _called(session: Session, seats: Sequence[int]) -> tuple[int, ...]:
    """The seats here that the open call goes round, in order, with nothing in between."""
    call, ask = _call(session), session.ask
    if call is None or ask is None:
        return ()
    called: list[int] = []
    trial, rule = _rehearsal(session, seats), ask.rule
    while (ask := trial.ask) and ask.seat in seats and ask.seat not in called:
        if ask.rule != rule or _call(trial) != call:
            break
        called.append(ask.seat)
        if not _pass_unnoticed(trial):
            break
    return tuple(called)


def _rehearsal(session: Session, seats: Sequence[int]) -> Session:
    trial = session.rehearsal()
    set_covers(trial, seats, True)
    return trial


def _pass_unnoticed(trial: Session) -> bool:
    """Pass, and say whether play stopped again before any line, luck or other answer."""
    inputs, events, turn = len(trial.journal.inputs), len(trial.events), trial.turn
    trial.answer_automatically(PASS)
    return len(trial.journal.inputs) == inputs + 1 and len(trial.events) == events and trial.turn == turn


def _idle_answer(session: Session) -> str | None:
    """What the open window would have answered for itself without covers."""
    ask = session.ask
    if ask is None or not ask.window:
        return None
    keys = [key for key in session.preferences[ask.seat] if key != preferences.COVERED]
    return preferences.automatic_answer(session.game, session.state, ask, keys, session.lines(None))


def _private_lines(session: Session, seat: int) -> int:
    return session.lines(seat) - session.lines(None)
