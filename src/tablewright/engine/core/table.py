"""What rules talk to. All choice, luck and narration go through a table, each with the id of the rule at work."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NoReturn, TypeVar, TypeVarTuple

from mypy_extensions import mypyc_attr

from tablewright.engine.core.piles import Hand, Pile, move_whole
from tablewright.engine.errors import RulesError

T = TypeVar("T")
K = TypeVar("K", bound=str)
Facts = TypeVarTuple("Facts")


class Result:
    """How a game ended: the winning seats (none in a draw or a shared defeat), a short word, and any extras."""

    def __init__(
        self,
        winners: Sequence[int],
        reason: str,
        details: Mapping[str, Any] | None = None,
        payoffs: Iterable[Any] | None = None,
    ) -> None:
        self.winners: tuple[int, ...] = tuple(winners)
        self.reason = reason
        self.details: dict[str, Any] = dict(details) if details else {}
        self.payoffs: tuple[float, ...] | None = None if payoffs is None else tuple([float(each) for each in payoffs])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return False
        same_ending = self.winners == other.winners and self.reason == other.reason
        return same_ending and self.details == other.details and self.payoffs == other.payoffs

    def __hash__(self) -> int:
        return hash((self.winners, self.reason))

    def __repr__(self) -> str:
        details = f", details={self.details!r}" if self.details else ""
        payoffs = "" if self.payoffs is None else f", payoffs={self.payoffs!r}"
        return f"Result(winners={self.winners!r}, reason={self.reason!r}{details}{payoffs})"


class GameOver(Exception):
    """Carries the result, its one argument, out of the rules."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """A kind of table fills in `answer`, `die` and `select`, and `hear` if it listens."""

    def __init__(self, listening: bool) -> None:
        self.listening = listening

    def ask(
        self,
        seat: int,
        rule: str,
        choices: Sequence[T],
        about: object = None,
        window: bool = False,
        secret: bool = False,
    ) -> T:
        """Have a seat choose. A question with one choice answers itself.

        Put None first to make an offer that the seat may decline, even by a standing preference. `about` is plain
        data for the prompt, the scene and bots. `window` marks a question whose existence depends on a secret: ask it
        of every seat that could hold the card, whether it does or not. `secret` marks one whose choices depend on a
        secret: everyone knows who is choosing, and even a single choice is put to its seat.
        """
        size = len(choices)
        if size == 0:
            raise RulesError(f"{rule} asked seat {seat} a question with no choices.")
        if secret:
            if window:
                raise RulesError(
                    f"{rule} asked a question with both `window` and `secret`. A window is secret already."
                )
            return self.answer_secretly(seat, rule, choices, about)
        if size == 1 and not window:
            return choices[0]
        return self.answer(seat, rule, choices, about, window)

    def ask_all(self, choices: Mapping[int, Sequence[T]], rule: str, about: object = None) -> dict[int, T]:
        """Have these seats choose at the same time, unseen by each other. Gives each one's choice, in seat order."""
        in_order = {seat: choices[seat] for seat in sorted(choices)}
        for seat, offered in in_order.items():
            if len(offered) == 0:
                raise RulesError(f"{rule} asked seat {seat} a question with no choices.")
        return self.answer_all(in_order, rule, about) if in_order else {}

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
        self.cards_changed()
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
        self.cards_changed()

    def reveal(self, hand: Hand[K], card: K) -> None:
        """Take a chosen card out of a hand, face up: to play it or to discard it."""
        hand.take_openly(card)
        self.cards_changed()

    def show(self, hand: Hand[K], seat: int) -> None:
        """Let one seat look at a whole hand."""
        hand.show(seat)
        self.cards_changed()

    def swap(self, a: Hand[K], b: Hand[K]) -> None:
        """Two hands change all their cards. Whoever knew of a card knows where it is now."""
        self.pass_hands([a, b])

    def pass_hands(self, hands: Sequence[Hand[K]]) -> None:
        """Each hand's cards go to the next hand, and the last one's to the first. What was known goes with them."""
        if not all(isinstance(hand, Hand) for hand in list[Any](hands)):
            raise RulesError("Only hands can be swapped or passed. For face-down cards, use a Hand with no owner.")
        if len({id(hand) for hand in hands}) < len(hands):
            raise RulesError("The same hand is swapped or passed twice over.")
        move_whole(hands)
        self.cards_changed()

    def announce(self, hand: Hand[K], kinds: Iterable[K], rule: str) -> int:
        """How many cards of these kinds a hand holds. Everyone now knows that, even if it is none: so `tell` them."""
        named: Any = [kinds] if isinstance(kinds, str) else kinds
        held = hand.announce(named)
        self.cards_changed()
        return held

    def tell(self, rule: str, line: Callable[[*Facts], str], *facts: *Facts) -> None:
        """Tell everyone what has just happened: `line(*facts)` is the sentence, written only if someone listens."""
        if self.listening:
            self.hear(None, rule, line, facts)

    def whisper(self, seats: Sequence[int], rule: str, line: Callable[[*Facts], str], *facts: *Facts) -> None:
        """Tell only these seats."""
        if self.listening:
            self.revealed()
            self.hear(seats, rule, line, facts)

    def end(
        self,
        winners: Sequence[int],
        reason: str,
        details: Mapping[str, Any] | None = None,
        payoffs: Sequence[float] | None = None,
    ) -> NoReturn:
        """End the game here and now. `details` must be ready for JSON, and `payoffs` has a number for each seat."""
        raise GameOver(Result(winners, reason, details, payoffs))

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        raise NotImplementedError

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return choices[0] if len(choices) == 1 else self.answer(seat, rule, choices, about, False)

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        """One after another will do, since the state does not change in between."""
        return {seat: self.answer_secretly(seat, rule, offered, about) for seat, offered in choices.items()}

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        """One die of a roll that has `left` dice to go, counting this one."""
        raise NotImplementedError

    def select(self, things: Sequence[T], rule: str) -> T:
        raise NotImplementedError

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        raise NotImplementedError

    def cards_changed(self) -> None:
        """Cards have moved, or something has become known of them."""
        self.revealed()

    def revealed(self) -> None:
        """Someone has just learnt a secret."""

    def _any_card(self, pile: Pile[K], rule: str) -> K:
        if not pile.cards:
            raise RulesError(f"{rule} drew from an empty pile.")
        return self.select(pile.cards, rule)
