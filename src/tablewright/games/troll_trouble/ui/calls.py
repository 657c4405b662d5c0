"""Whose business each window is: the whole room's under covers, or openly one seat's."""

from tablewright.engine import Ask
from tablewright.engine.scene import Call
from tablewright.games.troll_trouble.components.cards import Card, title
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import Trouble
from tablewright.games.troll_trouble.ui.prompts import Seen, situation


def call(view: Seen, ask: Ask) -> Call | None:
    """The target of a Thump is always handed the screen."""
    mine, topic = view.state.mine, topic_of(ask)
    if topic is Topic.TRIP:
        cards = "Trip or Fumble" if mine.active == mine.carrier else "Trip"
        return Call(f"{situation(view, ask)} Does anyone play {cards}?", f"Wait, I have a {cards}", "run")
    if topic not in (Topic.CHAIN, Topic.DROOL, Topic.DROOL_ON_THIEF) or ask.seat == mine.target:
        return None
    anyone = "anyone else" if ask.about is Card.DWADDLE else "anyone"
    return Call(f"{situation(view, ask)} Does {anyone} play {title(ask.about)}?", f"Wait, I have a {title(ask.about)}")


def named(game: Trouble, ask: Ask) -> bool:
    """At these points of a turn, only the elf whose turn it is could be asked."""
    own_steps = (Topic.GERM, Topic.THUMP, Topic.DISCARD, Topic.SNEAK_AGAIN, Topic.SQUEAK_AGAIN)
    return topic_of(ask) in own_steps or (topic_of(ask) is Topic.REFILL and ask.about is None)
