"""A race up a mountain. Change anything: rulebook.md has the rules, and look.py draws them."""

from dataclasses import dataclass

from tablewright.engine import Game, Number, Table, Vocabulary, open_view, who
from tablewright.scaffold.starter.look import mountain

SUMMIT = Number("summit", 15, low=5, high=20, title="Summit", help="The height that wins.")
WAYS = ("path", "cliff")


@dataclass
class Climb:
    heights: list[int]
    summit: int
    seat: int = 0
    turn: int = 1


def step(climb: Climb, table: Table) -> None:
    """One turn."""
    if table.ask(climb.seat, "R1", WAYS) == "path":
        move(climb, table, "R2", 2)
    else:
        die = table.roll(6, "R3", "the cliff")
        move(climb, table, "R3", die if die > 2 else -2)
    if climb.heights[climb.seat] == climb.summit:
        table.end([climb.seat], "summit")
    climb.seat = (climb.seat + 1) % len(climb.heights)
    climb.turn += 1


def move(climb: Climb, table: Table, rule: str, rise: int) -> None:
    height = climb.heights[climb.seat] = min(max(climb.heights[climb.seat] + rise, 0), climb.summit)
    table.tell(rule, moved, climb.seat, rise, height)


def moved(seat: int, rise: int, height: int) -> str:
    return f"{who(seat)} {'climbs' if rise > 0 else 'slips'} to {height}."


GAME = Game[Climb, Climb](
    name="summit",
    title="Summit",
    module=__name__,
    blurb="Take the safe path or risk the cliff.",
    seats=range(2, 5),
    endings={"summit": "First to the top."},
    options=[SUMMIT],
    start=lambda seats, options: Climb([0] * seats, options[SUMMIT]),
    step=step,
    turn=lambda climb: climb.turn,
    vocabulary=lambda seats, options: Vocabulary(WAYS),
    sensible=lambda climb, ask, luck: "path" if climb.summit - climb.heights[ask.seat] <= 4 else "cliff",
    view=open_view,
    prompt=lambda view, ask: "Take the path (up 2), or roll for the cliff (up 3 to 6, or down 2)?",
    scene=lambda view: mountain(view.state.heights, view.state.summit, view.state.seat, view.names),
    how_to_play=["Be first to the summit. The path is slow and sure; the cliff is faster, if you do not slip."],
)
