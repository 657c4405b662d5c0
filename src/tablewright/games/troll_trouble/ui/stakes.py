"""What hangs on a question, for a hint."""

from tablewright.engine import Ask, count
from tablewright.games.troll_trouble.components.board import DISTANCE
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY
from tablewright.games.troll_trouble.ui.prompts import Seen, thump_losses


def stakes(view: Seen, ask: Ask) -> str | None:
    mine, seat = view.state.mine, ask.seat
    match topic_of(ask):
        case Topic.CHAIN | Topic.ESCAPE | Topic.DROOL if seat == mine.target:
            return thump_losses(view, seat)
        case Topic.CHAIN | Topic.DROOL:
            return f"{view.names[mine.target]}'s cards{' and the hen' * (mine.target == mine.carrier)}"
        case Topic.THUMP if mine.carrier not in (NOBODY, seat):
            return f"the hen, which {view.names[mine.carrier]} has {_to_go(view, mine.carrier)}"
        case Topic.TRIP if mine.active == mine.carrier:
            return f"the hen, which {view.names[mine.carrier]} has {_to_go(view, mine.carrier)}"
        case Topic.RUN | Topic.GATE | Topic.SHUT_GATE | Topic.MAGIC | Topic.SCRAMBLE:
            return f"the race {'home' if seat == mine.carrier else 'for the hen'}, with you {_to_go(view, seat)}"
        case Topic.FIGHT:
            return "the hen" if mine.stolen and mine.elves[seat].at == mine.hen_place() else "who is sent away"
        case Topic.SNEAK_AGAIN | Topic.DROOL_ON_THIEF:
            return "the theft of the hen"
        case Topic.SQUEAK_AGAIN:
            return "the egg"
    return None


def _to_go(view: Seen, seat: int) -> str:
    mine = view.state.mine
    steps = DISTANCE[mine.elves[seat].at][mine.goal(seat)]
    goal = "the entrance" if seat == mine.carrier else "it"
    return f"{count(steps, 'step')} from {goal}" if steps else f"at {goal}"
