"""Games in progress through `pickle` and `copy.deepcopy`, on both builds.

A compiled class cannot be pickled as it is, so each says here how it is made again. A pickle is trusted, and is for
the same versions of everything: unlike a saved game it is neither checked nor migrated, and may hold a twin.
"""

import copyreg
from typing import Any

from tablewright.engine.core.luck import Luck, SystemLuck, restore_luck
from tablewright.engine.core.table import Result
from tablewright.engine.game import AnyGame
from tablewright.engine.play.journal import Event, Input, Journal, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.codec import codec_for

Reduced = tuple[Any, ...]

_OF_JOURNAL = (
    *("inputs", "events", "told", "floor", "typed_roll", "typed_roll_events"),
    *("dice", "public_lines", "private_lines"),
)
_OF_SESSION = ("preferences", "questions", "numbered_at", "twin", "last_roller", "picks", "result")


def register() -> None:
    copyreg.pickle(Session, _reduced_session)
    copyreg.pickle(Setup, lambda it: (_setup, (it.game, it.players, it.options.values, it.names, it.pause)))
    copyreg.pickle(Luck, lambda it: (restore_luck, (it.save(),)))
    copyreg.pickle(SystemLuck, lambda it: (SystemLuck, ()))
    copyreg.pickle(Result, lambda it: (Result, (it.winners, it.reason, it.details, it.payoffs)))
    copyreg.pickle(Input, lambda it: (Input, (it.kind, it.rule, it.value, it.seat, it.question, it.events)))
    copyreg.pickle(Event, lambda it: (Event, (it.rule, it.kind, it.text, it.turn, it.dice, it.audience, it.weight)))


class PickledState:
    """Stands in a pickle for a game's state, and comes out as the state itself."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self._game, self._state = game, state

    def __reduce__(self) -> Reduced:
        return _decoded, (self._game, codec_for(self._game.module).encode(self._state))

    def __deepcopy__(self, memo: object) -> Any:
        return self._game.copy(self._state)


def _decoded(game: AnyGame, stored: Any) -> Any:
    return codec_for(game.module).decode(stored)


def _reduced_session(session: Session) -> Reduced:
    game, journal = session.game, session.journal
    journal.recall()
    starts = {
        id(step): (PickledState(game, step.state), step.turn, step.inputs, step.events, step.is_setup, step.revision)
        for step in journal.checkpoints + journal.steps
    }
    past = {name: getattr(journal, name) for name in _OF_JOURNAL}
    past |= {name: [starts[id(step)] for step in getattr(journal, name)] for name in ("checkpoints", "steps")}
    present = {name: getattr(session, name) for name in _OF_SESSION}
    if session.result is not None:
        present["state"] = PickledState(game, session.state)
    return _session, (session.setup, session.luck, past, present, session.ask.seat if session.ask else None)


def _session(setup: Setup, luck: Luck, past: dict[str, Any], present: dict[str, Any], asked: int | None) -> Session:
    checkpoints, steps = ([_step_start(*each) for each in past[name]] for name in ("checkpoints", "steps"))
    journal = Journal(steps[-1], len(setup.names))
    for name, value in (past | {"checkpoints": checkpoints, "steps": steps}).items():
        setattr(journal, name, value)
    session = Session(setup, luck, journal)
    for name, value in present.items():
        setattr(session, name, value)
    if session.result is None:
        session.run()
        session.ask = session.ask_of(asked)  # A twin's question need not be the first that is open.
    return session


def _step_start(state: Any, turn: int, inputs: int, events: int, is_setup: bool, revision: int) -> StepStart:
    step = StepStart(state, turn, inputs, events, is_setup)
    step.revision = revision
    return step


def _setup(game: AnyGame, players: list[str], options: dict[str, Any], names: list[str], pause: str) -> Setup:
    setup = Setup(game, players, options, pause=pause)
    setup.names = names
    return setup
