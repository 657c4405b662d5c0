"""A saved game: one JSON document, optionally gzipped. docs/records.md describes the format."""

import contextlib
import gzip
import json
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from tablewright.engine.core.luck import restore_luck
from tablewright.engine.core.table import Result
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord, TablewrightError, quoted
from tablewright.engine.files import replacing
from tablewright.engine.game import AnyGame
from tablewright.engine.play.journal import ANSWER, DIE, Event, Input, Journal, Mark
from tablewright.engine.play.replay import Diverged
from tablewright.engine.play.session import Sitting
from tablewright.engine.play.setup import Seating
from tablewright.engine.play.views import game_view, surroundings
from tablewright.engine.records.codec import codec_for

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


class StoredMark(msgspec.Struct, omit_defaults=True):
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
    steps: Annotated[list[StoredMark], msgspec.Meta(min_length=1)]
    inputs: list[StoredInput]
    events: list[StoredEvent]
    checkpoints: list[StoredMark]


def record_of(
    sitting: Sitting, since: tuple[int, int, int] = (0, 0, 0), encoded: Callable[[Mark], Any] | None = None
) -> Record:
    """For a store: `since` leaves out the inputs, events and checkpoints that it has, and `encoded` gives a mark's
    state as JSON, so that it need not encode any twice.
    """
    if sitting.twin:
        raise BadRecord("A resampled match cannot be saved: it is a guess at the game, not the game.")
    game, seating, journal, result = sitting.game, sitting.seating, sitting.journal, sitting.result
    codec, luck = codec_for(game.module), sitting.luck.save()
    seats = zip(seating.names, seating.players, sitting.preferences, sitting.questions, strict=True)
    encoded = encoded or (lambda mark: codec.encode(mark.state))
    end = None
    if result is not None:
        end = StoredEnd(list(result.winners), result.reason, result.details, codec.encode(sitting.state))
    return Record(
        format=FORMAT,
        game=game.name,
        revision=game.revision,
        options=seating.options.values,
        seats=[StoredSeat(*seat) for seat in seats],
        pause=seating.pause,
        generator=None if luck is None else (luck[0], luck[1], luck[2], luck[3]),
        undo_floor=journal.floor,
        numbered_at=sitting.numbered_at,
        end=end,
        steps=[_stored_mark(mark, encoded(mark), game) for mark in journal.steps],
        inputs=[_stored_input(entry) for entry in journal.inputs[since[0] :]],
        events=[StoredEvent(e.rule, e.kind, e.text, e.turn, e.dice, e.audience) for e in journal.events[since[1] :]],
        checkpoints=[_stored_mark(mark, encoded(mark), game) for mark in journal.checkpoints[since[2] :]],
    )


def restore(record: Record, game: AnyGame | None = None) -> Sitting:
    """The game in a record. It is looked up by name unless given."""
    game = game or find_game(record.game)
    if record.revision > game.revision:
        raise BadRecord(f"This game was saved under newer rules of {game.title}. Upgrade to open it.")
    try:
        return _restore(record, game)
    except BadRecord:
        raise
    except TablewrightError as error:
        raise BadRecord(f"The saved game is damaged. {error}") from None
    except Exception as error:  # A position that the rules could never reach can fail anywhere in them.
        raise BadRecord(f"The saved game is damaged: it holds an impossible position ({quoted(error)}).") from error


def dumps(sitting: Sitting) -> bytes:
    return msgspec.json.encode(record_of(sitting))


def loads(content: bytes, game: AnyGame | None = None) -> Sitting:
    return restore(parse(content), game)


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
        raise BadRecord(f"This is not a saved game, or it has been cut short ({error}).") from None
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
        raise BadRecord(f"The saved game is damaged: {error}.") from None


def save(sitting: Sitting, path: Path) -> None:
    """Write atomically: a failure leaves any old file as it was. A name that ends in .gz is compressed."""
    content = dumps(sitting)
    with replacing(path, "save to", BadRecord) as draft:
        draft.write_bytes(gzip.compress(content) if path.suffix.lower() == ".gz" else content)


def load(path: Path, game: AnyGame | None = None) -> Sitting:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {path}: {error.strerror or error}.") from None
    except ValueError:
        raise BadRecord(f"Cannot read {quoted(str(path))}: no file can have that name.") from None
    return loads(content, game)


def _gunzip(content: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        unpacked = unpacker.decompress(content, MAX_BYTES + 1)
    except zlib.error as error:
        raise BadRecord(f"The saved game is damaged: it does not unzip ({error}).") from None
    if not unpacker.eof and len(unpacked) <= MAX_BYTES:
        raise BadRecord("The saved game has been cut short: it does not unzip.")
    return unpacked


def _stored_input(entry: Input) -> StoredInput:
    kind: Any = entry.kind
    return StoredInput(kind, entry.rule, entry.value, entry.seat, entry.question, entry.events)


def _stored_mark(mark: Mark, state: Any, game: AnyGame) -> StoredMark:
    return StoredMark(mark.turn, mark.inputs, mark.events, state, mark.setup, mark.revision or game.revision)


def _restore(record: Record, game: AnyGame) -> Sitting:
    seats, codec = record.seats, codec_for(game.module)
    seating = Seating(game, [seat.player for seat in seats], record.options, [s.name for s in seats], record.pause)
    kind = type(game.start(len(seats), seating.options))
    _check_counts(record)

    def position(stored: Any) -> Any:
        state = codec.decode(stored)
        if type(state) is not kind:
            raise BadRecord(f"The saved game is damaged: a position in it is not one of {game.title}.")
        return state

    def mark(stored: StoredMark) -> Mark:
        state = position(stored.state)
        if not stored.setup and stored.revision >= game.revision:
            game.check(state)
        loaded = Mark(state, stored.turn, stored.inputs, stored.events, stored.setup)
        loaded.revision = stored.revision
        return loaded

    steps = [mark(stored) for stored in record.steps]
    journal = Journal(steps[0], len(seats))
    journal.steps, journal.checkpoints = steps, [mark(stored) for stored in record.checkpoints]
    for entry in record.inputs:
        journal.add_input(Input(entry.kind, entry.rule, entry.value, entry.seat, entry.question, entry.events))
    for event in record.events:
        journal.add_event(Event(event.rule, event.kind, event.text, event.turn, event.dice, event.audience))
    journal.floor = max(journal.floor, record.undo_floor, steps[0].inputs)
    journal.told = len(record.events) - steps[-1].events

    sitting = Sitting(seating, restore_luck(record.generator and list(record.generator)), journal)
    sitting.preferences = [seat.preferences for seat in seats]
    sitting.questions, sitting.numbered_at = [seat.question for seat in seats], record.numbered_at
    if record.end:
        sitting.state = position(record.end.state)
        sitting.result = Result(record.end.winners, record.end.reason, record.end.details)
    else:
        _resume(sitting, record.revision == game.revision)
    view = game_view(sitting, sitting.ask.seat if sitting.ask else None)
    game.scene(view)
    surroundings(sitting, view)
    return sitting


def _resume(sitting: Sitting, same_rules: bool) -> None:
    """Return to the open question or, if the rules have changed under it, to the start of its step."""
    if same_rules:
        with contextlib.suppress(Diverged):
            return sitting.run()
    sitting.journal.restart_step()
    sitting.numbered_at = -1
    return sitting.run()


def _check_counts(record: Record) -> None:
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
