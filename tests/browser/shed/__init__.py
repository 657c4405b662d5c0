"""A first prototype, with no scene and no prompt: up to six seats, each with a long hand."""

from dataclasses import dataclass

from tablewright.engine import Game, Hand, Pile, Vocabulary

CARDS = [f"{suit}-{rank}" for suit in ("red", "blue", "green", "yellow", "purple") for rank in range(1, 21)]


@dataclass
class Shed:
    deck: Pile[str]
    hands: list[Hand[str]]
    discards: list[str]


def setup(shed, table):
    for hand in shed.hands * 16:
        table.deal(shed.deck, hand, "S1")


def step(shed, table):
    hand = shed.hands[len(shed.discards) % len(shed.hands)]
    card = table.ask(hand.owner, "S1", hand.kinds(), secret=True)
    table.reveal(hand, card)
    shed.discards.append(card)
    if not hand:
        table.end([hand.owner], "shed")


def view(shed, seat):
    hands = {"hands": [hand.known(seat) for hand in shed.hands], "hand_sizes": [len(hand) for hand in shed.hands]}
    return hands | {"turn": len(shed.discards) + 1, "deck": len(shed.deck), "discards": list(shed.discards)}


GAME = Game(
    name="shed",
    title="Shed",
    module=__name__,
    seats=range(2, 7),
    endings={"shed": "The first empty hand wins."},
    start=lambda seats, options: Shed(Pile(CARDS), [Hand(owner=seat) for seat in range(seats)], []),
    setup=setup,
    step=step,
    turn=lambda shed: len(shed.discards) + 1,
    vocabulary=lambda seats, options: Vocabulary(CARDS, draws=CARDS),
    view=view,
)
