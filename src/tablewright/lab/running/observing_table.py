"""A table that sits between the rules and a playout, and notes what passes. It changes no choice and no luck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import Hand
from tablewright.engine.core.table import GameOver, Result, Table
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout

T = TypeVar("T")
K = TypeVar("K", bound=str)


class ObservingTable(Table):
    def __init__(self, playout: Playout) -> None:
        super().__init__(True)
        self.playout = playout
        self.measures = measures = playout.game.measures
        self.uses = {line.__name__: reader for line, reader in measures.uses.items()}
        self.rules: set[str] = set()
        self.answers: list[int] = []  # Each choice's place among those offered. With the seed, they are the game.
        self.questions = [0] * len(playout.bots)
        self.things: list[set[str]] = [set() for _ in playout.bots]

    def play(self, max_steps: int) -> Result | None:
        try:
            for _ in turns(self.playout, self, max_steps):
                self._look()
        except GameOver as over:
            self._look()
            result: Result = over.args[0]
            return result
        return None

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        chosen = self.playout.answer(seat, rule, choices, about, window)
        if len(choices) > 1:
            self.rules.add(rule)
            self.questions[seat] += 1
            self.answers.append(_place(chosen, choices))
        return chosen

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        if len(choices) == 1:
            return self.playout.answer_secretly(seat, rule, choices, about)
        return self.answer(seat, rule, choices, about, False)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self.rules.add(rule)
        return self.playout.die(sides, low, left, rule, why, by)

    def select(self, things: Sequence[T], rule: str) -> T:
        self.rules.add(rule)
        return self.playout.select(things, rule)

    def reveal(self, hand: Hand[K], card: K) -> None:
        super().reveal(hand, card)
        if not self.measures.things and hand.owner >= 0:
            self.things[hand.owner].add(str(card))

    def announce(self, hand: Hand[K], kinds: Iterable[K], rule: str) -> int:
        self.rules.add(rule)
        return super().announce(hand, kinds, rule)

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        self.rules.add(rule)
        if reader := self.uses.get(line.__name__):
            seat, thing = reader(*facts)
            if seat >= 0:
                self.things[seat].add(str(thing))

    def _look(self) -> None:
        if self.measures.holds is not None:
            for seat, things in enumerate(self.things):
                things.update(map(str, self.measures.holds(self.playout.state, seat)))


class _Echo(Bot):
    def __init__(self, answers: Sequence[int]) -> None:
        super().__init__(Luck(0))
        self.answers = iter(answers)

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        return next(self.answers)


def again(game: AnyGame, options: Options, seats: int, seed: int, answers: Sequence[int]) -> Playout:
    """The same game once more, without its bots' thinking."""
    return Playout(game, options, [_Echo(answers)] * seats, seed)


def turns(playout: Playout, table: Table, max_steps: int, setup: bool = True) -> Iterator[int]:
    """Play, and give each turn's number as it begins. The end of the game is raised as `GameOver`."""
    game, state, last = playout.game, playout.state, None
    if playout.match is not None:
        playout.match.run()
    if setup:
        game.setup(state, table)
    for _ in range(max_steps):
        turn = game.turn(state)
        if turn != last:
            yield (last := turn)
        playout.inputs = 0
        game.step(state, table)


def _place(chosen: object, choices: Sequence[object]) -> int:
    at = choices.index(chosen)
    while type(choices[at]) is not type(chosen):  # True equals 1.
        at = choices.index(chosen, at + 1)
    return at
