"""One game, played a question at a time: the public face of a session.

Arguments are typed loosely and checked here, so that a wrong one gets the same clear error on the compiled build.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

from mypy_extensions import mypyc_attr

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.luck import checked_seed, luck_from
from tablewright.engine.core.table import Result
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption, BadRecord, IllegalChoice, quoted, whole
from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.progress import Chance
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import game_view, json_view, label_of
from tablewright.engine.records import pickling, saved_game
from tablewright.engine.scene import Scene

PAINTERS: list[Callable[[Scene], str]] = []  # The package adds its renderer, which the engine may not import.

pickling.register()


@mypyc_attr(free_list_len=1)
class Question:
    """What a seat is being asked. Its words are written only when they are read."""

    def __init__(self, session: Session, ask: Ask) -> None:
        self._setup = session.setup
        self._state = session.state
        self._ask = ask
        self._seen: View[Any] | None = None
        self.id = session.questions[ask.seat]
        self.seat = ask.seat
        self.rule = ask.rule

    @property
    def prompt(self) -> str:
        return self._setup.game.prompt(self._view(), self._ask)

    @property
    def choices(self) -> "tuple[Choice, ...]":
        choices = tuple(self._ask.choices)
        return tuple(Choice(self, choice) for choice in choices)

    def _view(self) -> View[Any]:
        if self._seen is None:
            self._seen = View(self._setup.game.view(self._state, self.seat), self.seat, self._setup.names, self._ask)
        return self._seen

    def __repr__(self) -> str:
        return f"Question(seat={self.seat}, rule={self.rule!r}, prompt={self.prompt!r}, choices={self._ask.ids()})"


@mypyc_attr(free_list_len=1)
class Choice:
    def __init__(self, question: Question, value: object) -> None:
        self._question = question
        self._value = value

    @property
    def id(self) -> str:
        return choice_id(self._value)

    @property
    def label(self) -> str:
        return label_of(self._question._setup.game, self._question._view(), self._value).text

    def __repr__(self) -> str:
        return f"Choice(id={self.id!r}, label={self.label!r})"


class Match:
    """Made by `new` or `load`. A call that raises a `TablewrightError` leaves the match as it was."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._session,)

    @property
    def seats(self) -> int:
        return self._session.seats

    @property
    def question(self) -> Question | None:
        """The first of `questions`. None once the game is over, and while it waits for luck."""
        ask = self._session.ask
        return None if ask is None else Question(self._session, ask)

    @property
    def questions(self) -> tuple[Question, ...]:
        """Every open question: more than one only while seats choose at the same time."""
        first = self._session.ask
        asks = sorted(self._session.open_asks, key=lambda ask: ask is not first)
        return tuple([Question(self._session, ask) for ask in asks])

    @property
    def chance(self) -> Chance | None:
        """The luck that a match made with `pause` is waiting for."""
        return self._session.chance

    @property
    def result(self) -> Result | None:
        return self._session.result

    def answer(self, choice: object, seat: SupportsIndex | None = None) -> None:
        """Answer `question`, or that seat's, with a choice's id, and play on to the next.

        While seats choose at the same time, one that has picked may pick again until the last is in.
        """
        if not isinstance(choice, str):
            raise IllegalChoice(f"An answer is the id of a choice, which is a string, not {quoted(choice)}.")
        self._session.answer(choice, None if seat is None else self._seat(seat))

    def resolve(self, *outcomes: object) -> None:
        """Supply the luck in `chance`: what was drawn, or the faces of one or more of the dice."""
        self._session.resolve([str(outcome) for outcome in outcomes])

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """All that a seat may know, ready for `json.dumps`. None is a spectator."""
        return json_view(self._session, None if seat is None else self._seat(seat))

    def undo(self, seat: SupportsIndex) -> None:
        """Take back a seat's last answer, unless a roll, a reveal, or another seat's answer or window has followed."""
        self._session.undo(self._seat(seat))

    def prefer(self, seat: SupportsIndex, preference: object, on: object = True) -> None:
        """Switch one of the `preferences` in a seat's view, or one of its question's `shortcuts`."""
        if not isinstance(on, bool):
            raise IllegalChoice(f"A preference is switched with True or False, not {quoted(on)}.")
        self._session.prefer(self._seat(seat), str(preference), on)

    def resampled(self, seed: SupportsIndex, seat: SupportsIndex | None = None) -> "Match":
        """A match that the seat now asked cannot tell from this one: what it has not seen is dealt afresh."""
        session = self._session if seat is None else self._session.facing(self._seat(seat))
        return Match(session.resampled(checked_seed(seed)))

    def save(self, path: str | os.PathLike[str]) -> None:
        saved_game.save(self._session, _path(path))

    def _repr_html_(self) -> str:
        """A notebook shows the board as a spectator sees it."""
        return PAINTERS[0](self._session.game.scene(game_view(self._session, None)))

    def _seat(self, seat: object) -> int:
        number = whole(seat)
        if number is None or not 0 <= number < self.seats:
            raise BadOption(f"This match has seats 0 to {self.seats - 1}, not {quoted(seat)}.")
        return number


def new(
    game: str | AnyGame,
    seats: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    *,
    names: Sequence[str] | None = None,
    pause: object = "",
) -> Match:
    """Start a game, by default with its fewest seats and the system's randomness.

    With `pause` "dice" the caller supplies every roll, and with "all" every draw too: see `Match.chance`.
    """
    found = game_of(game)
    count = found.check_seats(found.seats[0] if seats is None else seats)
    setup = Setup(found, [HUMAN] * count, options, names, pause)
    setup.check_names()
    session = Session(setup, luck_from(seed))
    session.run()
    return Match(session)


def load(path: str | os.PathLike[str]) -> Match:
    return Match(saved_game.load(_path(path)))


def _path(path: object) -> Path:
    if not isinstance(path, (str, os.PathLike)):
        raise BadRecord(f"A saved game is named by its path, not by {quoted(path)}.")
    return Path(path)
