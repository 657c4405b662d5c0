"""Dealing afresh the cards that one seat has not seen, in keeping with all that it knows."""

from collections.abc import Sequence
from typing import Any, Final

from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import Clue, Hand, Pile
from tablewright.engine.errors import RulesError

_MOST_DEALS: Final = 1000
_SWAPS_TO_FIT: Final = 200  # For each card that a clue bears on, before starting again from another shuffle.
_SWAPS_TO_MIX: Final = 30


def redeal(piles: Sequence[Pile[Any]], seat: int | None, luck: Luck, kept: Sequence[list[Any]] = ()) -> None:
    """Deal afresh all that `seat` has not seen. The result depends on the luck and on what it has seen, alone.

    `kept` lists, for each pile, unseen cards that are to stay there too.
    """
    for group in _pools(piles):
        unseen: list[str] = []
        gaps: list[int] = []
        for pile in group:
            sure = pile.known(seat) + kept[piles.index(pile)] if kept else pile.known(seat)
            for card in sure:
                pile.cards.remove(card)
            unseen += pile.cards
            gaps.append(len(pile.cards))
            pile.cards[:] = sure
            if isinstance(pile, Hand) and (pile.owner != seat or pile.passed):
                pile.seen = {seat: pile.seen[seat]} if seat is not None and seat in pile.seen else {}
        unseen.sort()
        has_clues = any(isinstance(pile, Hand) and pile.clues is not None for pile in group)
        dealt = _dealt_to_fit(unseen, group, gaps, luck) if has_clues else _dealt(unseen, group, gaps, luck)
        for pile, cards in zip(group, dealt, strict=True):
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


def _dealt_to_fit(unseen: list[str], piles: list[Pile[Any]], gaps: list[int], luck: Luck) -> list[list[str]]:
    """Cards for each pile's gaps that fit every clue. A plain shuffle hardly ever fits many clues at once, so swap
    cards until it does. Then go on swapping, so that each deal that fits is about as likely as any other.
    """
    for _ in range(_MOST_DEALS):
        deal = _Deal(unseen, piles, gaps, luck)
        for _swap in range(_SWAPS_TO_FIT * len(deal.bound)):
            if not any(deal.misfits):
                break
            deal.try_a_swap()
        if not any(deal.misfits):
            for _swap in range(_SWAPS_TO_MIX * len(deal.bound)):
                deal.try_a_swap()
            return deal.cards
    raise RulesError("The unseen cards cannot be dealt afresh to fit what was announced. Move cards by the table.")


class _Deal:
    """A shuffle of the unseen cards into the piles' gaps. The piles hold only the cards that are sure to be there."""

    def __init__(self, unseen: list[str], piles: list[Pile[Any]], gaps: list[int], luck: Luck) -> None:
        left = list(unseen)
        self.luck = luck
        self.sure: list[list[str]] = [pile.cards for pile in piles]
        self.cards = [[left.pop(luck.below(len(left))) for _ in range(gap)] for gap in gaps]
        self.clues = [_clues(pile) for pile in piles]
        self.places = [(pile, at) for pile, gap in enumerate(gaps) for at in range(gap)]
        self.bound = [place for place in self.places if self.clues[place[0]]]
        self.misfits = [self._misfit(pile) for pile in range(len(piles))]

    def try_a_swap(self) -> None:
        """Keep it unless the deal then fits worse."""
        (one, at), (other, to) = self.luck.choice(self.bound), self.luck.choice(self.places)
        ours, theirs = self.cards[one], self.cards[other]
        ours[at], theirs[to] = theirs[to], ours[at]
        first, second = self._misfit(one), self._misfit(other)
        if first + second <= self.misfits[one] + self.misfits[other]:
            self.misfits[one], self.misfits[other] = first, second
        else:
            ours[at], theirs[to] = theirs[to], ours[at]

    def _misfit(self, pile: int) -> int:
        """By how many cards the pile is outside its clues."""
        misfit = 0
        for kinds, fewest, most in self.clues[pile]:
            held = sum([card in kinds for card in self.sure[pile] + self.cards[pile]])
            misfit += max(fewest - held, held - most, 0)
        return misfit


def _clues(pile: Pile[Any]) -> list[Clue]:
    if not isinstance(pile, Hand):
        return []
    never: list[Clue] = [(pile.never, 0, 0)] if pile.never else []
    return (pile.clues or []) + never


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
