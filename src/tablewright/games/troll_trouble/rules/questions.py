"""What a question can be about."""

from enum import StrEnum
from typing import Final

from tablewright.engine import Ask


class Topic(StrEnum):
    """Each is the rule under which it is asked, followed by what its `about` holds."""

    REFILL = "TT14"  # The refill card, just before a supply is spent.
    MONSTER = "TT16"  # Its kind, and where it is called to.
    DISCARD = "TT18"
    GERM = "TT20"  # Germ or Shaman.
    THUMP = "TT23"
    CHAIN = "TT24"  # Dwaddle or Brain.
    ESCAPE = "TT25"
    DROOL = "TT26"
    TOSS = "TT28"  # The seat that was Thumped.
    TRIP = "TT31"  # The runner's die.
    RUN = "TT33"  # A Reach.
    GATE = "TT35"  # A Gate.
    SHUT_GATE = "TT36"  # A Gate.
    MAGIC = "TT42"  # Whether the elf has moved yet.
    SCRAMBLE = "TT45"  # A Reach.
    FIGHT = "TT48"
    BANISH = "TT49"  # The seat that lost.
    PASS_GERM = "TT50"
    SNEAK_AGAIN = "TT51"
    DROOL_ON_THIEF = "TT52"
    SQUEAK_AGAIN = "TT53"


_TOPICS: Final = {topic.value: topic for topic in Topic}


def topic_of(ask: Ask) -> Topic:
    return _TOPICS[ask.rule]
