"""How long a troper would take to reach each built page, if the board stayed as it is."""

from typing import Final

from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules.moving import jumps
from tablewright.games.tropes.rules.questions import JUMP, STEP
from tablewright.games.tropes.state import Web

NEVER: Final = 1_000_000


class Route:
    """It ends `turns` Move phases after the first, with `bank` left. `first` is its first step or jump."""

    def __init__(self, turns: int, bank: int, first: tuple[str, int] | None) -> None:
        self.turns = turns
        self.bank = bank
        self.first = first

    def beats(self, other: "Route") -> bool:
        return self.turns < other.turns or (self.turns == other.turns and self.bank > other.bank)


def routes(web: Web, seat: int, bank: int, may_jump: bool) -> list[Route]:
    """The quickest route to each hex, starting in a Move phase with this much to spend."""
    start, move = web.tropers[seat].at, web.skill(seat, Skill.MOVE)
    best = [Route(NEVER, 0, None)] * len(web.sites)
    best[start] = Route(0, bank, None)
    queue = [start]
    while queue:
        at = queue.pop(0)
        here = best[at]
        turns, left = here.turns, here.bank
        next_move = turns if at == start and may_jump else turns + 1
        if at != start and web.sites[at].live_snare() is not None:
            turns, left = turns + 2, min(left, web.price(seat, at)) + move
            next_move = turns
        onward = [(end, Route(next_move, 0, here.first or (JUMP, end))) for end in jumps(web, seat, at)]
        for end in web.exits(at):
            fare = web.fare(seat, at, end)
            waits = max(fare - left + move - 1, 0) // move
            onward.append((end, Route(turns + waits, left + waits * move - fare, here.first or (STEP, end))))
        for end, route in onward:
            if route.beats(best[end]):
                best[end] = route
                if end not in queue:
                    queue.append(end)
    return best
