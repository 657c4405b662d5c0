"""A saved game as bytes or as a file: one JSON document, optionally gzipped."""

import gzip
from pathlib import Path

from tablewright.engine.errors import BadRecord, quoted
from tablewright.engine.files import replacing
from tablewright.engine.game import AnyGame
from tablewright.engine.play.session import Session
from tablewright.engine.records.format import MAX_BYTES, Record, parse
from tablewright.engine.records.packing import file_content, recent_record
from tablewright.engine.records.restoring import restore
from tablewright.engine.records.storing import record_of


def dumps(session: Session) -> bytes:
    return file_content(record_of(session))


def loads(content: bytes, game: AnyGame | None = None) -> Session:
    record = parse(content)
    if isinstance(record, Record):
        return restore(record, game)
    return restore(recent_record(record), game, record.past.older)


def save(session: Session, path: Path) -> None:
    """Write atomically: a failure leaves any old file as it was. A name that ends in .gz is compressed."""
    content = dumps(session)
    with replacing(path, "save to", BadRecord) as draft:
        draft.write_bytes(gzip.compress(content) if path.suffix.lower() == ".gz" else content)


def load(path: Path, game: AnyGame | None = None) -> Session:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {path}: {error.strerror or error}.") from None
    except ValueError:
        raise BadRecord(f"Cannot read {quoted(str(path))}: no file can have that name.") from None
    return loads(content, game)
