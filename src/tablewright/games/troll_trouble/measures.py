"""What the lab's reports follow: the cards that an elf has played, and the magic that it has gained."""

from typing import Final

from tablewright.engine import Measures
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.cards import Card, Magic, Supply
from tablewright.games.troll_trouble.state import Trouble

_REFILLS: Final = {Supply.ARROWS: Card.QUIVER, Supply.POWDER: Card.FLASH_POWDER, Supply.CHEESE: Card.CHEESE}
_THINGS: Final = [*[card.value for card in Card], *[magic.value for magic in Magic]]

MEASURES: Final = Measures[Trouble](
    round=lambda game: game.mine.round(),
    things={thing: thing.replace("-", " ").title() for thing in _THINGS},
    uses={
        story.thumps: lambda seat, *rest: (seat, Card.THUMP),
        story.dwaddles: lambda seat, *rest: (seat, Card.DWADDLE),
        story.brains: lambda seat, *rest: (seat, Card.BRAIN),
        story.drools: lambda seat, *rest: (seat, Card.DROOL),
        story.infected: lambda seat, *rest: (seat, Card.GERM),
        story.shaman_cures: lambda seat, *rest: (seat, Card.SHAMAN),
        story.refills: lambda seat, supply, *rest: (seat, _REFILLS[supply]),
        story.plays_skill: lambda seat, card, *rest: (seat, card),
        story.trips: lambda seat, card, *rest: (seat, card),
        story.rides: lambda seat, card, *rest: (seat, card),
        story.draws_monster: lambda seat, card, *rest: (seat, card),
        story.monster_moves: lambda seat, card, *rest: (seat, card),
        story.gains_magic: lambda seat, magic, *rest: (seat, magic),
    },
)
