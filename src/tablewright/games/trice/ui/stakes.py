"""What hangs on a question, for a hint."""

from tablewright.engine import Ask, View, count, listed
from tablewright.games.trice.combat.scores import engagers, hostiles
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.questions import Bidding, Declaring, Facing, Moving
from tablewright.games.trice.state import Trice
from tablewright.games.trice.story import the
from tablewright.games.trice.tactics import choose_action


def stakes(view: View[Trice], ask: Ask) -> str | None:
    trice, about = view.state, ask.about
    if not isinstance(about, Moving | Facing | Declaring | Bidding) or not hostiles(trice):
        return None
    figure = trice.figures[about.figure]
    if isinstance(about, Bidding):
        plan = choose_action.best_plan(trice, figure, list(about.plans))
        if (target := next((each for each in hostiles(trice) if each.id == plan.target), None)) is not None:
            return f"the {target.strength()} strength of {the(target)}"
    near = [] if figure.place == grid.OFF else engagers(trice, figure)
    against = listed([the(foe) for foe in near]) if 0 < len(near) < 3 else count(len(near or hostiles(trice)), "foe")
    left = f"{figure.strength()} strength" if figure.strength() > 0 else "life"
    return f"{figure.name}'s {left}, against {against}"
