"""Kuhn poker: a game that is played for chips, and not only to win."""

from dataclasses import dataclass
from typing import NoReturn

from tablewright.engine import Ask, Game, Hand, Luck, Payoffs, Pile, Table, View, Vocabulary, who
from tablewright.engine.cards import Face, card_table
from tablewright.engine.scene import Label, Scene

RANKS = ("jack", "queen", "king")
MOVES = ("check", "bet", "fold", "call")


@dataclass
class Deal:
    deck: Pile[str]
    hands: list[Hand[str]]
    stakes: list[int]
    moves: list[str]

    @property
    def seat(self) -> int:
        return len(self.moves) % 2


def start(seats: int, options: object) -> Deal:
    return Deal(Pile(RANKS), [Hand(owner=0), Hand(owner=1)], [1, 1], [])


def setup(deal: Deal, table: Table) -> None:
    for hand in deal.hands:
        table.whisper([hand.owner], "KP1", dealt, table.deal(deal.deck, hand, "KP1"))


def step(deal: Deal, table: Table) -> None:
    me = deal.seat
    rule, moves = ("KP3", ["fold", "call"]) if "bet" in deal.moves else ("KP2", ["check", "bet"])
    move = table.ask(me, rule, moves)
    deal.moves.append(move)
    deal.stakes[me] += move in ("bet", "call")
    table.tell(rule, moved, me, move)
    if move == "fold":
        pay(deal, table, 1 - me, "fold")
    if move == "call" or deal.moves == ["check", "check"]:
        showdown(deal, table)


def showdown(deal: Deal, table: Table) -> NoReturn:
    cards = [hand.cards[0] for hand in deal.hands]
    for hand, card in zip(deal.hands, cards, strict=True):
        table.reveal(hand, card)
        hand.add(card)  # Face up, where it was.
        table.tell("KP4", showed, hand.owner, card)
    pay(deal, table, cards.index(max(cards, key=RANKS.index)), "showdown")


def pay(deal: Deal, table: Table, winner: int, reason: str) -> NoReturn:
    chips = deal.stakes[1 - winner]
    table.tell("KP5", won, winner, chips)
    table.end([winner], reason, payoffs=[chips if seat == winner else -chips for seat in (0, 1)])


def dealt(card: str) -> str:
    return f"You are dealt the {card.title()}."


def moved(seat: int, move: str) -> str:
    return f"{who(seat)} {move}s."


def showed(seat: int, card: str) -> str:
    return f"{who(seat)} shows the {card.title()}."


def won(seat: int, chips: int) -> str:
    return f"{who(seat)} takes the pot, and gains {chips}."


def sensible(deal: Deal, ask: Ask, luck: Luck) -> object:
    """One of Kuhn's equilibria, in which the first player never opens the betting."""
    card, one_in_three = deal.hands[ask.seat].cards[0], luck.below(3) == 0
    if ask.rule == "KP3":
        return "call" if card == "king" or (card == "queen" and one_in_three) else "fold"
    return "bet" if ask.seat == 1 and (card == "king" or (card == "jack" and one_in_three)) else "check"


@dataclass
class Seen:
    hands: list[list[str]]  # The cards that the viewer knows.
    stakes: list[int]
    moves: list[str]


def view(deal: Deal, seat: int | None) -> Seen:
    return Seen([hand.known(seat) for hand in deal.hands], list(deal.stakes), list(deal.moves))


FACES = {
    "jack": Face("jester-hat", "#2f6db5", "Loses to both the others.", "J"),
    "queen": Face("queen-crown", "#a8396f", "Beats only the Jack.", "Q"),
    "king": Face("crown", "#9a6410", "Beats both the others.", "K"),
}
LABELS = {
    "check": Label("Check", "Stake no more."),
    "bet": Label("Bet 1", "They call, or fold."),
    "fold": Label("Fold", "Lose your 1 chip."),
    "call": Label("Call", "Stake 1 more, and show cards."),
}


def scene(view: View[Seen]) -> Scene:
    seen = view.state
    return card_table(
        view,
        FACES,
        status="The higher card takes the pot",
        hands=seen.hands,
        hand_sizes=[1, 1],
        piles={"Not dealt": 1},
        stats={"Staked": seen.stakes, "Pot": sum(seen.stakes)},
        notes=[", then ".join(seen.moves[seat::2]).capitalize() for seat in (0, 1)],
        active=len(seen.moves) % 2,
    )


def prompt(view: View[Seen], ask: Ask) -> str:
    return "Call the bet, or fold?" if ask.rule == "KP3" else "Check, or bet 1?"


GAME = Game[Deal, Seen](
    name="kuhn-poker",
    title="Kuhn poker",
    module=__name__,
    blurb="Three cards, one bet, and room for a bluff.",
    credit="By Harold W. Kuhn.",
    seats=range(2, 3),
    endings={"fold": "The other player folded.", "showdown": "The higher card wins."},
    payoffs=Payoffs(least=-2, most=2, total=0),
    start=start,
    setup=setup,
    step=step,
    turn=lambda deal: len(deal.moves) + 1,
    active=lambda deal: deal.seat,
    vocabulary=lambda seats, options: Vocabulary(MOVES, draws=RANKS),
    sensible=sensible,
    view=view,
    prompt=prompt,
    label=lambda view, move: LABELS[move],
    scene=scene,
    how_to_play=["There is one Jack, one Queen and one King. Bet on your card, or bluff: a player who folds loses."],
)
