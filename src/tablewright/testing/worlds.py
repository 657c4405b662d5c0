"""One step, played in two worlds that differ only in what one viewer has not seen.

The second world follows the first one's answers and luck for as long as it can. Whatever the viewer would notice must
be the same in both, until a card is shown or moved in one and not in the other.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import for_json, piles_in
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.core.redealing import redeal
from tablewright.engine.core.table import GameOver, Table
from tablewright.engine.play.journal import ANSWER, AUTOMATIC, DIE, DRAW, Input, StepStart
from tablewright.engine.play.replay import Paused
from tablewright.testing.game_under_test import GameUnderTest

T = TypeVar("T")
K = TypeVar("K", bound=str)


class Kind(Enum):
    SHOWN = auto()  # A secret comes out by the rules.
    MOVED = auto()
    ASKED = auto()
    FORCED = auto()  # A question that answers itself, and so goes unnoticed.
    OTHER = auto()


class Sight(NamedTuple):
    kind: Kind
    what: str
    detail: str = ""

    def __str__(self) -> str:
        return self.what + (" with only one choice" if self.kind is Kind.FORCED else self.detail)


STEP_ENDS = Sight(Kind.OTHER, "the step ends")


class World(Table):
    """Plays a step from `state`, following `lead` and then playing at random, or with `stop` pausing there."""

    def __init__(
        self, subject: GameUnderTest, state: Any, viewer: int | None, lead: Sequence[Input], stop: bool
    ) -> None:
        super().__init__(True)
        self.subject = subject
        self.start = state
        self.state = subject.game.copy(state)
        self.viewer = viewer
        self.lead = lead
        self.stop = stop
        self.strays = False  # Whether cards dealt out of the viewer's sight may differ from the lead's.
        self.inputs: list[Input] = []
        self.sights: list[Sight] = []
        self._piles = {id(pile): at for at, pile in enumerate(piles_in(self.state))}
        self._taken: list[Counter[str]] = [Counter() for _ in self._piles]
        self._genuine = {card for pile in piles_in(self.state) for card in pile.cards}
        self._unseen = False
        self._from_secret = False  # Whether a card is being taken at random from one of the state's piles.

    def play(self, step: StepStart) -> "World":
        game = self.subject.game
        try:
            (game.setup if step.is_setup else game.step)(self.state, self)
            self.sights.append(STEP_ENDS)
        except Paused:
            pass
        except GameOver as over:
            self._see(Kind.SHOWN, f"the game ends in {over.args[0]}")
        return self

    def another(self, step: StepStart, close: bool) -> "World":
        """This step after a redeal. In a `close` world the cards that came into play stay where they were."""
        subject, state = self.subject, self.subject.game.copy(self.start)
        piles = piles_in(state)
        kept = [
            list((taken & (Counter(pile.cards) - Counter(pile.known(self.viewer)))).elements()) if close else []
            for pile, taken in zip(piles, self._taken, strict=True)
        ]
        with subject.checking("resampling"):
            redeal(piles, self.viewer, subject.luck, kept)
            if not step.is_setup:
                subject.game.check(state)
        other = World(subject, state, self.viewer, self.inputs, self.stop)
        other.strays = not close or bool(subject.luck.below(2))
        return other.play(step)

    def ask(
        self,
        seat: int,
        rule: str,
        choices: Sequence[T],
        about: object = None,
        window: bool = False,
        secret: bool = False,
    ) -> T:
        kind = Kind.FORCED if len(choices) == 1 and not (window or secret) else Kind.ASKED
        self._see(kind, f"{rule} asks seat {seat}", " in a window" * window + self._offered(seat, choices, about))
        return super().ask(seat, rule, choices, about, window, secret)

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        offered = "".join(self._offered(seat, each, about) for seat, each in choices.items())
        self._see(Kind.ASKED, f"{rule} asks seats {list(choices)}", offered)
        return super().answer_all(choices, rule, about)

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return self._follow(ANSWER, rule, seat, choices)

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        return self._follow(ANSWER, rule, seat, choices)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        self._see(Kind.OTHER, f"{rule} rolls a die of {sides} sides")
        return self._follow(DIE, rule, -1, range(low, low + sides))

    def select(self, things: Sequence[T], rule: str) -> T:
        self._see(Kind.MOVED, f"{rule} draws")
        return self._follow(DRAW, rule, -1, things)

    def draw(self, pile: Pile[K], rule: str) -> K:
        self._from_secret = is_secret = self._is_in_state(pile)
        card = super().draw(pile, rule)
        self._from_secret = False
        self._take(pile, card, Kind.MOVED if is_secret else Kind.OTHER, "is drawn")
        return card

    def deal(self, pile: Pile[K], hand: Hand[K], rule: str) -> K:
        self._unseen, self._from_secret = not self._watches(pile, hand), True
        card = super().deal(pile, hand, rule)
        self._unseen = self._from_secret = False
        self._genuine.add(card)
        return card

    def give(self, card: K, source: Pile[K], hand: Hand[K]) -> None:
        super().give(card, source, hand)
        self._take(source, card, Kind.MOVED, f"goes to pile {self._piles.get(id(hand))}", self._watches(source, hand))

    def reveal(self, hand: Hand[K], card: K) -> None:
        """Only a card that was really hidden can be the reason for a difference."""
        is_secret = self._holds_secrets(hand) and hand.cards.count(card) > hand.shown.count(card)
        super().reveal(hand, card)
        self._take(hand, card, Kind.SHOWN if is_secret else Kind.OTHER, "is revealed")

    def show(self, hand: Hand[K], seat: int) -> None:
        super().show(hand, seat)
        self._see(self._showing(hand), f"seat {seat} is shown {hand if seat == self.viewer else 'a hand'}")

    def pass_hands(self, hands: Sequence[Hand[K]]) -> None:
        super().pass_hands(hands)
        for hand in hands:
            cards = hand if self._watches(hand) else "a hand"
            self._see(self._showing(hand), f"{cards} is passed to pile {self._piles.get(id(hand))}")

    def announce(self, hand: Hand[K], kinds: Iterable[K], rule: str) -> int:
        held = super().announce(hand, kinds, rule)
        self._see(self._showing(hand), f"{rule} announces {(hand.clues or [])[-1]} of pile {self._piles.get(id(hand))}")
        return held

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        if audience is None or self.viewer in audience:
            self._see(Kind.OTHER if audience is None else Kind.SHOWN, f"{rule} tells {line(*facts)!r}")

    def _see(self, kind: Kind, what: str, detail: str = "") -> None:
        self.sights.append(Sight(kind, what, detail))

    def _offered(self, seat: int, choices: Sequence[object], about: object) -> str:
        return f" for one of {list(map(choice_id, choices))} about {for_json(about)}" if seat == self.viewer else ""

    def _is_in_state(self, pile: Pile[Any]) -> bool:
        return id(pile) in self._piles or any(pile is each for each in piles_in(self.state))

    def _holds_secrets(self, hand: Hand[Any]) -> bool:
        """False of a hand, or a card in one, that the rules have made up on the spot to carry some news."""
        return self._is_in_state(hand) and self._genuine.issuperset(Counter(hand.cards) - Counter(hand.shown))

    def _showing(self, hand: Hand[Any]) -> Kind:
        return Kind.SHOWN if self._holds_secrets(hand) else Kind.OTHER

    def _watches(self, *piles: Pile[Any]) -> bool:
        return any(isinstance(pile, Hand) and pile.owner == self.viewer for pile in piles)

    def _take(self, pile: Pile[K], card: K, kind: Kind, what: str, seen: bool = True) -> None:
        at = self._piles.get(id(pile))
        if at is not None:
            self._taken[at][card] += 1
        self._see(kind, f"{card if seen else 'a card'} from pile {at} {what}")

    def _follow(self, kind: str, rule: str, seat: int, things: Sequence[T]) -> T:
        at = len(self.inputs)
        if at >= len(self.lead) and self.stop:
            raise Paused
        thing = self.subject.luck.choice(things)
        led = self.lead[at] if at < len(self.lead) else None
        if led and (ANSWER if led.kind == AUTOMATIC else led.kind, led.rule, led.seat) == (kind, rule, seat):
            same = [each for each in things if choice_id(each) == led.value]
            if same and not (self._unseen and self.strays):
                thing = same[0]
            elif not self._unseen:
                self._see(
                    Kind.SHOWN if kind == ANSWER or self._from_secret else Kind.OTHER, f"{led.value} is not there"
                )
        self.inputs.append(Input(kind, rule, choice_id(thing), seat))
        return thing


def alike(first: World, second: World) -> bool:
    """Whether the viewer has noticed no difference at all."""
    ours, theirs = ([sight for sight in world.sights if sight.kind is not Kind.FORCED] for world in (first, second))
    return ours == theirs


def leak(first: World, second: World) -> tuple[Sight, Sight] | None:
    """The first difference that the viewer notices, unless the rules have shown it a reason for one."""
    ours, theirs = first.sights[::-1], second.sights[::-1]
    while ours and theirs:
        one, other = ours[-1], theirs[-1]
        kinds = {one.kind, other.kind}
        if one == other:
            del ours[-1], theirs[-1]
        elif kinds == {Kind.FORCED, Kind.ASKED} and one.what == other.what:
            return one, other
        elif Kind.FORCED in kinds:
            (ours if one.kind is Kind.FORCED else theirs).pop()
        else:
            reasons = [Kind.SHOWN] if Kind.ASKED in kinds else [Kind.SHOWN, Kind.MOVED]
            return (one, other) if _before_asking(ours, reasons) == _before_asking(theirs, reasons) else None
    return None


def _before_asking(left: list[Sight], kinds: list[Kind]) -> list[Sight]:
    return [sight for sight in takewhile(lambda it: it.kind is not Kind.ASKED, reversed(left)) if sight.kind in kinds]
