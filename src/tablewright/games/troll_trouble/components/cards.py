"""The deck, the skills and what they spend, and Pixie magic."""

from enum import StrEnum
from typing import Final


class Card(StrEnum):
    THUMP = "thump"
    DWADDLE = "dwaddle"
    DROOL = "drool"
    BRAIN = "brain"
    POKE = "poke"
    TICKLE = "tickle"
    FLASH = "flash"
    SNEAK = "sneak"
    SQUEAK = "squeak"
    SQUIRM = "squirm"
    TRIP = "trip"
    FUMBLE = "fumble"
    DEMENTOR = "dementor"
    BOGGART = "boggart"
    PIXIE = "pixie"
    MINE_CART = "mine-cart"
    LADDER = "ladder"
    ROPE = "rope"
    GERM = "germ"
    SHAMAN = "shaman"
    QUIVER = "quiver"
    FLASH_POWDER = "flash-powder"
    CHEESE = "cheese"


class Supply(StrEnum):
    ARROWS = "arrows"
    POWDER = "powder"
    CHEESE = "cheese"


class Magic(StrEnum):
    """In the order of the Pixie's die."""

    DOUBLE_THUMP = "double-thump"
    DOUBLE_POKE = "double-poke"
    DOUBLE_TICKLE = "double-tickle"
    DOUBLE_SQUEAK = "double-squeak"
    TELEPORT = "teleport"
    SPEED = "speed"


# TT5. The Hen is the 72nd card, and is never in the deck.
COPIES: Final[dict[Card, int]] = {
    Card.THUMP: 8,
    Card.DWADDLE: 5,
    Card.DROOL: 5,
    Card.BRAIN: 3,
    Card.POKE: 3,
    Card.TICKLE: 3,
    Card.FLASH: 3,
    Card.SNEAK: 3,
    Card.SQUEAK: 3,
    Card.SQUIRM: 3,
    Card.TRIP: 3,
    Card.FUMBLE: 2,
    Card.DEMENTOR: 2,
    Card.BOGGART: 2,
    Card.PIXIE: 2,
    Card.MINE_CART: 4,
    Card.LADDER: 3,
    Card.ROPE: 2,
    Card.GERM: 2,
    Card.SHAMAN: 3,
    Card.QUIVER: 2,
    Card.FLASH_POWDER: 2,
    Card.CHEESE: 3,
}
DECK: Final[list[Card]] = sorted([card for card, copies in COPIES.items() for _ in range(copies)])

SKILLS: Final[tuple[Card, ...]] = (Card.POKE, Card.TICKLE, Card.FLASH, Card.SNEAK, Card.SQUEAK, Card.SQUIRM)
FIGHTING_SKILLS: Final[tuple[Card, ...]] = (Card.POKE, Card.TICKLE)
MONSTERS: Final[dict[Card, int]] = {Card.DEMENTOR: 3, Card.BOGGART: 3, Card.PIXIE: 2}  # How many are in the mine.
SOLO_PERILS: Final[tuple[Card, ...]] = (Card.THUMP, Card.BRAIN, Card.GERM)

FULL: Final = 3
SPENDS: Final[dict[Card, Supply]] = {Card.POKE: Supply.ARROWS, Card.FLASH: Supply.POWDER, Card.SQUEAK: Supply.CHEESE}
REFILL: Final[dict[Supply, Card]] = {
    Supply.ARROWS: Card.QUIVER,
    Supply.POWDER: Card.FLASH_POWDER,
    Supply.CHEESE: Card.CHEESE,
}
REFILLS: Final[dict[Card, Supply]] = {card: supply for supply, card in REFILL.items()}

PIXIE_MAGIC: Final[tuple[Magic, ...]] = tuple(Magic)
DOUBLES: Final[dict[Card, Magic]] = {
    Card.THUMP: Magic.DOUBLE_THUMP,
    Card.POKE: Magic.DOUBLE_POKE,
    Card.TICKLE: Magic.DOUBLE_TICKLE,
    Card.SQUEAK: Magic.DOUBLE_SQUEAK,
}
DOUBLE: Final = "double"  # Ends a choice that declares one: "poke:double", "thump:2:double".


def title(thing: str) -> str:
    """A card, supply or magic as it is printed: "Mine Cart"."""
    return thing.replace("-", " ").title()
