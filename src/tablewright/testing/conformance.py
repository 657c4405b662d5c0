"""The conformance kit: the contract that every game keeps, checked over seeded games."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tablewright.engine.core.luck import Luck, checked_seed
from tablewright.engine.core.table import Result
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.play.history import view_at
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.session import Session
from tablewright.testing import presentation, saving, secrecy
from tablewright.testing.audit import Audit
from tablewright.testing.determinism import address_of, check_elsewhere
from tablewright.testing.game_under_test import CheckFailed, GameUnderTest

_GAMES_ELSEWHERE = 4


@dataclass
class CheckReport:
    """What a game that passed was put through."""

    games: int = 0
    questions: int = 0
    probed: int = 0  # Questions at which the costly checks ran.
    reasons: Counter[str] = field(default_factory=Counter)


def check(
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    games: int = 2,
    seed: int = 0,
    budget: int | None = 8,
    processes: bool = True,
    most_questions: int = 100_000,
    progress: Callable[[int, int], object] | None = None,
) -> CheckReport:
    """Play `games` games, from `seed` upward, and raise `CheckFailed` at the first of `CHECKS` that does not hold.

    The costly checks run at `budget` evenly spaced questions of each game, and at the first question of each rule and
    the first log line of each kind; with no budget, at all of them. `progress(done, games)` is called after each game.
    """
    found, seed = game_of(game), checked_seed(seed)
    seats = found.seats[0] if seats is None else seats
    found.configure(seats, options)
    for name, number, least in (("games", games, 1), ("budget", 0 if budget is None else budget, 0)):
        if type(number) is not int or number < least:
            raise BadOption(f"The number for '{name}' must be a whole number from {least} up, not {quoted(number)}.")
    address = address_of(found) if processes else ""
    report, audits = CheckReport(), []
    met: set[tuple[str, str]] = set()
    for index in range(games):
        subject = GameUnderTest(found, seats, options, seed + index)
        saving.check_start(subject)
        audit = Audit(subject, most_questions)
        result = audit.play()
        _check_playout(audit, result)
        report.probed += _Inspection(audit, result, budget, met).run()
        report.games += 1
        report.questions += len(audit.asked)
        report.reasons[result.reason] += 1
        if processes and index < _GAMES_ELSEWHERE:
            audits.append(audit)
            if len(audits) == min(games, _GAMES_ELSEWHERE):
                check_elsewhere(address, audits)
        if progress:
            progress(index + 1, games)
    return report


def _check_playout(audit: Audit, result: Result) -> None:
    subject = audit.subject
    saving.check_copy(subject, audit.state)
    with subject.checking("agreement"):
        playout = Playout(subject.game, subject.options, subject.bots(), subject.seed)
        ending = {"result": playout.play(), "state": subject.encoded(playout.state)}
    problem = "A playout ends differently when nobody listens, or the second time"
    subject.same("agreement", {"result": result, "state": subject.encoded(audit.state)}, ending, problem)


def _spread(size: int, budget: int | None) -> set[int]:
    if budget is None or budget >= size:
        return set(range(size))
    return {(2 * part + 1) * size // (2 * budget) for part in range(budget)}


class _Inspection:
    """Plays an audited game again as a match, which must agree with it, and stops to look at it on the way."""

    def __init__(self, audit: Audit, result: Result, budget: int | None, met: set[tuple[str, str]]) -> None:
        self.audit = audit
        self.subject = audit.subject
        self.result = result
        self.budget = budget
        self.met = met  # The questions and lines that have been looked at, in this game or an earlier one.
        self.probed = 0

    def run(self) -> int:
        try:
            self._play(looking=True)
        except CheckFailed as failure:
            if failure.check != "agreement":
                raise
            place = self.subject.question, self.subject.asking
            self._play(looking=False)
            self.subject.question, self.subject.asking = place
            raise self.subject.failure("saving", "Play goes on differently after saving and loading.") from failure
        return self.probed

    def _play(self, looking: bool) -> None:
        subject, asked = self.subject, self.audit.asked
        subject.question, subject.asking = 0, ""
        session, told, due = Session(subject.setup, Luck(subject.seed)), 0, _spread(len(asked), self.budget)
        if looking:
            self._look_at_start(session)
        with subject.checking("agreement"):
            session.run()
        for at, expected in enumerate(asked):
            subject.question, subject.asking = at + 1, f", {expected.rule} to seat {expected.seat}"
            ask = session.ask
            found = ask and (ask.seat, ask.rule, ask.ids())
            subject.same("agreement", expected[:3], found, "A playout and a match ask different questions")
            if looking:
                presentation.check_words(subject, session)
                self._look_at_lines(session, told, at in due)
                if self._is_new(expected.rule, "") or at in due:
                    session = self._probe(session)
            told = len(session.events)
            with subject.checking("agreement"):
                session.answer(expected.answer)
        ending = {"result": self.result, "state": subject.encoded(self.audit.state)}
        reached = {"result": session.result, "state": subject.encoded(session.state)}
        subject.same("agreement", ending, reached, "A playout and a match end differently")
        if looking:
            self._look_at_lines(session, told, True)
            self._look_at_end(session)

    def _is_new(self, rule: str, line: str) -> bool:
        new = (rule, line) not in self.met
        self.met.add((rule, line))
        return new

    def _look_at_start(self, session: Session) -> None:
        saving.check_copy(self.subject, session.state)
        for viewer in self.subject.viewers:
            with self.subject.checking("views"):
                view = view_at(session, session.state, viewer)
            presentation.check_scene(self.subject, view, " before set-up")

    def _look_at_lines(self, session: Session, told: int, due: bool) -> None:
        events = session.events
        for at in range(told, len(events)):
            if self._is_new(events[at].rule, events[at].kind) or self.budget is None or (due and at == told):
                presentation.check_moment(self.subject, session, at)

    def _probe(self, session: Session) -> Session:
        """The costly checks. Play goes on from the saved and loaded game."""
        subject, step = self.subject, session.step
        self.probed += 1
        saving.check_copy(subject, step.state)
        saving.check_copy(subject, session.state)
        before = subject.encoded(session.state)
        presentation.check_views(subject, session)
        subject.same("views", before, subject.encoded(session.state), "Looking at the game changes it")
        if session.has_secrets():
            secrecy.check_hidden(subject, session)
        secrecy.check_twins(subject, session)
        if session.has_secrets():
            secrecy.check_pairs(subject, session)
            secrecy.check_step(subject, step, session.step_inputs)
        return saving.reloaded_lightly(subject, session)

    def _look_at_end(self, session: Session) -> None:
        presentation.check_views(self.subject, session)
        saving.reloaded(self.subject, session)
        if session.has_secrets():
            turns = session.checkpoints
            for at in sorted({0} | _spread(len(turns), self.budget)):
                secrecy.check_step(self.subject, turns[at])
