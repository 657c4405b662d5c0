"""Stored states as a game's own: migrated, decoded and checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.play.journal import StepStart
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.format import Deferred, StoredStepStart
from tablewright.engine.records.ranges import RangeCheck


@contextmanager
def as_damage() -> Iterator[None]:
    """Whatever goes wrong in the block is the record's fault."""
    try:
        yield
    except BadRecord:
        raise
    except TablewrightError as error:
        raise BadRecord(f"The saved game is damaged. {error.args[0]}") from None
    except Exception as error:  # A position that the rules could never reach can fail anywhere in them.
        raise BadRecord("The saved game is damaged: it holds an impossible position.") from error


class Positions:
    """Reads the states of one record."""

    def __init__(self, setup: Setup, revision: int) -> None:
        self._game = setup.game
        self._revision = revision
        self._codec = codec_for(setup.game.module)
        self._ranges = RangeCheck(setup)
        self._kind = type(setup.game.start(len(setup.names), setup.options))
        self._reader = self._read  # One bound method, for all the checkpoints of a long game to share.

    def state(self, stored: Any) -> Any:
        stored = msgspec.json.decode(stored.json()) if isinstance(stored, Deferred) else stored
        stored = self._migrated(stored)
        self._ranges.check(stored)
        state = self._codec.decode(stored)
        if type(state) is not self._kind:
            raise BadRecord(f"The saved game is damaged: a position in it is not one of {self._game.title}.")
        return state

    def step(self, stored: StoredStepStart) -> StepStart:
        return _step_start(stored, self._checked(stored.state, stored.setup, stored.revision))

    def checkpoint(self, stored: StoredStepStart) -> StepStart:
        """One that is deferred is read only when it is wanted, unless it has to be migrated."""
        if not isinstance(stored.state, Deferred) or self._revision != self._game.revision:
            return self.step(stored)
        step = _step_start(stored, None)
        self.unload(step, stored.state)
        return step

    def unload(self, step: StepStart, stored: Deferred) -> None:
        step.unload(stored, self._reader)

    def _read(self, step: StepStart) -> Any:
        with as_damage():
            return self._checked(step.stored, step.is_setup, step.revision)

    def _checked(self, stored: Any, is_setup: bool, reached_by: int) -> Any:
        state = self.state(stored)
        if not is_setup and reached_by >= self._game.revision:
            self._game.check(state)
        return state

    def _migrated(self, state: Any) -> Any:
        game = self._game
        for old in sorted(each for each in game.migrations if each >= self._revision):
            steps = game.migrations[old]
            try:
                for step in [steps] if callable(steps) else steps:
                    state = step(state)
            except Exception as error:
                cause = f"{game.title}'s migration from revision {old} fails on it"
                raise BadRecord(f"The saved game cannot be brought up to date: {cause}.") from error
        return state


def _step_start(stored: StoredStepStart, state: Any) -> StepStart:
    step = StepStart(state, stored.turn, stored.inputs, stored.events, stored.setup)
    step.revision = stored.revision
    return step
