"""What a question can be about."""

from enum import Enum
from typing import Final

from tablewright.engine import Ask
from tablewright.games.krull_quest.state import Spell

REROLL: Final = "reroll"


class Topic(Enum):
    """Each is followed by what its `about` holds."""

    CASTLE = "castle"
    FORTRESS = "fortress"
    WAY = "way"  # A Roll.
    FIRE_MARES = "fire-mares"
    MAGICIAN = "magician"  # A Roll.
    CURSE = "curse"  # The Spell.
    VANISHING = "vanishing"  # The Spell.


_TOPICS: Final = {
    "KQ4": Topic.CASTLE,
    "KQ5": Topic.FORTRESS,
    "KQ7": Topic.WAY,
    "KQ14": Topic.FIRE_MARES,
    "KQ15": Topic.MAGICIAN,
    "KQ19": Topic.VANISHING,
}


def topic_of(ask: Ask) -> Topic:
    return Topic.CURSE if ask.about is Spell.CURSE else _TOPICS[ask.rule]
