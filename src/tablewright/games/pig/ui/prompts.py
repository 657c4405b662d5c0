"""What the question says, and what each choice would lead to."""

from tablewright.engine import Ask, View
from tablewright.engine.scene import Label
from tablewright.games.pig.state import Move, Pig


def prompt(view: View[Pig], ask: Ask) -> str:
    pot = view.state.pot
    return f"The pot is {pot}. Roll again, or bank it?" if pot else "Roll the die to start your pot."


def label(view: View[Pig], move: Move) -> Label:
    pig = view.state
    if move is Move.ROLL:
        return Label("Roll", f"1 chance in 6 of losing {pig.pot or 'the turn'}")
    return Label("Hold", f"Bank {pig.pot}, for a score of {pig.scores[pig.seat] + pig.pot}")
