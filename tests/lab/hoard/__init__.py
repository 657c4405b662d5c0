"""A long game of small gains and big dice, with no bot: a few random playouts cannot tell its choices apart."""

from dataclasses import dataclass

from tablewright.engine import Game, Number, Vocabulary, open_view

TURNS = Number("turns", 24, title="Turns", low=2, high=100)
GAINS = {"rest": 0, "sift": 1, "dig": 2}


@dataclass
class Hoard:
    gold: list[int]
    turns_left: int


def step(hoard, table):
    seat = hoard.turns_left % 2
    hoard.gold[seat] += GAINS[table.ask(seat, "H1", list(GAINS))] + table.roll(8, "H1")
    hoard.turns_left -= 1
    if not hoard.turns_left:
        table.end([int(hoard.gold[1] > hoard.gold[0])], "gold")


GAME = Game(
    name="hoard",
    title="Hoard",
    module=__name__,
    seats=range(2, 3),
    endings={"gold": "The most gold."},
    options=[TURNS],
    start=lambda seats, options: Hoard([0, 0], options[TURNS]),
    step=step,
    turn=lambda hoard: -hoard.turns_left,
    vocabulary=lambda seats, options: Vocabulary(GAINS),
    view=open_view,
)
