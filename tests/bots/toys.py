"""Tiny games whose best choices can be worked out by hand. Each is one step, and has a bad rule of thumb."""

from dataclasses import dataclass, field, replace

import tablewright as tw
from tablewright.engine import Hand, Pile
from tablewright.games.pig import GAME as PIG


@dataclass
class Toy:
    deck: Pile = field(default_factory=lambda: Pile(["ace", "two", "two", "two"]))
    hands: list = field(default_factory=lambda: [Hand(owner=0), Hand(owner=1)])
    turn: int = 1
    lead: int = 0
    path: int = 0


def toy(step, seats=2, seed=1, **changes):
    """A match of this step. Unless told otherwise, its sensible bot takes the first choice."""
    parts = {
        "start": lambda seats, options: Toy(),
        "sensible": lambda toy, ask, luck: ask.choices[0],
        "plausible": None,
    }
    parts |= {"prompt": lambda view, ask: ask.rule, "label": lambda view, choice: str(choice)}
    parts |= {"stakes": lambda view, ask: None}
    return tw.new(replace(PIG, step=step, seats=range(1, 4), **parts | changes), seats, seed)


def wager(*faces):
    """Seat 0 picks how many faces of a hundred-sided die win for it."""

    def step(toy, table):
        chosen = table.ask(0, "W1", faces)
        table.end([0 if table.roll(100, "W2") <= chosen else 1], "goal")

    return step


def endings(**winners):
    """Seat 0 picks who wins."""

    def step(toy, table):
        table.end(winners[table.ask(0, "E1", list(winners))], "goal")

    return step


def guess(shown):
    """Seat 1 holds a card, and is asked out of turn whether to pass. Then seat 0 must name the card."""

    def step(toy, table):
        table.deal(toy.deck, toy.hands[1], "G1")
        if shown:
            table.show(toy.hands[1], 0)
        table.ask(1, "G2", [None], window=True)
        card = table.ask(0, "G3", ["ace", "two"])
        table.end([0 if card in toy.hands[1] else 1], "goal")

    return step


def trap(toy, table):
    """Seat 0 may take 60%, or dare. Of the four replies to a dare, only the last wins for seat 1."""
    if table.ask(0, "T1", ["dare", "safe"]) == "safe":
        table.end([0 if table.roll(10, "T2") <= 6 else 1], "goal")
    table.end([1 if table.ask(1, "T3", "abcd", window=True) == "d" else 0], "goal")


def hidden_hand(toy, table):
    """Seat 0 may take 30%, or hide a card for seat 1 to name: an even chance at worst, unless seat 1 peeks."""
    choice = table.ask(0, "H1", ["settle", "hide"])
    if choice == "settle":
        table.end([0 if table.roll(10, "H2") <= 3 else 1], "goal")
    table.give(table.ask(0, "H3", ["ace", "two"]), toy.deck, toy.hands[0])
    table.end([1 if table.ask(1, "H4", ["ace", "two"]) in toy.hands[0] else 0], "goal")


def endless(toy, table):
    toy.lead += table.ask(0, "L1", [0, 1])
    toy.turn += 1


def delaying(offered, **changes):
    """Seat 0 fights, or first idles, or first arms. The evaluation is too hopeful of a fight that has not been had."""

    def step(state, table):
        first = table.ask(0, "F1", offered) if state.turn == 1 else "fight"
        state.lead += 10 * (first == "arm")
        state.path |= first == "fight"
        state.turn += 1
        if state.turn > 6:
            table.end([0], "goal")

    def evaluate(state):
        chance = (50 if state.path else 70) / 100 + state.lead / 100
        return [chance, 1 - chance]

    return toy(step, horizon=1, evaluate=evaluate, features=None, **changes)
