"""A playout that checks every call that the rules make, and notes the game so that other tables can be held to it."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import for_json
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import Hand
from tablewright.engine.core.table import GameOver, Result, Table
from tablewright.engine.play.session import MAX_SILENT_STEPS
from tablewright.engine.rulebook import rules
from tablewright.testing.game_under_test import GameUnderTest

T = TypeVar("T")
K = TypeVar("K", bound=str)


class Asked(NamedTuple):
    seat: int
    rule: str
    choices: list[str]
    answer: str
    story: int  # A checksum of every line told before it.


class Audit(Table):
    def __init__(self, subject: GameUnderTest, most_questions: int) -> None:
        super().__init__(True)
        game = subject.game
        self.subject = subject
        self.most_questions = most_questions
        self.bots = subject.bots()
        self.luck = Luck(subject.seed)
        self.state = game.start(subject.seats, subject.options)
        self.rules = set(rules(game))
        with subject.checking("vocabulary"):
            vocabulary = game.vocabulary(subject.seats, subject.options)
        self.choices, self.draws = set(vocabulary.choices), set(vocabulary.draws)
        self.asked: list[Asked] = []
        self.story = 0
        self.silence = 0

    def play(self) -> Result:
        subject, game = self.subject, self.subject.game
        with subject.checking("rules"):
            try:
                game.setup(self.state, self)
                while True:
                    with subject.checking("invariants"):
                        game.check(self.state)
                    self._tick()
                    game.step(self.state, self)
            except GameOver as over:
                result: Result = over.args[0]
        self._check_result(result)
        return result

    def ask(
        self,
        seat: int,
        rule: str,
        choices: Sequence[T],
        about: object = None,
        window: bool = False,
        secret: bool = False,
    ) -> T:
        self._address(seat, rule)
        return super().ask(seat, rule, choices, about, window, secret)

    def ask_all(self, choices: Mapping[int, Sequence[T]], rule: str, about: object = None) -> dict[int, T]:
        for seat in choices:
            self._address(seat, rule)
        return super().ask_all(choices, rule, about)

    def announce(self, hand: Hand[K], kinds: Iterable[K], rule: str) -> int:
        self._cite(rule)
        return super().announce(hand, kinds, rule)

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        return choices[self._place(Ask(seat, rule, choices, about, window))]

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return choices[self._place(Ask(seat, rule, choices, about, secret=True))]

    def _address(self, seat: int, rule: str) -> None:
        self._cite(rule)
        if type(seat) is not int or not 0 <= seat < self.subject.seats:
            raise self.subject.failure("rules", f"{rule} asks seat {seat!r}, which is not at the table.")

    def _place(self, ask: Ask) -> int:
        """Which choice the seat's bot takes."""
        subject, seat, rule, is_forced = self.subject, ask.seat, ask.rule, len(ask.choices) == 1
        if ask.secret or not is_forced:
            self.silence = 0
            subject.question, subject.asking = len(self.asked) + 1, f", {rule} to seat {seat}"
        if subject.question > self.most_questions:
            raise subject.failure("ends", f"It is still going after {self.most_questions} questions.")
        ids = ask.ids()
        if len(set(ids)) < len(ids):
            raise subject.failure("vocabulary", f"{rule} offers '{max(ids, key=ids.count)}' more than once.")
        self._declared(ids, self.choices, f"{rule} offers", "choices")
        if is_forced and not ask.secret:
            return 0
        with subject.checking("bots"):
            at = 0 if is_forced else self.bots[seat].index(subject.game, self.state, ask)
        self.asked.append(Asked(seat, rule, ids, ids[at], self.story))
        return at

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self._cite(rule)
        if sides < 1:
            raise self.subject.failure("rules", f"{rule} rolls a die with {sides} sides.")
        return low + self.luck.below(sides)

    def select(self, things: Sequence[T], rule: str) -> T:
        self._cite(rule)
        self._declared([choice_id(thing) for thing in dict.fromkeys(things)], self.draws, f"{rule} can draw", "draws")
        return self.luck.choice(things)

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        self._cite(rule)
        text = line(*facts)
        if not isinstance(text, str) or not text.strip():
            raise self.subject.failure("words", f"{rule} tells {text!r} by {line.__name__}, which is not a sentence.")
        self.story = zlib.crc32(text.encode(), self.story)

    def _cite(self, rule: str) -> None:
        self._tick()
        if rule not in self.rules:
            raise self.subject.failure("rulebook", f"The rules cite {rule!r}, which is not in rulebook.md.")

    def _tick(self) -> None:
        self.silence += 1
        if self.silence > MAX_SILENT_STEPS:
            raise self.subject.failure("ends", "It goes on and on without asking a question or ending.")

    def _declared(self, ids: list[str], known: set[str], what: str, part: str) -> None:
        if not known.issuperset(ids):
            missing = next(each for each in ids if each not in known)
            raise self.subject.failure("vocabulary", f"{what} '{missing}', which is not among the vocabulary's {part}.")

    def _check_result(self, result: Result) -> None:
        subject, winners = self.subject, result.winners
        if result.reason not in subject.game.endings:
            raise subject.failure("result", f"It ends with the reason {result.reason!r}, which is not in `endings`.")
        if len(set(winners)) < len(winners) or not set(winners) <= set(range(subject.seats)):
            raise subject.failure("result", f"The winners {winners} are not different seats at the table.")
        with subject.checking("result"):
            payoffs = subject.game.payoff_range(subject.seats, subject.options)
            if payoffs is None and result.payoffs is not None:
                raise subject.failure("result", "It ends with payoffs, but the game declares no `payoffs`.")
            if payoffs is not None and (fault := payoffs.fault(result.payoffs, subject.seats)):
                raise subject.failure("result", fault)
            kept = json.loads(json.dumps(result.details, allow_nan=False))
            subject.same("result", for_json(result.details), kept, "Its details do not survive as JSON")
