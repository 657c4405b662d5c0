"""TV57, TV58: lending Defend cards for markers, and cashing those."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.rules.holdings import end_if_won, held
from tablewright.games.tropes.rules.questions import ACCEPT, MARKER, SCORE, Topic
from tablewright.games.tropes.state import NOBODY, Strike, Wiki

MARKERS_FOR_A_MOW: Final = 3


def offer_guard(wiki: Wiki, table: Table, strike: Strike) -> None:
    """At any range, but never against the lender's own strike. A refused card goes back to his hand."""
    for seat, troper in enumerate(wiki.tropers):
        if not troper.powers().lends or seat in (strike.attacker, strike.defender):
            continue
        cash_markers(wiki, table, seat)
        offers: list[str | None] = [None, *held(wiki, seat, Kind.DEFEND)]
        card = table.ask(seat, "TV57", offers, Topic.OFFER, window=True)
        if card is None:
            continue
        table.reveal(wiki.hands[seat], card)
        strike.offer, strike.lender = card, seat
        table.tell("TV57", story.offers_guard, seat, strike.defender, card)
        accepted = table.ask(strike.defender, "TV57", (None, ACCEPT), Topic.ACCEPT)
        strike.offer = ""
        if accepted:
            strike.guard = card
            troper.markers.append(strike.defender)
            table.tell("TV57", story.accepts_guard, strike.defender, seat, card, strike.defend_total())
            cash_markers(wiki, table, seat)
        else:
            strike.lender = NOBODY
            wiki.hands[seat].add(card)
            table.tell("TV57", story.refuses, strike.defender)


def cash_markers(wiki: Wiki, table: Table, seat: int) -> None:
    """On gaining one, as any turn starts, and just before he may play a card, which can be the card he takes."""
    markers = wiki.tropers[seat].markers
    while markers:
        choices: list[tuple[str, int] | str | None] = [None]
        choices += [(MARKER, other) for other in sorted(set(markers)) if wiki.hands[other].cards]
        if len(markers) >= MARKERS_FOR_A_MOW:
            choices.append(SCORE)
        choice = table.ask(seat, "TV58", choices, Topic.CASH)
        if choice is None:
            return
        if isinstance(choice, str):
            _score(wiki, table, seat)
        else:
            _take_a_card(wiki, table, seat, choice[1])


def _score(wiki: Wiki, table: Table, seat: int) -> None:
    troper = wiki.tropers[seat]
    if len(troper.markers) == MARKERS_FOR_A_MOW:
        troper.markers.clear()
    else:
        for _ in range(MARKERS_FOR_A_MOW):
            troper.markers.remove(table.ask(seat, "TV57", sorted(set(troper.markers)), Topic.SPEND))
    troper.mow += 1
    table.tell("TV57", story.scores_markers, seat, troper.mow)
    end_if_won(wiki, table)


def _take_a_card(wiki: Wiki, table: Table, seat: int, other: int) -> None:
    wiki.tropers[seat].markers.remove(other)
    table.show(wiki.hands[other], seat)
    table.tell("TV57", story.cashes_marker, seat, other)
    card = table.ask(seat, "TV57", wiki.hands[other].kinds(), Topic.TAKE, window=True)
    table.give(card, wiki.hands[other], wiki.hands[seat])
    table.tell("TV57", story.takes_a_card, seat, other)
    table.whisper([seat, other], "TV57", story.card_taken, card)
