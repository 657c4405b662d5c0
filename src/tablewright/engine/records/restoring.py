"""From a record to a session, under today's rules."""

from collections.abc import Sequence
from contextlib import suppress

from tablewright.engine.core.luck import restore_luck
from tablewright.engine.core.table import GameOver, Result
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord
from tablewright.engine.game import AnyGame
from tablewright.engine.play.journal import NO_DICE, Event, Input, Journal, StepStart
from tablewright.engine.play.replay import Diverged, Paused, UnheardTable
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view, log_lines, surroundings
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.format import (
    MAX_BYTES,
    MISFIT,
    OlderLog,
    Record,
    StoredEvent,
    StoredInput,
    check_counts,
    check_inputs,
)
from tablewright.engine.records.packing import unpacked_log
from tablewright.engine.records.positions import Positions, as_damage

_LEAST_BYTES = 12  # No input or event is shorter as JSON.


def restore(record: Record, game: AnyGame | None = None, older: OlderLog | None = None) -> Session:
    """The game in a record. It is looked up by name unless given. `older` comes before the record's own log."""
    game = game or find_game(record.game)
    if record.revision > game.revision:
        raise BadRecord(f"This game was saved under newer rules of {game.title}. Upgrade to open it.")
    with as_damage():
        return _restore(record, game, older)


def follows_from_its_inputs(session: Session) -> bool:
    """Whether today's rules, given the same answers and luck, pause at the same position: so it is unedited."""
    session.journal.recall()
    game, codec = session.game, codec_for(session.game.module)
    state = game.start(session.seats, session.setup.options)
    table = UnheardTable(state, session.journal.inputs, 0)
    try:
        game.setup(state, table)
        while True:
            game.step(state, table)
    except Paused:
        return bool(codec.encode(state) == codec.encode(session.state))
    except (Diverged, GameOver):
        return False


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
    session.picks = {at: seat.pick for at, seat in enumerate(record.seats) if seat.pick is not None}


def _restore(record: Record, game: AnyGame, older: OlderLog | None) -> Session:
    seats = record.seats
    setup = Setup(game, [seat.player for seat in seats], record.options, [seat.name for seat in seats], record.pause)
    positions = Positions(setup, record.revision)
    check_counts(record, older.inputs if older else 0, older.events if older else 0)
    steps = list(map(positions.step, record.steps))
    journal = Journal(steps[-1], len(seats))
    first, *later = record.checkpoints  # The first and the last are wanted at once.
    journal.checkpoints = [
        positions.step(first),
        *map(positions.checkpoint, later[:-1]),
        *map(positions.step, later[-1:]),
    ]
    if older:
        _leave_packed(journal, older, len(seats))
    append_past(journal, record.inputs, record.events)
    journal.timings = list(record.timings) or None
    session = Session(setup, restore_luck(None), journal)
    take_present(session, record, steps)
    if record.end:
        if record.end.payoffs is not None and len(record.end.payoffs) != len(seats):
            raise BadRecord("The saved game is damaged: it does not have a payoff for each seat.")
        session.state = positions.state(record.end.state)
        session.result = Result(record.end.winners, record.end.reason, record.end.details, record.end.payoffs)
    else:
        _resume(session, record.revision)
    view = game_view(session, session.ask.seat if session.ask else None)
    game.scene(view)
    surroundings(session, view)
    log_lines(session, view.seat)
    return session


def _leave_packed(journal: Journal, older: OlderLog, seats: int) -> None:
    def read() -> Journal:
        log, past = unpacked_log(older.log), Journal(journal.checkpoints[0], seats)
        check_inputs(log.inputs, seats, older.events)
        with as_damage():
            append_past(past, log.inputs, log.events)
        lines = [past.public_lines, *past.private_lines]
        if OlderLog(len(past.inputs), len(past.events), past.dice, lines, older.log) != older:
            raise BadRecord(MISFIT)
        return past

    if len(older.lines) != 1 + seats or older.inputs + older.events > MAX_BYTES // _LEAST_BYTES:
        raise BadRecord(MISFIT)
    journal.leave_blank(older.inputs, older.events, read)
    journal.dice, journal.public_lines, journal.private_lines = older.dice, older.lines[0], older.lines[1:]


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
