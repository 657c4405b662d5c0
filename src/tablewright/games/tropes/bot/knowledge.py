"""What a seat knows, and what it makes of its rivals. Every worth is roughly in MoW."""

from typing import Final

from tablewright.games.tropes.components.board import ADJACENT, RING, ZONE
from tablewright.games.tropes.components.cards import BEST_EDIT_CARD, CARDS
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.state import HAND_LIMIT, Web

GAME: Final = 20.0  # The worth of winning.


class Knowledge:
    def __init__(self, web: Web, seat: int, hand: list[str]) -> None:
        self.web = web
        self.seat = seat
        self.hand = hand
        self.troper = web.tropers[seat]

    def cards(self, kind: Kind) -> list[str]:
        return [card for card in self.hand if CARDS[card].kind is kind]

    def spare_edit(self) -> int:
        """What discarding every Edit card would add."""
        return sum([CARDS[card].value for card in self.cards(Kind.EDIT)])

    def needs(self, seat: int) -> int:
        return self.web.settings.mow_target - self.web.tropers[seat].mow

    def point(self) -> float:
        """The worth of its next MoW."""
        return GAME if self.needs(self.seat) == 1 else 1.0

    def threat(self, seat: int) -> float:
        """The worth of setting a rival back by a point."""
        needs = self.needs(seat)
        if needs == 1 or self.cites_the_zone(seat):
            return 1.5
        return 0.9 if needs <= 3 or self.at_the_gates(seat) else 0.5

    def at_the_gates(self, seat: int) -> bool:
        """Whether a troper is next to a Zone that is open, or is about to be."""
        return RING[self.web.tropers[seat].at] == 1 and self.web.inner_ring_built() >= len(ADJACENT[ZONE]) - 1

    def cites_the_zone(self, seat: int) -> bool:
        """Whether a troper at the gates has cards round the Zone that, with one more from its hand, would build it."""
        web = self.web
        if not web.settings.citation or not self.at_the_gates(seat):
            return False
        return web.build_edit(seat, ZONE) + BEST_EDIT_CARD >= web.cost(ZONE)

    def cost_of_playing(self, name: str) -> float:
        card = CARDS[name]
        if card.kind is Kind.ITEM or len(self.hand) > HAND_LIMIT:
            return 0.0
        return 0.04 * card.value + 0.02 if card.kind is Kind.EDIT else 0.01 * card.value + 0.05
