"""Plug-ins whose odds are known exactly: Wager, which can also be made to fail in every way, and Krull's duel alone."""

import os
from dataclasses import dataclass, field, replace

from tablewright.engine import BadOption, Flag, Game, Measures, Number, Vocabulary, Word, open_view
from tablewright.engine.scene import Scene
from tablewright.games import krull_quest
from tablewright.games.krull_quest import rules

EDGE = Number("edge", 50, low=0, high=100, title="Edge")
LAPS = Number("laps", 4, low=1, high=60, title="Laps")
CHARMS = Flag("charms", False, title="Charms")
FAULT = Word("fault", "none", words=("none", "crash", "endless", "hang", "exit"), title="What a 1 on the last die does")
CHARM, DUD, ROLES = "=SUM(A1) <script>charm</script>", 'Dud, "007"', ("@fox", "Ünïcorn")


@dataclass
class Wager:
    edge: int
    laps: int
    charms: bool
    fault: str
    wisdom: list[int]
    held: list[str] = field(default_factory=list)
    turn: int = 1
    stuck: bool = False


def start(seats, options):
    if options[LAPS] == 13:
        raise BadOption("Thirteen laps are unlucky.")
    return Wager(options[EDGE], options[LAPS], options[CHARMS], options[FAULT], [0] * seats)


def found(thing):
    return f"Seat 1 finds {thing}."


def seen():
    return "Look up."


def setup(wager, table):
    for thing in (CHARM, DUD) * wager.charms:
        if table.roll(2, "W1") == 1:
            wager.held.append(thing)
            table.tell("W1", found, thing)
    if table.roll(100, "W1") == 1:
        table.tell("W4", seen)
    wager.laps += table.roll(3, "W1") - 2
    if table.roll(6, "W1") == 7:
        table.tell("W5", seen)


def step(wager, table):
    if wager.stuck:
        return
    seat = (wager.turn - 1) % len(wager.wisdom)
    wager.wisdom[seat] = int(table.ask(seat, "W2", (True, False)))
    if wager.turn < wager.laps:
        wager.turn += 1
        return
    if table.roll(6, "W3") == 1 and wager.fault != "none":
        go_wrong(wager)
        return
    chance = wager.edge + 30 * (CHARM in wager.held) + 20 * (wager.wisdom[0] - wager.wisdom[1])
    table.end([0 if table.roll(100, "W3") <= chance else 1], "rolled")


def go_wrong(wager):
    if wager.fault == "crash":
        raise ZeroDivisionError("a planted fault")
    if wager.fault == "exit":
        os._exit(1)
    while wager.fault == "hang":
        wager.stuck = False
    wager.stuck = True


GAME = Game(
    name="wager",
    title="Wager <b>",
    module=__name__,
    seats=range(2, 4),
    endings={"rolled": "The die has spoken.", "never": "The sky has fallen."},
    options=(EDGE, LAPS, CHARMS, FAULT),
    start=start,
    setup=setup,
    step=step,
    turn=lambda wager: wager.turn,
    vocabulary=lambda seats, options: Vocabulary([True, False]),
    sensible=lambda wager, ask, luck: True,
    measures=Measures(
        role=lambda wager, seat: ROLES[seat > 0],
        things={CHARM: CHARM, DUD: DUD, "ghost": "Ghost"},
        uses={found: lambda thing: (0, thing)},
    ),
    view=open_view,
    prompt=lambda view, ask: "Be wise?",
    scene=lambda view: Scene(width=1, height=1, status=""),
)

DUEL = replace(krull_quest.GAME, name="duel", setup=lambda quest, table: None, step=rules.duel)
