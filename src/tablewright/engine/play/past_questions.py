"""Going back to a question that has been answered. A *decision* is known by its answer's place among the inputs."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.play import history, preferences
from tablewright.engine.play.journal import ANSWER, StepStart
from tablewright.engine.play.replay import Diverged, Paused, ReplayTable
from tablewright.engine.play.session import MAX_SILENT_STEPS, Session
from tablewright.engine.play.setup import Setup

T = TypeVar("T")


def answers_of(session: Session, seat: int) -> list[int]:
    """The seat's decisions. What a preference answered is not among them."""
    session.journal.recall()
    return [at for at, entry in enumerate(session.journal.inputs) if entry.kind == ANSWER and entry.seat == seat]


def answer_at(session: Session, decision: int) -> str:
    return session.journal.inputs[decision].value


def reopened(session: Session, decision: int) -> Session | None:
    """The game with that question open again, and no past, for a bot to think about. None if it had one choice."""
    _, step, asked_at = _find(session, decision)
    inputs = session.journal.inputs
    then = Session.at_step(session.setup, step.state, step, inputs[step.inputs : asked_at])
    seat = inputs[decision].seat
    ask = then.ask_of(seat)
    has_gone_past = then.journal.inputs[asked_at - step.inputs :]  # A session gives most forced answers itself.
    return None if ask is None or has_gone_past or len(ask.choices) == 1 else then.facing(seat)


def retry(session: Session, decision: int, setup: Setup, luck: Luck) -> Session:
    """A new game that shares this one's past up to that question, and has fresh luck from there."""
    try:
        checkpoint, step, asked_at = _find(session, decision)
    except Diverged:
        raise IllegalChoice("The rules have changed since that question. Play on from the start of a turn.") from None
    fresh = history.sharing_past(session, checkpoint, step, asked_at, setup, luck)
    fresh.run()
    fresh.preferences = session.lasting_preferences()
    for ask in fresh.open_asks:  # A preference that was set later must not take the question away.
        fresh.preferences[ask.seat] = [
            key
            for key in fresh.preferences[ask.seat]
            if preferences.automatic_answer(fresh.game, fresh.state, ask, [key], 0) is None
        ]
    return fresh


def _find(session: Session, decision: int) -> tuple[int, StepStart, int]:
    """The checkpoint before a decision, the start of its step, and how many inputs there were when it was asked."""
    journal, game = session.journal, session.game
    journal.recall()
    if not 0 <= decision < len(journal.inputs) or journal.inputs[decision].kind != ANSWER:
        raise IllegalChoice(f"This game has no decision {quoted(decision)}. Its review gives their numbers.")
    checkpoint = max([at for at, each in enumerate(journal.checkpoints) if each.inputs <= decision], default=0)
    first = journal.checkpoints[checkpoint]
    table = _Seeking(session, first, decision)
    for steps in range(MAX_SILENT_STEPS):
        state, inputs, table.told = game.copy(table.state), table.cursor, 0
        try:
            (game.setup if first.is_setup and not steps else game.step)(table.state, table)
        except Paused:
            events = max(journal.inputs[decision].events - table.told, first.events)
            return checkpoint, StepStart(state, first.turn, inputs, events) if steps else first, table.cursor
        except GameOver:
            break
    raise Diverged("The game no longer comes to that question.")


class _Seeking(ReplayTable):
    """Pauses at the question that a decision answered."""

    def __init__(self, session: Session, step: StepStart, decision: int) -> None:
        super().__init__(session.game.copy(step.state), session.journal.inputs, step.inputs)
        self.decision = decision
        self.told = 0

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        asked_at = self.cursor
        chosen = super().answer(seat, rule, choices, about, window)
        self._pause_if_passed(asked_at)
        return chosen

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return self.answer(seat, rule, choices, about, False)

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        asked_at = self.cursor
        chosen = super().answer_all(choices, rule, about)
        self._pause_if_passed(asked_at)
        return chosen

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        self.told += 1

    def _pause_if_passed(self, asked_at: int) -> None:
        """The answer is given first, which shows that today's rules still offer it."""
        if self.cursor > self.decision:
            self.cursor = asked_at
            raise Paused
