"""Walking: the elf names where it is going, and meets the gates on the way."""

from enum import Enum
from typing import NamedTuple

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import Reach, Route, is_gate, run_reach
from tablewright.games.troll_trouble.rules.odds import gates_to_roll
from tablewright.games.troll_trouble.rules.plays import offer, three_dice
from tablewright.games.troll_trouble.state import Trouble


class Gate(NamedTuple):
    """What a question at a gate is about."""

    here: str
    there: str
    roll_spent: bool  # At an earlier gate of this move.


class Crossing(Enum):
    BY_CARD = "card"  # With the roll still to use.
    ROLL_SPENT = "roll"
    FAILED = "failed"
    DECLINED = "declined"  # The roll was spent earlier, and no card was played.


def walk(game: Trouble, table: Table, seat: int, rule: str, reach: Reach) -> None:
    """TT33 and TT35."""
    mine, elf = game.mine, game.mine.elves[seat]
    route = reach.route_to(table.ask(seat, rule, open_ends(game, seat, reach), about=reach))
    told, roll_spent = elf.at, False
    for steps in range(1, len(route)):
        there = route[steps]
        if is_gate(elf.at, there):
            if elf.at != told:
                table.tell(rule, story.reaches_gate, seat, elf.at, there)
            crossing = cross(game, table, seat, Gate(elf.at, there, roll_spent))
            if crossing is Crossing.FAILED:
                return
            if crossing is Crossing.DECLINED:
                left, barred = reach.points - steps + 1, (*route[: steps - 1], there)
                rest = run_reach(elf.at, left, mine.heading(seat), mine.terms.exact_entry, barred)
                walk(game, table, seat, rule, rest)
                return
            told, roll_spent = there, roll_spent or crossing is Crossing.ROLL_SPENT
        elf.at = there
    if len(route) == 1:
        table.tell(rule, story.stays, seat, elf.at)
    elif elf.at != told:
        table.tell(rule, story.runs_to, seat, elf.at)


def open_ends(game: Trouble, seat: int, reach: Reach) -> Route:
    """TT35: there is one roll, so two gates take a card. Other ends always remain, so the question betrays nothing."""
    if not reach.has_two_gates:
        return reach.ends
    hand = game.hands[seat].cards
    return tuple([route[-1] for route in reach.routes if len(gates_to_roll(game.mine, seat, hand, route)) <= 1])


def cross(game: Trouble, table: Table, seat: int, gate: Gate) -> Crossing:
    """TT35: a card instead of the roll, the roll, then a card if it fails."""
    if cross_by_card(game, table, seat, "TT35", gate):
        return Crossing.BY_CARD
    if gate.roll_spent:
        return Crossing.DECLINED
    needs, total = game.mine.gate_needs(seat), three_dice(table, seat, "TT35", "the gate")
    if total <= needs:
        game.mine.elves[seat].at = gate.there
    table.tell("TT35", story.tries_gate, seat, gate.there, total, needs)
    if total <= needs or cross_by_card(game, table, seat, "TT36", gate):
        return Crossing.ROLL_SPENT
    return Crossing.FAILED


def cross_by_card(game: Trouble, table: Table, seat: int, rule: str, gate: Gate) -> bool:
    """TT36."""
    card = game.mine.gate_card(seat, gate.here, gate.there)
    if card is None or not offer(game, table, seat, rule, card, about=gate):
        return False
    game.mine.elves[seat].at = gate.there
    table.tell("TT36", story.rides, seat, card, gate.there)
    return True
