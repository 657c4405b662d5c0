"""The fields of a saved game, and reading them from JSON. docs/programmers/records.md describes them."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import msgspec

from tablewright.engine.errors import BadRecord
from tablewright.engine.lines import Weight
from tablewright.engine.play.journal import ANSWER, DIE

FLAT = 1  # The format of a `Record`, in which the database and snapshots still keep games.
FORMAT = 2  # That of a `PackedRecord`, in which files are written.
MAX_BYTES = 64 * 1024 * 1024
MISFIT = "The saved game is damaged: its inputs, events and turns do not fit together."

_FACE = re.compile(r"-?[0-9]{1,10}")

Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class StoredInput(msgspec.Struct, array_like=True):
    kind: Literal["answer", "auto", "die", "draw"]
    rule: str
    value: str
    seat: int = -1
    question: Count = 0
    events: Count = 0


class StoredEvent(msgspec.Struct, omit_defaults=True):
    rule: str
    kind: str
    text: str
    turn: int
    dice: list[tuple[int, int, int]] = []
    audience: list[Count] | None = None
    weight: Weight | None = None


class Timing(msgspec.Struct, array_like=True, gc=False):
    """Something that a person did. Times are in ms: `at` since 1970, and `took` since the question was put."""

    kind: Literal["answer", "roll", "undo", "hint"]
    seat: int
    rule: str
    at: Count
    took: Count


class StoredStepStart(msgspec.Struct, omit_defaults=True):
    turn: int
    inputs: Count
    events: Count
    state: Any
    setup: bool = False
    revision: int = 1


class StoredSeat(msgspec.Struct, omit_defaults=True):
    name: str
    player: str
    preferences: list[str]
    question: Count
    pick: str | None = None  # Its choice in an `ask_all` that others have still to answer.


class StoredEnd(msgspec.Struct, omit_defaults=True):
    winners: list[Count]
    reason: str
    details: dict[str, Any]
    state: Any
    payoffs: list[float] | None = None


class Present(msgspec.Struct, kw_only=True):
    """Every state in it has the shape that the rules of its `revision` use, whichever revision reached that state."""

    format: int
    game: str
    revision: int
    options: dict[str, Any]
    seats: list[StoredSeat]
    pause: str
    generator: tuple[Count, Count, Count, Count] | None
    undo_floor: Count
    numbered_at: int
    end: StoredEnd | None
    steps: Annotated[list[StoredStepStart], msgspec.Meta(min_length=1)]


class Record(Present, kw_only=True, omit_defaults=True):
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[StoredStepStart]
    timings: list[Timing] = []


class Log(msgspec.Struct):
    inputs: list[StoredInput]
    events: list[StoredEvent]


class OlderLog(msgspec.Struct):
    """A packed `Log`, with all that play needs to know of it while it stays packed."""

    inputs: Count
    events: Count
    dice: Count
    lines: list[Count]  # How many events are public, and then how many each seat was told in private.
    log: bytes


class Turn(msgspec.Struct, array_like=True, gc=False):
    """A checkpoint, less its state."""

    turn: int
    inputs: Count
    events: Count
    setup: bool
    revision: int


class Past(msgspec.Struct):
    checkpoints: list[Turn]
    states: list[bytes]
    older: OlderLog
    recent: bytes


class PackedRecord(Present, kw_only=True):
    past: Past
    checksum: int
    timings: bytes = b""


class Deferred:
    """In place of a checkpoint's state: the way to get its JSON, if it is ever wanted."""

    __slots__ = ("_key", "_read")

    def __init__(self, read: Callable[[Any], bytes], key: object) -> None:
        self._read = read
        self._key = key

    def json(self) -> bytes:
        return self._read(self._key)


def parse(content: bytes) -> Record | PackedRecord:
    if content.startswith(b"\x1f\x8b"):
        content = _gunzip(content)
    if len(content) > MAX_BYTES:
        raise BadRecord(f"The saved game is over the limit of {MAX_BYTES // 2**20} MB.")
    try:
        document = msgspec.json.decode(content.decode(json.detect_encoding(content)))
    except RecursionError:
        raise BadRecord("This is not a saved game: it is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRecord("This is not a saved game, or it has been cut short.") from error
    if not isinstance(document, dict) or type(document.get("format")) is not int or document["format"] < 1:
        raise BadRecord("This is not a saved game: it has no format version.")
    if document["format"] > FORMAT:
        raise BadRecord(
            f"This game was saved in format {document['format']}, and this Tablewright reads up to format {FORMAT}. "
            "Upgrade to open it."
        )
    try:
        return (
            msgspec.convert(document, Record) if document["format"] == FLAT else msgspec.convert(document, PackedRecord)
        )
    except msgspec.ValidationError as error:
        raise BadRecord("The saved game is damaged: a part of it is missing, or of the wrong kind.") from error


def to_json(value: object) -> bytes:
    """Any part of a record."""
    return msgspec.json.encode(value, enc_hook=lambda deferred: msgspec.Raw(deferred.json()))


def check_counts(record: Record, older_inputs: int, older_events: int) -> None:
    """So many inputs and events come before those that the record lists."""
    inputs, events, step = older_inputs + len(record.inputs), older_events + len(record.events), record.steps[0]
    sound = bool(record.checkpoints) and record.checkpoints[0].inputs == record.checkpoints[0].events == 0
    for marks in (record.checkpoints, record.steps):
        for counts in ([*(mark.inputs for mark in marks), inputs], [*(mark.events for mark in marks), events]):
            sound = sound and counts == sorted(counts)
    if not sound or record.undo_floor > inputs or step.inputs < older_inputs or step.events < older_events:
        raise BadRecord(MISFIT)
    check_inputs(record.inputs, len(record.seats), events)


def check_inputs(inputs: Sequence[StoredInput], seats: int, events: int) -> None:
    for entry in inputs:
        if entry.kind == DIE and not _FACE.fullmatch(entry.value):
            raise BadRecord(MISFIT)
        if entry.kind == ANSWER and not (entry.events <= events and 0 <= entry.seat < seats):
            raise BadRecord(MISFIT)


def _gunzip(content: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        unpacked = unpacker.decompress(content, MAX_BYTES + 1)
    except zlib.error as error:
        raise BadRecord("The saved game is damaged: it does not unzip.") from error
    if not unpacker.eof and len(unpacked) <= MAX_BYTES:
        raise BadRecord("The saved game has been cut short: it does not unzip.")
    return unpacked
