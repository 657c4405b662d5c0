"""Standing orders for the offers that come up most."""

from tablewright.engine import Ask, Preference
from tablewright.games.tropes.components.cards import BEST_EDIT_CARD
from tablewright.games.tropes.rules.edit_wars import at_stake, revert_total
from tablewright.games.tropes.rules.questions import SCORE, Topic
from tablewright.games.tropes.state import Wiki


def _needless_help(wiki: Wiki, ask: Ask) -> bool:
    work = wiki.work
    if work is None or ask.about not in (Topic.INVITE, Topic.BOOST):
        return False
    return work.building and work.total >= wiki.cost(work.at)


def _needless_help_to_edit(wiki: Wiki, ask: Ask) -> bool:
    """In an edit war, when the total already covers any card, and any revert on the page."""
    work = wiki.work
    if work is None or work.building or not wiki.settings.edit_wars or ask.about not in (Topic.INVITE, Topic.BOOST):
        return False
    cards = [each for each in wiki.sites[work.at].cards if at_stake(wiki, wiki.active, each)]
    return work.total >= max([BEST_EDIT_CARD, *[revert_total(wiki, work.at, each) for each in cards]])


def _early_markers(wiki: Wiki, ask: Ask) -> bool:
    return ask.about is Topic.CASH and SCORE not in ask.choices


def _free_card(wiki: Wiki, ask: Ask) -> bool:
    return ask.about is Topic.FREE_CARD


PREFERENCES = (
    Preference(
        "enough", "Don't ask about partners or Edit cards when a build needs neither", _needless_help, usual=True
    ),
    Preference(
        "enough-to-edit",
        "In an edit war, don't ask about help when more Edit would score nothing",
        _needless_help_to_edit,
        usual=True,
    ),
    Preference("three-markers", "Only ask about markers when I have three", _early_markers, usual=True),
    Preference("no-free-card", "Don't offer the free attach", _free_card),
)
