"""One run's totals so far, kept in a file so that it can be resumed. Games are entered in order."""

import hashlib
import math
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from tablewright.engine.errors import TablewrightError
from tablewright.engine.files import replacing
from tablewright.lab.plan import Plan
from tablewright.lab.totals import Totals

T = TypeVar("T", bound=Totals)

_SAVE_EVERY = 2.0  # Seconds.


class Batch(NamedTuple, Generic[T]):
    totals: T
    rows: bytes  # A line of JSON for each game, if they were asked for.
    started: float
    ended: float


class ResumeFile(Generic[T]):
    def __init__(self, kind: type[T], plan: Plan, games: int, folder: Path | None, rows: Path | None) -> None:
        """With no `folder`, nothing is kept. `rows` is the folder for the games' rows, if they are wanted."""
        game, options = plan.rules()
        name = fingerprint(kind.__name__, plan, game.revision, options.values, rows is not None)
        self.path = folder and folder / f"{name}.totals"
        self.rows = rows and rows / f"{name}.rows"
        # The totals and the size of their rows change together, so that a Ctrl-C cannot come between them.
        self.entry: tuple[T, int] = self._stored(kind, games) or (kind.empty(plan), 0)
        self.earlier = self.totals.seconds
        self.started, self.ended = math.inf, -math.inf
        self.saved = time.monotonic()

    @property
    def totals(self) -> T:
        return self.entry[0]

    def enter(self, batch: Batch[T]) -> None:
        totals, size = self.entry
        if self.rows is not None:
            try:
                with self.rows.open("ab") as file:
                    file.truncate(size)
                    file.write(batch.rows)
            except OSError as error:
                raise TablewrightError(f"Cannot keep the rows in {self.rows.parent}: {error.strerror}.") from None
        self.started, self.ended = min(self.started, batch.started), max(self.ended, batch.ended)
        seconds = self.earlier + self.ended - self.started
        self.entry = replace(totals + batch.totals, seconds=seconds), size + len(batch.rows)
        if time.monotonic() - self.saved >= _SAVE_EVERY:
            self.save()

    def save(self) -> None:
        """A full disk, or a total too large to store, loses the means to resume, and not the run."""
        self.saved = time.monotonic()
        if self.path is not None and self.totals.games:
            with suppress(TablewrightError, OverflowError), replacing(self.path) as draft:
                draft.write_bytes(msgspec.msgpack.encode(self.entry))

    def _stored(self, kind: type[T], games: int) -> tuple[T, int] | None:
        """What cannot be read, or is of a longer run, is played again."""
        if self.path is None:
            return None
        try:
            shape: Any = tuple[kind, int]  # type: ignore[valid-type]
            entry: tuple[T, int] = msgspec.msgpack.decode(self.path.read_bytes(), type=shape, dec_hook=_counter)
            whole = self.rows is None or self.rows.stat().st_size >= entry[1]
        except (OSError, msgspec.DecodeError):
            return None
        return entry if whole and entry[0].games <= games else None


def fingerprint(*things: object) -> str:
    return hashlib.sha256(msgspec.json.encode(things, order="sorted", enc_hook=str)).hexdigest()[:20]


def _counter(kind: type, counts: dict[object, int]) -> Counter[object]:
    return Counter(counts)
