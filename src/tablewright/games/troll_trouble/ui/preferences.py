"""Standing orders for the questions that come up most."""

from tablewright.engine import Ask, Preference
from tablewright.games.troll_trouble.components.cards import Card, Magic
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import Trouble


def _is_gate_with_a_roll(game: Trouble, ask: Ask) -> bool:
    return topic_of(ask) is Topic.GATE and not ask.about.roll_spent


def _is_trip_on_a_low_roll(game: Trouble, ask: Ask) -> bool:
    return topic_of(ask) is Topic.TRIP and ask.about <= 3 and Card.FUMBLE not in ask.choices


def _is_idle_teleport(game: Trouble, ask: Ask) -> bool:
    return topic_of(ask) is Topic.MAGIC and Magic.TELEPORT in ask.choices


def _is_discard(game: Trouble, ask: Ask) -> bool:
    return topic_of(ask) is Topic.DISCARD


PREFERENCES = (
    Preference("roll-first", "Always roll at a gate before offering me a card", _is_gate_with_a_roll, usual=True),
    Preference("trip-high", "Only offer Trip against a roll of 4 or more", _is_trip_on_a_low_roll, usual=True),
    Preference("save-teleport", "Only offer Teleport against a Thump", _is_idle_teleport, usual=True),
    Preference("discard-for-me", "Always discard my least useful card for me", _is_discard, by_bot=True),
)
