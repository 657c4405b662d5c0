"""What a question can be about, and the words that choices are made of."""

from enum import StrEnum
from typing import Final

from tablewright.engine import Ask, Table


class Topic(StrEnum):
    """Every question's `about`. For an amount, `about` is its topic and the number that the choices are added to."""

    TEMPLATE = "template"
    MOVE = "move"
    PLAY = "play"
    HAND_LIMIT = "hand-limit"
    INVITE = "invite"
    JOIN = "join"
    BOOST = "boost"
    ENDOW = "endow"
    MOVE_IN = "move-in"
    BONUS = "bonus"
    EDIT = "edit"
    RAISE = "raise"
    LOWER = "lower"
    SPECIAL = "special"
    SECOND_CARD = "second-card"
    FREE_CARD = "free-card"
    ALTER = "alter"
    LUMP = "lump"
    AMBUSH = "ambush"
    POINTS = "points"
    OFFER = "offer"
    ACCEPT = "accept"
    DEFEND = "defend"
    REWARD = "reward"
    FORFEIT = "forfeit"
    STEAL = "steal"
    RETRY = "retry"
    COUNTER = "counter"
    MELEE = "melee"
    CANCEL = "cancel"
    REDO = "redo"
    CASH = "cash"
    SPEND = "spend"
    TAKE = "take"


# Words that come with a hex, as in "step:12"; `REMOVE` comes with a card, and `MARKER` with a seat.
STEP: Final = "step"
JUMP: Final = "jump"
BUILD: Final = "build"
EDIT: Final = "edit"
LINK: Final = "link"
REMOVE: Final = "remove"
MARKER: Final = "marker"

STAY: Final = "stay"
END: Final = "end"
ACCEPT: Final = "accept"
RAISE: Final = "raise"
LOWER: Final = "lower"
SPECIAL: Final = "special"
ERASE: Final = "erase"
LEAVE: Final = "leave"
SCORE: Final = "score"
MORE: Final = "more"

AT_A_TIME: Final = 10


def how_much(table: Table, seat: int, rule: str, topic: Topic, least: int, most: int) -> int:
    """A number from `least` to `most`, offered ten at a time."""
    base = 0
    while True:
        choices: list[int | str] = [*range(least, min(most - base, AT_A_TIME) + 1)]
        if most - base > AT_A_TIME:
            choices.append(MORE)
        choice = table.ask(seat, rule, choices, (topic, base))
        if isinstance(choice, int):
            return base + choice
        base, least = base + AT_A_TIME, 1


def topic_of(ask: Ask) -> Topic:
    topic: Topic = ask.about[0] if isinstance(ask.about, tuple) else ask.about
    return topic
