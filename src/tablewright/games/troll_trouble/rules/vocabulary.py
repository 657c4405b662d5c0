"""Every choice and draw that a game can come to."""

from tablewright.engine import Options, Vocabulary
from tablewright.games.troll_trouble.components.board import AWAY, PLACES
from tablewright.games.troll_trouble.components.cards import DOUBLE, DOUBLES, Card, Magic


def vocabulary(seats: int, options: Options) -> Vocabulary:
    aimed = [(card, seat) for card in (Card.THUMP, Card.GERM) for seat in range(seats)]
    doubled = [(card, DOUBLE) for card in DOUBLES if card is not Card.THUMP]
    doubled_thumps = [(Card.THUMP, seat, DOUBLE) for seat in range(seats)]
    choices = [None, *PLACES, AWAY, *Card, Magic.TELEPORT, Magic.SPEED, *aimed, *doubled, *doubled_thumps]
    return Vocabulary(choices, draws=Card)
