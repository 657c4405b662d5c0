"""A game paused at every choice and every piece of luck, as a value that never changes."""

import hashlib

from tablewright.engine.core.data import for_json
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, RulesError
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import PAUSE_AT_ALL, Setup
from tablewright.engine.play.views import game_view
from tablewright.envs.spec import Spec, answer_forced

FACES = 101  # Chance outcomes 0 to 100 are the faces of a die. The game's draws follow.

Viewer = int | None  # A seat, or None for the public.


class Position:
    """One with no `before` is the first, unless it is `adrift`: made by a redeal, and not by moves."""

    def __init__(self, spec: Spec, session: Session, before: "Position | None" = None, action: int = 0) -> None:
        self.spec, self.session, self.before, self.action = spec, session, before, action
        self.length: int = before.length + 1 if before else 0
        self._recalled: dict[Viewer, str] = {}

    @classmethod
    def first(cls, spec: Spec) -> "Position":
        setup = Setup(spec.game, spec.setup.players, spec.setup.options.values, pause=PAUSE_AT_ALL)
        session = Session(setup, Luck(0))
        session.run()
        answer_forced(session)
        return cls(spec, session)

    @classmethod
    def adrift(cls, spec: Spec, session: Session, length: int, recalled: dict[Viewer, str]) -> "Position":
        position = cls(spec, session)
        position.length, position._recalled = length, recalled
        return position

    def path(self) -> "list[Position]":
        """From the first position, or one that is adrift, to this."""
        path = [self]
        while before := path[-1].before:
            path.append(before)
        return path[::-1]

    def is_over(self) -> bool:
        return self.session.result is not None or self.length >= self.spec.max_length

    def asked(self) -> int | None:
        return self.session.ask.seat if self.session.ask else None

    def returns(self) -> list[float]:
        """A game that is cut short pays everyone alike, within the range and total that it declares."""
        spec, payoffs = self.spec, self.spec.payoffs
        if payoffs is None or self.session.result is not None or not self.is_over():
            return spec.rewards(self.session.result)
        each = min(max(0.0, payoffs.least), payoffs.most) if payoffs.total is None else payoffs.total / spec.seats
        return [float(each)] * spec.seats

    def outcomes(self) -> list[tuple[int, float]]:
        chance = self.session.chance
        if chance is None:
            return []
        if not chance.dice:
            return sorted((self.drawing(drawn), odds) for drawn, odds in chance.outcomes.items())
        if not all(0 <= int(face) < FACES for face in chance.outcomes):
            raise RulesError(f"{chance.rule} rolls a die with faces outside 0 to {FACES - 1}.")
        return [(int(face), odds) for face, odds in chance.outcomes.items()]

    def drawing(self, drawn: str) -> int:
        if drawn not in self.spec.draws:
            raise RulesError(f"The game draws '{drawn}', which is not among the draws of its vocabulary.")
        return FACES + self.spec.draws.index(drawn)

    def outcome(self, action: int) -> str:
        if not 0 <= action < FACES + len(self.spec.draws):
            raise IllegalChoice(f"{action} is not a chance outcome of this game.")
        return str(action) if action < FACES else self.spec.draws[action - FACES]

    def after(self, action: int) -> "Position":
        session = self.session.fork()
        if session.chance is None:
            session.answer(self.spec.choice(action))
        else:
            session.resolve([self.outcome(action)])
        answer_forced(session)
        return Position(self.spec, session, self, action)

    def sight(self, seat: Viewer) -> str:
        view = game_view(self.session, seat)
        if seat is None:
            return f"everyone sees {for_json(view.state)}"
        asked = (view.ask.rule, view.ask.ids(), for_json(view.ask.about)) if view.ask else None
        return f"seat {seat} sees {for_json(view.state)}; is asked {asked}"

    def recall(self, seat: Viewer) -> str:
        """A digest of all that the seat was told, all that it saw when asked, and what it then chose."""
        unknown, position = [], self
        while seat not in position._recalled and position.before:
            unknown.append(position)
            position = position.before
        if seat not in position._recalled:
            position._recalled[seat] = position._told(seat, "")
        digest = position._recalled[seat]
        for position in reversed(unknown):
            before = position.before
            if before and seat is not None and before.asked() == seat:
                digest = _chained(digest, f"{before.sight(seat)}; chooses {position.action}")
            digest = position._recalled[seat] = position._told(seat, digest)
        return digest

    def information(self, seat: Viewer) -> str:
        return f"{self.sight(seat)}; recalls {self.recall(seat)}"

    def _told(self, seat: Viewer, digest: str) -> str:
        for event in self.session.events:
            if event.reaches(seat):
                digest = _chained(digest, f"{event.text} {event.dice}")
        return digest


def _chained(digest: str, fact: str) -> str:
    return hashlib.blake2b(f"{digest} {fact}".encode(), digest_size=12).hexdigest()
