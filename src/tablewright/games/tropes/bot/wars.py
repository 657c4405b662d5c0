"""Rules of thumb for edit wars: the points to be had by attaching a card, or by reverting a rival's."""

from typing import Final

from tablewright.games.tropes.bot.knowledge import GAME, Knowledge
from tablewright.games.tropes.components.board import APART, RING
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Kind, Skill
from tablewright.games.tropes.rules.edit_wars import at_stake, points, readers, revert_total
from tablewright.games.tropes.state import Attachment

_A_POINT_OF_CARDS: Final = 0.12  # What each point of Edit cards discarded might have earned elsewhere.
_A_POINT_CITED: Final = 0.08  # What each point towards the Zone is worth.
_THEIR_CARDS: Final = 3  # What a rival might discard for a revert.


def credit_worth(knowledge: Knowledge, at: int, card: str) -> float:
    """Of the MoW for attaching a card, less the risk that a reader reverts it."""
    web, seat = knowledge.web, knowledge.seat
    gain = points(web, seat, at)
    if not gain:
        return 0.0
    if gain >= knowledge.needs(seat):
        return GAME
    needed = CARDS[card].value + web.surf(at) * (2 if Alter.DOUBLE in CARDS[card].alters else 1)
    gap = needed - max([web.skill(reader, Skill.EDIT) for reader in readers(web, seat, at)])
    return gain + _citation_worth(knowledge, at) - (0.8 if gap <= 0 else 0.3 if gap <= _THEIR_CARDS else 0.0)


def _citation_worth(knowledge: Knowledge, at: int) -> float:
    return _A_POINT_CITED * knowledge.web.settings.citation if RING[at] == 1 else 0.0


def revert_worth(knowledge: Knowledge, at: int, attached: Attachment, total: int, spare: int) -> float:
    """Of the steal, if Edit cards worth `spare` can bring the total up to it."""
    gap = max(revert_total(knowledge.web, at, attached) - total, 0)
    if gap > spare or not at_stake(knowledge.web, knowledge.seat, attached):
        return 0.0
    return knowledge.point() + knowledge.threat(attached.seat) - _A_POINT_OF_CARDS * gap


def best_revert(knowledge: Knowledge, at: int, total: int) -> tuple[float, int]:
    """The worth of the best revert on a page, and the total that it takes."""
    best, needed = 0.0, 0
    for attached in knowledge.web.sites[at].cards:
        worth = revert_worth(knowledge, at, attached, total, knowledge.spare_edit())
        if worth > best:
            best, needed = worth, revert_total(knowledge.web, at, attached)
    return best, needed


def openings(knowledge: Knowledge) -> list[float]:
    """For each hex, the most that an Edit made from there would score."""
    web = knowledge.web
    worths = [0.0] * len(web.sites)
    if not web.settings.edit_wars:
        return worths
    held = set(knowledge.cards(Kind.EDIT))
    for at, site in enumerate(web.sites):
        if not site.built or site.effects().locked or not (site.cards or (held and points(web, knowledge.seat, at))):
            continue
        total, there = web.edit_on(knowledge.seat, at), [attached.card for attached in site.cards]
        best = best_revert(knowledge, at, total)[0]
        for card in held:
            if CARDS[card].value <= total and card not in there:
                best = max(best, credit_worth(knowledge, at, card))
        for start, apart in enumerate(APART[at]):
            if apart <= 1:
                worths[start] = max(worths[start], best)
    return worths
