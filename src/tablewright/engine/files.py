"""Reading the text files that users make, and writing files safely."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablewright.engine.errors import TablewrightError, quoted

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "mac_roman"]


def decode_text(content: bytes) -> str | None:
    """A user's file as text, or None if it is not UTF-8, UTF-16, Windows-1252 or Mac Roman."""
    from charset_normalizer import from_bytes  # Only uploads need it, so importing the engine does not wait for it.

    # The library ranks by how much a reading looks like prose, which would put "A→B" in UTF-8 behind its garbling.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)


@contextmanager
def replacing(
    path: str | os.PathLike[str], verb: str = "write", refusal: type[TablewrightError] = TablewrightError
) -> Iterator[Path]:
    """Write a file atomically: the block writes a draft, which then replaces it. A failure leaves the old one whole."""
    with draft_for(Path(path), verb, refusal) as (draft, target):
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)


@contextmanager
def draft_for(
    path: Path, verb: str = "write", refusal: type[TablewrightError] = TablewrightError
) -> Iterator[tuple[Path, Path]]:
    """A temporary name beside a file, and the file's real path. A failure raises `refusal`: "Cannot `verb` PATH"."""
    if "\0" in str(path):
        raise refusal(f"Cannot {verb} {quoted(str(path))}: no file can have that name.")
    target = Path(os.path.realpath(path))  # Through a link, which must stay one.
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise refusal(f"Cannot {verb} {path}: it is not a file.")
        yield draft, target
    except OSError as error:
        raise refusal(f"Cannot {verb} {path}: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
