"""What the question says, what each choice would lead to, the tips and the ending."""

from tablewright.engine import Ask, View
from tablewright.engine.scene import Ending, Label, Tip
from tablewright.games.pig.state import GOAL, Move, Pig


def prompt(view: View[Pig], ask: Ask) -> str:
    pot = view.state.pot
    return f"The pot is {pot}. Roll again, or bank it?" if pot else "Roll the die to start your pot."


def label(view: View[Pig], move: Move) -> Label:
    pig = view.state
    if move is Move.ROLL:
        return Label("Roll", f"1 chance in 6 of losing {pig.pot or 'the turn'}")
    banks = f"Bank {pig.pot}, for a score of {pig.scores[pig.seat] + pig.pot}"
    return Label("Hold", banks if pig.pot else "Pass the die without rolling")


def stakes(view: View[Pig], ask: Ask) -> str:
    pig = view.state
    needs = GOAL - pig.scores[pig.seat] - pig.pot
    return f"a pot of {pig.pot}, which is {needs} short of a win" if pig.pot else "only the turn, as the pot is empty"


def tips(view: View[Pig], ask: Ask) -> list[Tip]:
    if view.state.pot:
        return [Tip("hold", "Hold to bank the pot and pass the die. Banked points are safe.")]
    return [Tip("aim", f"Be first to {GOAL}. Each roll adds to your pot, but a 1 loses it and ends your turn.")]


def ending(view: View[Pig]) -> Ending:
    scores = view.state.scores
    first, second, *_ = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    story = f"Home with {scores[first]}, while {view.names[second]} had banked {scores[second]}."
    return Ending(f"{view.names[first]} wins", story)
