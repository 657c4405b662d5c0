"""From a record to a session, under today's rules."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablewright.engine.core.luck import restore_luck
from tablewright.engine.core.table import Result
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.engine.play.journal import NO_DICE, Event, Input, Journal, StepStart
from tablewright.engine.play.replay import Diverged
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view, surroundings
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.format import Record, StoredEvent, StoredInput, StoredStepStart, check_counts


def restore(record: Record, game: AnyGame | None = None) -> Session:
    """The game in a record. It is looked up by name unless given."""
    game = game or find_game(record.game)
    if record.revision > game.revision:
        raise BadRecord(f"This game was saved under newer rules of {game.title}. Upgrade to open it.")
    try:
        return _restore(record, game)
    except BadRecord:
        raise
    except TablewrightError as error:
        raise BadRecord(f"The saved game is damaged. {error.args[0]}") from None
    except Exception as error:  # A position that the rules could never reach can fail anywhere in them.
        raise BadRecord("The saved game is damaged: it holds an impossible position.") from error


def append_past(journal: Journal, inputs: Sequence[StoredInput], events: Sequence[StoredEvent]) -> None:
    for entry in inputs:
        journal.add_input(Input(entry.kind, entry.rule, entry.value, entry.seat, entry.question, entry.events))
    for event in events:
        dice = event.dice or NO_DICE
        journal.add_event(Event(event.rule, event.kind, event.text, event.turn, dice, event.audience, event.weight))


def take_present(session: Session, record: Record, steps: list[StepStart]) -> None:
    """Set all that a move replaces, where `append_past` has added what it appends. The session is not yet run."""
    journal = session.journal
    journal.steps, journal.typed_roll = steps, -1
    journal.floor = max(journal.floor, record.undo_floor, steps[0].inputs)
    journal.told = len(journal.events) - steps[-1].events
    session.luck = restore_luck(record.generator and list(record.generator))
    session.preferences = [seat.preferences for seat in record.seats]
    session.questions, session.numbered_at = [seat.question for seat in record.seats], record.numbered_at


def step_start(stored: StoredStepStart, state: Any) -> StepStart:
    step = StepStart(state, stored.turn, stored.inputs, stored.events, stored.setup)
    step.revision = stored.revision
    return step


def _restore(record: Record, game: AnyGame) -> Session:
    seats, codec = record.seats, codec_for(game.module)
    setup = Setup(game, [seat.player for seat in seats], record.options, [seat.name for seat in seats], record.pause)
    kind = type(game.start(len(seats), setup.options))
    check_counts(record)

    def position(stored: Any) -> Any:
        state = codec.decode(_migrated(game, record.revision, stored))
        if type(state) is not kind:
            raise BadRecord(f"The saved game is damaged: a position in it is not one of {game.title}.")
        return state

    def checked(stored: StoredStepStart) -> StepStart:
        state = position(stored.state)
        if not stored.setup and stored.revision >= game.revision:
            game.check(state)
        return step_start(stored, state)

    steps = [checked(stored) for stored in record.steps]
    journal = Journal(steps[-1], len(seats))
    journal.checkpoints = [checked(stored) for stored in record.checkpoints]
    append_past(journal, record.inputs, record.events)
    session = Session(setup, restore_luck(None), journal)
    take_present(session, record, steps)
    if record.end:
        session.state = position(record.end.state)
        session.result = Result(record.end.winners, record.end.reason, record.end.details)
    else:
        _resume(session, record.revision)
    view = game_view(session, session.ask.seat if session.ask else None)
    game.scene(view)
    surroundings(session, view)
    return session


def _migrated(game: AnyGame, revision: int, state: Any) -> Any:
    """A stored state of that revision, in the shape that the game has now."""
    for old in sorted(each for each in game.migrations if each >= revision):
        steps = game.migrations[old]
        try:
            for step in [steps] if callable(steps) else steps:
                state = step(state)
        except Exception as error:
            cause = f"{game.title}'s migration from revision {old} fails on it"
            raise BadRecord(f"The saved game cannot be brought up to date: {cause}.") from error
    return state


def _resume(session: Session, revision: int) -> None:
    """Return to the open question or, if the rules have changed under it, to the start of its step."""
    with suppress(Diverged):
        if revision == session.game.revision or _only_reshaped(session, revision):
            return session.run()
    session.journal.restart_step()
    session.numbered_at = -1
    return session.run()


def _only_reshaped(session: Session, revision: int) -> bool:
    """Whether each revision since has a migration, and the unfinished step still tells the log that it told."""
    step, game = session.step, session.game
    if not all(each in game.migrations for each in range(revision, game.revision)):
        return False
    again = Session.at_step(session.setup, step.state, step, session.step_inputs)
    told, retold = ([(each.rule, each.text) for each in log] for log in (session.events[step.events :], again.events))
    return told == retold[: len(told)]
