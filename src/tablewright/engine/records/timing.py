"""When people answered, undid and asked for hints. The server and the terminal note it; matches and bots never do.

Timings lie beside a game's inputs and not in them. So play never reads them, no view or twin has them, and undo, which
forgets an answer, leaves the note that it was given.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from tablewright.engine.play.journal import ANSWER, Input
from tablewright.engine.play.session import Session
from tablewright.engine.records.format import Timing


def timings_of(session: Session) -> Sequence[Timing]:
    return session.journal.timings or ()


def add_timings(session: Session, timings: Iterable[Timing]) -> None:
    """Of the hints that a seat asks for at one question, only the first is kept."""
    journal = session.journal
    kept = journal.timings = journal.timings or []
    for timing in timings:
        own = (each.kind for each in reversed(kept) if each.seat == timing.seat)
        if timing.kind != "hint" or next(own, None) != "hint":
            kept.append(timing)


def hint_now(seat: int, rule: str) -> Timing:
    return Timing("hint", seat, rule, _now(), 0)


@contextmanager
def timed(session: Session, asked_at: float, earlier: Sequence[Timing] = ()) -> Iterator[None]:
    """Note what people do in the block, to a question that was put at that time. If they do anything, `earlier` too.

    In an `ask_all` each pick is noted as it is made, and one that is changed or withdrawn counts as an undo.
    """
    journal, chance, dice = session.journal, session.chance, session.dice_rolled
    floor, undoable = journal.floor, journal.inputs[journal.floor :]
    picks = _picks(session)
    yield
    now, later = _now(), journal.inputs[floor:]
    took = max(now - round(1000 * asked_at), 0)
    before, after = _answers(undoable) | picks, _answers(later) | _picks(session)
    done = [Timing("undo", key[0], rule, now, took) for key, rule in before.items() if key not in after]
    if session.result is not None:  # Nobody can undo to an ending: those picks went with a resignation.
        done = []
    done += [Timing("answer", key[0], rule, now, took) for key, rule in after.items() if key not in before]
    done = [each for each in done if each.seat in session.setup.humans()]
    if chance is not None and session.dice_rolled > dice:
        done.append(Timing("roll", -1 if chance.seat is None else chance.seat, chance.rule, now, took))
    if done:
        add_timings(session, [*earlier, *done])


def _answers(inputs: Iterable[Input]) -> dict[tuple[int, int, str], str]:
    """Each one's rule, by its seat, question and choice."""
    return {(each.seat, each.question, each.value): each.rule for each in inputs if each.kind == ANSWER}


def _picks(session: Session) -> dict[tuple[int, int, str], str]:
    """The same for answers that wait for others', and are not inputs yet."""
    picked = [ask for ask in session.together if ask.seat in session.picks]
    return {(ask.seat, session.questions[ask.seat], session.picks[ask.seat]): ask.rule for ask in picked}


def _now() -> int:
    return round(1000 * time.time())
