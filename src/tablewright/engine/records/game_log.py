"""A record in pieces, for a database: a head and a run of entries. A move appends one entry and replaces the head,
however long the game is.

Old checkpoints stay packed in memory as they are in the database, so a long game is also quick to open.
"""

import zlib
from collections import deque
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tablewright.engine.play.journal import ANSWER, Event, Input, Journal, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.format import (
    Deferred,
    Record,
    StoredEvent,
    StoredInput,
    StoredStepStart,
    Timing,
    to_json,
)
from tablewright.engine.records.positions import Positions
from tablewright.engine.records.restoring import append_past, restore, take_present
from tablewright.engine.records.storing import BEGINNING, Counts, record_of
from tablewright.engine.records.timing import add_timings, timings_of

_UNPACKED = 2  # The latest checkpoints, from which moves are animated.

Past = tuple[list[Any], list[Any], list[Any]]  # Inputs, events and checkpoints.


class PackedCheckpoint(StoredStepStart, array_like=True, omit_defaults=False, gc=False):
    state: bytes  # JSON, compressed.


class LogEntry(msgspec.Struct, omit_defaults=True):
    kept: Counts  # How much of the earlier entries stands. Undo keeps less than all.
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[PackedCheckpoint]
    timed: int = 0  # How many timings come before these. Undo keeps them all.
    timings: list[Timing] = []


class GameLog:
    """A game, and how much of it the database has."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._head = b""
        self._written: Past = ([], [], [])
        self._timed = 0
        self._recent: deque[tuple[StepStart, bytes]] = deque()
        self._encoded: dict[StepStart, msgspec.Raw] = {}
        self._codec = codec_for(session.game.module)
        self._positions = Positions(session.setup, session.game.revision)

    @classmethod
    def read(cls, head: bytes, entries: Sequence[bytes]) -> "GameLog":
        """If newer rules have changed the game as it opened, none of it counts as written: see `is_stored`."""
        log = cls(restore(whole_record(head, entries)))
        _share_repeats(log.session.journal)
        if log._bare_head() == head:
            log._note_written(head, BEGINNING)
        return log

    @property
    def is_stored(self) -> bool:
        """False for a new game, and for one that must be written afresh before anyone sees it."""
        return bool(self._head)

    def unwritten(self) -> tuple[bytes, LogEntry] | None:
        """The new head and entry, if the game has changed."""
        kept = Counts(*map(_shared_length, self._written, self._past()))
        record = self._record(kept)
        head = _head(record)
        if head == self._head and kept == _counts(self._written) == _counts(self._past()):
            return None
        entry = LogEntry(kept, record.inputs, record.events, list(map(_packed, record.checkpoints)))
        if timings := list(timings_of(self.session)[self._timed :]):
            entry.timed, entry.timings = self._timed, timings
        return head, entry

    def unwritten_inputs(self) -> list[Input]:
        inputs = self.session.journal.inputs
        return inputs[_shared_length(self._written[0], inputs) :]

    def written(self, head: bytes, entry: LogEntry) -> None:
        """The database now has what `unwritten` gave."""
        self._note_written(head, entry.kept)
        checkpoints = self.session.checkpoints
        fresh = zip(checkpoints[entry.kept.checkpoints :], entry.checkpoints, strict=True)
        self._recent += [(step, packed.state) for step, packed in fresh if step is not checkpoints[0]]
        while len(self._recent) > _UNPACKED:
            step, state = self._recent.popleft()
            self._positions.unload(step, Deferred(zlib.decompress, state))

    def catch_up(self, head: bytes, entries: Sequence[bytes]) -> bool:
        """Follow the moves that another server has stored. If this gives False, read the game afresh."""
        session, record, before = self.session, msgspec.json.decode(head, type=Record), _counts(self._past())
        if record.end or record.revision != session.game.revision or not self.is_stored:
            return False
        for body in entries:
            entry = msgspec.json.decode(body, type=LogEntry)
            if entry.kept != _counts(self._past()):
                return False
            append_past(session.journal, entry.inputs, entry.events)
            add_timings(session, entry.timings)
            session.checkpoints.extend(self._positions.checkpoint(_deferred(each)) for each in entry.checkpoints)
        take_present(session, record, list(map(self._positions.step, record.steps)))
        session.setup.names = [seat.name for seat in record.seats]
        session.run()
        self._note_written(head, before)
        return self._bare_head() == head

    def _past(self) -> Past:
        journal = self.session.journal
        return journal.inputs, journal.events, journal.checkpoints

    def _record(self, since: Counts) -> Record:
        """A step's state is encoded once, though it is in the head for several answers and may be a checkpoint too."""

        def encoded(step: StepStart) -> msgspec.Raw:
            return self._encoded.get(step) or msgspec.Raw(msgspec.json.encode(self._codec.encode(step.state)))

        self._encoded = {step: encoded(step) for step in self.session.journal.steps}
        return record_of(self.session, since, encoded)

    def _bare_head(self) -> bytes:
        return _head(self._record(_counts(self._past())))

    def _note_written(self, head: bytes, kept: Counts) -> None:
        self._head, self._timed = head, len(timings_of(self.session))
        for written, now, length in zip(self._written, self._past(), kept, strict=True):
            written[length:] = now[length:]


def whole_record(head: bytes, entries: Sequence[bytes]) -> Record:
    """Its checkpoints' states are `Deferred`. No rule is run, so this works for a game that crashes."""
    record = msgspec.json.decode(head, type=Record)
    for body in entries:
        entry = msgspec.json.decode(body, type=LogEntry)
        record.inputs[entry.kept.inputs :] = entry.inputs
        record.events[entry.kept.events :] = entry.events
        record.checkpoints[entry.kept.checkpoints :] = map(_deferred, entry.checkpoints)
        if entry.timings:
            record.timings[entry.timed :] = entry.timings
    return record


def _share_repeats(journal: Journal) -> None:
    """Most of a game that has just been read is the same few words and passes, each in a copy of its own."""
    words: dict[str, str] = {}
    inputs: dict[tuple[str, str, str, int], Input] = {}
    for at, event in enumerate(journal.events):
        rule, kind, text = (words.setdefault(each, each) for each in (event.rule, event.kind, event.text))
        journal.events[at] = Event(rule, kind, text, event.turn, event.dice, event.audience, event.weight)
    for at, entry in enumerate(journal.inputs):
        if entry.kind != ANSWER:
            journal.inputs[at] = inputs.setdefault((entry.kind, entry.rule, entry.value, entry.seat), entry)


def _packed(step: StoredStepStart) -> PackedCheckpoint:
    state = zlib.compress(to_json(step.state))
    return PackedCheckpoint(step.turn, step.inputs, step.events, state, step.setup, step.revision)


def _deferred(packed: PackedCheckpoint) -> StoredStepStart:
    state = Deferred(zlib.decompress, packed.state)
    return StoredStepStart(packed.turn, packed.inputs, packed.events, state, packed.setup, packed.revision)


def _counts(past: Past) -> Counts:
    return Counts(*map(len, past))


def _shared_length(written: Sequence[object], now: Sequence[object]) -> int:
    length = min(len(written), len(now))
    while length and written[length - 1] is not now[length - 1]:
        length -= 1
    return length


def _head(record: Record) -> bytes:
    return to_json(replace(record, inputs=[], events=[], checkpoints=[], timings=[]))
