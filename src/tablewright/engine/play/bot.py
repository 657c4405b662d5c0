"""What every bot is."""

from typing import Any, SupportsIndex

from mypy_extensions import mypyc_attr

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.play.match import Match
from tablewright.engine.play.session import Session


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A player with its own stream of luck."""

    def __init__(self, luck: Luck) -> None:
        self.luck = luck
        self.needs_match = False  # True of a bot that has its own `decide`, and no `index`.

    def choose(self, match: object, seat: SupportsIndex | None = None) -> str:
        """The id of this bot's answer to a `Match`'s `question`, or to that seat's."""
        if not isinstance(match, Match):
            raise IllegalChoice(f"A bot chooses in a match, not in {quoted(match)}.")
        return self.decide(match._session if seat is None else match._session.facing(match._seat(seat)))

    def decide(self, session: Session, deadline: float | None = None) -> str:
        """The id of its answer. A bot that searches stops by the deadline, a time on the `time.monotonic` clock."""
        return self.answer(session.game, session.state, open_question(session))

    def answer(self, game: AnyGame, state: Any, ask: Ask) -> str:
        return choice_id(ask.choices[0 if len(ask.choices) == 1 else self.index(game, state, ask)])

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        """Which of two or more choices to take. This is the real state: look only at what `ask.seat` may see."""
        raise NotImplementedError


def open_question(session: Session) -> Ask:
    if session.ask is None:
        raise IllegalChoice("No question is open, so there is nothing to choose.")
    return session.ask
