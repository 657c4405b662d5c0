"""The only places where a state may keep a secret: face-down piles and hands.

Both are unordered (kept sorted), so no hidden order exists. Their sizes are public. Cards are strings or `StrEnum`
members. Whatever takes a card out goes through the table, which keeps track of who saw it.
"""

from bisect import insort
from collections.abc import Iterable, Sequence
from typing import Final, Generic, TypeVar

from tablewright.engine.errors import MissingCard

K = TypeVar("K", bound=str)

NOBODY: Final = -1

Clue = tuple[tuple[str, ...], int, int]
"""Some kinds of card, and the fewest and the most of them that a hand can hold, as far as everyone knows."""


class Pile(Generic[K]):
    """Face-down cards. Piles and hands whose cards could be in each other's place share a `pool`."""

    def __init__(self, cards: Iterable[K] = (), pool: str = "cards") -> None:
        self.cards: list[K] = sorted(cards)
        self.pool = pool

    def __repr__(self) -> str:
        return f"{type(self).__name__}({[str(card) for card in self.cards]})"

    def __len__(self) -> int:
        return len(self.cards)

    def add(self, card: K) -> None:
        """Put a card in while everyone watches."""
        insort(self.cards, card)

    def known(self, seat: int | None) -> list[K]:
        """The cards that a seat (None: a spectator) is sure are here."""
        return []

    def take_openly(self, card: K) -> None:
        self._remove(card)

    def take_unseen(self, card: K, witness: int) -> None:
        self._remove(card)

    def _remove(self, card: K) -> None:
        try:
            self.cards.remove(card)
        except ValueError:
            raise MissingCard(card) from None


class Hand(Pile[K]):
    """Cards that `owner` sees; with no owner, something lying face down. It can hold no card named in `never`."""

    def __init__(
        self,
        cards: Iterable[K] = (),
        pool: str = "cards",
        owner: int = NOBODY,
        never: tuple[K, ...] = (),
        shown: list[K] | None = None,
        seen: dict[int, list[K]] | None = None,
        mixed: list[str] | None = None,
        clues: list[Clue] | None = None,
        passed: bool = False,
    ) -> None:
        super().__init__(cards, pool)
        self.owner = owner
        self.never = never
        self.shown: list[K] = shown or []  # What everyone is sure is here.
        self.seen: dict[int, list[K]] = seen or {}  # The same for each seat that knows more.
        self.mixed: list[str] = mixed or []  # Other pools that cards have come from unseen.
        self.clues = clues or None  # What has been announced, and still holds.
        self.passed = passed  # Its cards were another hand's, so its owner cannot tell what others know of them.

    def __contains__(self, card: object) -> bool:
        return card in self.cards

    def kinds(self) -> list[K]:
        """Each kind of card held, once: the usual choices of a question."""
        return list(dict.fromkeys(self.cards))

    def add(self, card: K) -> None:
        insort(self.cards, card)
        for sure in self._certainties():
            insort(sure, card)
        if self.clues:
            self._shift_clues(card, 1, 1)

    def known(self, seat: int | None) -> list[K]:
        if seat is None:
            return list(self.shown)
        return list(self.cards if seat == self.owner else self.seen.get(seat, self.shown))

    def may_hold(self, card: K) -> bool:
        """False if `never`, or what has been announced, tells everyone that this card is not here."""
        size = len(self.cards)
        ruled_out = [most == 0 if card in kinds else fewest == size for kinds, fewest, most in self.clues or []]
        return size > 0 and card not in self.never and not any(ruled_out)

    def take_openly(self, card: K) -> None:
        self._remove(card)
        for sure in self._certainties():
            if card in sure:
                sure.remove(card)
        if self.clues:
            self._shift_clues(card, -1, -1)

    def take_unseen(self, card: K, witness: int) -> None:
        """Anyone who did not see the card go must allow that it was any of those they knew of."""
        witnessed = self.known(witness)
        self._remove(card)
        if self.clues:
            self._shift_clues(None, -1, 0)
        for sure in self._certainties():
            for kind in dict.fromkeys(sure):
                sure.remove(kind)
        if card in witnessed:
            witnessed.remove(card)
        self._remember(witness, witnessed)

    def add_unseen(self, card: K, source: Pile[K]) -> None:
        insort(self.cards, card)
        if self.clues:
            self._shift_clues(None, 0, 1)
        if source.pool != self.pool and source.pool not in self.mixed:
            insort(self.mixed, source.pool)
        if isinstance(source, Hand):
            self._remember(source.owner, sorted([*self.known(source.owner), card]))

    def show(self, seat: int) -> None:
        self._remember(seat, list(self.cards))

    def announce(self, kinds: Iterable[K]) -> int:
        named: tuple[str, ...] = tuple(sorted(set(kinds)))
        held = [card for card in self.cards if card in named]
        others = [clue for clue in self.clues or [] if clue[0] != named]
        self.clues = [*others, (named, len(held), len(held))]
        if len(named) == 1:
            for sure in self._certainties():
                sure[:] = sorted([card for card in sure if card not in named] + held)
        return len(held)

    def take_over(self, old: "Hand[K]") -> None:
        """Hold the cards that `old` held, in place of these."""
        self.cards[:] = old.cards
        self.passed = True
        self.shown = list(old.shown)
        self.seen = {seat: list(sure) for seat, sure in old.seen.items() if seat != self.owner}
        self._remember(old.owner, list(old.cards))
        self.mixed = sorted({*self.mixed, *old.mixed, old.pool} - {self.pool})
        lacking: list[Clue] = [(old.never, 0, 0)] if old.never and old.never != self.never else []
        self.clues = list(dict.fromkeys((old.clues or []) + lacking)) or None

    def _shift_clues(self, card: K | None, fewer: int, more: int) -> None:
        """Move the bounds of each clue that a card, or with None any card, counts for. Drop those that say nothing."""
        size, kept = len(self.cards), list[Clue]()
        for kinds, fewest, most in self.clues or []:
            if card is None or card in kinds:
                fewest, most = fewest + fewer, most + more
            if fewest > 0 or most < size:
                kept.append((kinds, max(fewest, 0), min(most, size)))
        self.clues = kept or None

    def _remember(self, seat: int, cards: list[K]) -> None:
        if seat not in (NOBODY, self.owner):
            self.seen[seat] = cards

    def _certainties(self) -> list[list[K]]:
        return [self.shown, *self.seen.values()]


def move_whole(hands: Sequence[Hand[K]]) -> None:
    """Each hand's cards, and all that is known of them, go to the next hand, and the last one's to the first."""
    before = [
        Hand(hand.cards, hand.pool, hand.owner, hand.never, hand.shown, hand.seen, hand.mixed, hand.clues)
        for hand in hands
    ]
    for at, hand in enumerate(hands):
        hand.take_over(before[at - 1])
