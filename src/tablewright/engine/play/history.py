"""Looking back: the position at each log line, and playing on from an earlier turn."""

from collections.abc import Callable, Sequence
from typing import Any

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.game import View
from tablewright.engine.play.journal import ANSWER, Event, Input, Journal, StepStart
from tablewright.engine.play.replay import Diverged, Paused, ReplayTable, seats_in
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup


class Moment:
    """A log line, its number in one seat's log, and that seat's view as it was told."""

    def __init__(self, number: int, event: Event, view: View[Any]) -> None:
        self.number = number
        self.event = event
        self.view = view


def view_at(session: Session, state: Any, seat: int | None) -> View[Any]:
    return View(session.game.view(session.game.copy(state), seat), seat, session.setup.names)


def moments(
    session: Session, seat: int | None, after: int, most: int, retold: dict[int, Any] | None = None
) -> list[Moment]:
    """Up to `most` of a seat's log lines, from number `after` + 1 on.

    Each turn is run again from its checkpoint. Where today's rules no longer play it the same way, its lines are shown
    with the position at the end of that turn. `retold` keeps the latest of those positions for the next seat; empty it
    whenever the game changes.
    """
    journal = _whole_journal(session)
    wanted: list[int] = []
    at, number = len(journal.events), journal.lines(seat)
    while number > after and at > 0:
        at -= 1
        if journal.events[at].reaches(seat):
            wanted.append(at)
            number -= 1
    wanted = wanted[::-1][:most]
    states = {} if retold is None else retold
    if not states.keys() >= set(wanted):
        states.clear()
        states.update(_states_at(session, wanted))
    game, names = session.game, session.setup.names
    views = [View(game.view(states[at], seat), seat, names) for at in wanted]
    return [Moment(number + 1 + count, journal.events[at], views[count]) for count, at in enumerate(wanted)]


def _states_at(session: Session, wanted: list[int]) -> dict[int, Any]:
    """The whole position, secrets included, as each of these events was told."""
    journal = session.journal
    states: dict[int, Any] = {}
    turn = len(journal.checkpoints) - 1
    while wanted and journal.checkpoints[turn].events > wanted[0]:
        turn -= 1
    while len(states) < len(wanted):
        later = journal.checkpoints[turn + 1] if turn + 1 < len(journal.checkpoints) else None
        lines = [at for at in wanted if at not in states and (later is None or at < later.events)]
        if lines:
            states |= _Retelling(session, journal.checkpoints[turn], lines).states()
            for at in lines:
                if at not in states:
                    states[at] = session.game.copy(session.state if later is None else later.state)
        turn += 1
    return states


def lines_before(session: Session, seat: int | None) -> list[int]:
    """For each checkpoint, how many lines the seat's log had by then."""
    counts: list[int] = []
    journal = _whole_journal(session)
    at = lines = 0
    for step in journal.checkpoints:
        lines += sum([event.reaches(seat) for event in journal.events[at : step.events]])
        at = step.events
        counts.append(lines)
    return counts


def lines_at_last_answer(session: Session, seat: int | None) -> int:
    """How many lines the seat's log had when it last answered, or has now if it never has."""
    journal = _whole_journal(session)
    for entry in reversed(journal.inputs):
        if entry.kind == ANSWER and entry.seat == seat:
            return journal.lines(seat) - sum([event.reaches(seat) for event in journal.events[entry.events :]])
    return journal.lines(seat)


def renumber(session: Session, seat: int | None, lines: int, other: int | None) -> int:
    """How many lines another seat's log had when this seat's had `lines`."""
    journal = _whole_journal(session)
    at, later, others = len(journal.events), journal.lines(seat) - lines, journal.lines(other)
    while later > 0:
        at -= 1
        later -= journal.events[at].reaches(seat)
        others -= journal.events[at].reaches(other)
    return others


def branch(session: Session, checkpoint: int, setup: Setup, luck: Luck) -> Session:
    """A new game that shares this one's past up to a checkpoint, and has fresh luck from there."""
    old = _whole_journal(session)
    if not 0 <= checkpoint < len(old.checkpoints):
        raise IllegalChoice(f"This game has checkpoints 0 to {len(old.checkpoints) - 1}, not {quoted(checkpoint)}.")
    step = old.checkpoints[checkpoint]
    fresh = sharing_past(session, checkpoint, step, step.inputs, setup, luck)
    fresh.preferences = [list(keys) for keys in session.preferences]
    fresh.run()
    return fresh


def sharing_past(session: Session, checkpoint: int, step: StepStart, inputs: int, setup: Setup, luck: Luck) -> Session:
    """A game that has not been run, with this one's first `inputs`, at a step of that checkpoint's turn."""
    old, journal = _whole_journal(session), Journal(step, len(setup.names))
    journal.checkpoints = old.checkpoints[: checkpoint + 1]
    for entry in old.inputs[:inputs]:
        journal.add_input(entry)
    for event in old.events[: step.events]:
        journal.add_event(event)
    journal.floor = inputs
    fresh = Session(setup, luck, journal)
    fresh.questions = list(session.questions)
    return fresh


def all_inputs(session: Session) -> list[Input]:
    return _whole_journal(session).inputs


def _whole_journal(session: Session) -> Journal:
    session.journal.recall()
    return session.journal


class _Retelling(ReplayTable):
    def __init__(self, session: Session, step: StepStart, wanted: list[int]) -> None:
        super().__init__(session.game.copy(step.state), session.journal.inputs, step.inputs)
        self.session = session
        self.step = step
        self.wanted = wanted
        self.at = step.events
        self.found: dict[int, Any] = {}

    def states(self) -> dict[int, Any]:
        game = self.session.game
        try:
            if self.step.is_setup:
                game.setup(self.state, self)
            while game.turn(self.state) == self.step.turn:
                game.step(self.state, self)
        except Exception:  # The end of what is wanted, or a turn that today's rules play in another way.
            return self.found
        return self.found

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        """A line is known by its rule, its audience and its dice, so a game may rename or reword it."""
        event, dice = self.session.journal.events[self.at], self.dice_for(audience)
        if event.rule != rule or event.dice != dice or event.audience != seats_in(audience):
            raise Diverged(f"{rule} tells of something else now.")
        if self.at in self.wanted:
            self.found[self.at] = self.session.game.copy(self.state)
        if self.at == self.wanted[-1]:
            raise Paused
        self.at += 1
