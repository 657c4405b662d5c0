"""A record: the fields of a saved game, and reading them from JSON. docs/programmers/records.md describes them."""

import json
import re
import zlib
from typing import Annotated, Any, Literal

import msgspec

from tablewright.engine.errors import BadRecord
from tablewright.engine.lines import Weight
from tablewright.engine.play.journal import ANSWER, DIE

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024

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


class StoredStepStart(msgspec.Struct, omit_defaults=True):
    turn: int
    inputs: Count
    events: Count
    state: Any
    setup: bool = False
    revision: int = 1


class StoredSeat(msgspec.Struct):
    name: str
    player: str
    preferences: list[str]
    question: Count


class StoredEnd(msgspec.Struct):
    winners: list[Count]
    reason: str
    details: dict[str, Any]
    state: Any


class Record(msgspec.Struct, kw_only=True):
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
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[StoredStepStart]


def parse(content: bytes) -> Record:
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
        return msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise BadRecord("The saved game is damaged: a part of it is missing, or of the wrong kind.") from error


def encode(record: Record, **extras: object) -> bytes:
    """Whatever reads a saved game ignores the extra keys."""
    return msgspec.json.encode(msgspec.structs.asdict(record) | extras)


def check_counts(record: Record) -> None:
    inputs, events = len(record.inputs), len(record.events)
    sound = bool(record.checkpoints) and record.checkpoints[0].inputs == record.checkpoints[0].events == 0
    for marks in (record.checkpoints, record.steps):
        for counts in ([*(mark.inputs for mark in marks), inputs], [*(mark.events for mark in marks), events]):
            sound = sound and counts == sorted(counts)
    for entry in record.inputs:
        if entry.kind == DIE:
            sound = sound and bool(_FACE.fullmatch(entry.value))
        elif entry.kind == ANSWER:
            sound = sound and entry.events <= events and 0 <= entry.seat < len(record.seats)
    if not sound or record.undo_floor > inputs:
        raise BadRecord("The saved game is damaged: its inputs, events and turns do not fit together.")


def _gunzip(content: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        unpacked = unpacker.decompress(content, MAX_BYTES + 1)
    except zlib.error as error:
        raise BadRecord("The saved game is damaged: it does not unzip.") from error
    if not unpacker.eof and len(unpacked) <= MAX_BYTES:
        raise BadRecord("The saved game has been cut short: it does not unzip.")
    return unpacked
