"""Goofspiel: everyone chooses at once, and nothing else is hidden. It has no scene but the default one."""

from dataclasses import dataclass
from typing import NoReturn

from tablewright.engine import Ask, Game, Luck, Number, Options, Payoffs, Table, Vocabulary, listed, open_view, who

CARDS = Number("cards", 13, title="Cards", help="Bids and prizes run from 1 to this.", low=2, high=13)


@dataclass
class Auction:
    hands: list[list[int]]
    scores: list[int]
    prizes: list[int]  # Still to come.
    prize: int = 0
    round: int = 1


def numbers(options: Options) -> list[int]:
    return list(range(1, options[CARDS] + 1))


def start(seats: int, options: Options) -> Auction:
    return Auction([numbers(options) for _ in range(seats)], [0] * seats, numbers(options))


def step(auction: Auction, table: Table) -> None:
    auction.prize = table.pick(auction.prizes, "GS2")
    auction.prizes.remove(auction.prize)
    table.tell("GS2", turned_up, auction.prize)
    if auction.prizes:
        bids = list(table.ask_all(dict(enumerate(auction.hands)), "GS3").values())
    else:
        bids = [hand[0] for hand in auction.hands]
    for hand, bid in zip(auction.hands, bids, strict=True):
        hand.remove(bid)
    table.tell("GS3", shown, bids)
    highest = leaders(bids)
    if len(highest) == 1:
        auction.scores[highest[0]] += auction.prize
    table.tell("GS4", awarded, highest, auction.prize)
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


def turned_up(prize: int) -> str:
    return f"The prize is worth {prize}."


def shown(bids: list[int]) -> str:
    return listed(f"{who(seat)} bids {bid}" for seat, bid in enumerate(bids)) + "."


def awarded(highest: list[int], prize: int) -> str:
    return f"{who(highest[0])} scores {prize}." if len(highest) == 1 else f"A tie: nobody scores the {prize}."


def totalled(score: int) -> str:
    return f"The best score is {score}."


def sensible(auction: Auction, ask: Ask, luck: Luck) -> object:
    """Bid about as high among your cards as the prize is among those left, or a little higher."""
    place = sum(prize < auction.prize for prize in auction.prizes) + luck.below(3)
    return ask.choices[min(place, len(ask.choices) - 1)]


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
    how_to_play=[
        "Everyone bids a card at once, and the highest bid scores the prize. On a tie, nobody does.",
        "Each card can be bid only once, so win by as little as you can. The highest score at the end wins.",
    ],
)
