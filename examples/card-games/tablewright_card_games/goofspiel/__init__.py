"""Goofspiel: everyone chooses at once, and nothing else is hidden."""

from dataclasses import dataclass, field
from typing import NoReturn

from tablewright.engine import (
    Ask,
    Game,
    Luck,
    Number,
    Options,
    Payoffs,
    Table,
    View,
    Vocabulary,
    listed,
    news,
    open_view,
    who,
)
from tablewright.engine.cards import Face, card_table
from tablewright.engine.scene import Scene

CARDS = Number("cards", 13, title="Cards", help="Bids and prizes run from 1 to this.", low=2, high=13)


@dataclass
class Auction:
    hands: list[list[int]]
    scores: list[int]
    prizes: list[int]  # Still to come.
    prize: int = 0
    round: int = 1
    bids: list[int] = field(default_factory=list)  # The last that were shown.


def numbers(options: Options) -> list[int]:
    return list(range(1, options[CARDS] + 1))


def start(seats: int, options: Options) -> Auction:
    return Auction([numbers(options) for _ in range(seats)], [0] * seats, numbers(options))


def step(auction: Auction, table: Table) -> None:
    auction.prize = table.pick(auction.prizes, "GS2")
    auction.prizes.remove(auction.prize)
    if auction.prizes:
        bids = list(table.ask_all(dict(enumerate(auction.hands)), "GS3").values())
    else:
        bids = [hand[0] for hand in auction.hands]
    for hand, bid in zip(auction.hands, bids, strict=True):
        hand.remove(bid)
    auction.bids = bids
    table.tell("GS3", shown, bids)
    highest = leaders(bids)
    if len(highest) == 1:
        auction.scores[highest[0]] += auction.prize
    table.tell("GS4", awarded, highest, max(bids), auction.prize)
    if not auction.prizes:
        finish(auction, table)
    auction.round += 1


def finish(auction: Auction, table: Table) -> NoReturn:
    winners, seats = leaders(auction.scores), len(auction.scores)
    if len(winners) == seats:
        table.end([], "level", payoffs=[0] * seats)
    gain, loss = 1 / len(winners), -1 / (seats - len(winners))
    table.tell("GS5", totalled, max(auction.scores))
    table.end(winners, "score", payoffs=[gain if seat in winners else loss for seat in range(seats)])


def leaders(values: list[int]) -> list[int]:
    return [seat for seat, value in enumerate(values) if value == max(values)]


def shown(bids: list[int]) -> str:
    return listed(f"{who(seat)} bids {bid}" for seat, bid in enumerate(bids)) + "."


def awarded(highest: list[int], bid: int, prize: int) -> str:
    if len(highest) == 1:
        return news(f"{who(highest[0])} scores {prize}, with a bid of {bid}.")
    return news(f"{listed(map(who, highest))} tie with bids of {bid}, so nobody scores the {prize}.")


def totalled(score: int) -> str:
    return f"The best score is {score}."


def sensible(auction: Auction, ask: Ask, luck: Luck) -> object:
    """Bid about as high among your cards as the prize is among those left, or a little higher."""
    place = sum(prize < auction.prize for prize in auction.prizes) + luck.below(3)
    return ask.choices[min(place, len(ask.choices) - 1)]


FACES = {number: Face(colour="#2f6db5") for number in range(1, 14)}
PRIZES = {f"prize-{number}": Face(colour="#9a7410", corner=str(number)) for number in FACES}


def scene(view: View[Auction]) -> Scene:
    auction = view.state
    return card_table(
        view,
        {**FACES, **PRIZES},
        status=f"To come: {' '.join(map(str, auction.prizes))}" if auction.prizes else "The last prize",
        hands=auction.hands,
        middle={"Prize": [f"prize-{auction.prize}"] if auction.prize else []},
        in_front={"Last bid": [auction.bids[seat : seat + 1] for seat in range(len(view.names))]},
        stats={"Score": auction.scores},
    )


GAME = Game[Auction, Auction](
    name="goofspiel",
    title="Goofspiel",
    module=__name__,
    blurb="Outbid the others for each prize, but only just.",
    credit="By Merrill Flood.",
    seats=range(2, 5),
    endings={"score": "The highest score wins.", "level": "Everyone has the same score."},
    payoffs=Payoffs(least=-1, most=1, total=0),
    options=[CARDS],
    start=start,
    step=step,
    turn=lambda auction: auction.round,
    vocabulary=lambda seats, options: Vocabulary(numbers(options), draws=numbers(options)),
    capacities={"hands": (4, 13), "prizes": (13,)},
    sensible=sensible,
    view=open_view,
    prompt=lambda view, ask: f"The prize is worth {view.state.prize}. What do you bid?",
    scene=scene,
    how_to_play=[
        "Everyone bids a card at once, and the highest bid scores the prize. On a tie, nobody does.",
        "Each card can be bid only once, so win by as little as you can. The highest score at the end wins.",
    ],
)
