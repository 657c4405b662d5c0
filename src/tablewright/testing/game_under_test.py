"""One seeded game under test, and how a failure in it is reported."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import MissingCard
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.setup import Setup
from tablewright.engine.records.codec import codec_for

CHECKS = {
    "rules": "The rules run without an error, and never reach a dead end.",
    "ends": "The game ends.",
    "result": "It ends with a declared reason, real winners, payoffs as declared, and details that are ready for JSON.",
    "invariants": "The game's own `check` holds between steps.",
    "vocabulary": "Choice ids are unique in a question, and choices and draws are in the vocabulary.",
    "rulebook": "Every rule id in use is in the rulebook.",
    "agreement": "A playout and a match play the same game.",
    "processes": "One seed gives one game in another process, with another hash seed.",
    "copying": "A state is a tree of plain data, and a copy of it shares nothing mutable.",
    "saving": "Saving and loading at a question changes nothing.",
    "words": "Every question has a prompt, and labels that tell its choices apart.",
    "scenes": "Every seat has a sound scene before set-up, at questions, at log lines and at the end.",
    "views": "Views are ready for JSON, and neither they nor scenes change with what a seat has not seen.",
    "log": "No line of the log depends on a secret that its reader has not been shown.",
    "windows": "No secret decides whether a question is asked, or lets it answer itself unless it is a window.",
    "resampling": "A resampled match keeps the asked seat's view, and does not depend on the real secrets.",
    "locals": "No local variable carries a secret across a question.",
    "bots": "The sensible bot changes nothing, and chooses the same whatever it has not seen.",
}


class CheckFailed(AssertionError):
    """A game has failed one of `CHECKS`. `question` counts the questions asked so far in the game with this seed."""

    def __init__(self, message: str, check: str = "", seed: int = 0, question: int = 0) -> None:
        super().__init__(message)
        self.check = check
        self.seed = seed
        self.question = question


class GameUnderTest:
    """Random bots play an even seed, and sensible ones, if the game has them, an odd one."""

    def __init__(self, game: AnyGame, seats: int, options: Any, seed: int) -> None:
        self.game = game
        self.seats = seats
        self.seed = seed
        self.player = "sensible" if seed % 2 and game.sensible else "random"
        self.setup = Setup(game, [self.player] * seats, options)
        self.options = self.setup.options
        self.viewers: list[int | None] = [*range(seats), None]
        self.luck = Luck(seed, stream=2)  # For the kit's own sampling.
        self.question = 0
        self.asking = ""

    def bots(self) -> list[Bot]:
        return [seat_bot(self.player, seat, self.seed) for seat in range(self.seats)]

    def encoded(self, state: Any) -> Any:
        return codec_for(self.game.module).encode(state)

    def failure(self, check: str, problem: str) -> CheckFailed:
        values = self.options.values
        changed = [
            f"{each.name}={values[each.name]}" for each in self.game.options if values[each.name] != each.default
        ]
        played = ", ".join([f"{self.seats} {self.player} seats", *map(brief, changed), f"seed {self.seed}"])
        where = f"question {self.question}{self.asking}" if self.question else "before the first question"
        message = f"{self.game.title} fails the '{check}' check ({played}, {where}): {problem}"
        return CheckFailed(message, check, self.seed, self.question)

    def same(self, check: str, first: Any, second: Any, problem: str) -> None:
        if first != second:
            raise self.failure(check, f"{problem} ({difference(first, second)}).")

    @contextmanager
    def checking(self, check: str) -> Iterator[None]:
        """Blame this check for any error in the game's code."""
        try:
            yield
        except CheckFailed:
            raise
        except Exception as error:
            place = "" if isinstance(error, MissingCard) else self._place_of(error)
            raise self.failure(check, f"{type(error).__name__}: {error}{place}") from error

    def _place_of(self, error: Exception) -> str:
        """The game's own last line on the way to an error, or else the line that raised it."""
        frames, module = list(traceback.walk_tb(error.__traceback__)), self.game.module
        own = [each for each in frames if f"{each[0].f_globals.get('__name__')}.".startswith(f"{module}.")]
        frame, line = (own or frames)[-1]
        return f" ({Path(frame.f_code.co_filename).name}, line {line})"


def whom(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def brief(text: str) -> str:
    return text if len(text) <= 120 else text[:117] + "..."


def difference(first: Any, second: Any, path: str = "") -> str:
    """Where two unequal values first differ."""
    if type(first) is type(second):
        if hasattr(first, "__dataclass_fields__"):
            first, second = ({name: getattr(it, name) for name in it.__dataclass_fields__} for it in (first, second))
        if isinstance(first, dict) and first.keys() == second.keys():
            parts = [(f"{path}.{key}", first[key], second[key]) for key in first]
        elif isinstance(first, (list, tuple)) and len(first) == len(second):
            parts = [(f"{path}[{at}]", *pair) for at, pair in enumerate(zip(first, second, strict=True))]
        else:
            parts = []
        for inner, one, other in parts:
            if one != other:
                return difference(one, other, inner)
    return f"{path.lstrip('.') + ': ' if path else ''}{brief(repr(first))} against {brief(repr(second))}"
