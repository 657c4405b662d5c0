"""A game as bytes that another process can open, for a bot to think about."""

from typing import NamedTuple

from msgspec.structs import replace

from tablewright.engine.play.session import Session
from tablewright.engine.records.format import Record, to_json
from tablewright.engine.records.packing import file_content
from tablewright.engine.records.saved_game import loads
from tablewright.engine.records.storing import Counts, record_of

_EVENTS = 200


class Snapshot(NamedTuple):
    content: bytes
    seat: int | None = None  # Whose question it is about.

    @classmethod
    def of_step(cls, session: Session) -> "Snapshot":
        """The current step alone, with the tail of the log, so that its size does not grow with the game."""
        step = session.step
        dropped = max(0, step.events - _EVENTS)
        record = record_of(session, since=Counts(step.inputs, dropped, len(session.checkpoints)))
        start = replace(record.steps[-1], inputs=0, events=step.events - dropped)
        record.steps, record.checkpoints = [start], [replace(start, events=0)]
        record.inputs = [replace(each, events=0) for each in record.inputs]
        record.generator, record.undo_floor, record.numbered_at = None, len(record.inputs), len(record.inputs)
        return cls(to_json(record), session.ask.seat if session.ask else None)

    @classmethod
    def of_record(cls, record: Record) -> "Snapshot":
        return cls(file_content(replace(record, timings=[])))

    def open(self) -> Session:
        session = loads(self.content)
        return session if self.seat is None else session.facing(self.seat)
