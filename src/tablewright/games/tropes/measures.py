"""What the lab's reports follow: templates, points, and the cards and items that a troper has used or found."""

from typing import Final

from tablewright.engine import Measures
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.state import Wiki

MEASURES: Final = Measures[Wiki](
    role=lambda wiki, seat: wiki.tropers[seat].powers().name,
    role_word="template",
    round=lambda wiki: wiki.round(),
    standing=lambda wiki: [troper.mow for troper in wiki.tropers],
    standing_word="MoW",
    things={name: card.name for name, card in CARDS.items()},
    uses={
        story.strikes: lambda seat, defender, weapon, *rest: (seat, weapon),
        story.guards: lambda seat, card, *rest: (seat, card),
        story.accepts_guard: lambda seat, lender, card, *rest: (lender, card),
        story.attaches: lambda seat, card, *rest: (seat, card),
        story.boosts: lambda seat, card, *rest: (seat, card),
        story.gains_item: lambda seat, item, *rest: (seat, item),
    },
)
