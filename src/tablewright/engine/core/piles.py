"""The only places where a state may keep a secret: face-down piles and hands.

Both are unordered (kept sorted), so no hidden order exists. Their sizes are public. Cards are strings or `StrEnum`
members. Whatever takes a card out goes through the table, which keeps track of who saw it.
"""

from bisect import insort
from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import RulesError

K = TypeVar("K", bound=str)

NOBODY: Final = -1
_MOST_DEALS: Final = 1000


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
        self.cards.remove(card)

    def take_unseen(self, card: K, witness: int) -> None:
        self.cards.remove(card)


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
    ) -> None:
        super().__init__(cards, pool)
        self.owner = owner
        self.never = never
        self.shown: list[K] = shown or []  # What everyone is sure is here.
        self.seen: dict[int, list[K]] = seen or {}  # The same for each seat that knows more.
        self.mixed: list[str] = mixed or []  # Other pools that cards have come from unseen.

    def __contains__(self, card: object) -> bool:
        return card in self.cards

    def kinds(self) -> list[K]:
        """Each kind of card held, once: the usual choices of a question."""
        return list(dict.fromkeys(self.cards))

    def add(self, card: K) -> None:
        insort(self.cards, card)
        for sure in self._certainties():
            insort(sure, card)

    def known(self, seat: int | None) -> list[K]:
        if seat is None:
            return list(self.shown)
        return list(self.cards if seat == self.owner else self.seen.get(seat, self.shown))

    def take_openly(self, card: K) -> None:
        self.cards.remove(card)
        for sure in self._certainties():
            if card in sure:
                sure.remove(card)

    def take_unseen(self, card: K, witness: int) -> None:
        """Anyone who did not see the card go must allow that it was any of those they knew of."""
        witnessed = self.known(witness)
        self.cards.remove(card)
        for sure in self._certainties():
            for kind in dict.fromkeys(sure):
                sure.remove(kind)
        if card in witnessed:
            witnessed.remove(card)
        self._remember(witness, witnessed)

    def add_unseen(self, card: K, source: Pile[K]) -> None:
        insort(self.cards, card)
        if source.pool != self.pool and source.pool not in self.mixed:
            insort(self.mixed, source.pool)
        if isinstance(source, Hand):
            self._remember(source.owner, sorted([*self.known(source.owner), card]))

    def show(self, seat: int) -> None:
        self._remember(seat, list(self.cards))

    def _remember(self, seat: int, cards: list[K]) -> None:
        if seat not in (NOBODY, self.owner):
            self.seen[seat] = cards

    def _certainties(self) -> list[list[K]]:
        return [self.shown, *self.seen.values()]


def redeal(piles: Sequence[Pile[Any]], seat: int | None, luck: Luck) -> None:
    """Deal afresh all that `seat` has not seen. The result depends on the luck and on what it has seen, alone."""
    for group in _pools(piles):
        unseen: list[str] = []
        gaps: list[int] = []
        for pile in group:
            sure = pile.known(seat)
            for card in sure:
                pile.cards.remove(card)
            unseen += pile.cards
            gaps.append(len(pile.cards))
            pile.cards[:] = sure
            if isinstance(pile, Hand) and pile.owner != seat:
                pile.seen = {seat: pile.seen[seat]} if seat is not None and seat in pile.seen else {}
        unseen.sort()
        for pile, cards in zip(group, _dealt(unseen, group, gaps, luck), strict=True):
            pile.cards += cards
            pile.cards.sort()


def _dealt(unseen: list[str], piles: list[Pile[Any]], gaps: list[int], luck: Luck) -> list[list[str]]:
    """Cards for each pile's gaps. Where one hand has taken the only cards that another may hold, deal again."""
    for _ in range(_MOST_DEALS):
        left = list(unseen)
        dealt: list[list[str]] = []
        for at, pile in enumerate(piles):
            never = _never(pile)
            allowed = [card for card in left if card not in never]
            if len(allowed) < gaps[at]:
                break
            dealt.append([allowed.pop(luck.below(len(allowed))) for _ in range(gaps[at])])
            left = allowed + [card for card in left if card in never]
        if len(dealt) == len(piles):
            return dealt
    raise RulesError("The unseen cards cannot be dealt afresh without giving a hand a card that it `never` holds.")


def _never(pile: Pile[Any]) -> tuple[str, ...]:
    return pile.never if isinstance(pile, Hand) else ()


def _pools(piles: Sequence[Pile[Any]]) -> list[list[Pile[Any]]]:
    """Groups of piles that may hold each other's cards, the choosiest hands first in each."""
    joined = {pile.pool: pile.pool for pile in piles}
    for pile in piles:
        for other in pile.mixed if isinstance(pile, Hand) else []:
            old, new = joined.get(other), joined[pile.pool]
            joined = {pool: new if root == old else root for pool, root in joined.items()}
    groups: dict[str, list[Pile[Any]]] = {}
    for pile in sorted(piles, key=lambda pile: -len(_never(pile))):
        groups.setdefault(joined[pile.pool], []).append(pile)
    return list(groups.values())
