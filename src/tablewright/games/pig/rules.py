"""Pig: roll for as long as you dare."""

from tablewright.engine import Table
from tablewright.games.pig import story
from tablewright.games.pig.state import GOAL, MOVES, Move, Pig

__all__ = ["GOAL", "MOVES", "Move", "Pig", "bank", "step"]


def step(pig: Pig, table: Table) -> None:
    """One decision. P5: a pot that would win is banked without asking."""
    if pig.scores[pig.seat] + pig.pot < GOAL and table.ask(pig.seat, "P2", MOVES) is Move.ROLL:
        die = table.roll(6, "P3", "the pot")
        if die > 1:
            pig.pot += die
            table.tell("P3", story.rolled, pig.seat, die, pig.pot)
            return
        lost, pig.pot = pig.pot, 0
        table.tell("P3", story.busted, pig.seat, lost)
    else:
        bank(pig, table)
    pig.seat = (pig.seat + 1) % len(pig.scores)
    pig.turn += 1


def bank(pig: Pig, table: Table) -> None:
    pot, pig.pot = pig.pot, 0
    pig.scores[pig.seat] += pot
    table.tell("P4", story.banked, pig.seat, pot, pig.scores[pig.seat])
    if pig.scores[pig.seat] >= GOAL:
        table.end([pig.seat], "goal")
