"""A game as a head and a run of entries. A change appends one entry and replaces the head, however long the game is.

Old checkpoints stay packed in memory as they are in the database, so a long game is also quick to open.
"""

import zlib
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from tablewright.engine.core.luck import restore_luck
from tablewright.engine.play.journal import ANSWER, NO_DICE, Event, Input, Journal, Mark
from tablewright.engine.play.session import Sitting
from tablewright.engine.records.codec import Codec, codec_for
from tablewright.engine.records.saved_game import Record, StoredEvent, StoredInput, StoredMark, record_of, restore

_UNPACKED = 2  # The latest checkpoints, from which moves are animated.


class Checkpoint(msgspec.Struct, array_like=True, gc=False):
    turn: int
    inputs: int
    events: int
    state: bytes  # JSON, compressed.
    setup: bool
    revision: int


class Entry(msgspec.Struct):
    kept: tuple[int, int, int]  # How many earlier inputs, events and checkpoints stand. Undo keeps fewer than all.
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[Checkpoint]


class Ledger:
    """A game, and how much of it the database has."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.head = b""
        self._written: tuple[list[Any], list[Any], list[Any]] = ([], [], [])
        self._recent: deque[tuple[Mark, bytes]] = deque()
        self._encoded: dict[Mark, msgspec.Raw] = {}
        self._codec = codec_for(sitting.game.module)

    @classmethod
    def read(cls, head: bytes, entries: Sequence[bytes]) -> "Ledger":
        """If newer rules have started the step again, the ledger's head is not the one given."""
        record, whole = msgspec.json.decode(head, type=Record), _joined(entries)
        first, *later = whole.checkpoints
        ends = [_unpacked(each, msgspec.json.decode) for each in (first, *later[-1:])]
        ledger = cls(restore(replace(record, inputs=whole.inputs, events=whole.events, checkpoints=ends)))
        ledger.sitting.journal.checkpoints[1:1] = map(ledger._shelved, later[:-1])
        _share_repeats(ledger.sitting.journal)
        if ledger._bare_head() == head:
            ledger._note_written(head, (0, 0, 0))
        return ledger

    def unwritten(self) -> tuple[bytes, Entry] | None:
        """The new head and entry, if the game has changed."""
        inputs, events, checkpoints = map(_shared_length, self._written, self._lists())
        kept = (inputs, events, checkpoints)
        record = self._record(kept)
        head = _head(record)
        if head == self.head and kept == _lengths(self._written) == _lengths(self._lists()):
            return None
        return head, Entry(kept, record.inputs, record.events, list(map(_packed, record.checkpoints)))

    def unwritten_inputs(self) -> list[Input]:
        inputs = self.sitting.journal.inputs
        return inputs[_shared_length(self._written[0], inputs) :]

    def written(self, head: bytes, entry: Entry) -> None:
        self._note_written(head, entry.kept)
        first, marks = self.sitting.journal.checkpoints[0], self.sitting.journal.checkpoints[entry.kept[2] :]
        fresh = zip(marks, entry.checkpoints, strict=True)
        self._recent += [(mark, packed.state) for mark, packed in fresh if mark is not first]
        while len(self._recent) > _UNPACKED:
            mark, state = self._recent.popleft()
            mark.shelve(partial(_thawed, self._codec, state))

    def catch_up(self, head: bytes, entries: Sequence[bytes]) -> bool:
        """Follow the moves that another server has stored. If this gives False, read the game afresh."""
        sitting, journal = self.sitting, self.sitting.journal
        record, before = msgspec.json.decode(head, type=Record), _lengths(self._lists())
        if record.end or record.revision != sitting.game.revision:
            return False
        for body in entries:
            entry = msgspec.json.decode(body, type=Entry)
            if entry.kept != _lengths(self._lists()):
                return False
            for each in entry.inputs:
                journal.add_input(Input(each.kind, each.rule, each.value, each.seat, each.question, each.events))
            for told in entry.events:
                journal.add_event(Event(told.rule, told.kind, told.text, told.turn, told.dice, told.audience))
            journal.checkpoints += map(self._shelved, entry.checkpoints)
        journal.steps = [_mark(step, self._codec.decode(step.state)) for step in record.steps]
        journal.floor, journal.told = record.undo_floor, len(journal.events) - record.steps[-1].events
        sitting.luck = restore_luck(record.generator and list(record.generator))
        sitting.seating.names = [seat.name for seat in record.seats]
        sitting.preferences = [seat.preferences for seat in record.seats]
        sitting.questions, sitting.numbered_at = [seat.question for seat in record.seats], record.numbered_at
        sitting.run()
        self._note_written(head, before)
        return self._bare_head() == head

    def _lists(self) -> tuple[list[Any], list[Any], list[Any]]:
        journal = self.sitting.journal
        return journal.inputs, journal.events, journal.checkpoints

    def _record(self, since: tuple[int, int, int]) -> Record:
        """A step's state is encoded once, though it is in the head for several answers and may be a checkpoint too."""

        def encoded(mark: Mark) -> msgspec.Raw:
            return self._encoded.get(mark) or msgspec.Raw(msgspec.json.encode(self._codec.encode(mark.state)))

        self._encoded = {mark: encoded(mark) for mark in self.sitting.journal.steps}
        return record_of(self.sitting, since, encoded)

    def _bare_head(self) -> bytes:
        return _head(self._record(_lengths(self._lists())))

    def _note_written(self, head: bytes, kept: tuple[int, int, int]) -> None:
        self.head = head
        for written, now, length in zip(self._written, self._lists(), kept, strict=True):
            written[length:] = now[length:]

    def _shelved(self, packed: Checkpoint) -> Mark:
        mark = _mark(packed, None)
        mark.shelve(partial(_thawed, self._codec, packed.state))
        return mark


def whole_record(head: bytes, entries: Sequence[bytes]) -> Record:
    """Ready to encode as a saved game. No rule is run, so this works for a game that crashes."""
    whole = _joined(entries)
    checkpoints = [_unpacked(each, msgspec.Raw) for each in whole.checkpoints]
    record = msgspec.json.decode(head, type=Record)
    return replace(record, inputs=whole.inputs, events=whole.events, checkpoints=checkpoints)


def _joined(entries: Sequence[bytes]) -> Entry:
    whole = Entry((0, 0, 0), [], [], [])
    for body in entries:
        entry = msgspec.json.decode(body, type=Entry)
        whole.inputs[entry.kept[0] :] = entry.inputs
        whole.events[entry.kept[1] :] = entry.events
        whole.checkpoints[entry.kept[2] :] = entry.checkpoints
    return whole


def _share_repeats(journal: Journal) -> None:
    """Most of a game that has just been read is the same few words and passes, each in a copy of its own."""
    words: dict[str, str] = {}
    inputs: dict[tuple[str, str, str, int], Input] = {}
    for at, event in enumerate(journal.events):
        rule, kind, text = (words.setdefault(each, each) for each in (event.rule, event.kind, event.text))
        journal.events[at] = Event(rule, kind, text, event.turn, event.dice or NO_DICE, event.audience)
    for at, entry in enumerate(journal.inputs):
        if entry.kind != ANSWER:
            journal.inputs[at] = inputs.setdefault((entry.kind, entry.rule, entry.value, entry.seat), entry)


def _packed(mark: StoredMark) -> Checkpoint:
    state = zlib.compress(msgspec.json.encode(mark.state))
    return Checkpoint(mark.turn, mark.inputs, mark.events, state, mark.setup, mark.revision)


def _unpacked(packed: Checkpoint, decode: Any) -> StoredMark:
    state = decode(zlib.decompress(packed.state))
    return StoredMark(packed.turn, packed.inputs, packed.events, state, packed.setup, packed.revision)


def _thawed(codec: Codec, state: bytes) -> Any:
    return codec.decode(msgspec.json.decode(zlib.decompress(state)))


def _mark(stored: StoredMark | Checkpoint, state: Any) -> Mark:
    mark = Mark(state, stored.turn, stored.inputs, stored.events, stored.setup)
    mark.revision = stored.revision
    return mark


def _lengths(lists: tuple[list[Any], list[Any], list[Any]]) -> tuple[int, int, int]:
    return len(lists[0]), len(lists[1]), len(lists[2])


def _shared_length(written: Sequence[object], now: Sequence[object]) -> int:
    length = min(len(written), len(now))
    while length and written[length - 1] is not now[length - 1]:
        length -= 1
    return length


def _head(record: Record) -> bytes:
    return msgspec.json.encode(replace(record, inputs=[], events=[], checkpoints=[]))
