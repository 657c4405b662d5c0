"""What holds for every line, roll and question: it cites a rule in the rulebook, and its words are whole."""

from functools import cache

from tablewright.engine.rulebook import rules
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.questions import Question


@cache
def _rule_ids():
    return frozenset(rules(GAME))


def assert_cited(rule, *words):
    assert rule in _rule_ids(), f"The rulebook has no {rule!r}."
    assert all(isinstance(each, str) and "None" not in each for each in words), words


def assert_explained(rule, why):
    """Someone with real dice is told what each roll is for."""
    assert why, f"{rule} rolls a die without saying why."
    assert_cited(rule, why)


def assert_worded(rule, about):
    assert about is not None
    assert_cited(rule)
    if isinstance(about, Question):
        assert_cited(rule, about.prompt, *[words for offer in about.offers for words in offer[1:4]])
        assert about.suggested in [offer.choice for offer in about.offers]
