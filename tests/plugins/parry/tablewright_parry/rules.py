"""Parry's state and rules. A step is one turn."""

from dataclasses import dataclass, field
from enum import StrEnum

from tablewright.engine import Hand, Pile, Table, listed, who

LAST_TURN = 60
REST = "rest"


class Card(StrEnum):
    STRIKE = "strike"
    PARRY = "parry"
    STEAL = "steal"
    PEEK = "peek"
    TRAP = "trap"


DECK = [Card.STRIKE] * 8 + [Card.PARRY] * 8 + [Card.STEAL] * 3 + [Card.PEEK] * 3
TRAPS = [Card.TRAP] * 2


@dataclass
class Parry:
    goal: int
    deck: Pile[Card]
    hands: list[Hand[Card]]
    scores: list[int]
    discards: list[Card] = field(default_factory=list)
    chain: list[Card] = field(default_factory=list)
    seat: int = 0
    turn: int = 0

    def after(self, seat: int) -> list[int]:
        """The other seats, clockwise."""
        return [(seat + step) % len(self.hands) for step in range(1, len(self.hands))]


def start(seats: int, goal: int) -> Parry:
    return Parry(goal, Pile(DECK), [Hand(owner=seat, never=(Card.TRAP,)) for seat in range(seats)], [0] * seats)


def setup(game: Parry, table: Table) -> None:
    for seat, hand in enumerate(game.hands):
        table.whisper([seat], "PY1", drew, [table.deal(game.deck, hand, "PY1") for _ in range(3)])
    for trap in TRAPS:
        game.deck.add(trap)
    game.turn = 1


def step(game: Parry, table: Table) -> None:
    draw(game, table)
    act(game, table)
    end_turn(game, table)


def draw(game: Parry, table: Table) -> None:
    """PY2."""
    if not game.deck:
        for card in game.discards:
            game.deck.add(card)
        game.discards.clear()
    hand = game.hands[game.seat]
    card = table.deal(game.deck, hand, "PY2")
    if card is Card.TRAP:
        table.reveal(hand, card)
        game.discards.append(card)
        game.scores[game.seat] = max(0, game.scores[game.seat] - 1)
        table.tell("PY2", trapped, game.seat)
    else:
        table.whisper([game.seat], "PY2", drew, [card])


def act(game: Parry, table: Table) -> None:
    """PY3. A hand with nothing to play must not give itself away, so this is a window."""
    hand = game.hands[game.seat]
    plays = [(Card.STRIKE,)] if Card.STRIKE in hand else []
    plays += [(card, rival) for card in (Card.STEAL, Card.PEEK) if card in hand for rival in game.after(game.seat)]
    play = table.ask(game.seat, "PY3", [*plays, REST], window=True)
    if play == REST:
        table.tell("PY3", rested, game.seat)
        return
    lay(game, table, game.seat, play[0], "PY3")
    last = game.seat
    while (last := parried_by(game, table, last)) is not None:
        lay(game, table, last, Card.PARRY, "PY4")
    stands = len(game.chain) % 2
    game.discards += game.chain
    game.chain = []
    if stands:
        take_effect(game, table, *play)
    else:
        table.tell("PY4", stopped, play[0])


def lay(game: Parry, table: Table, seat: int, card: Card, rule: str) -> None:
    table.reveal(game.hands[seat], card)
    game.chain.append(card)
    table.tell(rule, played, seat, card)


def parried_by(game: Parry, table: Table, last: int) -> int | None:
    """PY4."""
    for seat in game.after(last):
        if table.ask(seat, "PY4", [None, Card.PARRY] if Card.PARRY in game.hands[seat] else [None], window=True):
            return seat
    return None


def take_effect(game: Parry, table: Table, card: Card, rival: int = 0) -> None:
    """PY5 to PY7."""
    if card is Card.STRIKE:
        points = max(table.rolls(2, 6, "PY5", "the Strike"))
        game.scores[game.seat] += points
        table.tell("PY5", scored, game.seat, points)
    elif card is Card.PEEK:
        table.show(game.hands[rival], game.seat)
        table.tell("PY7", peeked, game.seat, rival)
    elif game.hands[rival]:
        loot = table.deal(game.hands[rival], game.hands[game.seat], "PY6")
        table.tell("PY6", stole, game.seat, rival, "card")
        table.whisper([game.seat, rival], "PY6", stole, game.seat, rival, loot.title())


def end_turn(game: Parry, table: Table) -> None:
    """PY8."""
    if game.scores[game.seat] >= game.goal:
        table.end([game.seat], "goal", {"scores": game.scores})
    if game.turn == LAST_TURN:
        table.end([], "limit")
    game.seat = game.after(game.seat)[0]
    game.turn += 1


def check(game: Parry) -> None:
    held = [card for hand in game.hands for card in hand.cards]
    assert sorted(game.deck.cards + held + game.discards) == sorted(DECK + TRAPS), "no card is made or lost"
    assert Card.TRAP not in held, "a Trap is never kept"
    assert 0 <= game.seat < len(game.hands) == len(game.scores), "everyone has a hand and a score"


def drew(cards: list[Card]) -> str:
    return f"You draw {listed(card.title() for card in cards)}."


def trapped(seat: int) -> str:
    return f"{who(seat)} draws a Trap."


def rested(seat: int) -> str:
    return f"{who(seat)} rests."


def played(seat: int, card: Card) -> str:
    return f"{who(seat)} plays a {card.title()}."


def stopped(card: Card) -> str:
    return f"The {card.title()} is parried."


def scored(seat: int, points: int) -> str:
    return f"{who(seat)} scores {points}."


def peeked(seat: int, rival: int) -> str:
    return f"{who(seat)} looks at the hand of {who(rival)}."


def stole(seat: int, rival: int, what: str) -> str:
    return f"{who(seat)} steals a {what} from {who(rival)}."
