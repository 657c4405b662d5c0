"""A run's games as saved games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import BadRecord
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import PAUSE_AT_ALL, Setup
from tablewright.engine.records import saved_game
from tablewright.lab.plan import Plan
from tablewright.lab.running.bench import KILLED_ITS_WORKER
from tablewright.lab.running.observing_table import ObservingTable
from tablewright.lab.running.timeout import TimedOut, Timeout
from tablewright.lab.tally import FAULTS
from tablewright.lab.totals import Totals, Unfinished

T = TypeVar("T")

_ENDLESS_ANSWERS = 1000  # Enough to show a loop.
_CRASH_ANSWERS = 50_000
_STALL_SECONDS = 5.0


def session_of(plan: Plan, number: int, answers: Sequence[int]) -> Session:
    game, options = plan.rules()
    session = Session(Setup(game, plan.players, options.values), Luck(plan.seed_of(number)))
    session.run()
    _confirm_forced(session)
    for answer in answers:
        assert session.ask is not None, "the same seed and answers play the same game"
        session.answer(session.ask.ids()[answer])
        _confirm_forced(session)
    return session


def _confirm_forced(session: Session) -> None:
    """A match stops at a secret question that has one choice, but that is not among a game's answers."""
    while session.ask is not None and len(session.ask.choices) == 1:
        session.answer(session.ask.ids()[0])


def before_the_fault(plan: Plan, unfinished: Unfinished) -> Session:
    """At the last question that the game reached, since a record that ran on into the fault would not open.

    A game that asked none is left at its first roll or draw.
    """
    game, options = plan.rules()
    if unfinished.problem == KILLED_ITS_WORKER:
        return Session(Setup(game, plan.players, options.values, pause=PAUSE_AT_ALL), Luck(unfinished.seed))
    most = _CRASH_ANSWERS if unfinished.problem.startswith("crashed") else _ENDLESS_ANSWERS
    thinking = any(bot.needs_match for bot in plan.bots(0))
    with Timeout(plan.patience() if thinking else min(plan.patience(), _STALL_SECONDS)) as timeout:
        timeout.game = 0
        with suppress(*FAULTS):
            tracer = _Tracer(Playout(game, options, plan.bots(unfinished.seed), unfinished.seed), timeout, most)
            with suppress(*FAULTS):
                tracer.play(plan.max_steps)
            timeout.game = None
            if tracer.reached:
                return session_of(plan, unfinished.number, tracer.answers[: tracer.reached - 1])
        timeout.game = -1
        session = Session(Setup(game, plan.players, options.values, pause=PAUSE_AT_ALL), Luck(unfinished.seed))
        with suppress(*FAULTS):
            session.run()
    return session


def save_unfinished(plan: Plan, totals: Totals, folder: str | os.PathLike[str]) -> list[Path]:
    """Save each of `totals.first_unfinished`, and give their paths in the same order."""
    plan = plan.checked()
    paths = [Path(folder, f"{plan.game}-{each.seed}.json") for each in totals.first_unfinished]
    for each, path in zip(totals.first_unfinished, paths, strict=True):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadRecord(f"Cannot save to {path.parent}: {error.strerror}.") from None
        saved_game.save(before_the_fault(plan, each), path)
    return paths


class _Tracer(ObservingTable):
    """Counts the questions reached, answered or not, and starts the timeout again at each."""

    def __init__(self, playout: Playout, timeout: Timeout, most: int) -> None:
        super().__init__(playout)
        self.timeout = timeout
        self.most = most
        self.reached = 0

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        self.reached += len(choices) > 1
        self.timeout.game = self.reached
        if self.reached > self.most:
            raise TimedOut
        return super().answer(seat, rule, choices, about, window)
