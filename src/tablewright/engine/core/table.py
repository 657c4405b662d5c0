"""What rules talk to. All choice, luck and narration go through a table, each with the id of the rule at work."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn, TypeVar, TypeVarTuple

from mypy_extensions import mypyc_attr

from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.errors import RulesError

T = TypeVar("T")
K = TypeVar("K", bound=str)
Facts = TypeVarTuple("Facts")


class Result:
    """How a game ended: the winning seats (none in a draw or a shared defeat), a short word, and any extras."""

    def __init__(self, winners: Sequence[int], reason: str, details: Mapping[str, Any] | None = None) -> None:
        self.winners: tuple[int, ...] = tuple(winners)
        self.reason = reason
        self.details: dict[str, Any] = dict(details) if details else {}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return False
        return self.winners == other.winners and self.reason == other.reason and self.details == other.details

    def __hash__(self) -> int:
        return hash((self.winners, self.reason))

    def __repr__(self) -> str:
        details = f", details={self.details!r}" if self.details else ""
        return f"Result(winners={self.winners!r}, reason={self.reason!r}{details})"


class GameOver(Exception):
    """Carries the result, its one argument, out of the rules."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """A kind of table fills in `answer`, `die` and `select`, and `hear` if it listens."""

    def __init__(self, listening: bool) -> None:
        self.listening = listening

    def ask(self, seat: int, rule: str, choices: Sequence[T], about: object = None, window: bool = False) -> T:
        """Have a seat choose. A question with one choice answers itself.

        Put None first to make an offer that the seat may decline, even by a standing preference. `about` is plain
        data for the prompt, the scene and bots. `window` marks a question whose existence depends on a secret: ask it
        of every seat that could hold the card, whether it does or not.
        """
        size = len(choices)
        if size == 0:
            raise RulesError(f"{rule} asked seat {seat} a question with no choices.")
        if size == 1 and not window:
            return choices[0]
        return self.answer(seat, rule, choices, about, window)

    def roll(self, sides: int, rule: str, why: str = "", low: int = 1, by: int | None = None) -> int:
        """Roll one die in the open, numbered from `low`.

        With real dice, the seat `by`, or else the active one, is asked to "roll a die for" `why`.
        """
        return self.die(sides, low, 1, rule, why, by)

    def rolls(self, count: int, sides: int, rule: str, why: str = "", low: int = 1, by: int | None = None) -> list[int]:
        """Roll several dice together."""
        return [self.die(sides, low, count - done, rule, why, by) for done in range(count)]

    def pick(self, things: Sequence[T], rule: str) -> T:
        """One of some public things at random, in the open."""
        if not things:
            raise RulesError(f"{rule} drew from nothing.")
        return things[0] if len(things) == 1 else self.select(things, rule)

    def draw(self, pile: Pile[K], rule: str) -> K:
        """Take a random card out of a pile or a hand, face up."""
        card = self._any_card(pile, rule)
        pile.take_openly(card)
        return card

    def deal(self, pile: Pile[K], hand: Hand[K], rule: str) -> K:
        """Move a random card from a pile or a hand into a hand. Only their owners see it."""
        card = self._any_card(pile, rule)
        self.give(card, pile, hand)
        return card

    def give(self, card: K, source: Pile[K], hand: Hand[K]) -> None:
        """Move a chosen card into a hand. Only the two owners see it."""
        source.take_unseen(card, hand.owner)
        hand.add_unseen(card, source)
        self.revealed()

    def reveal(self, hand: Hand[K], card: K) -> None:
        """Take a chosen card out of a hand, face up: to play it or to discard it."""
        hand.take_openly(card)
        self.revealed()

    def show(self, hand: Hand[K], seat: int) -> None:
        """Let one seat look at a whole hand."""
        hand.show(seat)
        self.revealed()

    def tell(self, rule: str, line: Callable[[*Facts], str], *facts: *Facts) -> None:
        """Tell everyone what has just happened: `line(*facts)` is the sentence, written only if someone listens."""
        if self.listening:
            self.hear(None, rule, line, facts)

    def whisper(self, seats: Sequence[int], rule: str, line: Callable[[*Facts], str], *facts: *Facts) -> None:
        """Tell only these seats."""
        if self.listening:
            self.revealed()
            self.hear(seats, rule, line, facts)

    def end(self, winners: Sequence[int], reason: str, details: Mapping[str, Any] | None = None) -> NoReturn:
        """End the game here and now. `details` must be ready for JSON."""
        raise GameOver(Result(winners, reason, details))

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        raise NotImplementedError

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        """One die of a roll that has `left` dice to go, counting this one."""
        raise NotImplementedError

    def select(self, things: Sequence[T], rule: str) -> T:
        raise NotImplementedError

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        raise NotImplementedError

    def revealed(self) -> None:
        """Someone has just learnt a secret."""

    def _any_card(self, pile: Pile[K], rule: str) -> K:
        if not pile.cards:
            raise RulesError(f"{rule} drew from an empty pile.")
        return self.select(pile.cards, rule)
