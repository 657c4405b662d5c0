"""A game paused at every choice and every piece of luck, as a value that never changes."""

import hashlib
from functools import cached_property

from tablewright.engine.core.data import for_json
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, RulesError
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import PAUSE_AT_ALL, Setup
from tablewright.engine.play.views import game_view
from tablewright.envs.spec import Spec

FACES = 101  # Chance outcomes 0 to 100 are the faces of a die. The game's draws follow.


class Position:
    def __init__(self, spec: Spec, session: Session, before: "Position | None" = None, action: int = 0) -> None:
        self.spec, self.session, self.before, self.action = spec, session, before, action
        self.length: int = before.length + 1 if before else 0

    @classmethod
    def first(cls, spec: Spec) -> "Position":
        setup = Setup(spec.game, spec.setup.players, spec.setup.options.values, pause=PAUSE_AT_ALL)
        session = Session(setup, Luck(0))
        session.run()
        return cls(spec, session)

    def is_over(self) -> bool:
        return self.session.result is not None or self.length >= self.spec.max_length

    def outcomes(self) -> list[tuple[int, float]]:
        chance = self.session.chance
        if chance is None:
            return []
        if not chance.dice:
            return sorted((FACES + self.spec.draws.index(drawn), odds) for drawn, odds in chance.outcomes.items())
        if not all(0 <= int(face) < FACES for face in chance.outcomes):
            raise RulesError(f"{chance.rule} rolls a die with faces outside 0 to {FACES - 1}.")
        return [(int(face), odds) for face, odds in chance.outcomes.items()]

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
        return Position(self.spec, session, self, action)

    def sight(self, seat: int) -> str:
        view = game_view(self.session, seat)
        asked = (view.ask.rule, view.ask.ids(), for_json(view.ask.about)) if view.ask else None
        return f"seat {seat} sees {for_json(view.state)}; is asked {asked}"

    def recall(self, seat: int) -> str:
        """A digest of all that the seat was told, all that it saw when asked, and what it then chose."""
        unknown, position = [], self
        while seat not in position._recalled and position.before:
            unknown.append(position)
            position = position.before
        digest = position._recalled.setdefault(seat, position._told(seat, ""))
        for position in reversed(unknown):
            before = position.before
            if before and before.session.ask and before.session.ask.seat == seat:
                digest = _chained(digest, f"{before.sight(seat)}; chooses {position.action}")
            digest = position._recalled[seat] = position._told(seat, digest)
        return digest

    @cached_property
    def _recalled(self) -> dict[int, str]:
        return {}

    def _told(self, seat: int, digest: str) -> str:
        for event in self.session.events:
            if event.reaches(seat):
                digest = _chained(digest, f"{event.text} {event.dice}")
        return digest


def _chained(digest: str, fact: str) -> str:
    return hashlib.blake2b(f"{digest} {fact}".encode(), digest_size=12).hexdigest()
