"""Standing orders for the offers that come up most."""

from tablewright.engine import Ask, Preference
from tablewright.games.tropes.rules.questions import SCORE, Topic
from tablewright.games.tropes.state import Wiki


def _needless_help(wiki: Wiki, ask: Ask) -> bool:
    work = wiki.work
    if work is None or ask.about not in (Topic.INVITE, Topic.BOOST):
        return False
    return work.building and work.total >= wiki.cost(work.at)


def _early_markers(wiki: Wiki, ask: Ask) -> bool:
    return ask.about is Topic.CASH and SCORE not in ask.choices


def _free_card(wiki: Wiki, ask: Ask) -> bool:
    return ask.about is Topic.FREE_CARD


PREFERENCES = (
    Preference(
        "enough", "Don't ask about partners or Edit cards when a build needs neither", _needless_help, usual=True
    ),
    Preference("three-markers", "Only ask about markers when I have three", _early_markers, usual=True),
    Preference("no-free-card", "Don't offer the free attach", _free_card),
)
