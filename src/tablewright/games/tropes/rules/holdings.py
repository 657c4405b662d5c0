"""Gaining and losing cards, items and Made of Win points."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.rules.questions import Topic
from tablewright.games.tropes.state import Wiki


def held(wiki: Wiki, seat: int, kind: Kind) -> list[str]:
    return [card for card in wiki.hands[seat].kinds() if CARDS[card].kind is kind]


def draw(wiki: Wiki, table: Table, seat: int, number: int, rule: str) -> None:
    """TV3: the discards are reshuffled to draw from an empty library."""
    library, discards = wiki.libraries[seat], wiki.tropers[seat].discards
    drawn: list[str] = []
    for _ in range(number):
        if not library.cards and discards:
            while discards:
                library.add(discards.pop())
            table.tell("TV3", story.reshuffles, seat)
        if library.cards:
            drawn.append(table.deal(library, wiki.hands[seat], rule))
    table.tell(rule, story.draws, seat, len(drawn))
    if drawn:
        table.whisper([seat], rule, story.you_draw, drawn)


def discard(wiki: Wiki, table: Table, seat: int, card: str) -> None:
    table.reveal(wiki.hands[seat], card)
    wiki.tropers[seat].discards.append(card)


def discard_at_random(wiki: Wiki, table: Table, seat: int, rule: str) -> None:
    if wiki.hands[seat].cards:
        card = table.draw(wiki.hands[seat], rule)
        wiki.tropers[seat].discards.append(card)
        table.tell(rule, story.discards, seat, card)


def gain_item(wiki: Wiki, table: Table, seat: int, item: str) -> None:
    """TV47, TV49."""
    items, card = wiki.tropers[seat].items, CARDS[item]
    if item in items:
        wiki.gone.append(item)
        table.tell("TV47", story.duplicate, seat, item)
        return
    items[item] = None
    table.tell(card.rule, story.gains_item, seat, item)
    if card.bonuses:
        bonus = items[item] = table.ask(seat, card.rule, card.bonuses, Topic.BONUS)
        if len(card.bonuses) > 1:
            table.tell(card.rule, story.fixes_item, seat, item, bonus)


def lose_item(wiki: Wiki, seat: int, item: str) -> None:
    """TV47."""
    del wiki.tropers[seat].items[item]
    wiki.gone.append(item)


def steal(wiki: Wiki, table: Table, thief: int, victim: int, amount: int, rule: str) -> None:
    wiki.tropers[victim].mow -= amount
    wiki.tropers[thief].mow += amount
    table.tell(rule, story.steals, thief, victim, amount, wiki.tropers[thief].mow)
    end_if_won(wiki, table)


def end_if_won(wiki: Wiki, table: Table) -> None:
    """TV5, TV7."""
    winners = [seat for seat, troper in enumerate(wiki.tropers) if troper.mow >= wiki.settings.mow_target]
    if winners:
        table.tell("TV5", story.made_of_win, winners, wiki.settings.mow_target)
        table.end(winners, "wins")
