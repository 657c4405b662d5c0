"""Playing a saved game again from its answers and luck, at a table that notes what a survey wants."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeVar

from tablewright.engine.core.choices import Ask, place_of
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.engine.game import View
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.conceding import is_conceded
from tablewright.engine.play.history import all_inputs
from tablewright.engine.play.journal import ANSWER, AUTOMATIC, DIE, DRAW, Input
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.replay import Diverged
from tablewright.engine.play.session import Session
from tablewright.lab.running.observing_table import ObservingTable

T = TypeVar("T")

_PROMPTS = 10  # Of each rule's in a game: enough to find its usual wording.


class Rerun(ObservingTable):
    """Its playout only holds the state. It raises `Diverged` where today's rules no longer play the game that way."""

    def __init__(self, session: Session) -> None:
        super().__init__(Playout(session.game, session.setup.options, [Bot(Luck(0))] * session.seats, 0))
        self.session = session
        self.inputs = iter(all_inputs(session))
        self.prompts: dict[str, Counter[str]] = defaultdict(Counter)  # By rule, of the questions put to people.
        self._people = session.setup.humans()
        self._names = [session.game.default_name(seat) for seat in range(session.seats)]

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        entry = self._next(rule, ANSWER, AUTOMATIC)
        if len(choices) > 1:
            self.rules.add(rule)
            self.questions[seat] += 1
        if entry.kind == ANSWER and seat in self._people and self.prompts[rule].total() < _PROMPTS:
            game, ask = self.playout.game, Ask(seat, rule, choices, about, window)
            view = View(game.view(game.copy(self.playout.state), seat), seat, self._names, ask)
            self.prompts[rule][game.prompt(view, ask)] += 1
        return _named(choices, entry)

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return self.answer(seat, rule, choices, about, False)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self.rules.add(rule)
        return _named(range(low, low + sides), self._next(rule, DIE))

    def select(self, things: Sequence[T], rule: str) -> T:
        self.rules.add(rule)
        return _named(things, self._next(rule, DRAW))

    def _next(self, rule: str, *kinds: str) -> Input:
        entry = next(self.inputs, None)
        if entry is None and is_conceded(self.session.result):
            raise GameOver(self.session.result)
        if entry is None or entry.rule != rule or entry.kind not in kinds:
            raise Diverged(f"The game did not come to {rule} here.")
        return entry


def _named(things: Sequence[T], entry: Input) -> T:
    at = place_of(things, entry.value)
    if at < 0:
        raise Diverged(f"{entry.rule} no longer offers '{entry.value}'.")
    return things[at]
