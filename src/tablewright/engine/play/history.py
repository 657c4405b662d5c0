"""Looking back: the position at each log line, and playing on from an earlier turn."""

from collections.abc import Callable, Sequence
from typing import Any

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.game import View
from tablewright.engine.play.journal import Event, Journal, Mark
from tablewright.engine.play.replay import Diverged, Paused, Rerun
from tablewright.engine.play.session import Sitting
from tablewright.engine.play.setup import Seating


class Moment:
    """A log line, its number in one seat's log, and that seat's view as it was told."""

    def __init__(self, number: int, event: Event, view: View[Any]) -> None:
        self.number = number
        self.event = event
        self.view = view


def view_at(sitting: Sitting, state: Any, seat: int | None) -> View[Any]:
    return View(sitting.game.view(sitting.game.copy(state), seat), seat, sitting.seating.names)


def moments(sitting: Sitting, seat: int | None, after: int, most: int) -> list[Moment]:
    """Up to `most` of a seat's log lines, from number `after` + 1 on.

    Each turn is run again from its checkpoint. Where today's rules no longer play it the same way, its lines are shown
    with the position at the end of that turn.
    """
    journal = sitting.journal
    wanted: list[int] = []
    at, number = len(journal.events), journal.lines(seat)
    while number > after and at > 0:
        at -= 1
        if journal.events[at].reaches(seat):
            wanted.append(at)
            number -= 1
    wanted = wanted[::-1][:most]
    views: dict[int, View[Any]] = {}
    turn = len(journal.checkpoints) - 1
    while wanted and journal.checkpoints[turn].events > wanted[0]:
        turn -= 1
    while len(views) < len(wanted):
        later = journal.checkpoints[turn + 1] if turn + 1 < len(journal.checkpoints) else None
        lines = [at for at in wanted if at not in views and (later is None or at < later.events)]
        if lines:
            views |= _Retelling(sitting, journal.checkpoints[turn], seat, lines).views()
            for at in lines:
                if at not in views:
                    views[at] = view_at(sitting, sitting.state if later is None else later.state, seat)
        turn += 1
    return [Moment(number + 1 + count, journal.events[at], views[at]) for count, at in enumerate(wanted)]


def lines_before(journal: Journal, seat: int | None) -> list[int]:
    """For each checkpoint, how many lines the seat's log had by then."""
    counts: list[int] = []
    at = lines = 0
    for mark in journal.checkpoints:
        lines += sum([event.reaches(seat) for event in journal.events[at : mark.events]])
        at = mark.events
        counts.append(lines)
    return counts


def renumber(journal: Journal, seat: int | None, lines: int, other: int | None) -> int:
    """How many lines another seat's log had when this seat's had `lines`."""
    at, later, others = len(journal.events), journal.lines(seat) - lines, journal.lines(other)
    while later > 0:
        at -= 1
        later -= journal.events[at].reaches(seat)
        others -= journal.events[at].reaches(other)
    return others


def branch(sitting: Sitting, checkpoint: int, seating: Seating, luck: Luck) -> Sitting:
    """A new game that shares this one's past up to a checkpoint, and has fresh luck from there."""
    old = sitting.journal
    if not 0 <= checkpoint < len(old.checkpoints):
        raise IllegalChoice(f"This game has checkpoints 0 to {len(old.checkpoints) - 1}, not {quoted(checkpoint)}.")
    mark = old.checkpoints[checkpoint]
    journal = Journal(mark, len(seating.names))
    journal.checkpoints = old.checkpoints[: checkpoint + 1]
    for entry in old.inputs[: mark.inputs]:
        journal.add_input(entry)
    for event in old.events[: mark.events]:
        journal.add_event(event)
    journal.floor = mark.inputs
    fresh = Sitting(seating, luck, journal)
    fresh.questions = list(sitting.questions)
    fresh.preferences = [list(keys) for keys in sitting.preferences]
    fresh.run()
    return fresh


class _Retelling(Rerun):
    def __init__(self, sitting: Sitting, mark: Mark, seat: int | None, wanted: list[int]) -> None:
        super().__init__(sitting.game.copy(mark.state), sitting.journal.inputs, mark.inputs)
        self.sitting = sitting
        self.mark = mark
        self.seat = seat
        self.wanted = wanted
        self.at = mark.events
        self.found: dict[int, View[Any]] = {}

    def views(self) -> dict[int, View[Any]]:
        game = self.sitting.game
        try:
            if self.mark.setup:
                game.setup(self.state, self)
            while game.turn(self.state) == self.mark.turn:
                game.step(self.state, self)
        except Exception:  # The end of what is wanted, or a turn that today's rules play in another way.
            return self.found
        return self.found

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        event = self.sitting.journal.events[self.at]
        if event.rule != rule or event.kind != line.__name__:
            raise Diverged(f"{rule} tells of something else now.")
        if self.at in self.wanted:
            self.found[self.at] = view_at(self.sitting, self.state, self.seat)
        if self.at == self.wanted[-1]:
            raise Paused
        self.at += 1
