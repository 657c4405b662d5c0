"""A record's past, packed for a file: one turn's state is much like the last, so runs of them compress well together.

Playing on needs none of it but the latest part, and the rest stays packed until a replay or a save wants it.
"""

import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from tablewright.engine.errors import BadRecord
from tablewright.engine.play.journal import DIE
from tablewright.engine.records.format import (
    FLAT,
    FORMAT,
    MAX_BYTES,
    MISFIT,
    Deferred,
    Log,
    OlderLog,
    PackedRecord,
    Past,
    Present,
    Record,
    StoredStepStart,
    Timing,
    Turn,
    to_json,
)

T = TypeVar("T")

STATES_IN_A_RUN = 32
_RECENT_EVENTS = 200  # At least; enough for a view's log.
_TOO_LONG = f"The game is too long to save: it would be over the limit of {MAX_BYTES // 2**20} MB."


def file_content(record: Record, **extras: object) -> bytes:
    """A saved game. Whatever reads one ignores the extra keys."""
    past = _packed_past(record)
    if record.timings:
        extras["timings"] = _packed(record.timings)
    content = to_json(_present(record) | {"format": FORMAT, "past": past, "checksum": _checksum(past)} | extras)
    if len(content) > MAX_BYTES:
        raise BadRecord(_TOO_LONG)
    return content


def recent_record(packed: PackedRecord) -> Record:
    """Its inputs and events are those after `packed.past.older`, and each checkpoint's state is `Deferred`."""
    past = packed.past
    if packed.checksum != _checksum(past):
        raise BadRecord("The saved game is damaged: its past does not match its checksum.")
    recent, state_at = unpacked_log(past.recent), _state_reader(past.states)
    checkpoints = [
        StoredStepStart(each.turn, each.inputs, each.events, Deferred(state_at, at), each.setup, each.revision)
        for at, each in enumerate(past.checkpoints)
    ]
    present: dict[str, Any] = _present(packed) | {"format": FLAT}
    timings = _unpacked(packed.timings, list[Timing]) if packed.timings else []
    return Record(**present, inputs=recent.inputs, events=recent.events, checkpoints=checkpoints, timings=timings)


def unpacked_log(packed: bytes) -> Log:
    return _unpacked(packed, Log)


def _present(record: Present) -> dict[str, Any]:
    return {name: getattr(record, name) for name in Present.__struct_fields__}


def _packed_past(record: Record) -> Past:
    marks, step = record.checkpoints, record.steps[0]
    latest = min(step.events, len(record.events) - _RECENT_EVENTS)
    split = next((each for each in reversed(marks) if each.inputs <= step.inputs and each.events <= latest), marks[0])
    older = Log(record.inputs[: split.inputs], record.events[: split.events])
    lines = [0] * (1 + len(record.seats))
    for event in older.events:
        for seat in [-1] if event.audience is None else event.audience:
            lines[1 + seat] += 1
    dice = sum(entry.kind == DIE for entry in older.inputs)
    runs = (marks[at : at + STATES_IN_A_RUN] for at in range(0, len(marks), STATES_IN_A_RUN))
    return Past(
        checkpoints=[Turn(each.turn, each.inputs, each.events, each.setup, each.revision) for each in marks],
        states=[_packed([each.state for each in run]) for run in runs],
        older=OlderLog(split.inputs, split.events, dice, lines, _packed(older)),
        recent=_packed(Log(record.inputs[split.inputs :], record.events[split.events :])),
    )


def _state_reader(runs: Sequence[bytes]) -> Callable[[int], bytes]:
    @lru_cache(1)
    def run(number: int) -> list[msgspec.Raw]:
        return _unpacked(runs[number], list[msgspec.Raw])

    def state_at(checkpoint: int) -> bytes:
        number, at = divmod(checkpoint, STATES_IN_A_RUN)
        if number >= len(runs) or at >= len(run(number)):
            raise BadRecord(MISFIT)
        return bytes(run(number)[at])

    return state_at


def _packed(part: object) -> bytes:
    content = to_json(part)
    if len(content) > MAX_BYTES:
        raise BadRecord(_TOO_LONG)
    return zlib.compress(content)


def _unpacked(packed: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(zlib.decompressobj().decompress(packed, MAX_BYTES), type=kind)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadRecord("The saved game is damaged: its past cannot be unpacked.") from error


def _checksum(past: Past) -> int:
    """It finds damage in the parts that stay packed, as the file is opened and not in the middle of play."""
    return zlib.crc32(to_json(past))
