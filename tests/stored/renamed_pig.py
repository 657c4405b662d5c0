"""Pig as a later release might have it: at revision 2 `pot` became `risked`, and at 3 `Pig` became `Race`."""

from dataclasses import dataclass, replace

from tablewright.engine import open_view, who
from tablewright.engine.migrations import rename_class, rename_field
from tablewright.engine.scene import Scene
from tablewright.games.pig import GAME as PIG


@dataclass
class Race:
    scores: list[int]
    seat: int = 0
    risked: int = 0
    turn: int = 1


def says(text):
    return text


def step(race, table):
    name = who(race.seat)
    if race.scores[race.seat] + race.risked < 100 and table.ask(race.seat, "P2", ["roll", "hold"]) == "roll":
        die = table.roll(6, "P3")
        if die > 1:
            race.risked += die
            table.tell("P3", says, f"{name} rolls {die}. The pot is {race.risked}.")
            return
        race.risked = 0
        table.tell("P3", says, f"{name} loses the pot.")
    else:
        race.scores[race.seat] += race.risked
        race.risked = 0
        table.tell("P4", says, f"{name} has {race.scores[race.seat]}.")
        if race.scores[race.seat] >= 100:
            table.end([race.seat], "goal")
    race.seat, race.turn = (race.seat + 1) % len(race.scores), race.turn + 1


GAME = replace(
    PIG,
    module=__name__,
    revision=3,
    migrations={2: rename_class("Pig", "Race"), 1: [rename_field("Pig", "pot", "risked")]},
    start=lambda seats, options: Race([0] * seats),
    step=step,
    check=lambda race: None,
    sensible=None,
    view=open_view,
    prompt=lambda view, ask: "Roll or hold?",
    label=lambda view, choice: choice,
    scene=lambda view: Scene(width=1, height=1, status=f"{view.state.scores} and {view.state.risked}"),
)
