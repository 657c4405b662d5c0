"""What every part of a turn does: offering and playing cards, rolling skills, and finding a random place.

Whether a seat holds a card is secret, so each offer is a window, opened for anyone who has a card of any kind.
"""

from typing import Any, Final

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import space_in
from tablewright.games.troll_trouble.components.cards import (
    DOUBLE,
    DOUBLES,
    FULL,
    REFILL,
    SKILLS,
    SPENDS,
    Card,
    Supply,
    title,
)
from tablewright.games.troll_trouble.state import Trouble

_SHAFT_BY_DIE: Final = "AUULLD"
_FOR_SKILL: Final = {skill: title(skill) for skill in SKILLS}


def discard(game: Trouble, table: Table, seat: int, card: Card) -> None:
    """TT5: from a hand to the discards, whether played or thrown away."""
    table.reveal(game.hands[seat], card)
    game.mine.discards.append(card)


def window(game: Trouble, table: Table, seat: int, rule: str, plays: list[Any], about: object = None) -> Any:
    """The play that a seat chooses, or None if it passes."""
    if not plays and not game.hands[seat].cards:
        return None
    return table.ask(seat, rule, [None, *plays], about, window=True)


def offer(game: Trouble, table: Table, seat: int, rule: str, card: Card, about: object = None) -> bool:
    """Whether a seat plays this card. The question is about the card, unless `about` says more."""
    plays = [card] if card in game.hands[seat].cards else []
    if window(game, table, seat, rule, plays, card if about is None else about) is None:
        return False
    discard(game, table, seat, card)
    return True


def first_to_play(game: Trouble, table: Table, seats: list[int], rule: str, card: Card) -> int | None:
    """Offer a card to each seat in turn, until one plays it."""
    for seat in seats:
        if offer(game, table, seat, rule, card):
            return seat
    return None


def skill_plays(game: Trouble, seat: int, skills: tuple[Card, ...]) -> list[Any]:
    """TT13, TT14 and TT41: the skill cards that a seat holds and can pay for, single and double."""
    elf, hand = game.mine.elves[seat], game.hands[seat].cards
    plays: list[Any] = []
    for skill in skills:
        supply = SPENDS.get(skill)
        if skill in hand and (supply is None or elf.supplies[supply] > 0 or REFILL[supply] in hand):
            plays.append(skill)
            if DOUBLES.get(skill) in elf.magic:
                plays.append((skill, DOUBLE))
    return plays


def skill_of(play: Any) -> tuple[Card, int]:
    """The card in one of `skill_plays`, and how many rolls it gives."""
    return (play[0], 2) if isinstance(play, tuple) else (play, 1)


def pay_for(game: Trouble, table: Table, seat: int, skill: Card, rolls: int) -> None:
    """TT13 and TT41: give up the card, one of its supply, and the magic that doubles it."""
    elf, supply = game.mine.elves[seat], SPENDS.get(skill)
    if supply is not None:
        if elf.supplies[supply] == 0:
            discard(game, table, seat, REFILL[supply])
            refill(game, table, seat, supply)
        else:
            offer_refill(game, table, seat, supply)
        elf.supplies[supply] -= 1
    if rolls == 2:
        elf.magic.remove(DOUBLES[skill])
    discard(game, table, seat, skill)


def offer_refill(game: Trouble, table: Table, seat: int, supply: Supply) -> None:
    """TT14: just before spending a supply."""
    if game.mine.elves[seat].supplies[supply] < FULL and offer(game, table, seat, "TT14", REFILL[supply]):
        refill(game, table, seat, supply)


def refill(game: Trouble, table: Table, seat: int, supply: Supply) -> None:
    game.mine.elves[seat].supplies[supply] = FULL
    table.tell("TT14", story.refills, seat, supply)


def three_dice(table: Table, seat: int, rule: str, why: str) -> int:
    return sum(table.rolls(3, 6, rule, why, by=seat))


def roll_skill(game: Trouble, table: Table, seat: int, rule: str, skill: Card, rolls: int = 1) -> bool:
    """TT12. A double's second roll is made only if the first fails."""
    attempt = game.mine.attempt(seat, skill)
    for _ in range(rolls):
        total = three_dice(table, seat, rule, _FOR_SKILL[skill])
        table.tell(rule, story.rolls_skill, seat, attempt, total)
        if total <= attempt.needs():
            return True
    return False


def random_place(table: Table) -> str:
    """TT4."""
    shaft, section, space = table.rolls(3, 6, "TT4", "a random location: shaft, section and space")
    return space_in(_SHAFT_BY_DIE[shaft - 1], section, space)
