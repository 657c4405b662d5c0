"""From a session to its record."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tablewright.engine.errors import BadRecord
from tablewright.engine.play.journal import Event, Input, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.format import (
    FLAT,
    Record,
    StoredEnd,
    StoredEvent,
    StoredInput,
    StoredSeat,
    StoredStepStart,
)


class Counts(NamedTuple):
    """A place in a game's past: how many of each came before it."""

    inputs: int
    events: int
    checkpoints: int


BEGINNING = Counts(0, 0, 0)


def record_of(session: Session, since: Counts = BEGINNING, encoded: Callable[[StepStart], Any] | None = None) -> Record:
    """`since` leaves out what came before it. `encoded` gives a step's state as JSON, for a caller that has it."""
    if session.twin:
        raise BadRecord("A resampled match cannot be saved: it is a guess at the game, not the game.")
    game, setup, journal, result = session.game, session.setup, session.journal, session.result
    codec, luck = codec_for(game.module), session.luck.save()
    picks = map(session.picks.get, range(session.seats))
    seats = zip(setup.names, setup.players, session.preferences, session.questions, picks, strict=True)

    def stored(step: StepStart) -> StoredStepStart:
        state = step.stored or (encoded(step) if encoded else codec.encode(step.state))
        return StoredStepStart(
            step.turn, step.inputs, step.events, state, step.is_setup, step.revision or game.revision
        )

    journal.recall(since.inputs, since.events)
    end = None
    if result is not None:
        payoffs = None if result.payoffs is None else list(result.payoffs)
        end = StoredEnd(list(result.winners), result.reason, result.details, codec.encode(session.state), payoffs)
    return Record(
        format=FLAT,
        game=game.name,
        revision=game.revision,
        options=setup.options.values,
        seats=[StoredSeat(*seat) for seat in seats],
        pause=setup.pause,
        generator=None if luck is None else (luck[0], luck[1], luck[2], luck[3]),
        undo_floor=journal.floor,
        numbered_at=session.numbered_at,
        end=end,
        steps=[stored(step) for step in journal.steps],
        inputs=[_stored_input(entry) for entry in journal.inputs[since.inputs :]],
        events=[_stored_event(event) for event in journal.events[since.events :]],
        checkpoints=[stored(step) for step in journal.checkpoints[since.checkpoints :]],
        timings=list(journal.timings or ()) if since == BEGINNING else [],
    )


def _stored_event(event: Event) -> StoredEvent:
    return StoredEvent(event.rule, event.kind, event.text, event.turn, event.dice, event.audience, event.weight)


def _stored_input(entry: Input) -> StoredInput:
    kind: Any = entry.kind
    return StoredInput(kind, entry.rule, entry.value, entry.seat, entry.question, entry.events)
